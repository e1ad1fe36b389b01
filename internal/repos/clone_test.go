package repos_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"ngn/internal/fault"
	"ngn/internal/repos"
	"ngn/internal/testrig"
	"ngn/internal/testrig/gitrig"
)

func TestSessionsAtOnceMakeOneCloneWithGoGit(t *testing.T) {
	d := newDesk(t)
	require.False(t, d.ready())

	var sessions errgroup.Group
	for range 4 {
		sessions.Go(func() error { return d.clone("api") })
	}
	require.NoError(t, sessions.Wait())

	d.requireCloned()
	requests := d.server.Requests()
	require.Len(t, requests, 2, "one to list the refs and one to download")
	require.Contains(t, requests[0].UserAgent, "go-git")
}

func TestWhatIsThereIsNeverChanged(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.clone("api"))
	gitrig.Git(t, d.api, "sparse-checkout", "set", "bin") // go-git cannot even open this.
	testrig.WriteFile(t, filepath.Join(d.api, "README.md"), "edited")
	testrig.WriteFile(t, filepath.Join(d.options.Dir, "web", "notes.txt"), "not a checkout")
	before, requests := d.snapshot(d.options.Dir), len(d.server.Requests())

	require.NoError(t, d.clone("api"))
	require.Equal(t, fault.Refused, fault.KindOf(d.clone("web")))

	require.Equal(t, before, d.snapshot(d.options.Dir))
	require.Len(t, d.server.Requests(), requests)
}

func TestEmptyMountPointIsFilledAndNotReplaced(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, os.Mkdir(d.api, 0o700))
	mounted, err := os.OpenRoot(d.api)
	require.NoError(t, err)
	defer mounted.Close()

	require.NoError(t, d.clone("api"))

	d.requireCloned()
	_, err = mounted.Stat("README.md")
	require.NoError(t, err)
}

func TestInterruptedFillIsFinished(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.clone("api"))
	whole := filepath.Join(d.options.Dir, ".ngn-whole-api")
	require.NoError(t, os.Rename(d.api, whole))
	require.NoError(t, os.Mkdir(d.api, 0o700))
	require.NoError(t, os.Rename(filepath.Join(whole, "bin"), filepath.Join(d.api, "bin")))
	require.False(t, d.ready())

	require.NoError(t, d.clone("api"))

	d.requireCloned()
}

// killClone kills a process in the middle of its download.
func (d *desk) killClone(url string) {
	downloading, killed := make(chan struct{}, 1), make(chan struct{})
	d.server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodPost {
			downloading <- struct{}{}
			<-killed
		}
		return r.Method == http.MethodPost
	})
	worker := exec.Command(os.Args[0])
	worker.Env = append(os.Environ(), "CLONE_URL="+url, "CLONE_DIR="+d.options.Dir, "CLONE_TEMP="+d.options.TempDir)
	require.NoError(d, worker.Start())
	testrig.Await(d, "the download", func() bool { return len(downloading) > 0 })
	require.NoError(d, worker.Process.Kill())
	require.Error(d, worker.Wait())
	require.NotEmpty(d, slices.Concat(d.list(d.options.Dir), d.list(d.options.TempDir)))
	require.False(d, d.ready())
	d.server.Intercept(nil)
	close(killed)
}

func TestKilledCloneLeavesNothingAfterTheNext(t *testing.T) {
	bothWays(t, func(d *desk, url string) {
		d.killClone(url)

		require.NoError(d, d.clone(url))

		d.requireCloned()
	})
}

func TestTidyClearsWhatAKillLeftWithoutAnotherClone(t *testing.T) {
	bothWays(t, func(d *desk, url string) {
		d.killClone(url)
		testrig.WriteFile(d, filepath.Join(d.options.TempDir, "ngn-view-1", "HEAD"), "")
		testrig.WriteFile(d, filepath.Join(d.options.Dir, ".ngn-whole-web", ".git", "HEAD"), "")

		repos.NewWorkspace(d.options).Tidy([]repos.Repo{{Name: "api"}, {Name: "web"}})

		require.Equal(d, []string{"web"}, d.list(d.options.Dir))
		require.Empty(d, d.list(d.options.TempDir))
	})
}

func TestTidySparesACloneThatIsUnderWay(t *testing.T) {
	d := newDesk(t)
	d.server.Intercept(func(http.ResponseWriter, *http.Request) bool {
		repos.NewWorkspace(d.options).Tidy([]repos.Repo{{Name: "api"}})
		assert.Len(t, d.list(d.options.Dir), 1)
		return false
	})
	require.NoError(t, d.clone("api"))
	d.requireCloned()
}

func TestFailureSaysWhyAndLeavesNothing(t *testing.T) {
	d := newDesk(t)
	prompt, prompted := d.tripwire()
	t.Setenv("GIT_ASKPASS", prompt)
	t.Setenv("SSH_ASKPASS", prompt)

	require.Equal(t, fault.NotFound, fault.KindOf(d.clone("absent")))
	d.server.RequirePassword("unknown")
	require.Equal(t, fault.Unauthorized, fault.KindOf(d.clone("api")))
	d.server.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusBadGateway)
		return true
	})
	err := d.clone("api")
	require.Equal(t, fault.Unavailable, fault.KindOf(err))
	require.ErrorContains(t, err, "502")
	d.options.BaseURL = ""
	require.Equal(t, fault.NotConfigured, fault.KindOf(d.clone("api")))

	require.False(t, prompted())
	require.Empty(t, slices.Concat(d.list(d.options.Dir), d.list(d.options.TempDir)))
}

func TestGitCommandDoesWhatGoGitCannot(t *testing.T) {
	t.Run("a credential helper", func(t *testing.T) {
		d := newDesk(t)
		d.server.RequirePassword("from-helper")
		d.configure("credential.helper", "!echo username=me; echo password=from-helper; :")
		require.NoError(t, d.clone("api"))
		d.requireCloned()
	})
	t.Run("an empty repository", func(t *testing.T) {
		d := newDesk(t)
		d.server.Add(t, "new/api", nil)
		require.NoError(t, d.clone("new/api"))
		require.True(t, d.ready())
	})
	t.Run("a filter, as Git LFS is", func(t *testing.T) {
		d := newDesk(t)
		d.server.Add(t, "big/api", map[string]string{".gitattributes": "*.bin filter=big\n", "a.bin": "pointer"})
		d.configure("filter.big.smudge", "echo content")
		require.NoError(t, d.clone("big/api"))
		require.Equal(t, "content\n", testrig.ReadFile(t, filepath.Join(d.api, "a.bin")))
	})
}

func TestGoGitNeedsNoGitCommand(t *testing.T) {
	d := newDesk(t)
	path := os.Getenv("PATH")
	t.Setenv("PATH", t.TempDir())

	require.Equal(t, fault.NotFound, fault.KindOf(d.clone("absent")))
	require.NoError(t, d.clone("api"))

	t.Setenv("PATH", path)
	d.requireCloned()
}

func TestCommandsCloneCrossesFileSystems(t *testing.T) {
	d := newDesk(t)
	elsewhere, err := os.MkdirTemp("/dev/shm", "ngn-test-")
	if err != nil {
		t.Skip("no second file system:", err)
	}
	defer os.RemoveAll(elsewhere)
	d.options.TempDir = elsewhere

	require.NoError(t, d.clone(d.useCommand()))

	d.requireCloned()
}
