package ledger

import (
	"context"
	"database/sql"

	_ "github.com/jackc/pgx/v5/stdlib" // The driver.
)

func openPostgres(_ context.Context, url, _ string) (db *sql.DB, release func(), err error) {
	db, err = sql.Open("pgx", url)
	return db, func() {}, err
}
