// Package intake decides which piece of work a turn belongs to, and records it in the ledger.
// It changes no work's state: it marks the work for its workflow to be woken.
package intake

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"ngn/internal/hermes"
	"ngn/internal/ledger"
	"ngn/internal/summary"
)

// Intake is safe for concurrent use.
type Intake struct {
	Ledger *ledger.Ledger
	Hermes hermes.Install
	NewID  func() string
	// Offers are those that apply to all new work.
	Offers []ledger.Offer

	// mu keeps a hook and a catch-up from both starting work for one session.
	mu sync.Mutex
}

// Turn is a person's message to the agent.
type Turn struct {
	Session  string
	Platform string
	Text     string
	At       time.Time
	// First means that the session has no history, and so no compression behind it.
	First bool
}

// Attended reports whether a platform, or a session's source, has a person giving the agent work.
func Attended(platform string) bool {
	unattended := []string{"", "cron", "subagent", "curator", "api_server", "homeassistant", "unknown", hermes.InternalSource}
	return !slices.Contains(unattended, platform) && !strings.HasSuffix(platform, "webhook")
}

// Record adds the turn to its session's active work, or starts new work. Small talk after a finish
// belongs to no work: the result is then the finished work.
func (in *Intake) Record(ctx context.Context, turn Turn) (ledger.Work, error) {
	if !turn.First {
		// Without the store the turn starts work of its own, which loses nothing.
		if _, _, err := in.WorkOf(ctx, turn.Session); err != nil {
			slog.Warn("cannot tell whether a session continues another", "session", turn.Session, "error", err)
		}
	}
	task := taskOf(turn.Text)
	in.mu.Lock()
	defer in.mu.Unlock()
	last, found, err := in.Ledger.WorkOfSession(ctx, turn.Session)
	if err != nil {
		return last, err
	}
	if found {
		// The workflow may finish the work at any moment, so this is judged under the ledger's lock.
		if last, err = in.Ledger.UpdateWork(ctx, last.ID, addTurn(turn, task)); err != nil || last.Active() || trivial(task) {
			return last, err
		}
	}
	work := in.newWork(turn.Platform, task, turn.At)
	work.Touch(turn.Session, turn.At)
	work.Turns = 1
	if last.WentIdle() && !trivial(last.Task) {
		work.Continues = last.ID
	}
	return work, in.Ledger.AddWork(ctx, work)
}

func addTurn(turn Turn, task string) func(*ledger.Work) error {
	return func(w *ledger.Work) error {
		if !w.Active() {
			return nil
		}
		w.Touch(turn.Session, turn.At)
		w.Turns++
		// A greeting stands as the task only until there is a real one, which gets a brief of its own.
		if trivial(w.Task) && !trivial(task) {
			w.Task, w.Searched, w.Briefed, w.WakeDue = task, false, false, true
		}
		return nil
	}
}

// Begin records work that has no session.
func (in *Intake) Begin(ctx context.Context, task string) (ledger.Work, error) {
	work := in.newWork("ngn", summary.Task(task), time.Now())
	// No agent is there to make them.
	work.Offers = nil
	return work, in.Ledger.AddWork(ctx, work)
}

// Reopen returns active work that resumes what has ended in the session. It is for work that the
// agent took up again on an "ok", which as small talk started none.
func (in *Intake) Reopen(ctx context.Context, session string) (ledger.Work, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	last, found, err := in.Ledger.WorkOfSession(ctx, session)
	if err != nil || !found || last.Active() {
		return last, err
	}
	work := in.newWork(last.Platform, last.Task, cmp.Or(last.FinishedAt, time.Now()))
	work.Resume(last)
	work.Touch(session, time.Now())
	work.Turns = 1
	return work, in.Ledger.AddWork(ctx, work)
}

func (in *Intake) newWork(platform, task string, at time.Time) ledger.Work {
	work := ledger.Work{ID: in.NewID(), Platform: platform, Task: task, StartedAt: at, LastTurnAt: at, WakeDue: true}
	for _, offer := range in.Offers {
		work.Offer(offer)
	}
	return work
}

// WorkOf returns a session's newest work. Hermes may have compressed the session into a new id,
// with no event; then the work follows it there.
func (in *Intake) WorkOf(ctx context.Context, session string) (work ledger.Work, found bool, err error) {
	if work, found, err = in.Ledger.WorkOfSession(ctx, session); found || err != nil {
		return work, found, err
	}
	lineage, err := in.Hermes.Lineage(ctx, session)
	for i := 0; err == nil && !found && i < len(lineage) && lineage[i].Link == hermes.LinkCompression; i++ {
		work, found, err = in.Ledger.WorkOfSession(ctx, lineage[i].ParentID)
	}
	if !found {
		return work, false, err
	}
	work, err = in.Ledger.UpdateWork(ctx, work.ID, func(w *ledger.Work) error {
		w.Touch(session, w.LastTurnAt)
		return nil
	})
	return work, true, err
}
