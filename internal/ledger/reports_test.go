package ledger_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/message"
	"ngn/internal/report"
)

func TestOnlyARegularReportThatFollowsTheMarkMovesIt(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx, friday := t.Context(), time.Now().Add(-96*time.Hour).Truncate(time.Second)
		add := func(id string, kind ledger.ReportKind, follows string, from, to int, tokens int64) error {
			r := ledger.Report{ID: id, Kind: kind, Follows: follows, From: friday.AddDate(0, 0, from), To: friday.AddDate(0, 0, to), Short: message.New(id)}
			return l.AddReport(ctx, r, []report.Session{{ID: "chat", Usage: report.Usage{Tokens: tokens, Cost: 0.5}}})
		}
		require.NoError(t, add("friday", ledger.RegularReport, "", -1, 0, 1))
		require.ErrorIs(t, add("rival", ledger.RegularReport, "", -1, 0, 2), ledger.ErrReportOvertaken)
		require.NoError(t, add("monday", ledger.RegularReport, "friday", 0, 3, 3))
		require.NoError(t, add("monday", ledger.RegularReport, "friday", 0, 3, 4), "storing it again changes nothing")
		require.NoError(t, add("extra", ledger.ExtraReport, "", -9, 4, 5))
		require.NoError(t, add("dry", ledger.DryRunReport, "monday", 3, 4, 6))

		marked, _, err := l.MarkedReport(ctx)
		require.NoError(t, err)
		require.Equal(t, "monday", marked.ID)
		usage, err := l.ReportedUsage(ctx, "chat")
		require.NoError(t, err)
		require.Equal(t, &report.Usage{Tokens: 3, Cost: 0.5}, usage)
		pending, err := l.PendingDeliveries(ctx)
		require.NoError(t, err)
		require.ElementsMatch(t, []string{"friday-delivery", "monday-delivery", "extra-delivery"}, pending)
		recent, err := l.RecentReports(ctx, 10)
		require.NoError(t, err)
		require.Len(t, recent, 3)
		sunday, err := l.ReportsOfDay(ctx, friday.Add(39*time.Hour), friday.Add(63*time.Hour))
		require.NoError(t, err)
		require.Len(t, sunday, 1)
		require.Equal(t, "monday", sunday[0].ID)
	})
}

func TestFactsFromSeveralSourcesAreJoined(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx := t.Context()
		require.NoError(t, l.SetReportFacts(ctx, "r", report.Hermes, report.Facts{Activity: []int{1}}))
		require.NoError(t, l.SetReportFacts(ctx, "r", report.Hermes, report.Facts{Activity: []int{2}}))
		require.NoError(t, l.SetReportFacts(ctx, "r", report.Hindsight, report.Facts{Memories: []string{"a\x00b"}}))
		facts := report.Facts{MoreTickets: true}
		for source, read := range map[report.Source]bool{report.Hermes: true, report.Hindsight: true, report.Jira: false} {
			found, err := l.AddReportFacts(ctx, "r", source, &facts)
			require.NoError(t, err)
			require.Equal(t, read, found)
		}
		require.Equal(t, report.Facts{MoreTickets: true, Activity: []int{2}, Memories: []string{"a\x00b"}}, facts)
	})
}

func TestAnAlertOpensAndClosesOnce(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx, since := t.Context(), time.UnixMilli(1e12).UTC()
		for i, alert := range []ledger.Alert{{Name: "jira", Cause: "old", Since: since, DeliveryID: "a"}, {Name: "jira", Cause: "new", DeliveryID: "b"}} {
			opened, err := l.OpenAlert(ctx, alert)
			require.NoError(t, err)
			require.Equal(t, i == 0, opened)
		}
		alert, _, err := l.CloseAlert(ctx, "jira")
		require.NoError(t, err)
		require.Equal(t, ledger.Alert{Name: "jira", Cause: "new", Since: since, DeliveryID: "a"}, alert)
		_, closed, err := l.CloseAlert(ctx, "jira")
		require.NoError(t, err)
		require.False(t, closed)
	})
}

func TestOnlyAPendingDeliveryCanBeWithdrawn(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger.Ledger) {
		ctx := t.Context()
		require.NoError(t, l.WithdrawDelivery(ctx, "absent"))
		for id, state := range map[string]ledger.DeliveryState{"sent": ledger.DeliveryDone, "waiting": ledger.DeliveryWithdrawn} {
			require.NoError(t, l.QueueDelivery(ctx, ledger.Outgoing{ID: id, Message: message.New(id)}))
			if id == "sent" {
				_, err := l.UpdateDelivery(ctx, id, func(d *ledger.Delivery) { d.Confirm(0, 7) })
				require.NoError(t, err)
			}
			require.NoError(t, l.WithdrawDelivery(ctx, id))
			d, err := l.Delivery(ctx, id)
			require.NoError(t, err)
			require.Equal(t, state, d.State)
		}
	})
}
