package workflows

import (
	"go.temporal.io/sdk/workflow"

	"ngn/activities"
)

// RetainID returns the ID of the workflow that retains a piece of work's summary.
func RetainID(workID string) string { return workID + "-retain" }

// Retain copies a summary to Hindsight, however long Hindsight is away.
func Retain(ctx workflow.Context, in activities.WorkRef) error {
	return do(ctx, persist, "Retain the summary", workSteps.RetainSummary, in)
}
