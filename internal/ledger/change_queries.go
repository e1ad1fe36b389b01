package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"ngn/internal/fault"
)

const (
	selectChanges = `SELECT record, state, revision, closed, code, code_seed, content FROM changes `
	// selectOutlines leaves out what only the person who decides may see.
	selectOutlines = `SELECT record, state, revision, closed, '', '', '' FROM changes `
)

// ErrUnchanged is for an edit to return when the change is not in the state that it expects.
var ErrUnchanged = errors.New("the change has moved on")

func scanChange(rows *sql.Rows) (c Change, err error) {
	err = rows.Scan(asJSON{&c}, &c.State, &c.revision, &c.Closed, &c.Code, &c.CodeSeed, &c.Content)
	return c, err
}

// AddChange records a proposal.
func (l *Ledger) AddChange(ctx context.Context, c Change) error {
	_, err := l.exec(ctx, `
		INSERT INTO changes (id, state, revision, proposed_at, closed, code, code_seed, content, record) VALUES ($1, $2, 0, $3, $4, $5, $6, $7, $8)`,
		c.ID, string(c.State), c.ProposedAt, c.Closed, c.Code, c.CodeSeed, c.Content, asJSON{c})
	return err
}

// UpdateChange stores an edit by compare-and-set: if anybody else updates the change meanwhile,
// edit runs again on their version. An error from edit leaves the change as it was, and is returned.
func (l *Ledger) UpdateChange(ctx context.Context, id string, edit func(*Change) error) (Change, error) {
	for {
		found, err := l.Change(ctx, id)
		if err != nil {
			return found, err
		}
		c := found
		if err := edit(&c); err != nil {
			return found, err
		}
		updated, err := l.exec(ctx, `
			UPDATE changes SET revision = revision + 1, state = $3, closed = $4, code = $5, code_seed = $6, record = $7 WHERE id = $1 AND revision = $2`,
			id, found.revision, string(c.State), c.Closed, c.Code, c.CodeSeed, asJSON{c})
		if err != nil || updated == 1 {
			return c, err
		}
	}
}

// DecideChange is UpdateChange that also records, in the same transaction, the decision behind the
// edit and the hash of the content that it was about.
func (l *Ledger) DecideChange(ctx context.Context, id string, d Decision, edit func(*Change) error) (c Change, err error) {
	err = l.Atomically(ctx, func(l *Ledger) error {
		if c, err = l.UpdateChange(ctx, id, edit); err != nil {
			return err
		}
		_, err := l.exec(ctx, `INSERT INTO decisions (change_id, position, verdict, person, via, content_hash, decided_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			id, c.revision, string(d.Verdict), d.By, d.Via, c.Hash(), d.At)
		return err
	})
	return c, err
}

// Decisions returns what people have said of a change, oldest first.
func (l *Ledger) Decisions(ctx context.Context, id string) ([]Decision, error) {
	scan := func(rows *sql.Rows) (d Decision, err error) {
		err = rows.Scan(&d.Verdict, &d.By, &d.Via, &d.Hash, asTime{&d.At})
		return d, err
	}
	return list(ctx, l, scan, `SELECT verdict, person, via, content_hash, decided_at FROM decisions WHERE change_id = $1 ORDER BY position`, id)
}

// Change returns a change, with its code and content.
func (l *Ledger) Change(ctx context.Context, id string) (Change, error) {
	c, found, err := first(list(ctx, l, scanChange, selectChanges+`WHERE id = $1`, id))
	if err == nil && !found {
		err = fault.New(fault.NotFound, "there is no change %.80q. `ngn changes` shows the IDs", id)
	}
	return c, err
}

// ChangeByCode returns the change that has or had the code, in any state.
func (l *Ledger) ChangeByCode(ctx context.Context, code string) (c Change, found bool, err error) {
	return first(list(ctx, l, scanChange, selectChanges+`WHERE code = $1`, code))
}

// OpenChanges returns the changes that are not closed, oldest first, with their codes and content.
func (l *Ledger) OpenChanges(ctx context.Context) ([]Change, error) {
	return list(ctx, l, scanChange, selectChanges+`WHERE closed = FALSE ORDER BY proposed_at, id`)
}

// WaitingChanges returns the changes that are in no final state, oldest first, without codes or
// content. Those that are pending, Held or of unknown outcome need a person.
func (l *Ledger) WaitingChanges(ctx context.Context) ([]Change, error) {
	return list(ctx, l, scanChange, selectOutlines+`WHERE closed = FALSE AND state IN ('pending', 'approved', 'applying', 'unknown') ORDER BY proposed_at, id`)
}

// RecentChanges returns the newest changes first, without codes or content.
func (l *Ledger) RecentChanges(ctx context.Context, limit int) ([]Change, error) {
	return list(ctx, l, scanChange, selectOutlines+`ORDER BY proposed_at DESC, id LIMIT $1`, limit)
}

// AddWrongCode records a wrong guess, and forgets those from before forget.
func (l *Ledger) AddWrongCode(ctx context.Context, person string, at, forget time.Time) error {
	if _, err := l.exec(ctx, `INSERT INTO wrong_codes (person, tried_at) VALUES ($1, $2)`, person, at); err != nil {
		return err
	}
	_, err := l.exec(ctx, `DELETE FROM wrong_codes WHERE tried_at < $1`, forget)
	return err
}

// WrongCodes returns when a person has guessed wrong since a time, oldest first.
func (l *Ledger) WrongCodes(ctx context.Context, person string, since time.Time) ([]time.Time, error) {
	scan := func(rows *sql.Rows) (at time.Time, err error) {
		err = rows.Scan(asTime{&at})
		return at, err
	}
	return list(ctx, l, scan, `SELECT tried_at FROM wrong_codes WHERE person = $1 AND tried_at >= $2 ORDER BY tried_at`, person, since)
}
