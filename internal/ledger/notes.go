package ledger

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"
)

// Note is something that the agent is told on each turn until it has seen it once.
type Note struct {
	ID   string
	Body string
}

// BriefTopic begins the topic of a note that is pointless once its work has finished.
const BriefTopic = "brief:"

// SetNote leaves a note for the next turn in the work's session, even if the work has finished.
// It replaces the note on that topic. Setting the same words again changes nothing.
func (l *Ledger) SetNote(ctx context.Context, workID, topic, body string) error {
	_, err := l.exec(ctx, `
		INSERT INTO work_notes (work_id, topic, id, body, written_at, seen) VALUES ($1, $2, $3, $4, $5, FALSE)
		ON CONFLICT (work_id, topic) DO UPDATE SET id = excluded.id, body = excluded.body, written_at = excluded.written_at, seen = FALSE
		WHERE work_notes.body <> excluded.body`,
		workID, topic, rand.Text(), body, time.Now())
	return err
}

// UnseenNotes returns what a session's next turn should be told, oldest first.
func (l *Ledger) UnseenNotes(ctx context.Context, session string) ([]Note, error) {
	scan := func(rows *sql.Rows) (n Note, err error) {
		err = rows.Scan(&n.ID, &n.Body)
		return n, err
	}
	return list(ctx, l, scan, `
		SELECT n.id, n.body FROM work_sessions s JOIN work_notes n ON n.work_id = s.work_id JOIN work w ON w.id = s.work_id
		WHERE s.session_id = $1 AND NOT n.seen AND (w.finished_at = 0 OR n.topic NOT LIKE $2)
		ORDER BY n.written_at, n.topic`, session, BriefTopic+"%")
}

// SeeNote records that a turn which was told the note has completed.
func (l *Ledger) SeeNote(ctx context.Context, id string) error {
	_, err := l.exec(ctx, `UPDATE work_notes SET seen = TRUE WHERE id = $1`, id)
	return err
}
