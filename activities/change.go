package activities

import (
	"cmp"
	"context"
	"errors"
	"time"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/secret"
)

// holdFor is how long an approved change waits for its service. A later write would be a surprise.
const holdFor = 7 * 24 * time.Hour

// Changes holds the steps of a change. Anybody who can reach Temporal can have any of them run at
// any time, so each takes only an ID, and checks in the ledger that its turn has come.
type Changes struct {
	Ledger *ledger.Ledger
	Sites  change.Sites
	// ConfirmWithin is how long a lost write is looked for before its outcome is called unknown.
	ConfirmWithin time.Duration
	// Telegram says that messages can be sent.
	Telegram bool
	Alerts   *Alerts
	Zone     *time.Location
}

// ChangeRef names a change.
type ChangeRef struct {
	ChangeID string `json:"change_id"`
}

// ChangeStatus is what a change's workflow knows of it: never its content or its code.
type ChangeStatus struct {
	State ledger.ChangeState `json:"state"`
	// Ticket is the key of the ticket that it was applied to.
	Ticket string `json:"ticket,omitempty"`
	// Untold says that there is news for the person, and Closed that nothing at all is left to do.
	Untold bool `json:"untold,omitempty"`
	Closed bool `json:"closed,omitempty"`
	// Deadline is when the present state times out, or zero if it never does.
	Deadline  time.Time `json:"deadline,omitzero"`
	HeldSince time.Time `json:"held_since,omitzero"`
	NotBefore time.Time `json:"not_before,omitzero"`
	ClaimedAt time.Time `json:"claimed_at,omitzero"`
}

// ReadChange returns the change's status.
func (a *Changes) ReadChange(ctx context.Context, in ChangeRef) (ChangeStatus, error) {
	return a.status(a.Ledger.Change(ctx, in.ChangeID))
}

// TimeOutChange moves on a change whose state has outlasted its deadline: a pending one expires, a
// held one fails, and an unconfirmed write is handed to the person.
func (a *Changes) TimeOutChange(ctx context.Context, in ChangeRef) (ChangeStatus, error) {
	return a.status(a.Ledger.UpdateChange(ctx, in.ChangeID, func(c *ledger.Change) error {
		switch deadline := a.deadline(*c); {
		case deadline.IsZero() || time.Now().Before(deadline):
			return ledger.ErrUnchanged
		case c.State == ledger.ChangePending:
			c.End(ledger.ChangeExpired, "")
		case c.Held():
			c.End(ledger.ChangeFailed, "it was held for a week: "+c.Detail)
		default:
			c.State, c.Detail = ledger.ChangeUnknown, cmp.Or(c.Detail, "ngn was stopped while sending it")
		}
		return nil
	}))
}

func (a *Changes) deadline(c ledger.Change) time.Time {
	switch {
	case c.State == ledger.ChangePending:
		return c.ExpiresAt
	case c.Held():
		return c.HeldSince.Add(holdFor)
	case c.State == ledger.ChangeApplying:
		return c.ClaimedAt.Add(a.ConfirmWithin)
	}
	return time.Time{}
}

// status takes the results of a ledger call. A change that has moved on is no failure.
func (a *Changes) status(c ledger.Change, err error) (ChangeStatus, error) {
	if err != nil && !errors.Is(err, ledger.ErrUnchanged) {
		return ChangeStatus{}, err
	}
	status := ChangeStatus{
		State: c.State, Untold: approval.News(c, time.Now()) != "", Closed: c.Closed,
		Deadline: a.deadline(c), HeldSince: c.HeldSince, NotBefore: c.NotBefore, ClaimedAt: c.ClaimedAt,
	}
	if serviceOf(c) == "jira" {
		status.Ticket = c.Key
	}
	return status, nil
}

// noteFailure records why a call to the site failed, and how long the site wants to be left alone.
func noteFailure(c *ledger.Change, err error) {
	c.Detail = secret.Mask(err.Error())
	if wait := fault.RetryAfter(err); wait > 0 {
		c.NotBefore = time.Now().Add(wait).UTC()
	}
}

// passing reports whether waiting, or a person's mending the settings, can cure the failure.
func passing(err error) bool {
	kind := fault.KindOf(err)
	return kind == fault.Unavailable || kind == fault.Unauthorized || kind == fault.NotConfigured
}
