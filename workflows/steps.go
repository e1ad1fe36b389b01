package workflows

import (
	"context"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// call runs an activity. The summary is what the Web UI shows beside it. The activity is a method
// of a nil pointer, which gives it its name and its types.
func call[In, Out any](ctx workflow.Context, p policy, summary string, step func(context.Context, In) (Out, error), in In) (out Out, err error) {
	p.Summary = summary
	err = workflow.ExecuteActivity(workflow.WithActivityOptions(ctx, p), step, in).Get(ctx, &out)
	return out, err
}

// do is call for an activity with no result.
func do[In any](ctx workflow.Context, p policy, summary string, step func(context.Context, In) error, in In) error {
	p.Summary = summary
	return workflow.ExecuteActivity(workflow.WithActivityOptions(ctx, p), step, in).Get(ctx, nil)
}

// local runs a ledger step inside the workflow task, which saves a trip through the server.
// The step must be quick and safe to repeat.
func local[In, Out any](ctx workflow.Context, summary string, step func(context.Context, In) (Out, error), in In) (out Out, err error) {
	ctx = workflow.WithLocalActivityOptions(ctx, workflow.LocalActivityOptions{
		StartToCloseTimeout: record.StartToCloseTimeout,
		RetryPolicy:         record.RetryPolicy,
		Summary:             summary,
	})
	err = workflow.ExecuteLocalActivity(ctx, step, in).Get(ctx, &out)
	return out, err
}

// detach starts a child that outlives this workflow. One already running under the ID will do.
func detach(ctx workflow.Context, name, id, summary string, in any) error {
	ctx = workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{
		WorkflowID:        id,
		StaticSummary:     summary,
		ParentClosePolicy: enums.PARENT_CLOSE_POLICY_ABANDON,
	})
	err := workflow.ExecuteChildWorkflow(ctx, name, in).GetChildWorkflowExecution().Get(ctx, nil)
	if temporal.IsWorkflowExecutionAlreadyStartedError(err) {
		return nil
	}
	return err
}

// awaitWake waits for a wake-up or for the time to pass, and reports which. Wake-ups that have
// piled up count as one.
func awaitWake(ctx workflow.Context, limit time.Duration, summary string) (woken bool, err error) {
	wakes := workflow.GetSignalChannel(ctx, WakeSignal)
	woken = wakes.Len() > 0
	if !woken && limit > 0 {
		timed, cancel := workflow.WithCancel(ctx)
		defer cancel()
		timer := workflow.NewTimerWithOptions(timed, limit, workflow.TimerOptions{Summary: summary})
		workflow.NewSelector(ctx).
			AddReceive(wakes, func(workflow.ReceiveChannel, bool) { woken = true }).
			AddFuture(timer, func(f workflow.Future) { err = f.Get(ctx, nil) }).
			Select(ctx)
	}
	dropWakes(ctx)
	return woken, err
}

// dropWakes discards the wake-ups that have come. The SDK warns of a workflow that ends with any.
func dropWakes(ctx workflow.Context) {
	for wakes := workflow.GetSignalChannel(ctx, WakeSignal); wakes.Len() > 0; {
		wakes.ReceiveAsync(nil)
	}
}

// show tells the Web UI what the workflow is doing. The phase and the ticket can be filtered on.
func show(ctx workflow.Context, phase, ticket, details string) error {
	workflow.SetCurrentDetails(ctx, details)
	shown := workflow.GetTypedSearchAttributes(ctx)
	var updates []temporal.SearchAttributeUpdate
	if was, _ := shown.GetKeyword(phaseKey); was != phase {
		updates = append(updates, phaseKey.ValueSet(phase))
	}
	if was, _ := shown.GetKeyword(ticketKey); was != ticket && ticket != "" {
		updates = append(updates, ticketKey.ValueSet(ticket))
	}
	if len(updates) == 0 {
		return nil
	}
	return workflow.UpsertTypedSearchAttributes(ctx, updates...)
}
