package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"ngn/internal/fault"
)

const postgresTimeout = 10 * time.Second

// openPostgres keeps the instance's tables in a schema of its own, and holds off other processes'
// migrations until release is called.
func openPostgres(ctx context.Context, url, instance string) (db *sql.DB, release func(), err error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's error quotes the URL, and cannot always tell which part is the password.
		return nil, nil, fault.New(fault.Invalid, "ledger.url cannot be read, or names a certificate that cannot. Write it as postgres://ROLE:PASSWORD@HOST/DATABASE, with the password percent-encoded")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, postgresTimeout)
	// An instance's name has no underscore, so no two share a schema.
	schema := "ngn_" + strings.ReplaceAll(instance, "-", "_")
	enter := func(ctx context.Context, conn *pgx.Conn) error {
		// The timeout frees the rows of a laptop that fell asleep in a transaction.
		_, err := conn.Exec(ctx, "SET idle_in_transaction_session_timeout = '5min'; SET search_path = "+pgx.Identifier{schema}.Sanitize())
		return err
	}

	lock, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, nil, connectFault(config, err)
	}
	release = func() { _ = lock.Close(ctx) }
	if _, err = lock.Exec(ctx, `SELECT pg_advisory_lock(hashtextextended($1, 0))`, schema); err == nil {
		err = ensureSchema(ctx, lock, schema)
	}
	if err != nil {
		release()
		return nil, nil, err
	}
	db = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(enter), stdlib.OptionShouldPing(wentSilent))
	// As on SQLite, one transaction runs at a time, so the same queries are right on both.
	db.SetMaxOpenConns(1)
	return db, release, nil
}

// wentSilent checks a connection that has lain idle, with a time limit that the driver's own check
// lacks: after a change of network, the old connection hangs for many minutes.
func wentSilent(ctx context.Context, idle stdlib.ShouldPingParams) bool {
	ctx, cancel := context.WithTimeout(ctx, postgresTimeout)
	defer cancel()
	return idle.IdleDuration > time.Second && idle.Conn.Ping(ctx) != nil
}

func connectFault(config *pgx.ConnConfig, err error) error {
	const badLogin, noDatabase = "28", "3D000"
	refusal, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case answered && strings.HasPrefix(refusal.Code, badLogin):
		return fault.New(fault.Unauthorized, "PostgreSQL at %s: %s. Correct the role or the password in ledger.url", config.Host, refusal.Message)
	case answered && refusal.Code == noDatabase:
		return fault.New(fault.Invalid, "PostgreSQL at %s: %s. Create it, or correct ledger.url", config.Host, refusal.Message)
	}
	return fmt.Errorf("%w. Start PostgreSQL, or correct ledger.url", err)
}

// ensureSchema asks for no right on the database when the schema is there, as a team's roles have none.
func ensureSchema(ctx context.Context, conn *pgx.Conn, schema string) error {
	name, role := pgx.Identifier{schema}.Sanitize(), pgx.Identifier{conn.Config().User}.Sanitize()
	var usable bool
	err := conn.QueryRow(ctx, `SELECT has_schema_privilege(oid, 'USAGE') FROM pg_namespace WHERE nspname = $1`, schema).Scan(&usable)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		if _, err := conn.Exec(ctx, "CREATE SCHEMA "+name); err != nil {
			return fault.New(fault.Invalid, "this instance has no schema and cannot make one: %w. Correct the instance setting, or have an administrator run: CREATE SCHEMA %s AUTHORIZATION %s", err, name, role)
		}
		return nil
	case err == nil && !usable:
		return fault.New(fault.Invalid, "the schema %s is not for the role %s. Set instance to your own name, or ledger.url to that instance's role", name, role)
	}
	return err
}
