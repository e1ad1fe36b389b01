package activities

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/hindsight"
	"ngn/internal/jira"
	"ngn/internal/ledger"
	"ngn/internal/report"
	"ngn/internal/secret"
)

const (
	firstWindow = 24 * time.Hour
	// A laptop's timers can fire some minutes after it wakes.
	lateAfter         = 30 * time.Minute
	highlightsTimeout = 100 * time.Second
)

// Reporter holds the steps of the daily report.
type Reporter struct {
	Ledger *ledger.Ledger
	Hermes hermes.Install
	// Jira and Memory are nil when they are not configured.
	Jira   *jira.Client
	Memory *hindsight.Client
	// JQL selects the person's tickets; empty means the report's own query.
	JQL string
	// Skill is the text that the model follows to write the highlights; empty means none are wanted.
	Skill string
	Zone  *time.Location
}

// ReportRequest asks for a report.
type ReportRequest struct {
	ReportID string `json:"report_id"`
	// Since, unless zero, starts the window in place of the mark.
	Since  time.Time `json:"since,omitzero"`
	DryRun bool      `json:"dry_run,omitempty"`
	// Due is when the schedule meant it to run, and zero for a report asked for by hand.
	Due time.Time `json:"due,omitzero"`
}

// ReportDraft is a report that is being made.
type ReportDraft struct {
	ReportID string            `json:"report_id"`
	Kind     ledger.ReportKind `json:"kind"`
	// Follows is the report at whose end the window begins, if any.
	Follows string    `json:"follows,omitempty"`
	From    time.Time `json:"from"`
	To      time.Time `json:"to"`
	// Due is set when the report is late, and Covered when another has stood in for it since.
	Due     time.Time `json:"due,omitzero"`
	Covered bool      `json:"covered,omitempty"`
	// Sources are those to read, and Unread those of them that failed.
	Sources []report.Source  `json:"sources"`
	Unread  []report.Failure `json:"unread,omitempty"`
	// Highlights says that they are wanted, and NoHighlights why they could not be had.
	Highlights   bool   `json:"highlights,omitempty"`
	NoHighlights string `json:"no_highlights,omitempty"`
}

// StoredReport is what became of a draft.
type StoredReport struct {
	// Overtaken means that another report took the start of its window, so nothing was stored.
	Overtaken bool `json:"overtaken,omitempty"`
	// DeliveryID is empty for a dry run.
	DeliveryID string `json:"delivery_id,omitempty"`
	// WritesHeld means that an approved change cannot be sent to Jira, so a read does not show that it works.
	WritesHeld bool `json:"writes_held,omitempty"`
}

// OpenReport sets the window.
func (a *Reporter) OpenReport(ctx context.Context, in ReportRequest) (ReportDraft, error) {
	previous, found, err := a.Ledger.MarkedReport(ctx)
	if err != nil {
		return ReportDraft{}, err
	}
	// The ledger keeps milliseconds, and neighbouring windows must meet exactly.
	now := time.Now().Truncate(time.Millisecond)
	d := ReportDraft{ReportID: in.ReportID, Kind: ledger.RegularReport, To: now, Sources: a.sources(), Highlights: a.Skill != ""}
	if !in.Due.IsZero() && now.Sub(in.Due) > lateAfter {
		d.Due, d.Covered = in.Due, previous.To.After(in.Due)
	}
	switch {
	case !in.Since.IsZero():
		d.Kind, d.From = ledger.ExtraReport, in.Since
	case found:
		d.Follows, d.From = previous.ID, previous.To
	case !d.Due.IsZero():
		d.From = d.Due.Add(-firstWindow)
	default:
		d.From = now.Add(-firstWindow)
	}
	if in.DryRun {
		d.Kind = ledger.DryRunReport
	}
	if d.From.After(d.To) { // The clock was set back.
		d.From = d.To
	}
	return d, nil
}

func (a *Reporter) sources() []report.Source {
	sources := []report.Source{report.Hermes}
	if a.Jira != nil {
		sources = append(sources, report.Jira)
	}
	if a.Memory != nil {
		sources = append(sources, report.Hindsight)
	}
	return sources
}

// WriteHighlights has Hermes's model write the opening paragraph, and keeps it if it is sound.
func (a *Reporter) WriteHighlights(ctx context.Context, d ReportDraft) error {
	defer keepAlive(ctx)()
	facts, err := a.facts(ctx, d)
	if err != nil {
		return err
	}
	var paragraph string
	if !facts.Quiet() {
		if paragraph, err = a.highlights(ctx, facts); err != nil {
			slog.Warn("the report goes out without highlights", "error", err)
			return err
		}
	}
	return a.Ledger.SetReportFacts(ctx, d.ReportID, report.Model, report.Facts{Highlights: paragraph})
}

func (a *Reporter) highlights(ctx context.Context, facts report.Facts) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, highlightsTimeout)
	defer cancel()
	reply, err := a.Hermes.Complete(ctx, facts.HighlightsPrompt(a.Skill))
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "", fault.New(fault.Unavailable, "hermes: its model gave no answer within %s", highlightsTimeout)
	}
	if err != nil {
		return "", err
	}
	return facts.CheckHighlights(secret.Mask(reply))
}

// StoreReport renders the report, stores it and queues its delivery.
func (a *Reporter) StoreReport(ctx context.Context, d ReportDraft) (StoredReport, error) {
	facts, err := a.facts(ctx, d)
	if err != nil {
		return StoredReport{}, err
	}
	r := ledger.Report{
		ID: d.ReportID, Kind: d.Kind, Follows: d.Follows, From: d.From, To: d.To, Late: !d.Due.IsZero(),
		Short: facts.Short(), Full: facts.Full(), Unread: d.Unread, NoHighlights: d.NoHighlights, Told: facts.Telling(),
	}
	switch err := a.Ledger.AddReport(ctx, r, facts.Sessions); {
	case errors.Is(err, ledger.ErrReportOvertaken):
		return StoredReport{Overtaken: true}, nil
	case err != nil || d.Kind == ledger.DryRunReport:
		return StoredReport{}, err
	default:
		held, err := WritesHeld(ctx, a.Ledger, string(report.Jira))
		return StoredReport{DeliveryID: r.DeliveryID(), WritesHeld: held}, err
	}
}
