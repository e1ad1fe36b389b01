// Package starter holds all that starts or talks to a workflow: the Temporal client, the schedules,
// the socket that the CLI and the Hermes plugin call, and the plugin itself.
package starter

import (
	"context"
	"crypto/rand"
	"fmt"
	"regexp"
	"strings"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"

	"ngn/activities"
	"ngn/workflows"
)

// Client starts this instance's workflows.
type Client struct {
	Temporal client.Client
	Instance string
}

// TaskQueue is the instance's own, so that a shared cluster never gives its work to another.
func (c *Client) TaskQueue() string { return "ngn-" + c.Instance }

// ID returns a workflow or schedule ID that carries the instance.
func (c *Client) ID(parts ...string) string {
	return c.Instance + "-" + strings.Join(parts, "-")
}

// NewID returns a new ID for a kind of thing, such as deploy-k7m2-work-q3x7c2hd.
func (c *Client) NewID(kind string) string { return c.ID(kind, strings.ToLower(rand.Text()[:8])) }

// Run names a workflow to start.
type Run struct {
	Workflow string
	ID       string
	// Summary is shown in the Web UI and kept in history.
	Summary string
	Input   any
}

// The Web UI reads a summary as Markdown, and a title must stay text.
var markdown = regexp.MustCompile("[\\\\`*_[\\]<>&~#|]")

func (c *Client) options(run Run) client.StartWorkflowOptions {
	return client.StartWorkflowOptions{
		ID:                       run.ID,
		TaskQueue:                c.TaskQueue(),
		StaticSummary:            markdown.ReplaceAllString(run.Summary, `\$0`),
		WorkflowIDConflictPolicy: enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING,
	}
}

// Start starts the workflow unless it is running.
func (c *Client) Start(ctx context.Context, run Run) error {
	if _, err := c.Temporal.ExecuteWorkflow(ctx, c.options(run), run.Workflow, run.Input); err != nil {
		return fmt.Errorf("temporal: cannot start %s: %w", run.ID, err)
	}
	return nil
}

// Wake tells the workflow to read the ledger, and starts it if it is not running.
func (c *Client) Wake(ctx context.Context, run Run) error {
	if _, err := c.Temporal.SignalWithStartWorkflow(ctx, run.ID, workflows.WakeSignal, nil, c.options(run), run.Workflow, run.Input); err != nil {
		return fmt.Errorf("temporal: cannot wake %s: %w", run.ID, err)
	}
	return nil
}

// Result waits for a workflow to end, and returns its failure in the words of the step that failed.
func (c *Client) Result(ctx context.Context, id string, result any) error {
	return activities.Fault(c.Temporal.GetWorkflow(ctx, id, "").Get(ctx, result))
}
