package ledger_test

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/pgrig"
)

func openAs(t *testing.T, url, instance string) *ledger.Ledger {
	t.Helper()
	l, err := ledger.Open(t.Context(), url, instance)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, l.Close()) })
	return l
}

func TestInstancesInOneDatabaseKeepApart(t *testing.T) {
	database := pgrig.Shared(t).NewDatabase(t)
	// The second has a role that may make its own schema.
	first, second := openAs(t, pgrig.NewInstance(t, database, "ops-1"), "ops-1"), openAs(t, database, "ops-2")

	require.NoError(t, first.SetMark(t.Context(), "seen", "by the first"))

	seen, err := second.Mark(t.Context(), "seen")
	require.NoError(t, err)
	require.Empty(t, seen)
	require.NoError(t, pgrig.Exec(t, database, "SELECT FROM ngn_ops_1.marks, ngn_ops_2.marks"))
}

func TestProcessesThatOpenANewLedgerAtOnceTakeTurns(t *testing.T) {
	database := pgrig.Shared(t).NewDatabase(t)
	var processes errgroup.Group
	for range 6 {
		processes.Go(func() error {
			l, err := ledger.Open(t.Context(), database, "ops-1")
			if err != nil {
				return err
			}
			return l.Close()
		})
	}
	require.NoError(t, processes.Wait())
}

func TestLedgerIsFoundAgainAfterPostgreSQLDropsTheConnection(t *testing.T) {
	database := pgrig.Shared(t).NewDatabase(t)
	l := openAs(t, pgrig.NewInstance(t, database, "ops-1"), "ops-1")

	require.NoError(t, pgrig.Exec(t, database, `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
		WHERE datname = current_database() AND pid <> pg_backend_pid()`))

	testrig.Await(t, "a new connection in the same schema", func() bool {
		owner, err := l.Mark(t.Context(), "instance")
		return err == nil && owner == "ops-1"
	})
}

func TestPostgreSQLRefusalsNameTheFixAndNoPassword(t *testing.T) {
	database := pgrig.Shared(t).NewDatabase(t)
	own := pgrig.NewInstance(t, database, "ops-1")
	pgrig.NewInstance(t, database, "ops-2")
	edited := func(edit func(*url.URL)) string {
		u, err := url.Parse(own)
		require.NoError(t, err)
		edit(u)
		return u.String()
	}
	for _, c := range []struct {
		url, instance string
		kind          fault.Kind
		says          string
	}{
		{own, "ops-2", fault.Invalid, `the schema "ngn_ops_2" is not for the role`},
		{own, "ops-3", fault.Invalid, `CREATE SCHEMA "ngn_ops_3" AUTHORIZATION`},
		{edited(func(u *url.URL) { u.User = url.UserPassword("stranger", "hunter2") }), "ops-1", fault.Unauthorized, "the role or the password"},
		{edited(func(u *url.URL) { u.Path = "/absent" }), "ops-1", fault.Invalid, `"absent" does not exist`},
		{fmt.Sprintf("postgres://me:hunter2@127.0.0.1:%d/ngn", testrig.FreePort(t)), "ops-1", fault.Unavailable, "Start PostgreSQL"},
		{"postgres://me:%hunter2@127.0.0.1:port/ngn", "ops-1", fault.Invalid, "percent-encoded"},
	} {
		_, err := ledger.Open(t.Context(), c.url, c.instance)
		require.Equal(t, c.kind, fault.KindOf(err), err)
		require.ErrorContains(t, err, c.says)
		require.NotContains(t, err.Error(), "hunter2")
	}
}
