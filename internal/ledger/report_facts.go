package ledger

import (
	"context"
	"database/sql"
	"time"

	"ngn/internal/report"
)

const (
	// draftLife is how long the leavings of an abandoned report or dry run are kept.
	draftLife = 30 * 24 * time.Hour
	// usageLife is how long an idle session's totals are kept. Without them its usage is estimated.
	usageLife = 400 * 24 * time.Hour
)

// SetReportFacts keeps what a source gave for a report, until that is stored.
func (l *Ledger) SetReportFacts(ctx context.Context, reportID string, source report.Source, facts report.Facts) error {
	_, err := l.exec(ctx, `
		INSERT INTO report_facts (report_id, source, read_at, facts) VALUES ($1, $2, $3, $4)
		ON CONFLICT (report_id, source) DO UPDATE SET read_at = excluded.read_at, facts = excluded.facts`,
		reportID, source, time.Now(), asJSON{facts})
	return err
}

// AddReportFacts fills in the fields of facts that a source set, and reports whether it was read.
func (l *Ledger) AddReportFacts(ctx context.Context, reportID string, source report.Source, facts *report.Facts) (found bool, err error) {
	scan := func(rows *sql.Rows) (struct{}, error) { return struct{}{}, rows.Scan(asJSON{facts}) }
	_, found, err = first(list(ctx, l, scan, `SELECT facts FROM report_facts WHERE report_id = $1 AND source = $2`, reportID, source))
	return found, err
}

func (l *Ledger) dropDrafts(ctx context.Context, reportID string) error {
	old := time.Now().Add(-draftLife)
	if _, err := l.exec(ctx, `DELETE FROM report_facts WHERE report_id = $1 OR read_at < $2`, reportID, old); err != nil {
		return err
	}
	_, err := l.exec(ctx, `DELETE FROM reports WHERE kind = $1 AND ends_at < $2 AND id <> $3`, DryRunReport, old, reportID)
	return err
}

// ReportedUsage returns a session's totals when a regular report last saw it, or nil.
func (l *Ledger) ReportedUsage(ctx context.Context, session string) (*report.Usage, error) {
	scan := func(rows *sql.Rows) (*report.Usage, error) {
		var usage report.Usage
		return &usage, rows.Scan(&usage.Tokens, &usage.Cost)
	}
	usage, _, err := first(list(ctx, l, scan, `SELECT tokens, cost FROM report_usage WHERE session_id = $1`, session))
	return usage, err
}

func (l *Ledger) keepUsage(ctx context.Context, sessions []report.Session) error {
	now := time.Now()
	for _, s := range sessions {
		_, err := l.exec(ctx, `
			INSERT INTO report_usage (session_id, tokens, cost, seen_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (session_id) DO UPDATE SET tokens = excluded.tokens, cost = excluded.cost, seen_at = excluded.seen_at`,
			s.ID, s.Usage.Tokens, s.Usage.Cost, now)
		if err != nil {
			return err
		}
	}
	_, err := l.exec(ctx, `DELETE FROM report_usage WHERE seen_at < $1`, now.Add(-usageLife))
	return err
}
