package activities

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/message"
)

// Announcement is what telling the news has left for the workflow to do.
type Announcement struct {
	Status ChangeStatus `json:"status"`
	// Delivery is a message to send, and Work a piece of work to wake. Either may be empty.
	Delivery string `json:"delivery,omitempty"`
	Work     string `json:"work,omitempty"`
}

// AnnounceChange queues the change's news for the person, and leaves it for the agent's next turn.
// It does both in the transaction that marks the news as told, so that each is told once.
func (a *Changes) AnnounceChange(ctx context.Context, in ChangeRef) (told Announcement, err error) {
	var c ledger.Change
	err = a.Ledger.Atomically(ctx, func(l *ledger.Ledger) (err error) {
		var before string
		c, err = l.UpdateChange(ctx, in.ChangeID, func(c *ledger.Change) error {
			news := approval.News(*c, time.Now())
			if news == "" {
				return ledger.ErrUnchanged
			}
			before, c.Told, c.Closed = c.Told, news, c.State.Final() && !c.Incomplete
			return nil
		})
		if err != nil {
			return err
		}
		if told.Delivery, err = a.tellPerson(ctx, l, c, before); err != nil {
			return err
		}
		told.Work, err = tellAgent(ctx, l, c)
		return err
	})
	told.Status, err = a.status(c, err)
	return told, err
}

// tellPerson withdraws the news before this one if it is still on its way, as it would mislead.
func (a *Changes) tellPerson(ctx context.Context, l *ledger.Ledger, c ledger.Change, before string) (delivery string, err error) {
	if err := l.WithdrawDelivery(ctx, c.ID+"-"+before); err != nil {
		return "", err
	}
	// A refused token has one alert, however many changes it holds.
	if !a.Telegram || c.Held() && c.HeldBy == fault.Unauthorized {
		return "", nil
	}
	out := ledger.Outgoing{ID: c.ID + "-" + c.Told, Message: message.New(c.Title).Item(message.Text(approval.Outcome(c, "/ngn")))}
	if c.State == ledger.ChangePending {
		out.Message, out.SecondBot = a.preview(c), true
	}
	return out.ID, l.QueueDelivery(ctx, out)
}

func (a *Changes) preview(c ledger.Change) *message.Message {
	preview, err := approval.Preview(c, "/ngn", a.Zone)
	if err != nil {
		return message.New(c.Title).Item(message.Textf("It cannot be approved: %v.", err))
	}
	if c.Reissues > 0 {
		warning := message.New("").Item(message.Text("Nothing was approved. Your code reached the agent as plain text, as a command does " +
			"while Hermes is busy, so it has been replaced. Send the new one when the agent is idle."))
		preview.Items[0].Gap = true
		preview.Items = append(warning.Items, preview.Items...)
	}
	return preview.Button("Approve", fmt.Sprint(ledger.Approve, " ", c.Code)).Button("Reject", fmt.Sprint(ledger.Reject, " ", c.Code))
}

// tellAgent returns the ID of the work if it has gained a ticket or a page.
func tellAgent(ctx context.Context, l *ledger.Ledger, c ledger.Change) (work string, err error) {
	if c.State == ledger.ChangePending {
		return "", nil
	}
	if c.URL != "" {
		if work, err = keepResult(ctx, l, c); err != nil {
			return "", err
		}
	}
	if c.WorkID == "" {
		return "", nil
	}
	note := fmt.Sprintf("Tell the person of change %s, %q: %s", approval.ShortID(c.ID), c.Title, approval.Outcome(c, "/ngn"))
	return work, l.SetNote(ctx, c.WorkID, "change:"+c.ID, note)
}

func keepResult(ctx context.Context, l *ledger.Ledger, c ledger.Change) (work string, err error) {
	content, err := change.Thaw(c.Content)
	if err == nil && content.Kind == change.Ticket {
		err = l.SetLastProject(ctx, content.Ticket.Project)
	}
	if err != nil || c.WorkID == "" || content.Kind == change.Comment || content.Kind == change.Transition {
		return "", err
	}
	_, err = l.UpdateWork(ctx, c.WorkID, func(w *ledger.Work) error {
		switch {
		case content.Kind != change.Ticket:
			w.AddPage(ledger.Page{ID: c.Key, Title: content.Page.Title + content.Section.PageTitle, URL: c.URL})
		case w.Ticket == "":
			w.SetTicket(c.Key, c.URL)
		}
		return nil
	})
	return c.WorkID, err
}

// recordToken opens the service's alert if an attempt found its token refused, and closes it once a write works.
func (a *Changes) recordToken(ctx context.Context, c ledger.Change) {
	health := Health{Name: serviceOf(c)}
	var err error
	if c.Held() && c.HeldBy == fault.Unauthorized {
		var waiting []ledger.Change
		waiting, err = a.Ledger.WaitingChanges(ctx)
		waiting = slices.DeleteFunc(waiting, func(other ledger.Change) bool {
			return other.State != ledger.ChangeApproved || serviceOf(other) != health.Name
		})
		health.Cause = fmt.Sprintf("%s; %s waiting for it.", strings.TrimSuffix(c.Detail, "."), english.Plural(len(waiting), "approved change is", "approved changes are"))
	} else if c.State != ledger.ChangeApplied {
		return
	}
	if err = errors.Join(err, a.Alerts.RecordHealth(ctx, health)); err != nil {
		slog.Warn("cannot record the health of "+health.Name, "error", err)
	}
}

// WritesHeld reports whether an approved change cannot be sent to the service. A read that succeeds
// then does not show that the service works, as its token may lack the right to write.
func WritesHeld(ctx context.Context, l *ledger.Ledger, service string) (bool, error) {
	waiting, err := l.WaitingChanges(ctx)
	return slices.ContainsFunc(waiting, func(c ledger.Change) bool { return c.Held() && serviceOf(c) == service }), err
}

func serviceOf(c ledger.Change) string { return change.Kind(c.Kind).Service() }
