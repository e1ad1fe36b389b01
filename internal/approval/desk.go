// Package approval is the only way by which a change becomes approved. The authority is always a
// person whom ngn has heard itself; a code only ties their word to the content that they saw.
package approval

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"ngn/internal/change"
	"ngn/internal/fault"
	"ngn/internal/ledger"
)

// maxPending stops an agent in a loop from burying the person in previews.
const maxPending = 50

// Desk takes proposals and decisions, and writes them to the ledger. Its caller then wakes the change's workflow.
type Desk struct {
	Ledger *ledger.Ledger
	// Approvers returns the people who count in a chat, as platform:id. It is called for each decision.
	Approvers func() []string
	// ExpiresAfter is how long a change waits for a decision.
	ExpiresAfter time.Duration

	// mu keeps parallel requests from slipping past the limits on guesses and on twins.
	mu sync.Mutex
}

// Person is whom a decision came from, as the channel itself reports it.
type Person struct {
	// Platform is Host for somebody at the machine, whose ID is then their user name.
	Platform, ID string
	// Via is "cli", "chat" or "button".
	Via string
}

// Host is the platform of a person at the machine that ngn runs on.
const Host = "host"

// unattended are the sources of text that no person need have typed. Listing them changes nothing.
var unattended = []string{"", "gateway", "api_server", "webhook", "msgraph_webhook", "cron", "subagent", "curator"}

func (p Person) String() string { return p.Platform + ":" + p.ID }

// Admit fails unless the person may see codes and decide.
func (d *Desk) Admit(p Person) error {
	switch {
	case p.Platform == Host:
		return nil
	case p.ID == "" || p.ID == "*" || slices.Contains(unattended, p.Platform):
		return fault.New(fault.Refused, "ngn cannot tell that a person sent this, so nothing was done. Use `ngn review` on the host")
	case !slices.Contains(d.Approvers(), p.String()):
		return fault.New(fault.Refused, "%.80s is not an approver, so nothing was done. Approvers are listed in approval.approvers", p.String())
	}
	return nil
}

// Proposal says where a change came from.
type Proposal struct {
	ID, WorkID, By string
	Content        change.Content
}

// Propose freezes the content and records it as pending. If the same content is already on its way,
// that change is returned instead, so that a repeated call cannot lead to a second ticket.
func (d *Desk) Propose(ctx context.Context, p Proposal) (ledger.Change, error) {
	frozen, err := p.Content.Freeze()
	if err != nil {
		return ledger.Change{}, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	open, err := d.Ledger.OpenChanges(ctx)
	if err != nil {
		return ledger.Change{}, err
	}
	pending := 0
	for _, other := range open {
		if other.Content == frozen && (live(other) || other.State != ledger.ChangePending && !other.State.Final()) {
			return other, nil
		}
		if live(other) {
			pending++
		}
	}
	if pending >= maxPending {
		return ledger.Change{}, fault.New(fault.Refused, "%d changes are already waiting for a decision. Approve or reject some first; `ngn review` shows them", pending)
	}
	now := time.Now().UTC()
	c := ledger.Change{
		ID: p.ID, State: ledger.ChangePending, Kind: string(p.Content.Kind), Title: p.Content.Title(), Content: frozen,
		WorkID: p.WorkID, ProposedBy: p.By, ProposedAt: now, ExpiresAt: now.Add(d.ExpiresAfter),
	}
	if err := d.issueCode(ctx, &c); err != nil {
		return c, err
	}
	return c, d.Ledger.AddChange(ctx, c)
}

// Pending returns the changes that can be decided, oldest first, with their codes.
func (d *Desk) Pending(ctx context.Context, p Person) ([]ledger.Change, error) {
	if err := d.Admit(p); err != nil {
		return nil, err
	}
	open, err := d.Ledger.OpenChanges(ctx)
	return slices.DeleteFunc(open, func(c ledger.Change) bool { return !live(c) }), err
}

// Guard replaces each live code that appears in text which the model is about to read, and returns
// the changes that it did so for.
func (d *Desk) Guard(ctx context.Context, text string) ([]ledger.Change, error) {
	open, err := d.Ledger.OpenChanges(ctx)
	if err != nil || len(open) == 0 {
		return nil, err
	}
	text = strings.ToUpper(text)
	var exposed []ledger.Change
	for _, seen := range open {
		if !live(seen) || !strings.Contains(text, seen.Code) {
			continue
		}
		c, err := d.Ledger.UpdateChange(ctx, seen.ID, func(c *ledger.Change) error {
			if !live(*c) || c.Code != seen.Code {
				return ledger.ErrUnchanged
			}
			c.Reissues++
			return d.issueCode(ctx, c)
		})
		if err == nil {
			exposed = append(exposed, c)
		} else if !errors.Is(err, ledger.ErrUnchanged) {
			return exposed, err
		}
	}
	return exposed, nil
}

// live goes by the clock, as the workflow's timer may fire late after a sleep.
func live(c ledger.Change) bool {
	return c.State == ledger.ChangePending && time.Now().Before(c.ExpiresAt) && intact(c)
}
