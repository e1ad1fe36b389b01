package install

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/testrig"
)

func bundled(files map[string]string) fs.FS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func options(t *testing.T) Options {
	return Options{
		HermesHome: t.TempDir(), Home: filepath.Join(t.TempDir(), "ngn"), Socket: "/run/ngn.sock",
		Plugin: bundled(map[string]string{"plugin.yaml": "name: ngn\n", "tools/a.json": "{}"}),
		Skills: bundled(map[string]string{"ngn-a/SKILL.md": "a, first", "ngn-b/SKILL.md": "b, first"}),
	}
}

func apply(t *testing.T, planner func(Options) (Plan, error), o Options) Plan {
	t.Helper()
	plan, err := planner(o)
	require.NoError(t, err)
	require.NoError(t, plan.Apply())
	return plan
}

// tree maps every path below dir to its mode and content.
func tree(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	require.NoError(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		require.NoError(t, err)
		found[path] = info.Mode().String()
		if info.Mode().IsRegular() {
			found[path] += testrig.ReadFile(t, path)
		}
		return nil
	}))
	return found
}

func TestPlanningChangesNothingAndASecondInstallHasNothingToDo(t *testing.T) {
	o := options(t)
	testrig.WriteFile(t, o.configFile(), "plugins:\n  disabled: [ngn, other]\n")
	before := tree(t, o.HermesHome)

	plan, err := Essentials(o)
	require.NoError(t, err)
	assert.Len(t, plan.Steps, 5)
	assert.Equal(t, before, tree(t, o.HermesHome))
	assert.NoDirExists(t, o.Home)

	require.NoError(t, plan.Apply())
	assert.Equal(t, "plugins:\n  enabled:\n    - ngn\n  disabled: [other]\n", testrig.ReadFile(t, o.configFile()))
	assert.JSONEq(t, `{"socket": "/run/ngn.sock"}`, testrig.ReadFile(t, filepath.Join(o.HermesHome, "plugins/ngn/settings.json")))
	assert.FileExists(t, filepath.Join(o.HermesHome, "plugins/ngn/tools/a.json"))
	assert.Equal(t, "a, first", testrig.ReadFile(t, filepath.Join(o.HermesHome, "skills/ngn-agent/ngn-a/SKILL.md")))
	assert.Empty(t, apply(t, Essentials, o).Steps)
}

func TestAnUpgradeKeepsAnEditedSkillAndUpdatesTheRest(t *testing.T) {
	o := options(t)
	apply(t, Essentials, o)
	mine := filepath.Join(o.skillsDir(), "ngn-a/SKILL.md")
	testrig.WriteFile(t, mine, "my own words")

	o.Plugin = bundled(map[string]string{"plugin.yaml": "name: ngn\nversion: 2\n"})
	o.Skills = bundled(map[string]string{"ngn-a/SKILL.md": "a, second", "ngn-b/SKILL.md": "b, second"})
	plan := apply(t, Essentials, o)

	require.Len(t, plan.Notes, 1)
	assert.Contains(t, plan.Notes[0], "ngn-a has been edited")
	assert.Equal(t, "my own words", testrig.ReadFile(t, mine))
	assert.Equal(t, "b, second", testrig.ReadFile(t, filepath.Join(o.skillsDir(), "ngn-b/SKILL.md")))
	assert.NoFileExists(t, filepath.Join(o.pluginDir(), "tools/a.json"))
}

func TestEditsMadeWhileThePersonDecidesAreKept(t *testing.T) {
	o := options(t)
	plan, err := Essentials(o)
	require.NoError(t, err)
	mine := filepath.Join(o.skillsDir(), "ngn-a/SKILL.md")
	testrig.WriteFile(t, mine, "my own words")
	testrig.WriteFile(t, o.configFile(), "model: new\n")

	require.NoError(t, plan.Apply())
	assert.Equal(t, "my own words", testrig.ReadFile(t, mine))
	assert.Contains(t, testrig.ReadFile(t, o.configFile()), "model: new\n")
}

func TestALinkedConfigStaysLinkedAndKeepsItsMode(t *testing.T) {
	o := options(t)
	target := filepath.Join(t.TempDir(), "hermes.yaml")
	testrig.WriteFile(t, target, "model: x\n")
	require.NoError(t, os.Chmod(target, 0o664))
	require.NoError(t, os.Symlink(target, o.configFile()))

	apply(t, Essentials, o)
	assert.Equal(t, "-rw-rw-r--model: x\nplugins:\n  enabled:\n    - ngn\n", tree(t, target)[target])
	link, err := os.Readlink(o.configFile())
	require.NoError(t, err)
	assert.Equal(t, target, link)
}

func TestBadInputIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	for cause, spoil := range map[string]func(*Options){
		"no Hermes home": func(o *Options) { o.HermesHome += "/typo" },
		"left as it is":  func(o *Options) { testrig.WriteFile(t, o.configFile(), "a: [") },
		"is damaged":     func(o *Options) { testrig.WriteFile(t, o.Home+"/install.json", "{") },
		"newer ngn":      func(o *Options) { testrig.WriteFile(t, o.Home+"/install.json", `{"version": 2}`) },
	} {
		o := options(t)
		spoil(&o)
		_, err := Essentials(o)
		require.ErrorContains(t, err, cause)
		assert.Equal(t, fault.Invalid, fault.KindOf(err))
	}
}

func TestSomeoneElsesPluginOfTheSameNameIsLeftAlone(t *testing.T) {
	o := options(t)
	testrig.WriteFile(t, filepath.Join(o.pluginDir(), "plugin.yaml"), "name: ngn\nauthor: me\n")
	testrig.WriteFile(t, o.configFile(), "plugins:\n  enabled: [ngn]\n")
	before := tree(t, o.HermesHome)
	_, err := Essentials(o)
	assert.ErrorContains(t, err, "a plugin that ngn did not install")
	apply(t, undoEssentials, o)
	assert.Equal(t, before, tree(t, o.HermesHome))
}
