package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"ngn/internal/message"
	"ngn/internal/report"
)

// reportMark holds the ID of the latest regular report.
const reportMark = "report"

// ReportKind says whether a report moves the mark, and whether it is sent.
type ReportKind string

const (
	// RegularReport begins where the one before it ended.
	RegularReport ReportKind = "regular"
	// ExtraReport is sent, but has a window of its own and does not move the mark.
	ExtraReport ReportKind = "extra"
	// DryRunReport is neither sent nor listed, and stays only until it has been printed.
	DryRunReport ReportKind = "dry_run"
)

// Report is a report as it was made. Its ID is also its workflow's.
type Report struct {
	ID   string     `json:"id"`
	Kind ReportKind `json:"kind"`
	// Follows is the regular report at whose end the window begins, if any.
	Follows string    `json:"follows,omitempty"`
	From    time.Time `json:"from"`
	To      time.Time `json:"to"`
	Late    bool      `json:"late,omitempty"`
	// Short is what is sent, and Full has the entries that it leaves out.
	Short *message.Message `json:"short"`
	Full  *message.Message `json:"full"`
	// Unread are the sources that failed.
	Unread []report.Failure `json:"unread,omitempty"`
	// NoHighlights says why the highlights that were asked for are missing.
	NoHighlights string `json:"no_highlights,omitempty"`
	// Told is what later reports must not repeat.
	Told report.Told `json:"told"`
}

// DeliveryID returns the ID under which the report is sent.
func (r Report) DeliveryID() string { return r.ID + "-delivery" }

// ErrReportOvertaken means that another report has moved the mark since this one's window was set.
var ErrReportOvertaken = errors.New("another report was stored first")

const selectReport = `SELECT record FROM reports `

func scanReport(rows *sql.Rows) (r Report, err error) {
	err = rows.Scan(asJSON{&r})
	return r, err
}

// AddReport stores a report and queues its delivery. A regular one also moves the mark, and keeps
// the sessions' totals for the next. It does all of that or nothing.
func (l *Ledger) AddReport(ctx context.Context, r Report, sessions []report.Session) error {
	return l.Atomically(ctx, func(l *Ledger) error {
		added, err := l.exec(ctx, `INSERT INTO reports (id, kind, starts_at, ends_at, record) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			r.ID, r.Kind, r.From, r.To, asJSON{r})
		if err != nil || added == 0 {
			return err
		}
		if err := l.dropDrafts(ctx, r.ID); err != nil || r.Kind == DryRunReport {
			return err
		}
		if r.Kind == RegularReport {
			if err := l.moveReportMark(ctx, r); err != nil {
				return err
			}
			if err := l.keepUsage(ctx, sessions); err != nil {
				return err
			}
		}
		return l.QueueDelivery(ctx, Outgoing{ID: r.DeliveryID(), Message: r.Short, Heartbeat: true})
	})
}

func (l *Ledger) moveReportMark(ctx context.Context, r Report) error {
	moved, err := l.exec(ctx, `
		INSERT INTO marks (name, value) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE marks.value = $3`, reportMark, r.ID, r.Follows)
	if err == nil && moved == 0 {
		return ErrReportOvertaken
	}
	return err
}

// Report returns a report by its ID.
func (l *Ledger) Report(ctx context.Context, id string) (r Report, found bool, err error) {
	return first(list(ctx, l, scanReport, selectReport+`WHERE id = $1`, id))
}

// MarkedReport returns the latest regular report, at whose end the next begins.
func (l *Ledger) MarkedReport(ctx context.Context) (r Report, found bool, err error) {
	return first(list(ctx, l, scanReport, selectReport+`WHERE id = (SELECT value FROM marks WHERE name = $1)`, reportMark))
}

// RecentReports returns the newest reports first.
func (l *Ledger) RecentReports(ctx context.Context, limit int) ([]Report, error) {
	return list(ctx, l, scanReport, selectReport+`WHERE kind <> $1 ORDER BY ends_at DESC, id LIMIT $2`, DryRunReport, limit)
}

// ReportsOfDay returns the reports made in [start, end), oldest first. If there are none, it
// returns the regular one whose window holds that whole time, as Monday's holds Sunday.
func (l *Ledger) ReportsOfDay(ctx context.Context, start, end time.Time) ([]Report, error) {
	made, err := list(ctx, l, scanReport, selectReport+`WHERE kind <> $1 AND ends_at >= $2 AND ends_at < $3 ORDER BY ends_at, id`, DryRunReport, start, end)
	if err != nil || len(made) > 0 {
		return made, err
	}
	return list(ctx, l, scanReport, selectReport+`WHERE kind = $1 AND starts_at < $2 AND ends_at >= $2`, RegularReport, end)
}

// DropDryRun removes a dry run's report.
func (l *Ledger) DropDryRun(ctx context.Context, id string) error {
	_, err := l.exec(ctx, `DELETE FROM reports WHERE id = $1 AND kind = $2`, id, DryRunReport)
	return err
}
