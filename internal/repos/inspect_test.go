package repos_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/repos"
	"ngn/internal/testrig"
	"ngn/internal/testrig/gitrig"
)

// inspect also checks that looking changed nothing and left nothing.
func (d *desk) inspect(name string) repos.Status {
	d.Helper()
	before := d.snapshot(d.options.Dir)
	status, err := repos.NewWorkspace(d.options).Inspect(d.Context(), repos.Repo{Name: name})
	require.NoError(d, err)
	require.Equal(d, before, d.snapshot(d.options.Dir))
	require.Empty(d, d.list(d.options.TempDir))
	return status
}

func (d *desk) git(args ...string) { gitrig.Git(d, d.api, args...) }

func (d *desk) write(path, content string) { testrig.WriteFile(d, filepath.Join(d.api, path), content) }

func TestInspectFlagsWorkThatIsOnlyHere(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.clone("api"))
	d.configure("core.excludesFile", "~/ignored")
	testrig.WriteFile(t, filepath.Join(d.home, "ignored"), "*.swp\n")
	d.write("a.swp", "ignored")
	d.write("README.md", "api\n")
	require.Equal(t, repos.Status{Branch: "main"}, d.inspect("api"))

	d.git("switch", "--create", "fix/ß")
	d.write("README.md", "edited")
	d.write("# new\nfile", "new")
	require.Equal(t, repos.Status{Branch: "fix/ß", Uncommitted: 2}, d.inspect("api"))

	d.git("add", "README.md", "# new\nfile")
	d.git("commit", "--message=Fix")
	d.git("switch", "main")
	d.git("gc")
	require.Equal(t, repos.Status{Branch: "main", Unpushed: 1}, d.inspect("api"), "on another branch")

	d.git("update-ref", "refs/remotes/origin/fix", "fix/ß")
	d.git("switch", "--detach")
	d.git("commit", "--allow-empty", "--message=Stray")
	require.Equal(t, repos.Status{Unpushed: 1}, d.inspect("api"))

	d.git("worktree", "add", "../linked", "main")
	require.Equal(t, repos.Status{Branch: "main"}, d.inspect("linked"))

	d.git("sparse-checkout", "set", "docs")
	require.Zero(t, d.inspect("api").Uncommitted, "files that a sparse checkout leaves out are not deleted")

	d.git("init", "--initial-branch=trunk", "../unborn")
	require.Equal(t, repos.Status{Branch: "trunk"}, d.inspect("unborn"))
}

func TestInspectRunsNothingThatACheckoutNames(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.clone("api"))
	program, ran := d.tripwire()
	d.git("submodule", "add", d.server.URL+"/acme/api", "sub")
	d.git("config", "--file=.gitmodules", "submodule.sub.ignore", "none")
	for _, dir := range []string{"sub", "."} {
		d.write(dir+"/.gitattributes", "README.md filter=local\nrun filter=global\n")
		d.write(dir+"/README.md", "API\n")
		d.write(dir+"/bin/run", "#!/bin/SH\n")
		d.git("-C", dir, "config", "core.fsmonitor", program)
		d.git("-C", dir, "config", "filter.local.clean", program)
	}
	d.configure("filter.global.clean", program)
	require.NoError(t, os.MkdirAll(filepath.Join(d.api, ".git/hooks"), 0o700))
	require.NoError(t, os.Symlink(program, filepath.Join(d.api, ".git/hooks/post-index-change")))
	t.Chdir(d.api)

	require.Equal(t, repos.Status{Branch: "main", Uncommitted: 5}, d.inspect("api"))
	require.False(t, ran())

	d.git("status")
	require.True(t, ran(), "a plain git status would have run it")
}

func TestCheckoutThatCannotBeReadIsNotCalledClean(t *testing.T) {
	d := newDesk(t)
	kind := func() fault.Kind {
		_, err := repos.NewWorkspace(d.options).Inspect(t.Context(), repos.Repo{Name: "api"})
		return fault.KindOf(err)
	}
	require.Equal(t, fault.NotFound, kind())

	require.NoError(t, d.clone("api"))
	d.write(".git/index", "damaged")
	require.Equal(t, fault.Unavailable, kind())

	head := filepath.Join(d.api, ".git/HEAD")
	require.NoError(t, os.Remove(head))
	require.NoError(t, syscall.Mkfifo(head, 0o600))
	require.Equal(t, fault.Unavailable, kind())
	require.Empty(t, d.list(d.options.TempDir))
}
