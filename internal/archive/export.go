package archive

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"time"

	"ngn/internal/hermes"
)

// saved is a family whose file has been read back.
type saved struct {
	file
	receipt hermes.Receipt
}

// export copies each family into a file, through a bridge of its own.
func (r *run) export(ctx context.Context, chosen []family, files chan<- saved) error {
	for len(chosen) > 0 {
		store, err := r.Hermes.Open(ctx)
		if err != nil {
			return err
		}
		// A family may be too much for the interpreter; the rest then get a new one.
		for ; len(chosen) > 0 && !store.Ended() && err == nil; chosen = chosen[1:] {
			err = r.exportFamily(ctx, store, chosen[0], files)
		}
		store.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) exportFamily(ctx context.Context, store *hermes.Store, f family, files chan<- saved) error {
	snapshot, err := store.Export(f.ids())
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		r.keep(f.ids(), Failed, err.Error())
		return nil
	case !r.stillChosen(f, snapshot):
		r.keep(f.ids(), Changed, "")
		return nil
	}
	d := document{Contents: snapshot.Contents, header: header{
		Run: r.request.ID, HermesVersion: r.info.Version, HermesSchema: r.info.Schema,
		CrossChecked: snapshot.CrossChecked, Sessions: describe(snapshot.Members),
	}}
	for _, child := range snapshot.Children {
		d.Links = append(d.Links, hermes.ParentLink{Child: child.ID, Parent: child.ParentID})
	}
	written, err := r.save(d)
	if err != nil {
		if path, ok := errors.AsType[*fs.PathError](err); ok {
			err = path.Err // Without the draft's name, one cause reads the same for every family.
		}
		r.keep(f.ids(), Failed, "cannot write in "+r.Dir+": "+err.Error()+". Make room there, or change archive.dir")
		return nil
	}
	select {
	case files <- saved{written, hermes.NewReceipt(d.Contents, d.ids(), d.Links)}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// stillChosen judges the copy itself, since the survey may be minutes old.
func (r *run) stillChosen(f family, snapshot hermes.Snapshot) bool {
	sameFamily := slices.EqualFunc(f, snapshot.Members, func(then, now hermes.Facts) bool {
		return then.ID == now.ID && then.DelegateOf == now.DelegateOf && (then.ParentID == now.ParentID || now.ParentID == "")
	})
	grown := slices.ContainsFunc(snapshot.Children, func(child hermes.Facts) bool { return child.Link != hermes.LinkReset })
	return sameFamily && !grown && r.rules.hold(snapshot.Members) == ""
}

func describe(f family) []Session {
	sessions := make([]Session, len(f))
	for i, s := range f {
		sessions[i] = Session{
			ID: s.ID, Source: s.Source, Title: s.Title, Preview: s.Preview, ParentID: s.ParentID,
			StartedAt: s.StartedAt, LastActiveAt: s.LastActiveAt, Messages: s.Messages,
		}
	}
	return sessions
}

// save gives a family a file, unless its newest one holds exactly the same.
func (r *run) save(d document) (file, error) {
	d.ArchivedAt = time.Now().UTC().Truncate(time.Microsecond)
	candidate, reusable := r.newest[d.Sessions[0].ID]
	for _, s := range d.Sessions {
		earlier := r.newest[s.ID]
		reusable = reusable && earlier.name == candidate.name
		// The newest file must be the last one made, whatever the clock has done since.
		if !d.ArchivedAt.After(earlier.ArchivedAt) {
			d.ArchivedAt = earlier.ArchivedAt.Add(time.Microsecond)
		}
	}
	// The file may have been copied here a moment ago, and never synced.
	if reusable && r.holds(candidate.name, d) && syncPath(r.path(candidate.name)) == nil {
		return candidate, nil
	}
	return r.write(d)
}
