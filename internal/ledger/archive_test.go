package ledger_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
)

func TestTheArchivesRecordsAreSafeToRepeat(t *testing.T) {
	t.Parallel()
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx, first := t.Context(), time.UnixMilli(1e12).UTC()
		for try := range 2 {
			require.NoError(t, l.IndexArchiveFiles(ctx, map[string][]string{"a": {"it's", "会话"}, "b": {"other"}}))
			require.NoError(t, l.ForgetArchiveFile(ctx, "b"))
			require.NoError(t, l.RecordRestore(ctx, []string{"it's"}, first.AddDate(0, 0, try)))
			require.NoError(t, l.SaveArchiveRun(ctx, "run", try))
		}
		index, err := l.ArchiveIndex(ctx)
		require.NoError(t, err)
		assert.Equal(t, map[string][]string{"a": {"it's", "会话"}}, index)
		restored, err := l.RestoredSessions(ctx)
		require.NoError(t, err)
		assert.Equal(t, map[string]time.Time{"it's": first.AddDate(0, 0, 1)}, restored)
		var result int
		require.NoError(t, l.LoadArchiveRun(ctx, "run", &result))
		require.NoError(t, l.LoadArchiveRun(ctx, "unknown", &result))
		assert.Equal(t, 1, result)
	})
}

func TestOnlyOpenWorkHoldsItsSessions(t *testing.T) {
	t.Parallel()
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		require.NoError(t, l.AddWork(t.Context(), ledger.Work{ID: "open", Sessions: []string{"a", "b"}}))
		require.NoError(t, l.AddWork(t.Context(), ledger.Work{ID: "done", Sessions: []string{"c"}, FinishedAt: time.Now()}))
		sessions, err := l.OpenWorkSessions(t.Context())
		require.NoError(t, err)
		assert.ElementsMatch(t, []string{"a", "b"}, sessions)
	})
}
