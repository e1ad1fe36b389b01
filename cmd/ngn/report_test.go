package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
	"ngn/starter"
	"ngn/workflows"
)

func reportSite(t testrig.T, s *stack.Stack) *fakeatlassian.Site {
	site := fakeatlassian.Start(t)
	s.Set("jira.url", site.URL)
	s.Set("jira.email", fakeatlassian.Email)
	s.Set("jira.token", fakeatlassian.Token)
	return site
}

func runReport(t testrig.T, s *stack.Stack, in workflows.ReportInput) starter.Report {
	t.Helper()
	report, err := starter.RunReport.Call(t.Context(), s.Socket(), in)
	require.NoError(t, err)
	return report
}

func listReports(t testrig.T, s *stack.Stack) []starter.Report {
	t.Helper()
	reports, err := starter.ListReports.Call(t.Context(), s.Socket(), starter.ReportQuery{})
	require.NoError(t, err)
	return reports
}

func TestTheReportTellsEachThingOnce(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Telegram: true})
	site := reportSite(t, s)
	var pings atomic.Int32
	monitor := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { pings.Add(1) }))
	t.Cleanup(monitor.Close)
	s.Set("report.heartbeat_url", monitor.URL+"/ping")

	hourAgo := time.Now().Add(-time.Hour)
	site.AddIssue(fakeatlassian.Issue{Summary: "Certificates <expire> & break", Status: "Done", Updated: hourAgo})
	site.AddIssue(fakeatlassian.Issue{Summary: "Upgrade Postgres", Updated: hourAgo.AddDate(0, 0, -9)})
	site.AddIssue(fakeatlassian.Issue{Summary: "Closed long ago", Status: "Done", Updated: hourAgo.AddDate(0, 0, -9)})
	site.AddIssue(fakeatlassian.Issue{Summary: "Somebody else's", Others: true, Updated: hourAgo})
	chat := storerig.Chat("hello", "hi")
	s.Store.Add(t,
		storerig.Session{ID: "old", Title: "Last week's chat", Age: 7 * 24 * time.Hour, Messages: chat, InputTokens: 7000},
		storerig.Session{ID: "worked", Title: "Has a record", Age: time.Hour, Messages: chat, InputTokens: 1000, CostUSD: 1},
		storerig.Session{ID: "delegate", Title: "A subagent", Parent: "worked", Age: time.Hour, Messages: chat, OutputTokens: 200},
		storerig.Session{ID: "cron_1", Title: "Nightly check", Source: "cron", Age: time.Hour, Messages: chat, InputTokens: 30},
		storerig.Session{ID: "long", Source: "telegram", Age: time.Hour, InputTokens: 8, Messages: []storerig.Message{
			{Role: "user", Text: "last month", Age: 30 * 24 * time.Hour}, {Role: "user", Text: "Why is <pod-name> pending?"},
		}},
	)
	require.NoError(t, s.Ledger().AddWork(t.Context(), ledger.Work{
		ID: "done", Task: "Rotate the certificates", Sessions: []string{"worked"}, StartedAt: hourAgo, LastTurnAt: hourAgo, FinishedAt: hourAgo,
		Ticket: "OPS-1", TicketURL: site.URL + "/browse/OPS-1",
		Summary: &ledger.Summary{Outcomes: []string{"Rotated"}, Repos: []ledger.RepoState{{Name: "infra", Unpushed: true}}},
	}))
	s.Up()

	printed := s.OK("report", "--dry-run")
	require.Empty(t, listReports(t, s))
	require.Empty(t, s.Telegram.Messages(stack.Owner))
	require.Equal(t, printed, s.OK("report"))
	sent := s.Telegram.Await(t, stack.Owner, "Daily report")
	_, body, _ := strings.Cut(sent.Text, "\n")
	testrig.Golden(t, "report.txt", body+"\n")
	assert.Equal(t, []string{site.URL + "/browse/OPS-1", site.URL + "/browse/OPS-1", site.URL + "/browse/OPS-2"}, sent.Links)
	testrig.Await(t, "the heartbeat", func() bool { return pings.Load() == 1 })
	first := listReports(t, s)[0]

	t.Run("--since does not move the mark, and the next report has only what is new", func(t *testing.T) {
		require.Contains(t, s.OK("report", "--since", "8d"), "Last week's chat")
		s.Store.Eval(t, `db.append_message("long", "user", "And now?"); db.update_token_counts("long", input_tokens=500)`, nil, nil)
		next := runReport(t, s, workflows.ReportInput{})
		assert.True(t, next.From.Equal(first.To), "%s follows %s", next.From, first.To)
		assert.Contains(t, next.Text, "And now?")
		assert.Contains(t, next.Text, "1 session · 500 tokens")
		assert.NotContains(t, next.Text, "OPS-1")
	})

	t.Run("reports made at once meet end to end, and a quiet one is one line", func(t *testing.T) {
		var all errgroup.Group
		for range 3 {
			all.Go(func() error {
				_, err := starter.RunReport.Call(t.Context(), s.Socket(), workflows.ReportInput{})
				return err
			})
		}
		require.NoError(t, all.Wait())
		reports := listReports(t, s)
		for i := range 3 {
			assert.True(t, reports[i].From.Equal(reports[i+1].To))
		}
		assert.Regexp(t, `^Daily report, .*\nA quiet day: .* Still open: OPS-2 .*$`, runReport(t, s, workflows.ReportInput{DryRun: true}).Text)
	})

	t.Run("an expired Jira token is a failure, and alerts once", func(t *testing.T) {
		site.SetToken("a-token-that-ngn-lacks")
		result := s.Run("report")
		assert.Equal(t, exitPartial, result.Code)
		assert.Regexp(t, `Needs you\n• Jira is unavailable: .*token`, result.Stdout)
		assert.NotContains(t, result.Stdout, "quiet")
		s.Telegram.Await(t, stack.Owner, "jira is failing")
		runReport(t, s, workflows.ReportInput{})
		site.SetToken(fakeatlassian.Token)
		assert.NotContains(t, runReport(t, s, workflows.ReportInput{}).Text, "Needs you")
		s.Telegram.Await(t, stack.Owner, "jira works again")
		assert.Len(t, s.Telegram.Containing(stack.Owner, "jira is failing"), 1)
	})

	t.Run("a long section is cut, and the stored report has the rest", func(t *testing.T) {
		for i := range 40 {
			site.AddIssue(fakeatlassian.Issue{Summary: fmt.Sprintf("Backlog item %d", i), Updated: time.Now()})
		}
		report := runReport(t, s, workflows.ReportInput{})
		assert.Contains(t, report.Text, "\nand 37 more\n")
		shown := s.OK("report", "show", report.ID)
		assert.Equal(t, 40, strings.Count(shown, "Backlog item"))
		assert.Regexp(t, report.ID+`.* delivered `, s.OK("report", "list"))

		tool := starter.Route[starter.ToolCall[map[string]string], json.RawMessage]("/v1/tools/ngn_report")
		reply, err := tool.Call(t.Context(), s.Socket(), starter.ToolCall[map[string]string]{Args: map[string]string{"day": first.To.Format(time.DateOnly)}})
		require.NoError(t, err)
		assert.Contains(t, string(reply), "Rotate the certificates")
	})

	t.Run("a waiting change is listed, and its code is not", func(t *testing.T) {
		s.OK("propose", "comment", "OPS-2", "--body", "Starting on this")
		changes, err := s.Ledger().OpenChanges(t.Context())
		require.NoError(t, err)
		require.NotEmpty(t, changes[0].Code)
		report := runReport(t, s, workflows.ReportInput{})
		assert.Regexp(t, `Needs you\n• Approve by .*OPS-2`, report.Text)
		assert.NotContains(t, report.Text+report.FullText, changes[0].Code)

		site.Fail(fakeatlassian.Fault{Op: fakeatlassian.AddComment, Status: http.StatusUnauthorized, Times: -1})
		s.Run("approve", changes[0].Code)
		s.Telegram.Await(t, stack.Owner, "1 approved change is waiting")
		assert.Contains(t, runReport(t, s, workflows.ReportInput{}).Text, "Approved but held up: ")
		alerts, err := s.Ledger().Alerts(t.Context())
		require.NoError(t, err)
		assert.Len(t, alerts, 1, "a token that can only read has not recovered")
	})

	t.Run("bad input changes nothing", func(t *testing.T) {
		before := len(listReports(t, s))
		for args, want := range map[string]stack.Result{
			"report --since soon":       {Code: exitUsage, Stderr: "is not a time"},
			"report --since 2999-01-01": {Code: exitUsage, Stderr: "in the future"},
			"report lsit":               {Code: exitUsage, Stderr: "did you mean list"},
			"report show 2001-01-01":    {Code: exitFailed, Stderr: "no report for 2001-01-01"},
			"report show '--":           {Code: exitFailed, Stderr: "names no report"},
		} {
			result := s.Run(strings.Fields(args)...)
			assert.Equal(t, want.Code, result.Code, args)
			assert.Contains(t, result.Stderr, want.Stderr)
		}
		assert.Len(t, listReports(t, s), before)
	})
	assert.False(t, s.Telegram.Polled(s.Bot))
}
