package ledger_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/testrig/pgrig"
	"ngn/internal/testrig/service"
)

func TestMain(m *testing.M) {
	defer service.StopShared()
	m.Run()
}

// eachDatabase runs a test on the URL of an empty ledger of every kind.
func eachDatabase(t *testing.T, test func(t *testing.T, url string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "odd ?#% ledger.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, pgrig.NewInstance(t, pgrig.Shared(t).NewDatabase(t), "test")) })
}

// eachLedger runs a test on an empty ledger of every kind.
func eachLedger(t *testing.T, test func(t *testing.T, l *ledger.Ledger)) {
	t.Helper()
	eachDatabase(t, func(t *testing.T, url string) {
		l, err := ledger.Open(t.Context(), url, "test")
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, l.Close()) })
		test(t, l)
	})
}
