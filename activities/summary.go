package activities

import (
	"context"
	"slices"
	"time"

	"go.temporal.io/sdk/activity"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/hindsight"
	"ngn/internal/ledger"
	"ngn/internal/summary"
)

// After this many tries the summary is saved without the transcript, for it must always be saved.
const transcriptTries = 3

// SaveSummary finishes the work, unless a turn has come since it was found idle.
func (a *Work) SaveSummary(ctx context.Context, in WorkRef) (WorkStatus, error) {
	defer keepAlive(ctx)()
	work, err := a.Ledger.Work(ctx, in.WorkID)
	if err != nil || !work.Open() {
		return a.status(work), err
	}
	transcript, unread := a.transcript(ctx, work)
	if fault.Is(unread, fault.Unavailable) && activity.GetInfo(ctx).Attempt < transcriptTries {
		return WorkStatus{}, unread
	}
	repos := a.inspectRepos(ctx, work, transcript)
	if ctx.Err() != nil {
		return WorkStatus{}, ctx.Err()
	}
	return a.update(ctx, in, func(w *ledger.Work) {
		if !w.Open() || (w.Finish == nil && a.status(*w).IdleIn > 0) {
			return
		}
		if w.Finish != nil && w.Finish.Task != "" {
			w.Task = w.Finish.Task
		}
		saved := summary.Build(*w, transcript, repos)
		if unread != nil {
			saved.Text += "The transcript was unavailable: " + summary.Line(unread.Error(), 200) + "\n"
		}
		w.Summary, w.FinishedAt = &saved, time.Now()
		w.RetainDue = a.Memory != nil && !summary.OnlySmallTalk(*w)
	})
}

func (a *Work) transcript(ctx context.Context, w ledger.Work) ([]hermes.Message, error) {
	if len(w.Sessions) == 0 {
		return nil, nil
	}
	messages, err := a.Hermes.Transcript(ctx, w.Sessions, w.StartedAt.Truncate(time.Millisecond))
	if err != nil {
		return nil, err
	}
	// The session may have gone on to other work already.
	next, found, err := a.Ledger.WorkOfSession(ctx, w.Sessions[len(w.Sessions)-1])
	if found && next.ID != w.ID {
		messages = slices.DeleteFunc(messages, func(m hermes.Message) bool { return m.At.After(next.StartedAt) })
	}
	return messages, err
}

// RetainSummary copies the summary from the ledger to Hindsight.
func (a *Work) RetainSummary(ctx context.Context, in WorkRef) error {
	defer keepAlive(ctx)()
	work, err := a.Ledger.Work(ctx, in.WorkID)
	if err != nil || !work.RetainDue {
		return err
	}
	if a.Memory == nil {
		return fault.New(fault.NotConfigured, "hindsight: not configured any more. The summary stays in the ledger, and is sent once it is")
	}
	if err := a.Memory.RetainSummary(ctx, hindsight.Summary{WorkID: work.ID, Text: work.Summary.Text, Day: work.FinishedAt}); err != nil {
		return err
	}
	_, err = a.update(ctx, in, func(w *ledger.Work) { w.RetainDue = false })
	return err
}
