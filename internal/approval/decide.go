package approval

import (
	"context"
	"strings"
	"time"

	"ngn/internal/fault"
	"ngn/internal/ledger"
)

// A person who tries maxWrong wrong codes within wrongWindow is not heard until the first of them is that old.
const (
	maxWrong    = 5
	wrongWindow = 10 * time.Minute
)

// Decide approves or rejects the pending change that has the code, which Codes has tidied.
func (d *Desk) Decide(ctx context.Context, p Person, verdict ledger.Verdict, code string) (ledger.Change, error) {
	if err := d.Admit(p); err != nil {
		return ledger.Change{}, err
	}
	if verdict != ledger.Approve && verdict != ledger.Reject {
		return ledger.Change{}, fault.New(fault.Invalid, "the verdict must be approve or reject")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	found, err := d.lookUp(ctx, p, code)
	if err != nil {
		return found, err
	}
	return d.Ledger.DecideChange(ctx, found.ID, decision(p, verdict), func(c *ledger.Change) error {
		switch {
		case c.Code != code:
			return fault.New(fault.Refused, "that code has just been replaced. Review the change again")
		case c.State == ledger.ChangeExpired, c.State == ledger.ChangePending && !time.Now().Before(c.ExpiresAt):
			return fault.New(fault.Refused, "%q has expired. Propose it again if it is still wanted", c.Title)
		case c.State != ledger.ChangePending:
			return fault.New(fault.Refused, "that code has been used: %q is %s", c.Title, c.State)
		case verdict == ledger.Reject:
			c.End(ledger.ChangeRejected, "")
		case !intact(*c):
			return fault.New(fault.Refused, "the content of %q has changed since its preview, so it cannot be approved. Propose it again", c.Title)
		default:
			c.State = ledger.ChangeApproved
		}
		return nil
	})
}

func (d *Desk) lookUp(ctx context.Context, p Person, code string) (ledger.Change, error) {
	now := time.Now()
	wrong, err := d.Ledger.WrongCodes(ctx, p.String(), now.Add(-wrongWindow))
	if err != nil {
		return ledger.Change{}, err
	}
	if len(wrong) >= maxWrong {
		wait := wrong[len(wrong)-maxWrong].Add(wrongWindow).Sub(now)
		return ledger.Change{}, fault.New(fault.Refused, "too many wrong codes. Try again in %d min", int(wait.Minutes())+1).After(wait)
	}
	c, found, err := d.Ledger.ChangeByCode(ctx, code)
	if err != nil || found {
		return c, err
	}
	if err := d.Ledger.AddWrongCode(ctx, p.String(), now, now.Add(-wrongWindow)); err != nil {
		return c, err
	}
	return c, fault.New(fault.NotFound, "no change has that code; it may have been replaced. Review the pending changes to see theirs")
}

// Settle takes a person's word on a change whose outcome is unknown, or withdraws one that is held.
// It needs no code, as the content was approved before. id may be just the last part of the ID.
func (d *Desk) Settle(ctx context.Context, p Person, verdict ledger.Verdict, id string) (ledger.Change, error) {
	if err := d.Admit(p); err != nil {
		return ledger.Change{}, err
	}
	if verdict != ledger.Retry && verdict != ledger.Done && verdict != ledger.Drop {
		return ledger.Change{}, fault.New(fault.Invalid, "say retry (it is not there: send it again), done (it is there) or drop (give it up)")
	}
	waiting, err := d.Ledger.WaitingChanges(ctx)
	if err != nil {
		return ledger.Change{}, err
	}
	for _, c := range waiting {
		if strings.EqualFold(ShortID(c.ID), id) {
			id = c.ID
		}
	}
	return d.Ledger.DecideChange(ctx, id, decision(p, verdict), func(c *ledger.Change) error {
		switch {
		case verdict == ledger.Drop && (c.Held() || c.State == ledger.ChangeUnknown):
			c.End(ledger.ChangeDropped, "")
		case c.State != ledger.ChangeUnknown:
			return fault.New(fault.Refused, "%q is %s. Only an unknown outcome can be settled, and only a held change dropped", c.Title, c.State)
		case verdict == ledger.Done:
			c.End(ledger.ChangeApplied, "")
		default:
			c.State, c.Detail, c.HeldSince = ledger.ChangeApproved, "", time.Time{}
		}
		return nil
	})
}

// Verify fails unless a person has approved exactly this content. The writer calls it, so that no
// workflow need be trusted.
func Verify(c ledger.Change, decisions []ledger.Decision) error {
	if len(decisions) == 0 || decisions[0].Verdict != ledger.Approve {
		return fault.New(fault.Refused, "nobody has approved it")
	}
	if decisions[0].Hash != c.Hash() {
		return fault.New(fault.Refused, "its content has changed since it was approved. Propose it again")
	}
	return nil
}

// ShortID is the last part of a change's ID, which is easier to type on a phone.
func ShortID(id string) string { return id[strings.LastIndex(id, "-")+1:] }

func decision(p Person, verdict ledger.Verdict) ledger.Decision {
	return ledger.Decision{Verdict: verdict, By: p.String(), Via: p.Via, At: time.Now()}
}
