// Package ledger is the record that outlives Temporal's history: work, changes, deliveries and the
// archive index. One set of queries serves SQLite and PostgreSQL.
package ledger

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"

	"ngn/internal/fault"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Ledger is safe for concurrent use.
type Ledger struct {
	db *sql.DB
	// conn is db, or the transaction that this copy belongs to.
	conn conn
}

// Open connects to a postgres:// URL or a SQLite file, brings the tables up to date, and checks
// that the ledger is this instance's.
func Open(ctx context.Context, url, instance string) (*Ledger, error) {
	dialect, open := goose.DialectSQLite3, openSQLite
	if strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://") {
		dialect, open = goose.DialectPostgres, openPostgres
	}
	db, release, err := open(ctx, url, instance)
	if err != nil {
		return nil, fmt.Errorf("ledger: %w", err)
	}
	defer release()
	l := &Ledger{db: db, conn: db}
	if err = migrate(ctx, dialect, db); err == nil {
		err = l.claim(ctx, instance)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("ledger: %w", err), db.Close())
	}
	return l, nil
}

// Close releases the connections.
func (l *Ledger) Close() error { return l.db.Close() }

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files)
	if err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("cannot read its version: %w. Check ledger.url", err)
	}
	if found > known {
		return fault.New(fault.Refused, "a newer ngn wrote it (version %d, and this one knows up to %d). Upgrade ngn; nothing was changed", found, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// claim ties the ledger to one instance, whose name is in every workflow ID that it holds.
func (l *Ledger) claim(ctx context.Context, instance string) error {
	if _, err := l.exec(ctx, `INSERT INTO marks (name, value) VALUES ('instance', $1) ON CONFLICT DO NOTHING`, instance); err != nil {
		return err
	}
	owner, err := l.Mark(ctx, "instance")
	if err == nil && owner != instance {
		return fault.New(fault.Invalid, "it belongs to the instance %q, and this is %q. Set instance to %s, or ledger.url to another ledger", owner, instance, owner)
	}
	return err
}

// Mark returns a small named value, such as how far a sweep has got. It is empty when never set.
func (l *Ledger) Mark(ctx context.Context, name string) (string, error) {
	value, _, err := first(list(ctx, l, scanString, `SELECT value FROM marks WHERE name = $1`, name))
	return value, err
}

// SetMark stores a small named value.
func (l *Ledger) SetMark(ctx context.Context, name, value string) error {
	_, err := l.exec(ctx, `INSERT INTO marks (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, name, value)
	return err
}
