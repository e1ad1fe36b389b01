package archive

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"ngn/internal/hermes"
)

// Request is one run's input.
type Request struct {
	// ID, if set, lets a run that is tried again count what its earlier tries archived.
	ID string
	// Before makes the cutoff older. A later time has no effect.
	Before time.Time
}

// Plan returns what Run would do now. It only reads.
func (a Archive) Plan(ctx context.Context, before time.Time) (Result, error) {
	r := newRun(a, Request{Before: before})
	r.result.DryRun = true
	live, err := a.Hermes.Survey(ctx)
	if err != nil {
		return r.result, err
	}
	chosen, err := r.choose(ctx, live)
	for _, f := range chosen {
		r.result.add(describe(f), 0)
	}
	return r.result, err
}

// Run archives every family that is idle and that nothing holds. A family that fails is kept, and
// the run goes on. After an error the result still says what was done.
func (a Archive) Run(ctx context.Context, request Request) (Result, error) {
	r := newRun(a, request)
	store, release, err := a.open(ctx)
	if err != nil {
		return r.result, err
	}
	defer release()
	defer r.progress(0, 0)
	r.Hermes = store.Install()
	err = r.do(ctx, store)
	return r.result, err
}

type run struct {
	Archive
	request Request
	rules   rules
	info    hermes.Info
	newest  map[string]file
	// unproven is why this run may export but not delete, or nil.
	unproven error

	mu          sync.Mutex
	result      Result
	done, total int
}

func newRun(a Archive, request Request) *run {
	return &run{Archive: a, request: request, result: Result{Archived: []string{}, Kept: []Kept{}}}
}

func (r *run) do(ctx context.Context, store *hermes.Store) error {
	if err := store.ClearScratch(); err != nil {
		return err
	}
	live, err := store.Survey()
	if err != nil {
		return err
	}
	chosen, err := r.choose(ctx, live)
	if err != nil {
		return err
	}
	if err := r.takeStock(ctx, live); err != nil {
		return err
	}
	if len(chosen) > 0 {
		r.report(0)
		if r.unproven, err = r.prove(ctx, store); err != nil {
			return err
		}
		if err := r.move(ctx, store, chosen); err != nil {
			return err
		}
	}
	info, err := store.Info()
	r.result.StoreBytes = info.Bytes
	return err
}

func (r *run) choose(ctx context.Context, live []hermes.Facts) (chosen []family, err error) {
	if r.rules, err = r.Archive.rules(ctx, r.request.Before); err != nil {
		return nil, err
	}
	r.result.Cutoff = r.rules.cutoff("").UTC()
	chosen = r.rules.choose(live, &r.result)
	for _, f := range chosen {
		r.total += len(f)
	}
	return chosen, nil
}

// takeStock makes up for a crash or a lost ledger: it indexes the files that the ledger lacks, and
// counts those of an earlier try whose sessions have gone.
func (r *run) takeStock(ctx context.Context, live []hermes.Facts) error {
	c, err := r.catalogue()
	if err != nil {
		return err
	}
	index, err := r.Ledger.ArchiveIndex(ctx)
	if err != nil {
		return err
	}
	present := make(map[string]bool, len(live))
	for _, s := range live {
		present[s.ID] = true
	}
	r.newest = c.newest()
	unindexed := map[string][]string{}
	for _, f := range slices.Backward(c.files) {
		if index[f.name] == nil {
			unindexed[f.name] = f.ids()
		}
		if first := f.Sessions[0].ID; f.Run != "" && f.Run == r.request.ID && !present[first] && r.newest[first].name == f.name {
			r.result.add(f.Sessions, f.size)
		}
	}
	return r.Ledger.IndexArchiveFiles(ctx, unindexed)
}

// move exports and deletes at once, and both keep the families in order. Deleting takes twice as
// long, so the export costs no time while there is a second core.
func (r *run) move(ctx context.Context, store *hermes.Store, chosen []family) (err error) {
	if r.info, err = store.Info(); err != nil {
		return err
	}
	files := make(chan saved, 2*maxBatchFamilies)
	stages, ctx := errgroup.WithContext(ctx)
	stages.Go(func() error {
		defer close(files)
		return r.export(ctx, chosen, files)
	})
	stages.Go(func() error { return r.remove(ctx, store, files) })
	return stages.Wait()
}

func (r *run) keep(ids []string, reason Reason, detail string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.keep(ids, reason, detail)
	r.report(len(ids))
}

func (r *run) archived(f file) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.add(f.Sessions, f.size)
	r.report(len(f.Sessions))
}

func (r *run) report(sessions int) {
	r.done += sessions
	r.progress(r.done, r.total)
}
