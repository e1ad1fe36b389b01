package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"time"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // The driver, in pure Go.

	"ngn/internal/fault"
)

// openSQLite holds off other processes' migrations until release is called.
func openSQLite(ctx context.Context, path, _ string) (db *sql.DB, release func(), err error) {
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return nil, nil, fault.New(fault.Invalid, "%w. Set ledger.url to a file in a folder that you can write", err)
	}
	release = func() { _ = lock.Close() }
	// SQLite would make the file readable by all, and its logs copy the file's mode.
	if _, err = os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		err = os.WriteFile(path, nil, 0o600)
	}
	if err == nil {
		db, err = sql.Open("sqlite", "file:"+(&url.URL{Path: path}).EscapedPath()+
			"?_txlock=immediate&_pragma=busy_timeout(15000)&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=foreign_keys(on)")
	}
	if err != nil {
		release()
		return nil, nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	if err := db.PingContext(ctx); err != nil {
		release()
		return nil, nil, errors.Join(fmt.Errorf("%s cannot be read (%w). Check ledger.url, or restore it from a backup", path, err), db.Close())
	}
	// Writers queue for one connection, which is quicker than sleeping on SQLite's lock.
	db.SetMaxOpenConns(1)
	return db, release, nil
}
