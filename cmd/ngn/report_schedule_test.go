package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"google.golang.org/protobuf/types/known/timestamppb"

	"ngn/internal/ledger"
	"ngn/internal/message"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/faketelegram"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
	"ngn/starter"
	"ngn/workflows"
)

func reportSchedule(t *testing.T, s *stack.Stack) client.ScheduleHandle {
	return (&starter.Client{Temporal: s.Temporal(), Instance: s.Config().Instance}).ScheduleHandle(t.Context(), "report")
}

func TestTheReportKeepsItsHourAndCatchesUpOnce(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{})
	s.Set("timezone", "Europe/Berlin")
	asleep := time.Now().Add(-90 * time.Hour)
	s.Store.Add(t, storerig.Session{ID: "chat", Title: "Before the long weekend", Age: 89 * time.Hour, Messages: storerig.Chat("hello")})
	require.NoError(t, s.Ledger().AddReport(t.Context(), ledger.Report{
		ID: "last", Kind: ledger.RegularReport, From: asleep.Add(-24 * time.Hour), To: asleep, Short: message.New("Last"), Full: message.New("Last"),
	}, nil))
	s.Up()
	schedule := reportSchedule(t, s)

	t.Run("09:00 is 09:00 across both clock changes", func(t *testing.T) {
		year := time.Date(time.Now().Year()+1, time.January, 1, 0, 0, 0, 0, time.UTC)
		times, err := s.Temporal().WorkflowService().ListScheduleMatchingTimes(t.Context(), &workflowservice.ListScheduleMatchingTimesRequest{
			Namespace: "default", ScheduleId: schedule.GetID(), StartTime: timestamppb.New(year), EndTime: timestamppb.New(year.AddDate(0, 0, 365)),
		})
		require.NoError(t, err)
		clocks, zone := map[string]bool{}, s.Config().Timezone
		for _, at := range times.GetStartTime() {
			clocks[at.AsTime().In(zone).Format("15:04 MST")] = true
		}
		assert.Len(t, times.GetStartTime(), 365)
		assert.Equal(t, map[string]bool{"09:00 CET": true, "09:00 CEST": true}, clocks)
	})

	t.Run("three missed runs make one late report, which is kept without Telegram", func(t *testing.T) {
		described, err := schedule.Describe(t.Context())
		require.NoError(t, err)
		require.Greater(t, described.Schedule.Policy.CatchupWindow, time.Since(asleep))
		// Temporal would skip all but the first. Running every one shows that ngn does not rely on it.
		missed := client.ScheduleBackfill{Start: asleep, End: time.Now().Add(-time.Hour), Overlap: enums.SCHEDULE_OVERLAP_POLICY_BUFFER_ALL}
		require.NoError(t, schedule.Backfill(t.Context(), client.ScheduleBackfillOptions{Backfill: []client.ScheduleBackfill{missed}}))
		testrig.Await(t, "the missed runs", func() bool {
			return len(s.Workflows(`WorkflowType = "DailyReport" AND ExecutionStatus = "Completed"`)) >= 3 &&
				listReports(t, s)[0].Delivery.State == ledger.DeliveryNotConfigured
		})
		reports := listReports(t, s)
		require.Len(t, reports, 2)
		assert.WithinDuration(t, asleep, reports[0].From, time.Millisecond)
		assert.Regexp(t, `(?s)not sent: Telegram is not configured.*Daily report, .* \(late\)\nDue .*Before the long weekend`, s.OK("report", "show"))
		assert.Contains(t, s.OK("report"), "A quiet day")
	})
}

func TestOnAWeekdayScheduleMondayCoversTheWeekend(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Set("report.schedule", "0 9 * * 1-5")
	lastWeek := time.Now().UTC().AddDate(0, 0, -7)
	monday := lastWeek.AddDate(0, 0, int(time.Monday-lastWeek.Weekday())).Truncate(24 * time.Hour).Add(9 * time.Hour)
	friday, l := monday.AddDate(0, 0, -3), s.Ledger()
	require.NoError(t, l.AddReport(t.Context(), ledger.Report{
		ID: "friday", Kind: ledger.RegularReport, From: friday.AddDate(0, 0, -1), To: friday, Short: message.New("Friday"), Full: message.New("Friday"),
	}, nil))
	for task, days := range map[string]int{"Thursday's work": -1, "Saturday's work": 1, "Sunday's work": 2} {
		at := friday.AddDate(0, 0, days)
		require.NoError(t, l.AddWork(t.Context(), ledger.Work{ID: task, Task: task, StartedAt: at, LastTurnAt: at, FinishedAt: at, Summary: &ledger.Summary{}}))
	}
	s.Up()

	// Were Saturday or Sunday on the schedule, its run would come first and make the report.
	weekend := client.ScheduleBackfill{Start: friday.Add(time.Minute), End: monday.Add(time.Minute), Overlap: enums.SCHEDULE_OVERLAP_POLICY_BUFFER_ALL}
	require.NoError(t, reportSchedule(t, s).Backfill(t.Context(), client.ScheduleBackfillOptions{Backfill: []client.ScheduleBackfill{weekend}}))
	testrig.Await(t, "Monday's report", func() bool { return len(listReports(t, s)) > 1 })
	shown, err := starter.ShowReports.Call(t.Context(), s.Socket(), starter.ReportRef{Which: friday.AddDate(0, 0, 2).Format(time.DateOnly)})
	require.NoError(t, err, "Sunday has no report of its own, and is found in Monday's")
	assert.True(t, shown[0].From.Equal(friday))
	assert.Regexp(t, `(?s)Due (Mon|`+monday.Format("2 Jan")+`) 09:00\..*Saturday's work.*Sunday's work`, shown[0].Text)
	assert.NotContains(t, shown[0].Text, "Thursday's work")
}

func TestReportsOutlastAnOutageAndACrash(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true, Telegram: true})
	site := reportSite(t, s)
	long := message.New("Long")
	for i := range 3 {
		long.Item(message.Textf("item %d %s", i+1, strings.Repeat("x", 3000)))
	}
	require.NoError(t, s.Ledger().QueueDelivery(t.Context(), ledger.Outgoing{ID: "queued-before-a-crash", Message: long}))
	s.Telegram.Fail(faketelegram.Fault{With: faketelegram.BadGateway, Containing: "item 2"})
	s.Telegram.Fail(faketelegram.Fault{With: faketelegram.BadGateway, Containing: "Daily report"})
	s.Up()
	schedule := reportSchedule(t, s)
	// A run's ID holds the second of its trigger, so triggers are repeated until one takes.
	trigger := func(what string, done func() bool) {
		testrig.Await(t, what, func() bool {
			return done() || !assert.NoError(t, schedule.Trigger(t.Context(), client.ScheduleTriggerOptions{}))
		})
	}
	trigger("a second report while the first is undelivered", func() bool { return len(listReports(t, s)) >= 2 })
	testrig.Await(t, "a failed try", func() bool { return strings.Contains(listReports(t, s)[1].Delivery.Problem, "HTTP 502") })
	assert.Equal(t, ledger.DeliveryPending, listReports(t, s)[1].Delivery.State)

	site.Fail(fakeatlassian.Fault{Op: fakeatlassian.Search, Hang: true, Times: -1})
	searches := len(site.Requests(fakeatlassian.Search))
	trigger("a run that waits for Jira", func() bool { return len(site.Requests(fakeatlassian.Search)) > searches })
	described, err := schedule.Describe(t.Context())
	require.NoError(t, err)
	require.NoError(t, schedule.Pause(t.Context(), client.SchedulePauseOptions{}))
	last := described.Info.RecentActions[len(described.Info.RecentActions)-1].StartWorkflowResult.WorkflowID
	require.NoError(t, s.Temporal().TerminateWorkflow(t.Context(), last, "", "by hand"))
	testrig.Await(t, "the first part's confirmation", func() bool {
		d, err := s.Ledger().Delivery(t.Context(), "queued-before-a-crash")
		return err == nil && len(d.MessageIDs) == 1
	})

	s.Sidecar.Kill()
	s.Telegram.Heal()
	site.Heal()
	s.Up()
	assert.Contains(t, s.Telegram.Await(t, stack.Owner, "report is failing").Text, last)
	s.Telegram.Await(t, stack.Owner, "Long (3/3)")
	for part := 1; part <= 3; part++ {
		assert.Len(t, s.Telegram.Containing(stack.Owner, fmt.Sprintf("Long (%d/3)", part)), 1)
	}
	testrig.Await(t, "every report", func() bool {
		return len(s.Telegram.Containing(stack.Owner, "Daily report")) == len(listReports(t, s))
	})
	assert.Contains(t, runReport(t, s, workflows.ReportInput{}).Text, "Hermes is unavailable: no Hermes installation was found")
	s.Telegram.Await(t, stack.Owner, "report works again")
}

func TestASourceThatHangsBecomesALineOfTheReport(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Telegram: true})
	s.Telegram.AddGroup(-100, 12)
	s.Set("telegram.chat", "telegram:-100:12")
	s.Store.Add(t, storerig.Session{ID: "chat", Title: "Still told", Age: time.Hour, Messages: storerig.Chat("hello")})
	reportSite(t, s).Fail(fakeatlassian.Fault{Op: fakeatlassian.Search, Hang: true, Times: -1})
	s.Up()
	runReport(t, s, workflows.ReportInput{})
	sent := s.Telegram.Await(t, -100, "Still told")
	assert.Contains(t, sent.Text, "Jira is unavailable: no answer within 20s")
	assert.Equal(t, 12, sent.Thread)
}
