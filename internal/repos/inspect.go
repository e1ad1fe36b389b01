package repos

import (
	"context"
	"os"
	"strconv"
	"strings"
	"time"

	"ngn/internal/fault"
)

// inspectLimit ends a git that is stuck on something the agent left, such as a named pipe.
const inspectLimit = time.Minute

// Status is what a checkout holds that its remotes may not.
type Status struct {
	// Branch is empty when HEAD is detached.
	Branch string
	// Uncommitted counts changed, staged and untracked paths. An untracked folder counts once.
	Uncommitted int
	// Unpushed counts the commits, on HEAD or any local branch, that no remote is known to have.
	Unpushed int
}

// Inspect reads a checkout's status, without changing it and without the network. It needs the
// git command. A repo that is not Ready is fault.NotFound.
func (w *Workspace) Inspect(ctx context.Context, repo Repo) (Status, error) {
	place, err := w.Locate(repo)
	if err != nil {
		return Status{}, err
	}
	if !isCheckout(place.Host) {
		return Status{}, fault.New(fault.NotFound, "%s has no checkout at %s", repo.Name, place.Host)
	}
	ctx, cancel := context.WithTimeout(ctx, inspectLimit)
	defer cancel()
	status, err := w.inspect(ctx, place.Host)
	if err != nil {
		return Status{}, fault.New(fault.Unavailable, "cannot read the state of %s: %w", place.Host, err)
	}
	return status, nil
}

func (w *Workspace) inspect(ctx context.Context, checkout string) (Status, error) {
	view, err := newView(ctx, checkout, w.options.TempDir)
	if err != nil {
		return Status{}, err
	}
	defer os.RemoveAll(view.dir)

	// Looking for changes inside a submodule would start a git that obeys the submodule's config.
	changes, err := view.git(ctx, "status", "--porcelain=v2", "--branch", "--no-renames", "--ignore-submodules=dirty")
	if err != nil {
		return Status{}, err
	}
	var status Status
	for line := range strings.Lines(changes) {
		if branch, ok := strings.CutPrefix(strings.TrimSpace(line), "# branch.head "); ok && branch != "(detached)" {
			status.Branch = branch
		} else if !strings.HasPrefix(line, "#") {
			status.Uncommitted++
		}
	}
	commits, err := view.git(ctx, "rev-list", "--count", "--ignore-missing", "HEAD", "--branches", "--not", "--remotes", "--")
	if err != nil {
		return Status{}, err
	}
	status.Unpushed, err = strconv.Atoi(strings.TrimSpace(commits))
	return status, err
}
