package ledger

import (
	"context"
	"database/sql"
	"time"
)

// OpenWorkSessions returns the Hermes sessions that belong to open work.
func (l *Ledger) OpenWorkSessions(ctx context.Context) ([]string, error) {
	return list(ctx, l, scanString, `SELECT s.session_id FROM work w JOIN work_sessions s ON s.work_id = w.id WHERE w.finished_at = 0`)
}

// IndexArchiveFiles records that these files exist, and which sessions each holds.
func (l *Ledger) IndexArchiveFiles(ctx context.Context, files map[string][]string) error {
	return l.Atomically(ctx, func(l *Ledger) error {
		for name, sessions := range files {
			if _, err := l.exec(ctx, `INSERT INTO archive_files (name, sessions) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, asJSON{sessions}); err != nil {
				return err
			}
		}
		return nil
	})
}

// ForgetArchiveFile drops a file that was removed on purpose from the index.
func (l *Ledger) ForgetArchiveFile(ctx context.Context, name string) error {
	_, err := l.exec(ctx, `DELETE FROM archive_files WHERE name = $1`, name)
	return err
}

// ArchiveIndex maps the name of each archive file that should exist to its sessions.
func (l *Ledger) ArchiveIndex(ctx context.Context) (map[string][]string, error) {
	index := map[string][]string{}
	_, err := list(ctx, l, func(rows *sql.Rows) (name string, err error) {
		var sessions []string
		err = rows.Scan(&name, asJSON{&sessions})
		index[name] = sessions
		return name, err
	}, `SELECT name, sessions FROM archive_files`)
	return index, err
}

// RecordRestore notes when sessions were last brought back from the archive.
func (l *Ledger) RecordRestore(ctx context.Context, sessions []string, at time.Time) error {
	return l.Atomically(ctx, func(l *Ledger) error {
		for _, session := range sessions {
			if _, err := l.exec(ctx, `
				INSERT INTO archive_restores (session_id, restored_at) VALUES ($1, $2)
				ON CONFLICT (session_id) DO UPDATE SET restored_at = excluded.restored_at`, session, at); err != nil {
				return err
			}
		}
		return nil
	})
}

// RestoredSessions maps each session that was ever restored to the last time.
func (l *Ledger) RestoredSessions(ctx context.Context) (map[string]time.Time, error) {
	restored := map[string]time.Time{}
	_, err := list(ctx, l, func(rows *sql.Rows) (session string, err error) {
		var at time.Time
		err = rows.Scan(&session, asTime{&at})
		restored[session] = at
		return session, err
	}, `SELECT session_id, restored_at FROM archive_restores`)
	return restored, err
}

// SaveArchiveRun stores a run's result as JSON, in place of that of an earlier try.
func (l *Ledger) SaveArchiveRun(ctx context.Context, id string, result any) error {
	_, err := l.exec(ctx, `
		INSERT INTO archive_runs (id, ended_at, result) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET ended_at = excluded.ended_at, result = excluded.result`, id, time.Now(), asJSON{result})
	return err
}

// LoadArchiveRun decodes a run's result, and leaves result as it is if the run has saved none.
func (l *Ledger) LoadArchiveRun(ctx context.Context, id string, result any) error {
	_, err := list(ctx, l, func(rows *sql.Rows) (any, error) { return result, rows.Scan(asJSON{result}) },
		`SELECT result FROM archive_runs WHERE id = $1`, id)
	return err
}
