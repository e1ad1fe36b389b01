package archive

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"ngn/internal/fault"
	"ngn/internal/hermes"
)

// Selection says what to restore. A session's whole family comes back with it.
type Selection struct {
	// IDs are restored from their newest files.
	IDs []string
	// Files are in the archive's folder, and need not be the newest.
	Files []string
	// All adds the newest file of every session.
	All bool
}

// Restoration is what a restore did.
type Restoration struct {
	Restored []string `json:"restored"`
	// Present are the sessions that All passed over, because the store has them already.
	Present []string `json:"present"`
	// Notes say what could not be put back exactly as it was.
	Notes  []string  `json:"notes"`
	Failed []Problem `json:"failed"`
}

// Restore puts families back into the store, each in one transaction. It overwrites nothing and
// leaves the files in place. If an id or a file is unknown it restores nothing.
func (a Archive) Restore(ctx context.Context, selection Selection) (Restoration, error) {
	result := Restoration{Restored: []string{}, Present: []string{}, Notes: []string{}, Failed: []Problem{}}
	store, release, err := a.open(ctx)
	if err != nil {
		return result, err
	}
	defer release()
	c, err := a.catalogue()
	if err != nil {
		return result, err
	}
	index, err := a.Ledger.ArchiveIndex(ctx)
	if err != nil {
		return result, err
	}
	lost := c.lost(index)
	chosen, err := c.choose(selection, lost)
	if err != nil {
		return result, err
	}
	if selection.All {
		result.Failed = append(result.Failed, lost...)
	} else if len(lost) > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("%s in the archive cannot be read; see `ngn archive verify`", plural(len(lost), "other file")))
	}

	links := c.links()
	for n, f := range chosen {
		notes, err := a.restore(ctx, store, f, links)
		a.progress(n+1, len(chosen))
		switch {
		case err == nil:
			result.Restored = append(result.Restored, f.ids()...)
			for _, note := range notes {
				result.Notes = append(result.Notes, f.Sessions[0].ID+": "+note)
			}
		case errors.Is(err, errPresent) && selection.All:
			result.Present = append(result.Present, f.ids()...)
		case fault.Is(err, fault.Refused):
			result.Failed = append(result.Failed, Problem{File: f.name, Sessions: f.ids(), Error: err.Error()})
		default:
			return result, err
		}
	}
	return result, nil
}

var errPresent = fault.New(fault.Refused, "it is in Hermes's store already, and a restore never overwrites a session")

func (a Archive) restore(ctx context.Context, store *hermes.Store, f file, links map[string][]hermes.ParentLink) (notes []string, err error) {
	started, err := store.Present(f.ids())
	if err != nil {
		return nil, err
	}
	if len(started) > 0 {
		if !slices.ContainsFunc(f.Sessions, func(s Session) bool { return !started[s.ID].Equal(s.StartedAt) }) {
			return nil, errPresent
		}
		return nil, fault.New(fault.Refused, "Hermes's store has a session %q already, and a restore never overwrites one. "+
			"Read the archived one with `ngn archive show`, or remove the other from Hermes first", slices.Min(slices.Collect(maps.Keys(started))))
	}
	d, err := a.read(f.name)
	if err != nil {
		return nil, fault.New(fault.Refused, "%s", damaged(err))
	}
	// Recorded first: after a crash in between, the next run would take the family straight back.
	if err := a.Ledger.RecordRestore(ctx, d.ids(), time.Now()); err != nil {
		return nil, err
	}
	var own []hermes.ParentLink
	for _, id := range d.ids() {
		own = append(own, links[id]...)
	}
	return store.Restore(d.Contents, own)
}

// choose returns the selected files, newest first.
func (c catalogue) choose(selection Selection, lost []Problem) ([]file, error) {
	newest, wanted := c.newest(), map[string]bool{}
	for _, id := range selection.IDs {
		f, found := newest[id]
		for _, problem := range lost {
			// Names begin with the time. An older copy must not pass for the newest unasked.
			if slices.Contains(problem.Sessions, id) && problem.File > f.name {
				return nil, fault.New(fault.Refused, "archive: the newest file of session %q, %s, %s. Put it back from a backup, or choose an older one with --file",
					id, problem.File, problem.Error)
			}
		}
		if !found {
			return nil, c.notFound(id)
		}
		wanted[f.name] = true
	}
	for _, path := range selection.Files {
		f, err := c.named(path)
		if err != nil {
			return nil, err
		}
		wanted[f.name] = true
	}
	if selection.All {
		for f := range maps.Values(newest) {
			wanted[f.name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.files), func(f file) bool { return !wanted[f.name] }), nil
}

func (c catalogue) named(path string) (file, error) {
	name := filepath.Base(path)
	if n := slices.IndexFunc(c.files, func(f file) bool { return f.name == name }); n >= 0 {
		return c.files[n], nil
	}
	return file{}, fault.New(fault.NotFound, "archive: the folder has no readable file named %s. See `ngn archive list --all` and `ngn archive verify`", name)
}

func (c catalogue) notFound(id string) error {
	if len(c.unreadable) > 0 {
		return fault.New(fault.NotFound, "archive: no readable file has session %q, but %s cannot be read. See `ngn archive verify`", id, plural(len(c.unreadable), "file"))
	}
	return fault.New(fault.NotFound, "archive: there is no session %q. See `ngn archive list`", id)
}

// links lists every known link between two families under both of its ends. Only the file of the
// family that left first is sure to have it, and the two may come back in either order.
func (c catalogue) links() map[string][]hermes.ParentLink {
	links := map[string][]hermes.ParentLink{}
	for _, f := range c.files {
		all, inside := slices.Clone(f.Links), f.ids()
		for _, s := range f.Sessions {
			if s.ParentID != "" && !slices.Contains(inside, s.ParentID) {
				all = append(all, hermes.ParentLink{Child: s.ID, Parent: s.ParentID})
			}
		}
		for _, link := range all {
			links[link.Child], links[link.Parent] = append(links[link.Child], link), append(links[link.Parent], link)
		}
	}
	return links
}
