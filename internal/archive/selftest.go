package archive

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"ngn/internal/fault"
	"ngn/internal/hermes"
)

// provenMark holds the fingerprint of the last Hermes that passed the self-test.
const provenMark = "archive.proven"

// SelfTest archives and restores a scratch store that has the real one's schema, and checks that
// every table comes back the same. It only reads the real store. It fails with fault.Refused if
// deleting with this Hermes is not safe.
func SelfTest(ctx context.Context, install hermes.Install) error {
	store, err := install.Open(ctx)
	if err != nil {
		return err
	}
	defer store.Close()
	// Named like a scratch store, it is cleared with them if this process is killed.
	dir, err := os.MkdirTemp("", fmt.Sprintf("ngn-selftest-%d-", os.Getpid()))
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return selfTest(ctx, store, dir)
}

// prove runs the self-test, unless this Hermes and this schema have passed it before.
func (r *run) prove(ctx context.Context, store *hermes.Store) (unproven, err error) {
	fingerprint, err := store.Fingerprint()
	if err != nil {
		return nil, err
	}
	if proven, err := r.Ledger.Mark(ctx, provenMark); err != nil || proven == fingerprint {
		return nil, err
	}
	// As a draft, the rehearsal's folder is cleared by the next run if this one is killed.
	dir, err := os.MkdirTemp(r.Dir, draftPattern)
	if err != nil {
		return nil, fault.New(fault.Refused, "archive: cannot write in the folder, so nothing was deleted: %w. Make room there, or change archive.dir", err)
	}
	defer os.RemoveAll(dir)
	switch err := selfTest(ctx, store, dir); {
	case err == nil:
		return nil, r.Ledger.SetMark(ctx, provenMark, fingerprint)
	case fault.Is(err, fault.Refused):
		return err, nil
	default:
		return nil, err
	}
}

func selfTest(ctx context.Context, store *hermes.Store, dir string) error {
	info, err := store.Info()
	if err != nil {
		return err
	}
	defer func() { _ = store.ClearScratch() }() // Every run tries again.
	scratch, err := store.Scratch(ctx)
	if err == nil {
		defer scratch.Close()
		err = rehearse(ctx, scratch, Archive{Dir: dir, Hermes: scratch.Install(), Ledger: rehearsalLedger{}})
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return fault.New(fault.Refused, "the self-test failed on Hermes %s (schema %d): %w", info.Version, info.Schema, err)
	}
	return nil
}

// rehearse takes a scratch store through the steps of a real run and a real restore.
func rehearse(ctx context.Context, scratch *hermes.Store, a Archive) error {
	before, err := scratch.Examine()
	if err != nil {
		return err
	}
	a.Policy.StaleAfter = -time.Hour
	r := newRun(a, Request{})
	live, err := scratch.Survey()
	if err != nil {
		return err
	}
	chosen, err := r.choose(ctx, live)
	if err == nil {
		err = r.move(ctx, scratch, chosen)
	}
	if err != nil {
		return err
	}
	for _, kept := range r.result.Kept {
		if kept.ID != hermes.Bystander {
			return fmt.Errorf("a family was kept (%s): %s", kept.Reason, kept.Detail)
		}
	}
	emptied, err := scratch.Examine()
	if err != nil {
		return err
	}
	if len(before.Found) < 2 || !slices.Equal(emptied.Found, []string{hermes.Bystander}) {
		return fmt.Errorf("search found %q before the delete and %q after it", before.Found, emptied.Found)
	}
	if err := restoreRehearsed(scratch, a); err != nil {
		return err
	}
	after, err := scratch.Examine()
	if err != nil {
		return err
	}
	for _, table := range slices.Sorted(maps.Keys(after.Tables)) {
		if after.Tables[table] != before.Tables[table] {
			return fmt.Errorf("table %s did not come back the same", table)
		}
	}
	if !slices.Equal(after.Found, before.Found) {
		return errors.New("search does not find the restored sessions")
	}
	return nil
}

func restoreRehearsed(scratch *hermes.Store, a Archive) error {
	c, err := a.catalogue()
	if err != nil {
		return err
	}
	for _, f := range c.files {
		if !f.CrossChecked {
			return errors.New("there was no export by Hermes to compare the file with")
		}
		d, err := a.read(f.name)
		if err != nil {
			return err
		}
		if _, err := scratch.Restore(d.Contents, d.Links); err != nil {
			return err
		}
	}
	return nil
}

// rehearsalLedger has open work in the bystander.
type rehearsalLedger struct{ NoLedger }

func (rehearsalLedger) OpenWorkSessions(context.Context) ([]string, error) {
	return []string{hermes.Bystander}, nil
}
