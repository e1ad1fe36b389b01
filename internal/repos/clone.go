package repos

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"ngn/internal/fault"
)

// A clone grows in a partial folder beside its target, and is renamed when it is whole.
const (
	scratchPrefix = ".ngn-"
	partialPrefix = scratchPrefix + "partial-"
	wholePrefix   = scratchPrefix + "whole-"
)

// Clone makes the repo Ready if it is not, and first removes what an interrupted clone left
// behind. It never changes an existing checkout and never prompts. Clones into one folder take
// turns, so concurrent calls for a repo make one clone. Only ctx bounds a slow download.
func (w *Workspace) Clone(ctx context.Context, repo Repo) error {
	place, err := w.Locate(repo)
	if err != nil {
		return err
	}
	if err := w.clone(ctx, repo, place.Host); err != nil {
		kind := fault.KindOf(err)
		if errors.Is(err, fs.ErrPermission) {
			kind = fault.Refused
		}
		return fault.New(kind, "cannot clone %s: %w", repo.Name, err)
	}
	return nil
}

func (w *Workspace) clone(ctx context.Context, repo Repo, target string) error {
	dir, name := filepath.Dir(target), filepath.Base(target)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// The folder itself is locked, so that no lock file litters it. A crash releases the lock.
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return fmt.Errorf("waiting for another clone into %s: %w", dir, err)
	}
	defer lock.Close()
	parent, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer parent.Close()

	w.removePartial(dir)
	defer w.removePartial(dir)
	if err := settle(parent, name); err != nil || isCheckout(target) {
		return err
	}
	if entries, err := os.ReadDir(target); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.Refused, "%s exists and is not a git checkout. Move it away", target)
	}
	if repo.URL == "" {
		return fault.New(fault.NotConfigured, "only its name is known. Set a base URL for the repos, or list it as org/repo or by its URL")
	}

	// Unique names, because a git that outlived a crash may still be writing to the last ones.
	partial := partialPrefix + rand.Text()
	if err := w.download(ctx, repo, filepath.Join(dir, partial), filepath.Join(w.options.TempDir, privatePrefix(dir)+rand.Text())); err != nil {
		return err
	}
	if err := parent.Rename(partial, wholePrefix+name); err != nil {
		return err
	}
	return settle(parent, name)
}

// Tidy clears up after a process that was killed while it cloned or inspected these repos, as there
// may never be another clone to do so. No Inspect with the same TempDir may be under way.
func (w *Workspace) Tidy(repos []Repo) {
	removeAll(w.options.TempDir, viewPrefix)
	for _, repo := range repos {
		if place, err := w.Locate(repo); err == nil {
			w.tidy(filepath.Dir(place.Host), filepath.Base(place.Host))
		}
	}
}

func (w *Workspace) tidy(dir, name string) {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	// Whoever holds the lock is cloning, and clears up itself.
	if locked, _ := lock.TryLock(); !locked {
		return
	}
	w.removePartial(dir)
	if parent, err := os.OpenRoot(dir); err == nil {
		defer parent.Close()
		_ = settle(parent, name) // The next clone meets the same failure, and reports it.
	}
}

// removePartial needs the folder's lock.
func (w *Workspace) removePartial(dir string) {
	removeAll(dir, partialPrefix)
	removeAll(w.options.TempDir, privatePrefix(dir))
}

// privatePrefix names, in TempDir, the clones that the git command is making for a folder.
func privatePrefix(dir string) string {
	return fmt.Sprintf("ngn-clone-%.6x-", sha256.Sum256([]byte(dir)))
}

// removeAll ignores failures: what stays is in nobody's way, and the next clone tries again.
func removeAll(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

// settle moves a whole clone, if there is one, to its target. It can be repeated after a crash.
func settle(parent *os.Root, name string) error {
	whole := wholePrefix + name
	if _, err := parent.Lstat(whole); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if _, err := parent.Lstat(name); errors.Is(err, fs.ErrNotExist) {
		return parent.Rename(whole, name)
	}
	if !isCheckout(filepath.Join(parent.Name(), name)) {
		if err := fill(parent, whole, name); err != nil {
			// A folder that takes nothing, such as one of root's, must not keep a clone waiting.
			if entries, _ := fs.ReadDir(parent.FS(), name); len(entries) == 0 {
				_ = parent.RemoveAll(whole)
			}
			return fmt.Errorf("%w. Remove the empty folder %s, or make it yours", err, filepath.Join(parent.Name(), name))
		}
	}
	return parent.RemoveAll(whole)
}

// fill moves a clone into a folder that exists. Docker makes an empty one for a mount whose source
// is missing, and a running container would never see a folder that replaced it.
func fill(parent *os.Root, from, to string) error {
	entries, err := fs.ReadDir(parent.FS(), from)
	if err != nil {
		return err
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	names = append(slices.DeleteFunc(names, func(name string) bool { return name == ".git" }), ".git")
	for _, name := range names {
		if _, err := parent.Lstat(filepath.Join(to, name)); err == nil {
			continue
		}
		if err := parent.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}
