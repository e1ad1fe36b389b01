package hermes_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/testrig"
)

func script(t *testing.T, path, content string) string {
	t.Helper()
	testrig.WriteFile(t, path, content)
	require.NoError(t, os.Chmod(path, 0o700))
	return path
}

func TestTheInterpreterIsFoundBehindEachKindOfLauncher(t *testing.T) {
	python := testrig.OldHermesPython(t)
	t.Setenv("HERMES_PYTHON", "")
	for name, launcher := range map[string]string{
		"pip":       "#!" + python + "\nimport sys\n",
		"uv":        "#!/bin/sh\n'''exec' '" + python + "' \"$0\" \"$@\"\n' '''\n",
		"installer": "#!/usr/bin/env bash\nunset PYTHONPATH\nexec \"" + filepath.Join(filepath.Dir(python), "hermes") + "\" \"$@\"\n",
		"nix":       "#!/bin/sh\nexport HERMES_PYTHON='" + python + "'\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("PATH", filepath.Dir(script(t, filepath.Join(t.TempDir(), "hermes"), launcher)))
			found, err := hermes.Install{Home: t.TempDir()}.Interpreter(t.Context())
			require.NoError(t, err)
			assert.Equal(t, filepath.Dir(python), filepath.Dir(found[0]))
		})
	}
	t.Run("a profile's root home, past a noisy wrapper", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		root := t.TempDir()
		wrapper := script(t, filepath.Join(root, "hermes-agent/venv/bin/python"), "#!/bin/sh\nprintf welcome\nexec "+python+" \"$@\"\n")
		found, err := hermes.Install{Home: filepath.Join(root, "profiles", "work")}.Interpreter(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []string{wrapper}, found)
	})
	t.Run("a managed runtime, which the launcher describes", func(t *testing.T) {
		// No release on PyPI has one, so this launcher only imitates its answer.
		dir := t.TempDir()
		testrig.WriteFile(t, filepath.Join(dir, "hermes_bootstrap.py"), "import site; site.main()")
		answer, err := json.Marshal([]string{python, "-S", "-c", "import sys; sys.path.insert(0, '" + dir + "'); import hermes_bootstrap; sys.exit('the CLI')"})
		require.NoError(t, err)
		testrig.WriteFile(t, filepath.Join(dir, "answer"), string(answer))
		t.Setenv("PATH", filepath.Dir(script(t, filepath.Join(dir, "hermes"), "#!/bin/sh\n/bin/cat "+dir+"/answer\n")))
		found, err := hermes.Install{Home: t.TempDir()}.Interpreter(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []string{python, "-S", "-c"}, found[:3])
	})
	t.Run("none", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		_, err := hermes.Install{Home: t.TempDir()}.Interpreter(t.Context())
		assert.Equal(t, fault.NotConfigured, fault.KindOf(err))
	})
}

func TestAnInterpreterWithoutHermesIsInvalid(t *testing.T) {
	t.Parallel()
	for cause, python := range map[string][]string{
		"no module named hermes_state": {testrig.HermesPython(t), "-S"},
		"no such file":                 {filepath.Join(t.TempDir(), "python")},
		"container is not running":     {"sh", "-c", "echo container is not running >&2"},
	} {
		_, err := hermes.Install{Home: t.TempDir(), Python: python}.Interpreter(t.Context())
		assert.Equal(t, fault.Invalid, fault.KindOf(err))
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, err, "hermes.python")
	}
}

func TestCommandRunsInItsOwnProfileWhicheverIsActive(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	profile := filepath.Join(root, "profiles", "work")
	testrig.WriteFile(t, filepath.Join(profile, "config.yaml"), "")
	testrig.WriteFile(t, filepath.Join(root, "active_profile"), "work\n")
	for _, home := range []string{root, profile} {
		cmd, err := hermes.Install{Home: home, Python: []string{testrig.HermesPython(t)}}.Command(t.Context(), "config", "path")
		require.NoError(t, err)
		output, err := cmd.Output()
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(home, "config.yaml"), strings.TrimSpace(string(output)))
	}
}
