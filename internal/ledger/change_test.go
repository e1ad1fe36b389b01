package ledger_test

import (
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
)

func TestOnlyOneOfManyDecisionsOnAChangeCounts(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		proposed := ledger.Change{ID: "c", State: ledger.ChangePending, Code: "K7M2QX", Content: `{"body":"as shown"}`, ProposedAt: time.Now()}
		require.NoError(t, l.AddChange(t.Context(), proposed))
		var counted atomic.Int32
		var deciders sync.WaitGroup
		for range 8 {
			deciders.Go(func() {
				_, err := l.DecideChange(t.Context(), "c", ledger.Decision{Verdict: ledger.Approve, By: "telegram:1", At: time.Now()}, func(c *ledger.Change) error {
					if c.State != ledger.ChangePending {
						return ledger.ErrUnchanged
					}
					c.State = ledger.ChangeApproved
					return nil
				})
				if !errors.Is(err, ledger.ErrUnchanged) && assert.NoError(t, err) {
					counted.Add(1)
				}
			})
		}
		deciders.Wait()
		require.EqualValues(t, 1, counted.Load())
		decisions, err := l.Decisions(t.Context(), "c")
		require.NoError(t, err)
		require.Len(t, decisions, 1)
		require.Equal(t, proposed.Hash(), decisions[0].Hash)
	})
}

func TestAChangesContentIsFrozenAndItsListsHaveNoCode(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		for id, state := range map[string]ledger.ChangeState{"waiting": ledger.ChangePending, "ended": ledger.ChangeApplied} {
			require.NoError(t, l.AddChange(t.Context(), ledger.Change{ID: id, State: state, Code: "CODE" + id, Content: "frozen"}))
		}
		_, err := l.UpdateChange(t.Context(), "waiting", func(c *ledger.Change) error {
			c.Content = "edited"
			return nil
		})
		require.NoError(t, err)
		found, _, err := l.ChangeByCode(t.Context(), "CODEwaiting")
		require.NoError(t, err)
		require.Equal(t, "frozen", found.Content)
		encoded, err := json.Marshal(found)
		require.NoError(t, err)
		require.NotContains(t, string(encoded), "CODE")

		waiting, err := l.WaitingChanges(t.Context())
		require.NoError(t, err)
		require.Len(t, waiting, 1)
		recent, err := l.RecentChanges(t.Context(), 10)
		require.NoError(t, err)
		require.Len(t, recent, 2)
		for _, c := range append(waiting, recent...) {
			require.Empty(t, c.Code+c.Content)
		}
	})
}

func TestWrongCodesAndEpicsAreKept(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		now := time.Now().UTC().Truncate(time.Millisecond)
		for _, at := range []time.Time{now.Add(-time.Hour), now} {
			require.NoError(t, l.AddWrongCode(t.Context(), "telegram:1", at, at.Add(-time.Minute)))
		}
		wrong, err := l.WrongCodes(t.Context(), "telegram:1", time.Time{})
		require.NoError(t, err)
		require.Equal(t, []time.Time{now}, wrong)

		older := ledger.EpicList{Site: "site", Project: "OPS", FetchedAt: now.Add(-time.Hour)}
		newer := ledger.EpicList{Site: "site", Project: "OPS", FetchedAt: now, Epics: []ledger.Epic{{Key: "OPS-1"}}}
		require.NoError(t, errors.Join(l.SetEpics(t.Context(), older, true), l.SetEpics(t.Context(), newer, true), l.EpicsRetained(t.Context(), older)))
		due, err := l.UnretainedEpics(t.Context())
		require.NoError(t, err)
		require.Equal(t, []ledger.EpicList{newer}, due)
	})
}
