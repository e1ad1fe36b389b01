package install

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

const (
	oldConfig    = "# Mine.\r\nmodel: x\r\nmemory:\r\n  memory_enabled: false # for now\r\n"
	oldHindsight = "{\n\t\"mode\": \"local_embedded\",\n\t\"mission\": \"\\ud83d\\ude80\",\n\t\"auto_recall\": false,\n\t\"memory_mode\": \"tools\"\n}\n"
	oldEnv       = "JIRA_EMAIL=me@example.com\r\nexport JIRA_API_TOKEN=\"t0ken$x\" # work\r\nOTHER=1"
)

// deployment is a Hermes that was set up by hand, all below one home folder.
func deployment(t *testing.T) Options {
	o := options(t)
	o.UserHome = t.TempDir()
	o.HermesHome = filepath.Join(o.UserHome, ".hermes")
	o.HermesEnv = map[string]string{"JIRA_EMAIL": "me@example.com", "JIRA_API_TOKEN": "t0ken$x", "OTHER": "1"}
	o.Service = Service{OS: "linux", Name: "ngn", Command: []string{"/opt/ngn", "up"}}
	for path, text := range map[string]string{
		".hermes/config.yaml":                       oldConfig,
		".hermes/hindsight/config.json":             oldHindsight,
		".hermes/.env":                              oldEnv,
		".hermes/skills/ngn-agent/session/SKILL.md": "---\nname: ngn-session\n---\nCreate the ticket with ngn-jira.",
		".hermes/skills/work/tickets/SKILL.md":      "---\nname: 'jira'\n---\n",
		".hermes/skills/tmux/session/SKILL.md":      "---\nname: session\n---\nAttach to tmux.",
		".hermes/skills/.archive/jira/SKILL.md":     "Jira",
		".hermes/scripts/ngn-confluence":            `curl -s -X "$METHOD" "$SITE/wiki/$1"`,
		".hermes/scripts/ngn-jira-read":             `curl -s -X GET "$SITE/$1"`,
		".local/bin/ngn-jira":                       `requests.post(url)`,
		".local/bin/ngn-backup":                     `curl -X PUT "$BUCKET"`,
	} {
		testrig.WriteFile(t, filepath.Join(o.UserHome, path), text)
	}
	return o
}

func installAll(t *testing.T, o Options) (steps []string) {
	for _, part := range Parts() {
		steps = append(steps, apply(t, part.Install, o).Steps...)
	}
	return steps
}

func uninstallAll(t *testing.T, o Options) (steps []string) {
	var plans []Plan
	for _, part := range slices.Backward(Parts()) {
		plan, err := part.Uninstall(o)
		require.NoError(t, err)
		plans, steps = append(plans, plan), append(steps, plan.Steps...)
	}
	for _, plan := range plans {
		require.NoError(t, plan.Apply())
	}
	return steps
}

func TestUninstallPutsEveryByteBack(t *testing.T) {
	o := deployment(t)
	before := tree(t, o.UserHome)
	steps := strings.NewReplacer(o.UserHome, "~", o.Home, "NGN_HOME").Replace(strings.Join(installAll(t, o), "\n"))
	testrig.Golden(t, "steps.txt", steps+"\n")

	assert.Equal(t, "# Mine.\r\nmodel: x\r\nmemory:\r\n  provider: hindsight\r\n  memory_enabled: true # for now\r\nplugins:\r\n  enabled:\r\n    - ngn\r\n",
		testrig.ReadFile(t, o.configFile()))
	assert.Equal(t, "{\n\t\"idle_timeout\": 0,\n\t\"mode\": \"local_embedded\",\n\t\"mission\": \"\\ud83d\\ude80\",\n\t\"auto_recall\": true,\n\t\"memory_mode\": \"hybrid\"\n}\n",
		testrig.ReadFile(t, o.hindsightFile()))
	assert.Equal(t, "-rw-------export JIRA_API_TOKEN=\"t0ken$x\" # work\n", tree(t, o.Home)[o.ownEnvFile()])
	for path, content := range tree(t, o.UserHome) {
		assert.NotContains(t, content, "t0ken", path)
	}

	delete(o.HermesEnv, "JIRA_API_TOKEN")
	assert.Empty(t, installAll(t, o))
	assert.NotEmpty(t, uninstallAll(t, o))
	assert.Equal(t, before, tree(t, o.UserHome))
	assert.Empty(t, uninstallAll(t, o))
}

func TestUninstallKeepsWhatThePersonChangedSince(t *testing.T) {
	o := deployment(t)
	installAll(t, o)
	replace := func(path, old, text string) {
		testrig.WriteFile(t, path, strings.Replace(testrig.ReadFile(t, path), old, text, 1))
	}
	skill, script := filepath.Join(o.skillsDir(), "ngn-a/SKILL.md"), filepath.Join(o.UserHome, ".local/bin/ngn-jira")
	replace(o.configFile(), "- ngn", "- ngn\r\n    - other")
	replace(o.hindsightFile(), "hybrid", "context")
	replace(o.ownEnvFile(), "t0ken", "renewed")
	replace(skill, "first", "mine")
	testrig.WriteFile(t, script, "a new script")

	uninstallAll(t, o)
	assert.Equal(t, oldConfig+"plugins:\r\n  enabled:\r\n    - other\r\n", testrig.ReadFile(t, o.configFile()))
	assert.Equal(t, strings.Replace(oldHindsight, "tools", "context", 1), testrig.ReadFile(t, o.hindsightFile()))
	assert.Equal(t, strings.Replace(oldEnv, "t0ken", "renewed", 1), testrig.ReadFile(t, o.hermesEnvFile()))
	assert.Equal(t, "a, mine", testrig.ReadFile(t, skill))
	assert.Equal(t, "a new script", testrig.ReadFile(t, script))
	assert.FileExists(t, filepath.Join(o.Home, "retired/ngn-jira"))
	assert.NoDirExists(t, filepath.Join(o.skillsDir(), "ngn-b"))
}

func TestUninstallWorksAfterTheReceiptIsLost(t *testing.T) {
	o := options(t)
	apply(t, Essentials, o)
	require.NoError(t, os.RemoveAll(o.Home))

	uninstallAll(t, o)
	assert.NotContains(t, testrig.ReadFile(t, o.configFile()), "ngn")
	assert.NoDirExists(t, o.pluginDir())
	assert.NoDirExists(t, filepath.Join(o.skillsDir(), "ngn-a"))
}

func TestAMovedTokenIsResolvedAndYieldsToNgnsOwn(t *testing.T) {
	o := options(t)
	o.HermesEnv, o.WriteTokens = map[string]string{"JIRA_API_TOKEN": "it's", "WORK": "it's"}, []string{"it's"}
	testrig.WriteFile(t, o.hermesEnvFile(), byteOrderMark+"WORK=it's\nJIRA_API_TOKEN=${WORK}\n")
	testrig.WriteFile(t, o.ownEnvFile(), "JIRA_API_TOKEN=own")

	apply(t, moveTokens, o)
	assert.Equal(t, "WORK=it's\nJIRA_API_TOKEN='it\\'s'\nJIRA_API_TOKEN=own", testrig.ReadFile(t, o.ownEnvFile()))
	assert.NotContains(t, testrig.ReadFile(t, o.hermesEnvFile()), "=")

	apply(t, undoMoveTokens, o)
	assert.Equal(t, "JIRA_API_TOKEN=own", testrig.ReadFile(t, o.ownEnvFile()))
}

func TestATokenRenewedInHermesReplacesTheOneMovedEarlier(t *testing.T) {
	const first, second, own = "JIRA_API_TOKEN=first\n", "JIRA_API_TOKEN=second\n", "JIRA_EMAIL=me@example.com\n"
	o := options(t)
	o.HermesEnv = map[string]string{"JIRA_API_TOKEN": "set"}
	testrig.WriteFile(t, o.hermesEnvFile(), first)
	testrig.WriteFile(t, o.ownEnvFile(), first+own) // As an interrupted move leaves it.
	apply(t, moveTokens, o)
	for range 2 {
		testrig.WriteFile(t, o.hermesEnvFile(), testrig.ReadFile(t, o.hermesEnvFile())+second)
		apply(t, moveTokens, o)
		assert.Equal(t, first+second+own, testrig.ReadFile(t, o.ownEnvFile()))
	}

	apply(t, undoMoveTokens, o)
	assert.Equal(t, first+second, testrig.ReadFile(t, o.hermesEnvFile()))
	assert.Equal(t, own, testrig.ReadFile(t, o.ownEnvFile()))
}

func TestATokenIsNotMovedOntoItself(t *testing.T) {
	for name, link := range map[string]func(*Options) error{
		"linked files": func(o *Options) error { return os.Symlink(o.hermesEnvFile(), o.ownEnvFile()) },
		"one home":     func(o *Options) error { o.Home = o.HermesHome; return nil },
	} {
		o := deployment(t)
		o.Home = t.TempDir()
		require.NoError(t, link(&o))
		_, err := moveTokens(o)
		assert.ErrorContains(t, err, "are one file", name)
	}
}

func TestAnotherMemoryProviderStaysUntilHindsightIsSetUp(t *testing.T) {
	o := options(t)
	o.UserHome = t.TempDir()
	testrig.WriteFile(t, o.configFile(), "memory: {provider: honcho}\n")

	plan := apply(t, Memory, o)
	assert.Empty(t, plan.Steps)
	assert.Contains(t, plan.Notes[0], "hermes memory setup")

	o.HermesEnv = map[string]string{"HINDSIGHT_API_KEY": "key"}
	apply(t, Memory, o)
	assert.Equal(t, "memory: {provider: hindsight}\n", testrig.ReadFile(t, o.configFile()))
	assert.Empty(t, o.hindsightFile())
}

func TestServiceFilesQuoteAwkwardPaths(t *testing.T) {
	for system, name := range map[string]string{"linux": "ngn.service", "darwin": "ngn.plist"} {
		o := options(t)
		o.UserHome = t.TempDir()
		o.Service = Service{
			OS: system, Name: "ngn", Command: []string{"/opt/R&D 100%/ngn", "up", "$word"},
			Env: map[string]string{"NGN_HOME": `/home/a "b"/<$ngn>`},
		}
		apply(t, installService, o)
		testrig.Golden(t, name, strings.ReplaceAll(testrig.ReadFile(t, o.manager().path), o.Home, "NGN_HOME"))

		o.Service.Command[0] = "/tmp/go-build123/b001/exe/ngn"
		_, err := installService(o)
		assert.ErrorContains(t, err, "go install")
	}
}
