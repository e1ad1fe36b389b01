package workflows

import (
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"ngn/activities"
	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/report"
)

// ReportInput asks for a report. The zero value is the regular one.
type ReportInput struct {
	// Since, unless zero, starts the window in place of the mark, which then stays where it is.
	Since time.Time `json:"since,omitzero"`
	// DryRun makes the report without sending it or moving the mark.
	DryRun bool `json:"dry_run,omitempty"`
}

// reporter is nil: its methods only name the activities.
var reporter *activities.Reporter

// scheduledKey is set by Temporal on a workflow that a schedule started.
var scheduledKey = temporal.NewSearchAttributeKeyTime("TemporalScheduledStartTime")

// DailyReport tells the engineer what happened since the last report.
func DailyReport(ctx workflow.Context, in ReportInput) error {
	r := &dailyReport{}
	if err := r.open(ctx, in); err != nil {
		return err
	}
	if r.draft.Covered {
		return show(ctx, "skipped", "", "A later report has covered this one's time.")
	}
	r.gather(ctx) // A source that fails becomes a line of the report.
	r.addHighlights(ctx)
	// An activity renders and stores the text, so that new wording never breaks replay.
	stored, err := call(ctx, record, "Write and store the report", reporter.StoreReport, r.draft)
	switch {
	case err != nil || r.draft.Kind == ledger.DryRunReport:
		return err
	case stored.Overtaken:
		return DailyReport(ctx, in)
	}
	if err := startDelivery(ctx, stored.DeliveryID); err != nil {
		return err
	}
	if err := r.recordHealth(ctx, stored); err != nil {
		return err
	}
	return show(ctx, "stored", "", "The report is in the ledger, and its delivery has started.")
}

type dailyReport struct {
	draft     activities.ReportDraft
	scheduled bool
	// failures holds an error or nil for each of the draft's sources.
	failures []error
}

func (r *dailyReport) open(ctx workflow.Context, in ReportInput) (err error) {
	request := activities.ReportRequest{ReportID: workflow.GetInfo(ctx).WorkflowExecution.ID, Since: in.Since, DryRun: in.DryRun}
	request.Due, r.scheduled = workflow.GetTypedSearchAttributes(ctx).GetTime(scheduledKey)
	r.draft, err = local(ctx, "Set the window", reporter.OpenReport, request)
	return err
}

func (r *dailyReport) gather(ctx workflow.Context) {
	workflow.SetCurrentDetails(ctx, "Reading the sources.")
	r.failures = make([]error, len(r.draft.Sources))
	reading := workflow.NewWaitGroup(ctx)
	for i, source := range r.draft.Sources {
		reading.Go(ctx, func(ctx workflow.Context) {
			r.failures[i] = do(ctx, gathering(r.scheduled), "Read "+string(source), reporter.ReadSource, activities.ReportSource{Draft: r.draft, Source: source})
		})
	}
	reading.Wait(ctx)
	for i, source := range r.draft.Sources {
		if health := activities.HealthOf(string(source), r.failures[i]); health.Cause != "" {
			r.draft.Unread = append(r.draft.Unread, report.Failure(health))
		}
	}
}

func (r *dailyReport) addHighlights(ctx workflow.Context) {
	if !r.draft.Highlights {
		return
	}
	workflow.SetCurrentDetails(ctx, "Waiting for Hermes's model to write the highlights.")
	if err := do(ctx, once, "Write the highlights", reporter.WriteHighlights, r.draft); err != nil {
		r.draft.NoHighlights = activities.Fault(err).Error()
	}
}

func (r *dailyReport) recordHealth(ctx workflow.Context, stored activities.StoredReport) error {
	for i, source := range r.draft.Sources {
		unproven := source == report.Jira && r.failures[i] == nil && stored.WritesHeld
		if unproven || fault.Is(activities.Fault(r.failures[i]), fault.NotConfigured) {
			continue
		}
		if err := alert(ctx, string(source), r.failures[i]); err != nil {
			return err
		}
	}
	return alert(ctx, activities.ReportAlert, nil)
}
