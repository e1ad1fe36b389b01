package activities

import (
	"context"
	"time"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/internal/ledger"
)

// writeDeadline ends an attempt well before its activity times out, so that it can record its own outcome.
const writeDeadline = 90 * time.Second

// ApplyChange makes at most one attempt to write an approved change. It claims the change in the
// ledger first, so that neither a second run nor a crash can lead to a second write.
func (a *Changes) ApplyChange(ctx context.Context, in ChangeRef) (ChangeStatus, error) {
	defer keepAlive(ctx)()
	c, err := a.Ledger.Change(ctx, in.ChangeID)
	if err != nil || c.State != ledger.ChangeApproved || time.Now().Before(c.NotBefore) {
		return a.status(c, err)
	}
	c, err = a.attempt(ctx, c)
	if err == nil {
		a.recordToken(ctx, c)
	}
	return a.status(c, err)
}

func (a *Changes) attempt(ctx context.Context, c ledger.Change) (ledger.Change, error) {
	bounded, cancel := context.WithTimeout(ctx, writeDeadline)
	defer cancel()
	// What the site has answered must be recorded even if the worker is stopping.
	ctx = context.WithoutCancel(ctx)

	content, err := a.approved(ctx, c)
	if err != nil {
		return a.unsent(ctx, c, ledger.ChangeApproved, err)
	}
	if !c.SentAt.IsZero() { // The person has asked for another try, but the first may have surfaced since.
		receipt, found, err := a.Sites.Find(bounded, content, c.ID, c.SentAt)
		if err != nil {
			return a.unsent(ctx, c, ledger.ChangeApproved, err)
		}
		if found {
			return a.applied(bounded, c, content, receipt)
		}
	}
	claimed, err := a.claim(ctx, c)
	if err != nil {
		return claimed, err
	}
	switch receipt, err := a.Sites.Write(bounded, content, c.ID); {
	case err == nil:
		return a.applied(bounded, claimed, content, receipt)
	case fault.Is(err, fault.Unknown):
		return a.updateAttempt(ctx, claimed, ledger.ChangeApplying, func(c *ledger.Change) { noteFailure(c, err) })
	default:
		claimed.SentAt = c.SentAt
		return a.unsent(ctx, claimed, ledger.ChangeApplying, err)
	}
}

// LookForChange looks for the marker of a write whose answer was lost. It never sends the change.
func (a *Changes) LookForChange(ctx context.Context, in ChangeRef) (ChangeStatus, error) {
	defer keepAlive(ctx)()
	c, err := a.Ledger.Change(ctx, in.ChangeID)
	if err != nil || c.State != ledger.ChangeApplying && c.State != ledger.ChangeUnknown || time.Now().Before(c.NotBefore) {
		return a.status(c, err)
	}
	content, err := a.approved(ctx, c)
	if err != nil {
		return ChangeStatus{}, err
	}
	bounded, cancel := context.WithTimeout(ctx, writeDeadline)
	defer cancel()
	switch receipt, found, err := a.Sites.Find(bounded, content, c.ID, c.SentAt); {
	case err != nil:
		return a.status(a.updateAttempt(ctx, c, c.State, func(c *ledger.Change) {
			noteFailure(c, fault.New(fault.Unknown, "its answer was lost, and looking for it failed: %w", err).After(fault.RetryAfter(err)))
		}))
	case found:
		return a.status(a.applied(bounded, c, content, receipt))
	default:
		return a.status(c, nil)
	}
}

// CompleteChange repeats the step that an applied change lacks, such as its page's label.
func (a *Changes) CompleteChange(ctx context.Context, in ChangeRef) (ChangeStatus, error) {
	defer keepAlive(ctx)()
	c, err := a.Ledger.Change(ctx, in.ChangeID)
	if err != nil || !c.Incomplete || time.Now().Before(c.NotBefore) {
		return a.status(c, err)
	}
	content, err := a.approved(ctx, c)
	if err == nil {
		err = a.Sites.Complete(ctx, content, c.Key)
	}
	return a.status(a.updateAttempt(ctx, c, ledger.ChangeApplied, func(c *ledger.Change) {
		noteCompletion(c, err)
		c.Closed = !c.Incomplete && approval.News(*c, time.Now()) == ""
	}))
}

// approved returns the change's content only if a person has approved exactly that.
func (a *Changes) approved(ctx context.Context, c ledger.Change) (change.Content, error) {
	decisions, err := a.Ledger.Decisions(ctx, c.ID)
	if err != nil {
		return change.Content{}, err
	}
	if err := approval.Verify(c, decisions); err != nil {
		return change.Content{}, err
	}
	return change.Thaw(c.Content)
}

func (a *Changes) claim(ctx context.Context, seen ledger.Change) (ledger.Change, error) {
	return a.updateAttempt(ctx, seen, ledger.ChangeApproved, func(c *ledger.Change) {
		c.State, c.Attempts, c.ClaimedAt, c.Detail = ledger.ChangeApplying, c.Attempts+1, time.Now().UTC(), ""
		if c.SentAt.IsZero() {
			c.SentAt = c.ClaimedAt
		}
	})
}

// unsent records an attempt that is known to have written nothing: the change is held, or fails.
func (a *Changes) unsent(ctx context.Context, seen ledger.Change, from ledger.ChangeState, cause error) (ledger.Change, error) {
	return a.updateAttempt(ctx, seen, from, func(c *ledger.Change) {
		c.SentAt = seen.SentAt
		if noteFailure(c, cause); !passing(cause) {
			c.End(ledger.ChangeFailed, c.Detail)
			return
		}
		if c.State, c.HeldBy = ledger.ChangeApproved, fault.KindOf(cause); c.HeldSince.IsZero() {
			c.HeldSince = time.Now().UTC()
		}
	})
}

// applied records a write that is known to have landed, whichever attempt it came from.
func (a *Changes) applied(ctx context.Context, seen ledger.Change, content change.Content, receipt change.Receipt) (ledger.Change, error) {
	lacking := a.Sites.Complete(ctx, content, receipt.Key)
	return a.Ledger.UpdateChange(context.WithoutCancel(ctx), seen.ID, func(c *ledger.Change) error {
		if c.State.Final() {
			return ledger.ErrUnchanged
		}
		c.End(ledger.ChangeApplied, "")
		c.Key, c.URL, c.HeldSince, c.HeldBy = receipt.Key, receipt.URL, time.Time{}, ""
		noteCompletion(c, lacking)
		return nil
	})
}

func noteCompletion(c *ledger.Change, err error) {
	c.Detail, c.Incomplete = "", passing(err) || fault.Is(err, fault.Unknown)
	if err != nil {
		noteFailure(c, err)
	}
}

// updateAttempt edits the change only if it is in the state, and no later attempt has claimed it.
func (a *Changes) updateAttempt(ctx context.Context, seen ledger.Change, state ledger.ChangeState, edit func(*ledger.Change)) (ledger.Change, error) {
	return a.Ledger.UpdateChange(ctx, seen.ID, func(c *ledger.Change) error {
		// An attempt that outlasts ConfirmWithin still knows best what became of it.
		overdue := state == ledger.ChangeApplying && c.State == ledger.ChangeUnknown
		if c.Attempts != seen.Attempts || c.State != state && !overdue {
			return ledger.ErrUnchanged
		}
		edit(c)
		return nil
	})
}
