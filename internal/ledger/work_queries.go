package ledger

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"ngn/internal/fault"
)

const selectWork = `SELECT record, wake_due, retain_due FROM work `

func scanWork(rows *sql.Rows) (w Work, err error) {
	err = rows.Scan(asJSON{&w}, &w.WakeDue, &w.RetainDue)
	return w, err
}

// AddWork records new work.
func (l *Ledger) AddWork(ctx context.Context, w Work) error {
	return l.Atomically(ctx, func(l *Ledger) error {
		_, err := l.exec(ctx, `INSERT INTO work (id, started_at, finished_at, wake_due, retain_due, record) VALUES ($1, $2, $3, $4, $5, $6)`,
			w.ID, w.StartedAt, w.FinishedAt, w.WakeDue, w.RetainDue, asJSON{w})
		if err != nil {
			return err
		}
		return l.mapSessions(ctx, w.ID, w.Sessions)
	})
}

// UpdateWork lets change edit the work while nobody else can, and returns the result. An error
// from change leaves the work as it was.
func (l *Ledger) UpdateWork(ctx context.Context, id string, change func(*Work) error) (w Work, err error) {
	err = l.Atomically(ctx, func(l *Ledger) error {
		// This takes the row's lock on PostgreSQL; SQLite has no FOR UPDATE.
		if _, err := l.exec(ctx, `UPDATE work SET wake_due = wake_due WHERE id = $1`, id); err != nil {
			return err
		}
		if w, err = l.Work(ctx, id); err != nil {
			return err
		}
		mapped := len(w.Sessions)
		if err := change(&w); err != nil {
			return err
		}
		_, err := l.exec(ctx, `UPDATE work SET finished_at = $2, wake_due = $3, retain_due = $4, record = $5 WHERE id = $1`,
			id, w.FinishedAt, w.WakeDue && w.Open(), w.RetainDue, asJSON{w})
		if err != nil {
			return err
		}
		return l.mapSessions(ctx, id, w.Sessions[mapped:])
	})
	return w, err
}

func (l *Ledger) mapSessions(ctx context.Context, workID string, sessions []string) error {
	for _, session := range sessions {
		if _, err := l.exec(ctx, `INSERT INTO work_sessions (session_id, work_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, session, workID); err != nil {
			return err
		}
	}
	return nil
}

// Work returns a piece of work by its ID.
func (l *Ledger) Work(ctx context.Context, id string) (Work, error) {
	w, found, err := first(list(ctx, l, scanWork, selectWork+`WHERE id = $1`, id))
	if err == nil && !found {
		err = fault.New(fault.NotFound, "there is no work %.80q. `ngn work list` shows the IDs", id)
	}
	return w, err
}

// WorkOfSession returns the newest piece of work in a Hermes session, open or not.
func (l *Ledger) WorkOfSession(ctx context.Context, session string) (w Work, found bool, err error) {
	return first(list(ctx, l, scanWork, selectWork+`JOIN work_sessions ON work_id = id WHERE session_id = $1 ORDER BY started_at DESC, id LIMIT 1`, session))
}

// RecentWork returns the newest work first.
func (l *Ledger) RecentWork(ctx context.Context, limit int) ([]Work, error) {
	return list(ctx, l, scanWork, selectWork+`ORDER BY started_at DESC, id LIMIT $1`, limit)
}

// OpenWork returns the work that has no summary yet, oldest first.
func (l *Ledger) OpenWork(ctx context.Context) ([]Work, error) {
	return list(ctx, l, scanWork, selectWork+`WHERE finished_at = 0 ORDER BY started_at, id`)
}

// FinishedWork returns the work finished in [since, until), in that order.
func (l *Ledger) FinishedWork(ctx context.Context, since, until time.Time) ([]Work, error) {
	return list(ctx, l, scanWork, selectWork+`WHERE finished_at > 0 AND finished_at >= $1 AND finished_at < $2 ORDER BY finished_at, id`, since, until)
}

// UnretainedWork returns the IDs of the work whose summary Hindsight still lacks.
func (l *Ledger) UnretainedWork(ctx context.Context) ([]string, error) {
	return list(ctx, l, scanString, `SELECT id FROM work WHERE retain_due ORDER BY finished_at, id`)
}

// Touch records activity in one of the work's sessions.
func (w *Work) Touch(session string, at time.Time) {
	if session != "" && !slices.Contains(w.Sessions, session) {
		w.Sessions = append(w.Sessions, session)
	}
	if at.After(w.LastTurnAt) {
		w.LastTurnAt = at
	}
}
