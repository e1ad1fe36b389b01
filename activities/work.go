package activities

import (
	"context"
	"slices"
	"time"

	"ngn/internal/hermes"
	"ngn/internal/hindsight"
	"ngn/internal/ledger"
	"ngn/internal/recall"
	"ngn/internal/repos"
)

// Work holds the steps of the session routine.
type Work struct {
	Ledger *ledger.Ledger
	Hermes hermes.Install
	Finder *recall.Finder
	// Memory is nil without Hindsight.
	Memory    *hindsight.Client
	Workspace *repos.Workspace
	Repos     []repos.Repo
	IdleAfter time.Duration
	Zone      *time.Location
}

// WorkRef names a piece of work.
type WorkRef struct {
	WorkID string `json:"work_id"`
}

// WorkStatus is what a session workflow needs to know of its work.
type WorkStatus struct {
	Finished  bool `json:"finished,omitempty"`
	Finishing bool `json:"finishing,omitempty"`
	Searched  bool `json:"searched,omitempty"`
	RetainDue bool `json:"retain_due,omitempty"`
	// MissingRepos says that there is something to clone.
	MissingRepos bool           `json:"missing_repos,omitempty"`
	Unanswered   []ledger.Offer `json:"unanswered,omitempty"`
	Ticket       string         `json:"ticket,omitempty"`
	Turns        int            `json:"turns"`
	// IdleIn is how long until the work counts as idle, by the worker's clock.
	IdleIn time.Duration `json:"idle_in"`
}

// ReadWork takes the inputs that are waiting in the ledger.
func (a *Work) ReadWork(ctx context.Context, in WorkRef) (WorkStatus, error) {
	return a.update(ctx, in, func(w *ledger.Work) { w.WakeDue = false })
}

// CheckSessions looks in Hermes's store for turns that ngn did not hear of.
func (a *Work) CheckSessions(ctx context.Context, in WorkRef) (WorkStatus, error) {
	work, err := a.Ledger.Work(ctx, in.WorkID)
	if err != nil || len(work.Sessions) == 0 || a.status(work).IdleIn > 0 {
		return a.status(work), err
	}
	now := time.Now()
	sessions, err := a.Hermes.Sessions(ctx, work.LastTurnAt, now)
	if err != nil {
		return WorkStatus{}, err
	}
	return a.update(ctx, in, func(w *ledger.Work) {
		for _, session := range sessions {
			ours := slices.Contains(w.Sessions, session.ID) || (session.Link == hermes.LinkCompression && slices.Contains(w.Sessions, session.ParentID))
			// A message dated in the future must not keep the work open until then.
			if ours && !session.LastMessageAt.After(now) {
				w.Touch(session.ID, session.LastMessageAt)
			}
		}
	})
}

func (a *Work) update(ctx context.Context, in WorkRef, change func(*ledger.Work)) (WorkStatus, error) {
	work, err := a.Ledger.UpdateWork(ctx, in.WorkID, func(w *ledger.Work) error {
		change(w)
		return nil
	})
	return a.status(work), err
}

func (a *Work) status(w ledger.Work) WorkStatus {
	return WorkStatus{
		Finished:     !w.Open(),
		Finishing:    w.Finish != nil,
		Searched:     w.Searched,
		RetainDue:    w.RetainDue,
		MissingRepos: len(a.missingRepos()) > 0,
		Unanswered:   w.Unanswered(),
		Ticket:       w.Ticket,
		Turns:        w.Turns,
		IdleIn:       time.Until(w.LastTurnAt.Add(a.IdleAfter)),
	}
}
