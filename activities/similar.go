package activities

import (
	"context"

	"ngn/internal/brief"
	"ngn/internal/ledger"
	"ngn/internal/recall"
)

// SearchLedger leaves the agent a note of similar work at once. Without Hindsight that is the whole search.
func (a *Work) SearchLedger(ctx context.Context, in WorkRef) (WorkStatus, error) {
	return a.search(ctx, in, a.Finder.InLedger)
}

// SearchHindsight replaces that note with what the ledger and Hindsight find together.
func (a *Work) SearchHindsight(ctx context.Context, in WorkRef) (WorkStatus, error) {
	defer keepAlive(ctx)()
	return a.search(ctx, in, a.Finder.Everywhere)
}

func (a *Work) search(ctx context.Context, in WorkRef, find func(context.Context, string) (recall.Result, error)) (WorkStatus, error) {
	work, err := a.Ledger.Work(ctx, in.WorkID)
	if err != nil {
		return WorkStatus{}, err
	}
	found, err := find(ctx, work.Task)
	if err != nil {
		return WorkStatus{}, err
	}
	var before *ledger.Work
	if work.Continues != "" {
		earlier, err := a.Ledger.Work(ctx, work.Continues)
		if err != nil {
			return WorkStatus{}, err
		}
		before = &earlier
	}
	err = a.Ledger.Atomically(ctx, func(l *ledger.Ledger) error {
		searched := work.Task
		work, err = l.UpdateWork(ctx, in.WorkID, func(w *ledger.Work) error {
			// A task that changed meanwhile needs a search of its own.
			w.Searched = found.Memory != recall.MemoryPending && w.Task == searched
			if len(found.Matches) > 0 || before != nil {
				w.Offer(ledger.OfferResume)
			} else if !w.Offers[ledger.OfferResume] {
				delete(w.Offers, ledger.OfferResume)
			}
			return nil
		})
		if err != nil || work.Offers[ledger.OfferResume] {
			return err
		}
		return l.SetNote(ctx, in.WorkID, ledger.BriefTopic+"similar", brief.Similar(found, before, a.Zone))
	})
	return a.status(work), err
}
