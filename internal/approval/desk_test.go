package approval_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/jira"
	"ngn/internal/ledger"
)

var owner = approval.Person{Platform: "telegram", ID: "1", Via: "chat"}

// atDesk runs a test on a clock that jumps whenever the test sleeps.
func atDesk(t *testing.T, test func(t *testing.T, desk *approval.Desk, propose func() (ledger.Change, error))) {
	synctest.Test(t, func(t *testing.T) {
		l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), "test")
		require.NoError(t, err)
		defer l.Close()
		desk := &approval.Desk{Ledger: l, ExpiresAfter: 72 * time.Hour, Approvers: func() []string { return []string{"telegram:1", "telegram:2"} }}
		count := 0
		test(t, desk, func() (ledger.Change, error) {
			count++
			content := change.Content{Kind: change.Comment, Comment: jira.Comment{Key: "OPS-1", Body: fmt.Sprint(count)}}
			return desk.Propose(t.Context(), approval.Proposal{ID: fmt.Sprint("change-", count), Content: content})
		})
	})
}

func TestACodeExpiresByTheClockEvenIfNoTimerHasFired(t *testing.T) {
	atDesk(t, func(t *testing.T, desk *approval.Desk, propose func() (ledger.Change, error)) {
		for wait, says := range map[time.Duration]string{72*time.Hour - time.Second: "<nil>", 72 * time.Hour: "has expired"} {
			c, err := propose()
			require.NoError(t, err)
			time.Sleep(wait)
			_, err = desk.Decide(t.Context(), owner, ledger.Approve, c.Code)
			require.Contains(t, fmt.Sprint(err), says)
		}
	})
}

func TestWrongGuessesSilenceOnlyTheGuesserAndOnlyForAWhile(t *testing.T) {
	atDesk(t, func(t *testing.T, desk *approval.Desk, propose func() (ledger.Change, error)) {
		first, err := propose()
		require.NoError(t, err)
		second, err := propose()
		require.NoError(t, err)
		for range 5 {
			_, err = desk.Decide(t.Context(), owner, ledger.Approve, "WRONG")
			require.ErrorContains(t, err, "no change has that code")
		}
		time.Sleep(9*time.Minute + time.Second)
		_, err = desk.Decide(t.Context(), owner, ledger.Approve, first.Code)
		require.EqualError(t, err, "too many wrong codes. Try again in 1 min")
		_, err = desk.Decide(t.Context(), approval.Person{Platform: "telegram", ID: "2"}, ledger.Approve, second.Code)
		require.NoError(t, err)
		time.Sleep(time.Minute)
		_, err = desk.Decide(t.Context(), owner, ledger.Approve, first.Code)
		require.NoError(t, err)
	})
}

func TestAnAgentInALoopCannotBuryThePerson(t *testing.T) {
	atDesk(t, func(t *testing.T, _ *approval.Desk, propose func() (ledger.Change, error)) {
		for range 50 {
			_, err := propose()
			require.NoError(t, err)
		}
		_, err := propose()
		require.ErrorContains(t, err, "50 changes are already waiting")
	})
}

func TestCodesAreTakenAsPeopleTypeThem(t *testing.T) {
	require.Equal(t, []string{"K7M2QX", "4BTW9C"}, approval.Codes("k7m2qx,", "`4BTW9C`.", "K7M2QX\u00a0"))
}
