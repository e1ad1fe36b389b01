package workflows

import (
	"errors"
	"fmt"
	"time"

	"go.temporal.io/sdk/workflow"

	"ngn/activities"
)

// ArchiveInput starts a run. The folder and the retention come from the worker's settings.
type ArchiveInput struct {
	// Scheduled means that nobody is waiting for the run.
	Scheduled bool `json:"scheduled,omitempty"`
	// Before can only make the cutoff older.
	Before time.Time `json:"before,omitzero"`
}

// archivist is nil: its methods only name the activities.
var archivist *activities.Archive

// Archive moves idle session families out of Hermes's store, and tells the engineer. One activity
// moves them all and leaves the ids in the ledger, so history is the same size for any store.
func Archive(ctx workflow.Context, in ArchiveInput) (activities.ArchiveOutcome, error) {
	run, err := local(ctx, "Open the run", archivist.OpenArchiveRun, activities.ArchiveRun{
		ID: workflow.GetInfo(ctx).WorkflowExecution.ID, Scheduled: in.Scheduled, Before: in.Before,
	})
	if err != nil {
		return activities.ArchiveOutcome{}, err
	}
	outcome, failure := archiveSessions(ctx, run)
	// Even a run that failed may have moved sessions.
	if err := sendArchiveSummary(ctx, run, failure != nil); err != nil {
		return outcome, err
	}
	trouble := failure
	if outcome.Trouble != "" {
		trouble = errors.New(outcome.Trouble)
	}
	if err := alert(ctx, "archive", trouble); err != nil {
		return outcome, err
	}
	if failure != nil {
		return outcome, failure
	}
	return outcome, show(ctx, "done", "", fmt.Sprintf("Sessions moved: %d. Idle sessions kept: %d.", outcome.Moved, outcome.Kept))
}

func archiveSessions(ctx workflow.Context, run activities.ArchiveRun) (activities.ArchiveOutcome, error) {
	phase, summary, step := "moving", "Export, verify and delete idle families", archivist.MoveIdleSessions
	if run.AnnounceOnly {
		phase, summary, step = "announcing", "Plan, as the first scheduled run moves nothing", archivist.PlanArchive
	}
	if err := show(ctx, phase, "", summary); err != nil {
		return activities.ArchiveOutcome{}, err
	}
	return call(ctx, long, summary, step, run)
}

func sendArchiveSummary(ctx workflow.Context, run activities.ArchiveRun, failed bool) error {
	// An activity renders and stores the text, so that new wording never breaks replay.
	delivery, err := call(ctx, record, "Write the summary", archivist.ComposeArchiveSummary, activities.ArchiveEnd{ArchiveRun: run, Failed: failed})
	if err != nil || delivery.DeliveryID == "" {
		return err
	}
	return startDelivery(ctx, delivery.DeliveryID)
}
