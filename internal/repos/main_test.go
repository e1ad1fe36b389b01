package repos_test

import (
	"context"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/repos"
	"ngn/internal/testrig"
	"ngn/internal/testrig/gitrig"
)

// TestMain doubles as a process that clones, for a test to kill.
func TestMain(m *testing.M) {
	if url := os.Getenv("CLONE_URL"); url != "" {
		options := repos.Options{Dir: os.Getenv("CLONE_DIR"), TempDir: os.Getenv("CLONE_TEMP")}
		panic(repos.NewWorkspace(options).Clone(context.Background(), repos.Repo{Name: "api", URL: url}))
	}
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

// desk is an engineer with an empty home and workspace, and a git server that has acme/api.
type desk struct {
	*testing.T
	server  *gitrig.Server
	home    string
	options repos.Options
	api     string
}

var apiFiles = map[string]string{"README.md": "api\n", "bin/run": "#!/bin/sh\n"}

func newDesk(t *testing.T) *desk {
	t.Helper()
	d := &desk{T: t, server: gitrig.Start(t), home: t.TempDir()}
	for _, name := range []string{"SSH_AUTH_SOCK", "SSH_KNOWN_HOSTS", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_SSH", "GIT_SSH_COMMAND"} {
		t.Setenv(name, "")
		require.NoError(t, os.Unsetenv(name))
	}
	t.Setenv("HOME", d.home)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	d.server.Add(t, "acme/api", apiFiles)
	d.options = repos.Options{Dir: t.TempDir(), TempDir: t.TempDir(), BaseURL: d.server.URL + "/acme"}
	d.api = filepath.Join(d.options.Dir, "api")
	return d
}

// configure adds to the engineer's own git config.
func (d *desk) configure(key, value string) {
	gitrig.Git(d, d.home, "config", "--file", ".gitconfig", key, value)
}

// useCommand gives the engineer a setup that go-git cannot follow, and returns acme/api's URL in it.
func (d *desk) useCommand() string {
	d.configure("url."+d.server.URL+"/acme/.insteadOf", d.server.URL+"/alias/")
	return d.server.URL + "/alias/api"
}

// bothWays runs a test once for go-git and once for the git command.
func bothWays(t *testing.T, test func(d *desk, url string)) {
	t.Helper()
	t.Run("go-git", func(t *testing.T) {
		d := newDesk(t)
		test(d, d.server.URL+"/acme/api")
	})
	t.Run("command", func(t *testing.T) {
		d := newDesk(t)
		test(d, d.useCommand())
	})
}

func (d *desk) clone(entry string) error {
	parsed, err := repos.Parse(entry, d.options.BaseURL)
	require.NoError(d, err)
	return repos.NewWorkspace(d.options).Clone(d.Context(), parsed[0])
}

func (d *desk) ready() bool { return repos.NewWorkspace(d.options).Ready(repos.Repo{Name: "api"}) }

// requireCloned also checks that nothing else was left anywhere.
func (d *desk) requireCloned() {
	d.Helper()
	require.True(d, d.ready())
	require.Equal(d, "## main...origin/main", gitrig.Git(d, d.api, "status", "--short", "--branch"))
	require.Equal(d, "api\n", testrig.ReadFile(d, filepath.Join(d.api, "README.md")))
	require.Equal(d, []string{"api"}, d.list(d.options.Dir))
	require.Empty(d, d.list(d.options.TempDir))
}

func (d *desk) list(dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	require.NoError(d, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// snapshot returns the name, time and content of every file under dir.
func (d *desk) snapshot(dir string) string {
	var all strings.Builder
	require.NoError(d, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().IsRegular() {
			all.WriteString(path + " " + info.ModTime().String() + "\n" + testrig.ReadFile(d, path))
		}
		return err
	}))
	return all.String()
}

// tripwire returns a program, and a way to tell whether anything has run it.
func (d *desk) tripwire() (program string, ran func() bool) {
	program = filepath.Join(d.TempDir(), "tripwire")
	require.NoError(d, os.WriteFile(program, []byte("#!/bin/sh\ntouch "+program+".ran\nexit 1\n"), 0o700))
	return program, func() bool {
		_, err := os.Stat(program + ".ran")
		return err == nil
	}
}
