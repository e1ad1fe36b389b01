package starter

import (
	"context"
	"errors"
	"fmt"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"ngn/internal/doctor"
)

// PauseSchedule pauses or resumes a schedule. Runs that fall in a pause are not made up for.
func (c *Client) PauseSchedule(ctx context.Context, name string, paused bool) (err error) {
	if handle := c.ScheduleHandle(ctx, name); paused {
		err = handle.Pause(ctx, client.SchedulePauseOptions{Note: "Paused with `ngn schedule pause`"})
	} else {
		err = handle.Unpause(ctx, client.ScheduleUnpauseOptions{Note: "Resumed with `ngn schedule resume`"})
	}
	if err != nil {
		return fmt.Errorf("temporal: cannot change the %s schedule: %w", name, err)
	}
	return nil
}

var results = map[enums.WorkflowExecutionStatus]string{
	enums.WORKFLOW_EXECUTION_STATUS_RUNNING:    "running",
	enums.WORKFLOW_EXECUTION_STATUS_COMPLETED:  "completed",
	enums.WORKFLOW_EXECUTION_STATUS_FAILED:     "failed",
	enums.WORKFLOW_EXECUTION_STATUS_CANCELED:   "canceled",
	enums.WORKFLOW_EXECUTION_STATUS_TERMINATED: "terminated",
	enums.WORKFLOW_EXECUTION_STATUS_TIMED_OUT:  "timed out",
}

// LastResults returns the state of each schedule's last run, if Temporal still has it.
func (c *Client) LastResults(ctx context.Context, schedules []ScheduleStatus) (map[string]string, error) {
	last := map[string]string{}
	for _, schedule := range schedules {
		if schedule.LastWorkflow == "" {
			continue
		}
		switch run, err := c.Temporal.DescribeWorkflowExecution(ctx, schedule.LastWorkflow, ""); {
		case gone(err):
		case err != nil:
			return nil, fmt.Errorf("temporal: cannot read %s: %w", schedule.LastWorkflow, err)
		default:
			last[schedule.Name] = results[run.GetWorkflowExecutionInfo().GetStatus()]
		}
	}
	return last, nil
}

func gone(err error) bool {
	_, notFound := errors.AsType[*serviceerror.NotFound](err)
	return notFound
}

// A step that has failed this often is past a passing fault.
const stuckAttempts = 5

// Stuck examines this instance's running workflows, and returns those in trouble and the count of all.
func (c *Client) Stuck(ctx context.Context) (stuck []doctor.Stuck, examined int, err error) {
	request := &workflowservice.ListWorkflowExecutionsRequest{Query: fmt.Sprintf("TaskQueue = %q AND ExecutionStatus = 'Running'", c.TaskQueue())}
	for {
		page, err := c.Temporal.ListWorkflow(ctx, request)
		if err != nil {
			return nil, 0, fmt.Errorf("temporal: cannot list workflows: %w", err)
		}
		for _, run := range page.GetExecutions() {
			trouble, err := c.trouble(ctx, run.GetExecution())
			if err != nil && !gone(err) {
				return nil, 0, fmt.Errorf("temporal: cannot read %s: %w", trouble.ID, err)
			}
			if examined++; trouble.Cause != "" {
				stuck = append(stuck, trouble)
			}
		}
		if request.NextPageToken = page.GetNextPageToken(); len(request.NextPageToken) == 0 {
			return stuck, examined, nil
		}
	}
}

// trouble leaves Cause empty for a workflow that is well.
func (c *Client) trouble(ctx context.Context, run *common.WorkflowExecution) (doctor.Stuck, error) {
	stuck := doctor.Stuck{ID: run.GetWorkflowId()}
	described, err := c.Temporal.DescribeWorkflowExecution(ctx, run.GetWorkflowId(), run.GetRunId())
	if err != nil {
		return stuck, err
	}
	if described.GetPendingWorkflowTask().GetAttempt() > 1 {
		stuck.Cause, err = c.taskFailure(ctx, run)
		stuck.Broken = true
		return stuck, err
	}
	for _, step := range described.GetPendingActivities() {
		if step.GetAttempt() > stuckAttempts {
			stuck.Cause = fmt.Sprintf("%s has failed %d times (%.200s)", step.GetActivityType().GetName(), step.GetAttempt()-1, step.GetLastFailure().GetMessage())
		}
	}
	return stuck, nil
}

// taskFailure returns why the workflow's code has failed since it last ran well. A task that only
// timed out, as after a restart, has no such cause.
func (c *Client) taskFailure(ctx context.Context, run *common.WorkflowExecution) (string, error) {
	var failed *history.WorkflowTaskFailedEventAttributes
	for events := c.Temporal.GetWorkflowHistory(ctx, run.GetWorkflowId(), run.GetRunId(), false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
		event, err := events.Next()
		if err != nil {
			return "", err
		}
		if kind := event.GetEventType(); kind == enums.EVENT_TYPE_WORKFLOW_TASK_FAILED || kind == enums.EVENT_TYPE_WORKFLOW_TASK_COMPLETED {
			failed = event.GetWorkflowTaskFailedEventAttributes()
		}
	}
	return fmt.Sprintf("%.200s", failed.GetFailure().GetMessage()), nil
}
