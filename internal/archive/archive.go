// Package archive moves idle session families from Hermes's store into files, and back.
//
// The order of its writes follows from three invariants:
//
//  1. A row is deleted only after a file that holds it has been synced, named, and read back.
//  2. The transaction that deletes it has found it unchanged, and has touched no other row.
//  3. A file, once named, is never changed or removed.
//
// So at any instant every row is in the store or in a file, and a crash can leave only a draft, or a
// file of a family that is still in the store. The next run removes the first and uses the second.
package archive

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"ngn/internal/fault"
	"ngn/internal/hermes"
)

// Archive is the folder of archive files that belongs to one Hermes profile.
type Archive struct {
	Dir    string
	Hermes hermes.Install
	Policy Policy
	// Ledger is not used by List, Show and Search.
	Ledger Ledger
	// Waiting, if set, is called when another run or restore has to finish first.
	Waiting func()
	// Progress, if set, is told how far a run has got in sessions, or a restore in files. A run
	// ends with a total of zero.
	Progress func(done, total int)
}

func (a Archive) progress(done, total int) {
	if a.Progress != nil {
		a.Progress(done, total)
	}
}

// Problem is a file or a session that something could not be done with.
type Problem struct {
	File     string   `json:"file,omitempty"`
	Sessions []string `json:"sessions,omitempty"`
	Error    string   `json:"error"`
}

// lock excludes other runs and restores, and clears the drafts of one that was killed. It locks
// the folder itself, so that restoring from a read-only backup works too.
func (a Archive) lock(ctx context.Context) (unlock func(), err error) {
	if err := makeFolder(a.Dir); err != nil {
		return nil, fault.New(fault.Refused, "archive: cannot create the folder: %w. Check archive.dir", err)
	}
	lock := flock.New(a.Dir, flock.SetFlag(os.O_RDONLY))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		if a.Waiting != nil {
			a.Waiting()
		}
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return nil, fault.New(fault.Unavailable, "archive: cannot lock %s: %w", a.Dir, err)
	}
	a.clearDrafts()
	return func() { _ = lock.Close() }, nil
}

// Tidy clears the drafts of a run that was killed, unless another is under way.
func (a Archive) Tidy() {
	lock := flock.New(a.Dir, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	if locked, _ := lock.TryLock(); locked {
		a.clearDrafts()
	}
}

func (a Archive) clearDrafts() {
	entries, _ := os.ReadDir(a.Dir) // Whoever reads the folder next reports why it cannot be.
	for _, entry := range entries {
		if draft, _ := filepath.Match(draftPattern, entry.Name()); draft {
			_ = os.RemoveAll(a.path(entry.Name()))
		}
	}
}

// Compact gives back the disk space that archived sessions still take up in Hermes's store. It
// fails with fault.Refused while Hermes has the store open.
func (a Archive) Compact(ctx context.Context) (hermes.Compaction, error) {
	store, unlock, err := a.open(ctx)
	if err != nil {
		return hermes.Compaction{}, err
	}
	defer unlock()
	return store.Compact()
}

// open takes the lock and starts a bridge. Without a store it creates no folder.
func (a Archive) open(ctx context.Context) (store *hermes.Store, release func(), err error) {
	if store, err = a.Hermes.Open(ctx); err != nil {
		return nil, nil, err
	}
	var unlock func()
	if _, err = store.Info(); err == nil {
		unlock, err = a.lock(ctx)
	}
	if err != nil {
		store.Close()
		return nil, nil, err
	}
	return store, func() { store.Close(); unlock() }, nil
}
