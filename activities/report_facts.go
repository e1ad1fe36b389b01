package activities

import (
	"context"
	"slices"
	"strings"

	"ngn/internal/ledger"
	"ngn/internal/report"
	"ngn/internal/secret"
)

// ReportAlert is open while the scheduled report fails.
const ReportAlert = "report"

// facts joins what the sources gave with what the ledger itself knows.
func (a *Reporter) facts(ctx context.Context, d ReportDraft) (report.Facts, error) {
	f := report.Facts{From: d.From, To: d.To.In(a.Zone), Due: d.Due, Failures: slices.Clone(d.Unread)}
	for _, source := range []report.Source{report.Jira, report.Hindsight} {
		if !slices.Contains(d.Sources, source) {
			f.NotConfigured = append(f.NotConfigured, source)
		}
	}
	for _, add := range []func(context.Context, ReportDraft, *report.Facts) error{a.addSources, a.addAlerts, a.addChanges, a.addWork, a.addTold} {
		if err := add(ctx, d, &f); err != nil {
			return f, err
		}
	}
	return f, nil
}

func (a *Reporter) addSources(ctx context.Context, d ReportDraft, f *report.Facts) error {
	for _, source := range d.Sources {
		if slices.ContainsFunc(d.Unread, func(failure report.Failure) bool { return failure.Name == string(source) }) {
			continue
		}
		found, err := a.Ledger.AddReportFacts(ctx, d.ReportID, source, f)
		if err != nil {
			return err
		}
		if !found {
			f.Failures = append(f.Failures, report.Failure{Name: string(source), Cause: "what was read from it is gone"})
		}
	}
	if !d.Highlights || d.NoHighlights != "" {
		return nil
	}
	_, err := a.Ledger.AddReportFacts(ctx, d.ReportID, report.Model, f)
	return err
}

// addAlerts leaves out those that this very run knows better.
func (a *Reporter) addAlerts(ctx context.Context, d ReportDraft, f *report.Facts) error {
	open, err := a.Ledger.Alerts(ctx)
	for _, alert := range open {
		if alert.Name != ReportAlert && !slices.Contains(d.Sources, report.Source(alert.Name)) {
			f.Failures = append(f.Failures, report.Failure{Name: alert.Name, Cause: alert.Cause})
		}
	}
	return err
}

func (a *Reporter) addChanges(ctx context.Context, d ReportDraft, f *report.Facts) error {
	changes, err := a.Ledger.WaitingChanges(ctx)
	for _, c := range changes {
		entry := report.Change{Title: c.Title, Unknown: c.State == ledger.ChangeUnknown, Held: c.Held(), Expires: c.ExpiresAt}
		if entry.Unknown || entry.Held || c.State == ledger.ChangePending && c.ExpiresAt.After(d.To) {
			f.Changes = append(f.Changes, entry)
		}
	}
	return err
}

func (a *Reporter) addWork(ctx context.Context, d ReportDraft, f *report.Facts) error {
	works, err := a.workOf(ctx, d)
	for _, w := range works {
		entry := report.Work{Task: secret.Mask(w.Task), Open: w.Open(), Ticket: w.Ticket, TicketURL: w.TicketURL, Sessions: w.Sessions}
		if w.Summary != nil {
			entry.Outcome = secret.Mask(strings.Join(w.Summary.Outcomes, "; "))
			for _, repo := range w.Summary.Repos {
				entry.Repos = append(entry.Repos, repo.Name)
				if repo.Unpushed || repo.Uncommitted {
					entry.Unpushed = append(entry.Unpushed, repo.Name)
				}
			}
		}
		f.Work = append(f.Work, entry)
	}
	return err
}

// workOf returns the work that finished in the window, and then the open work that was active in it.
func (a *Reporter) workOf(ctx context.Context, d ReportDraft) ([]ledger.Work, error) {
	finished, err := a.Ledger.FinishedWork(ctx, d.From, d.To)
	if err != nil {
		return nil, err
	}
	open, err := a.Ledger.OpenWork(ctx)
	idle := func(w ledger.Work) bool { return w.LastTurnAt.Before(d.From) || !w.StartedAt.Before(d.To) }
	return append(finished, slices.DeleteFunc(open, idle)...), err
}

func (a *Reporter) addTold(ctx context.Context, d ReportDraft, f *report.Facts) error {
	previous, found, err := a.Ledger.Report(ctx, d.Follows)
	if found {
		f.Told = &previous.Told
	}
	return err
}
