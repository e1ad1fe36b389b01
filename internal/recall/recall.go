// Package recall finds finished work that is like a new task, in the ledger and Hindsight together.
package recall

import (
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"ngn/internal/hindsight"
	"ngn/internal/ledger"
	"ngn/internal/similar"
	"ngn/internal/summary"
)

const (
	offered = 3
	// memoryTimeout is well above Hindsight's usual few seconds.
	memoryTimeout = 30 * time.Second
	// A summary's time is taken before its transaction commits, so each refresh looks back this far.
	overlap = time.Minute
)

// Memory says what Hindsight added to a search.
type Memory string

// The states of Hindsight's part.
const (
	MemoryOff         Memory = "not_configured"
	MemoryPending     Memory = "pending"
	MemorySearched    Memory = "searched"
	MemoryUnavailable Memory = "unavailable"
)

// Result is the work to offer, best first.
type Result struct {
	Matches []ledger.Work
	Memory  Memory
	// Problem is why Hindsight was unavailable.
	Problem string
}

// Finder keeps an index of the recent summaries. It is safe for concurrent use.
type Finder struct {
	ledger *ledger.Ledger
	memory *hindsight.Client
	within time.Duration

	mu       sync.Mutex
	index    *similar.Index
	finished map[string]time.Time
	// resumedBy leads from each piece of work to the one that took it up.
	resumedBy map[string]string
	refreshed time.Time
}

// New returns a finder of work finished within the period. A nil memory means no Hindsight.
func New(l *ledger.Ledger, memory *hindsight.Client, within time.Duration) *Finder {
	return &Finder{ledger: l, memory: memory, within: within, index: similar.NewIndex(), finished: map[string]time.Time{}, resumedBy: map[string]string{}}
}

// InLedger answers at once, without asking Hindsight.
func (f *Finder) InLedger(ctx context.Context, task string) (Result, error) {
	result := Result{Memory: MemoryPending}
	// Small talk is not worth a request, so no answer is pending for it either.
	if f.memory == nil || similar.SmallTalk(task) {
		result.Memory = MemoryOff
	}
	return f.match(ctx, task, nil, result)
}

// Everywhere asks Hindsight too. Its failure is part of the result, not an error.
func (f *Finder) Everywhere(ctx context.Context, task string) (Result, error) {
	if f.memory == nil {
		return f.InLedger(ctx, task)
	}
	asking, cancel := context.WithTimeout(ctx, memoryTimeout)
	defer cancel()
	now := time.Now()
	recalled, err := f.memory.SimilarWork(asking, task, now.Add(-f.within), now)
	if err != nil {
		return f.match(ctx, task, nil, Result{Memory: MemoryUnavailable, Problem: err.Error()})
	}
	return f.match(ctx, task, recalled, Result{Memory: MemorySearched})
}

func (f *Finder) match(ctx context.Context, task string, recalled []similar.Recalled, result Result) (Result, error) {
	if err := f.Refresh(ctx); err != nil {
		return result, err
	}
	for _, id := range f.newest(f.index.Match(task, recalled, math.MaxInt)) {
		work, err := f.ledger.Work(ctx, id)
		if err != nil {
			return result, err
		}
		result.Matches = append(result.Matches, work)
	}
	return result, nil
}

// newest returns the first few matches, each as the last work to have resumed it. An earlier
// piece would carry over stale decisions, and a chain of them would take every place.
func (f *Finder) newest(matches []string) []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	var ids []string
	for _, id := range matches {
		for f.resumedBy[id] != "" {
			id = f.resumedBy[id]
		}
		if !slices.Contains(ids, id) {
			if ids = append(ids, id); len(ids) == offered {
				break
			}
		}
	}
	return ids
}

// Refresh brings the index up to date. Searches do it themselves; call it to make the first quick.
func (f *Finder) Refresh(ctx context.Context) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := time.Now()
	oldest := now.Add(-f.within)
	since := f.refreshed.Add(-overlap)
	if since.Before(oldest) {
		since = oldest
	}
	works, err := f.ledger.FinishedWork(ctx, since, now.Add(overlap))
	if err != nil {
		return err
	}
	for _, work := range works {
		if _, indexed := f.finished[work.ID]; !indexed && work.Summary != nil {
			f.finished[work.ID] = work.FinishedAt
			f.add(work)
		}
	}
	for id, at := range f.finished {
		if at.Before(oldest) {
			delete(f.finished, id)
			delete(f.resumedBy, id)
			f.index.Remove(id)
		}
	}
	f.refreshed = now
	return nil
}

func (f *Finder) add(work ledger.Work) {
	if summary.OnlySmallTalk(work) {
		return
	}
	f.index.Add(document(work))
	if _, recent := f.finished[work.Continues]; recent && work.Resumed {
		f.resumedBy[work.Continues] = work.ID
	}
}
