package starter

import (
	"context"
	"errors"
	"fmt"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"

	"ngn/workflows"
)

// Deliver starts sending a message that is queued in the ledger, unless that is under way.
func (c *Client) Deliver(ctx context.Context, id string) error {
	return c.Start(ctx, Run{
		Workflow: workflows.DeliveryName, ID: id, Summary: "Send a message to Telegram", Input: workflows.DeliveryInput{DeliveryID: id},
	})
}

// FailedRun is a scheduled run that ended without doing its job.
type FailedRun struct {
	ID    string
	Cause string
}

// FailedRun returns a schedule's latest run if that failed, and otherwise the zero value.
func (c *Client) FailedRun(ctx context.Context, schedule string) (FailedRun, error) {
	described, err := c.ScheduleHandle(ctx, schedule).Describe(ctx)
	if err != nil {
		return FailedRun{}, fmt.Errorf("temporal: cannot read the %s schedule: %w", schedule, err)
	}
	recent := described.Info.RecentActions
	if len(recent) == 0 || recent[len(recent)-1].StartWorkflowResult == nil {
		return FailedRun{}, nil
	}
	id := recent[len(recent)-1].StartWorkflowResult.WorkflowID
	run, err := c.Temporal.DescribeWorkflowExecution(ctx, id, "")
	if _, expired := errors.AsType[*serviceerror.NotFound](err); expired {
		return FailedRun{}, nil
	}
	if err != nil {
		return FailedRun{}, fmt.Errorf("temporal: cannot read %s: %w", id, err)
	}
	switch run.GetWorkflowExecutionInfo().GetStatus() {
	case enums.WORKFLOW_EXECUTION_STATUS_FAILED:
		return FailedRun{id, fmt.Sprintf("the scheduled run failed: %v", c.Result(ctx, id, nil))}, nil
	case enums.WORKFLOW_EXECUTION_STATUS_TERMINATED, enums.WORKFLOW_EXECUTION_STATUS_TIMED_OUT:
		return FailedRun{id, fmt.Sprintf("the scheduled run was stopped before it finished. See %s in the Web UI", id)}, nil
	default:
		return FailedRun{}, nil
	}
}
