package intake

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/ledger"
)

const (
	caughtUpMark = "sessions caught up to"
	// Hermes may store a turn long after the time that it stamps on it.
	catchUpOverlap = time.Hour
)

// CatchUp records the turns that Hermes stored while ngn did not hear of them. Sessions from before
// ngn first ran are left alone.
func (in *Intake) CatchUp(ctx context.Context) error {
	now := time.Now()
	began, err := in.markTime(ctx, "first ran", now)
	if err != nil {
		return err
	}
	since, err := in.markTime(ctx, caughtUpMark, now)
	if err != nil {
		return err
	}
	since = slices.MaxFunc([]time.Time{began, since.Add(-catchUpOverlap)}, time.Time.Compare)
	sessions, err := in.Hermes.Sessions(ctx, since, now)
	if fault.Is(err, fault.NotConfigured) {
		return nil
	}
	for _, session := range sessions {
		if Attended(session.Source) && session.Link != hermes.LinkDelegate && session.MessagesInWindow > 0 {
			err = errors.Join(err, in.catchUpSession(ctx, session, since, now))
		}
	}
	if err != nil {
		return err
	}
	return in.Ledger.SetMark(ctx, caughtUpMark, now.Format(time.RFC3339Nano))
}

func (in *Intake) catchUpSession(ctx context.Context, session hermes.Session, since, now time.Time) error {
	last, found, err := in.WorkOf(ctx, session.ID)
	// Active work needs nothing: its idle timer looks at the store before it ends the work.
	if err != nil || (found && last.Active()) {
		return err
	}
	if since = slices.MaxFunc([]time.Time{since, last.LastTurnAt}, time.Time.Compare); !session.LastMessageAt.After(since) {
		return nil
	}
	transcript, err := in.missed(ctx, session.ID, last, since, now)
	if err != nil {
		return err
	}
	var work ledger.Work
	for _, message := range transcript {
		if message.Role == "user" && !notice.MatchString(message.Text) {
			turn := Turn{Session: session.ID, Platform: session.Source, Text: message.Text, At: message.At, First: true}
			if work, err = in.Record(ctx, turn); err != nil {
				return err
			}
		}
	}
	if work.ID == "" {
		return nil
	}
	_, err = in.Ledger.UpdateWork(ctx, work.ID, func(w *ledger.Work) error {
		for _, message := range transcript {
			w.Touch(session.ID, message.At)
		}
		return nil
	})
	return err
}

// missed returns the session's messages after since, when its last work was last heard of.
func (in *Intake) missed(ctx context.Context, session string, last ledger.Work, since, now time.Time) ([]hermes.Message, error) {
	messages, err := in.Hermes.Transcript(ctx, []string{session}, since)
	// A compression stores the messages that it keeps again, as if they had just been written.
	compressed := func(m hermes.Message) bool { return strings.Contains(m.Text, "[CONTEXT COMPACTION") }
	copied := map[string]bool{}
	if err == nil && slices.ContainsFunc(messages, compressed) {
		var all []hermes.Message
		all, err = in.Hermes.Transcript(ctx, append([]string{session}, last.Sessions...), time.Unix(0, 0))
		for _, m := range all {
			copied[m.Text] = copied[m.Text] || !m.At.After(since)
		}
	}
	// A message dated in the future would keep its work open until then.
	return slices.DeleteFunc(messages, func(m hermes.Message) bool {
		return !m.At.After(since) || m.At.After(now) || copied[m.Text] || compressed(m)
	}), err
}

// markTime reads a time from the ledger, and stores the fallback the first time.
func (in *Intake) markTime(ctx context.Context, name string, fallback time.Time) (time.Time, error) {
	text, err := in.Ledger.Mark(ctx, name)
	if err != nil {
		return fallback, err
	}
	if text == "" {
		return fallback, in.Ledger.SetMark(ctx, name, fallback.Format(time.RFC3339Nano))
	}
	return time.Parse(time.RFC3339Nano, text)
}
