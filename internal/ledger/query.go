package ledger

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Queries use $1 placeholders and the types TEXT, BIGINT, BOOLEAN and DOUBLE PRECISION, which mean
// the same in both databases. Times are BIGINT milliseconds, with 0 for the zero time.

type conn interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Atomically runs do in one transaction, or in the caller's if there is one. Inside it, use only
// the ledger that do is given: on SQLite the outer one would wait for the same connection.
func (l *Ledger) Atomically(ctx context.Context, do func(*Ledger) error) error {
	if _, nested := l.conn.(*sql.Tx); nested {
		return do(l)
	}
	tx, err := l.db.BeginTx(ctx, nil)
	if err != nil {
		return wrap(err)
	}
	defer func() { _ = tx.Rollback() }()
	if err := do(&Ledger{db: l.db, conn: tx}); err != nil {
		return err
	}
	return wrap(tx.Commit())
}

// exec returns how many rows changed.
func (l *Ledger) exec(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := l.conn.ExecContext(ctx, query, portable(args)...)
	if err != nil {
		return 0, wrap(err)
	}
	return result.RowsAffected()
}

func list[T any](ctx context.Context, l *Ledger, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := l.conn.QueryContext(ctx, query, portable(args)...)
	if err != nil {
		return nil, wrap(err)
	}
	defer rows.Close()
	items := []T{}
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, wrap(err)
		}
		items = append(items, item)
	}
	return items, wrap(rows.Err())
}

// first takes list's results.
func first[T any](items []T, err error) (item T, found bool, _ error) {
	if len(items) == 0 {
		return item, false, err
	}
	return items[0], true, err
}

func scanString(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}

func wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("ledger: %w", err)
}

// portable converts times, and replaces the bytes that PostgreSQL's text cannot hold.
func portable(args []any) []any {
	converted := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			converted[i] = strings.ReplaceAll(strings.ToValidUTF8(arg, "\ufffd"), "\x00", "\ufffd")
		case time.Time:
			converted[i] = max(arg.UnixMilli(), 0)
		default:
			converted[i] = arg
		}
	}
	return converted
}

// asTime scans a time.
type asTime struct{ to *time.Time }

func (a asTime) Scan(src any) error {
	var millis sql.NullInt64
	err := millis.Scan(src)
	if *a.to = (time.Time{}); millis.Int64 != 0 {
		*a.to = time.UnixMilli(millis.Int64).UTC()
	}
	return err
}

// asJSON stores a value as JSON text, or scans it into a pointer.
type asJSON struct{ value any }

func (a asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(a.value)
	return string(text), err
}

func (a asJSON) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil || !text.Valid {
		return err
	}
	return json.Unmarshal([]byte(text.String), a.value)
}
