package ledger_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/ledger"
)

var workDay = time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)

func TestALedgerBelongsToOneInstance(t *testing.T) {
	url := t.TempDir() + "/ledger.db"
	l, err := ledger.Open(t.Context(), url, "first")
	require.NoError(t, err)
	require.NoError(t, l.Close())
	_, err = ledger.Open(t.Context(), url, "second")
	assert.ErrorContains(t, err, "Set instance to first")
}

func TestWorkKeepsItsTextAndFollowsItsSessions(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx := t.Context()
		const odd = "it's \"odd\" %_ \x00 会话"
		old := ledger.Work{ID: "old", Task: odd, Sessions: []string{odd}, StartedAt: workDay, FinishedAt: workDay.Add(time.Hour), RetainDue: true}
		require.NoError(t, l.AddWork(ctx, old))
		require.NoError(t, l.AddWork(ctx, ledger.Work{ID: "new", StartedAt: workDay.Add(2 * time.Hour)}))
		updated, err := l.UpdateWork(ctx, "new", func(w *ledger.Work) error {
			w.Touch(odd, workDay)
			return nil
		})
		require.NoError(t, err)

		newest, found, err := l.WorkOfSession(ctx, odd)
		require.NoError(t, err)
		require.True(t, found)
		assert.Equal(t, updated, newest)
		open, err := l.OpenWork(ctx)
		require.NoError(t, err)
		assert.Equal(t, []ledger.Work{updated}, open)
		finished, err := l.FinishedWork(ctx, time.Time{}, old.FinishedAt.Add(time.Millisecond))
		require.NoError(t, err)
		assert.Equal(t, []ledger.Work{old}, finished)
		finished, err = l.FinishedWork(ctx, workDay, old.FinishedAt)
		require.NoError(t, err)
		assert.Empty(t, finished, "the window's end is not in it")
		unretained, err := l.UnretainedWork(ctx)
		require.NoError(t, err)
		assert.Equal(t, []string{"old"}, unretained)
		_, err = l.Work(ctx, "absent")
		assert.Equal(t, fault.NotFound, fault.KindOf(err))
	})
}

func TestConcurrentUpdatesOfWorkLoseNothing(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		require.NoError(t, l.AddWork(t.Context(), ledger.Work{ID: "w"}))
		var updating sync.WaitGroup
		for i := range 20 {
			updating.Go(func() {
				var refusal error
				if i%2 == 0 {
					refusal = errors.New("refused")
				}
				_, err := l.UpdateWork(t.Context(), "w", func(w *ledger.Work) error {
					w.Turns++
					return refusal
				})
				assert.Equal(t, refusal, err)
			})
		}
		updating.Wait()
		work, err := l.Work(t.Context(), "w")
		require.NoError(t, err)
		assert.Equal(t, 10, work.Turns)
	})
}

func TestANoteIsToldUntilSeenAndAgainOnlyWhenItChanges(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx := t.Context()
		require.NoError(t, l.AddWork(ctx, ledger.Work{ID: "w", Sessions: []string{"s"}}))
		tell := func(session string) (bodies []string) {
			notes, err := l.UnseenNotes(ctx, session)
			require.NoError(t, err)
			for _, note := range notes {
				bodies = append(bodies, note.Body)
				require.NoError(t, l.SeeNote(ctx, note.ID))
			}
			return bodies
		}
		require.NoError(t, l.SetNote(ctx, "w", "change", "waiting"))
		assert.Empty(t, tell("another"))
		assert.Equal(t, []string{"waiting"}, tell("s"))
		require.NoError(t, l.SetNote(ctx, "w", "change", "waiting"))
		assert.Empty(t, tell("s"))

		require.NoError(t, l.SetNote(ctx, "w", "change", "applied"))
		require.NoError(t, l.SetNote(ctx, "w", ledger.BriefTopic+"repo", "ready"))
		_, err := l.UpdateWork(ctx, "w", func(w *ledger.Work) error {
			w.FinishedAt = workDay
			return nil
		})
		require.NoError(t, err)
		assert.Equal(t, []string{"applied"}, tell("s"), "the brief's notes end with the work")
	})
}
