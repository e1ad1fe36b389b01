package workflows

import (
	"context"
	"time"

	"go.temporal.io/sdk/workflow"

	"ngn/activities"
	"ngn/internal/ledger"
)

// ChangeInput names the change. Its ID is also the workflow's.
type ChangeInput struct {
	ChangeID string `json:"change_id"`
	// Title is only for people who read the Web UI.
	Title string `json:"title,omitempty"`
}

// ChangeResult is how the change ended, and the ticket that it was applied to, if any.
type ChangeResult struct {
	State  ledger.ChangeState `json:"state"`
	Ticket string             `json:"ticket,omitempty"`
}

// changeSteps is nil: its methods only name the activities.
var changeSteps *activities.Changes

// lookFor is how long a write of unknown outcome is still looked for unasked.
const lookFor = 24 * time.Hour

// Change sees one proposed write from its preview to its result. It has no say in whether the write
// is approved: it goes by the ledger, and so does every step that it runs.
func Change(ctx workflow.Context, in ChangeInput) (ChangeResult, error) {
	c := &change{ref: activities.ChangeRef{ChangeID: in.ChangeID}}
	err := c.read(ctx)
	for err == nil && !c.status.Closed {
		switch state := c.status.State; {
		case workflow.GetInfo(ctx).GetContinueAsNewSuggested():
			// The next run reads the ledger first, so no wake-up is lost.
			return ChangeResult{}, workflow.NewContinueAsNewError(ctx, ChangeName, in)
		case c.status.Untold:
			err = c.tell(ctx)
		case state == ledger.ChangePending:
			err = c.awaitDecision(ctx)
		case state == ledger.ChangeApproved:
			err = c.apply(ctx)
		case state == ledger.ChangeApplying, state == ledger.ChangeUnknown:
			err = c.reconcile(ctx)
		default:
			err = c.complete(ctx)
		}
	}
	if err != nil {
		return ChangeResult{}, err
	}
	result := ChangeResult{State: c.status.State, Ticket: c.status.Ticket}
	return result, show(ctx, string(result.State), result.Ticket, "It ended as "+string(result.State)+". `ngn changes` has the record.")
}

type change struct {
	ref    activities.ChangeRef
	status activities.ChangeStatus
}

func (c *change) read(ctx workflow.Context) (err error) {
	c.status, err = local(ctx, "Read the change", changeSteps.ReadChange, c.ref)
	return err
}

func (c *change) tell(ctx workflow.Context) error {
	told, err := local(ctx, "Tell the person and the agent", changeSteps.AnnounceChange, c.ref)
	if err != nil {
		return err
	}
	if told.Work != "" {
		// Work that has finished has no workflow to wake.
		_ = workflow.SignalExternalWorkflow(ctx, told.Work, "", WakeSignal, nil).Get(ctx, nil)
	}
	if c.status = told.Status; told.Delivery == "" {
		return nil
	}
	return startDelivery(ctx, told.Delivery)
}

func (c *change) awaitDecision(ctx workflow.Context) error {
	return c.wait(ctx, c.status.Deadline.Sub(workflow.Now(ctx)), "Waiting for a person to approve or reject it.")
}

func (c *change) apply(ctx workflow.Context) error {
	if !c.overdue(ctx) {
		if moved, err := c.try(ctx, "Write it, once", changeSteps.ApplyChange); moved || err != nil {
			return err
		}
	}
	return c.wait(ctx, c.backOff(ctx, c.status.HeldSince, 2*time.Minute), "Approved, and held until the service takes it.")
}

func (c *change) reconcile(ctx workflow.Context) error {
	details := "The write's answer was lost. Looking for it; it is not sent again."
	if c.status.State == ledger.ChangeUnknown {
		details = "The outcome is unknown. Waiting for a person to settle it."
		if since(ctx, c.status.ClaimedAt) > lookFor {
			return c.wait(ctx, lookFor, details)
		}
	}
	if moved, err := c.try(ctx, "Look for the write's marker", changeSteps.LookForChange); moved || err != nil {
		return err
	}
	return c.wait(ctx, c.backOff(ctx, c.status.ClaimedAt, time.Hour), details)
}

func (c *change) complete(ctx workflow.Context) error {
	if moved, err := c.try(ctx, "Label the page, or check the epic", changeSteps.CompleteChange); moved || err != nil {
		return err
	}
	return c.wait(ctx, c.backOff(ctx, c.status.ClaimedAt, time.Hour), "Applied. A last step is still to be done.")
}

// try runs a step that calls the site, and reports whether there is anything new to act on. If the
// step fails, as when its worker is killed, only the ledger knows how far it got.
func (c *change) try(ctx workflow.Context, summary string, step func(context.Context, activities.ChangeRef) (activities.ChangeStatus, error)) (moved bool, err error) {
	before := c.status.State
	if c.status, err = call(ctx, once, summary, step, c.ref); err != nil {
		err = c.read(ctx)
	}
	return c.status.State != before || c.status.Untold || c.status.Closed, err
}

// backOff grows with the age of the trouble, and is never less than the service has asked for.
func (c *change) backOff(ctx workflow.Context, began time.Time, limit time.Duration) time.Duration {
	pause := time.Second
	if !began.IsZero() {
		pause = min(max(since(ctx, began)/4, pause), limit)
	}
	return max(pause, c.status.NotBefore.Sub(workflow.Now(ctx)))
}

// wait ends with a wake-up, after the pause, or at the state's deadline, where it times the state out.
func (c *change) wait(ctx workflow.Context, pause time.Duration, details string) (err error) {
	if c.overdue(ctx) {
		before := c.status.State
		if c.status, err = local(ctx, "Time it out", changeSteps.TimeOutChange, c.ref); err != nil || c.status.State != before {
			return err
		}
		pause = 5 * time.Second // The worker's clock is behind Temporal's.
	} else if !c.status.Deadline.IsZero() {
		pause = min(pause, -since(ctx, c.status.Deadline))
	}
	if err := show(ctx, string(c.status.State), c.status.Ticket, details); err != nil {
		return err
	}
	if _, err := awaitWake(ctx, pause, details); err != nil {
		return err
	}
	return c.read(ctx)
}

func (c *change) overdue(ctx workflow.Context) bool {
	return !c.status.Deadline.IsZero() && since(ctx, c.status.Deadline) >= 0
}

func since(ctx workflow.Context, then time.Time) time.Duration { return workflow.Now(ctx).Sub(then) }
