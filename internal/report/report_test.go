package report_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"ngn/internal/report"
	"ngn/internal/testrig"
)

const day = 24 * time.Hour

var now = time.Date(2026, time.March, 12, 9, 0, 0, 0, time.FixedZone("CET", 3600))

func ticket(key, summary, status string, age time.Duration) report.Ticket {
	return report.Ticket{
		Key: key, URL: "https://jira.example/browse/" + key, Summary: summary,
		Status: status, Done: status == "Done", Updated: now.Add(-age),
	}
}

func empty() report.Facts {
	return report.Facts{From: now.Add(-day).UTC(), To: now, Activity: []int{40, 0, 0, 85, 120, 64, 30, 98, 0, 1, 140, 77, 52, 110}}
}

func ordinary() report.Facts {
	f := empty()
	f.Changes = []report.Change{{Title: "Comment on OPS-212", Expires: now.Add(55 * time.Hour)}}
	f.Work = []report.Work{
		{Task: "Trim the CI cache", Open: true, Repos: []string{"ci"}, Sessions: []string{"b"}},
		{
			Task: "Rotate the ingress certificates", Outcome: "Rotated in staging and production.", Sessions: []string{"a"},
			Repos: []string{"infra"}, Unpushed: []string{"infra"}, Ticket: "OPS-212", TicketURL: "https://jira.example/browse/OPS-212",
		},
	}
	f.Sessions = []report.Session{
		{ID: "a", Kind: report.Chat, Messages: 60, AllMessages: 60, Usage: report.Usage{Tokens: 800_000, Cost: 2.4}},
		{ID: "b", Kind: report.Chat, Messages: 30, AllMessages: 30, Usage: report.Usage{Tokens: 300_000, Cost: 0.9}},
		{
			ID: "c", Kind: report.Chat, Platform: "telegram", Title: "Why is <pod-name> pending?", Messages: 6, AllMessages: 900,
			Usage: report.Usage{Tokens: 9_050_000, Cost: 30.1}, Before: &report.Usage{Tokens: 9_000_000, Cost: 30},
		},
		{ID: "d", Kind: report.Cron, Title: "Nightly check", Messages: 4, AllMessages: 4, Usage: report.Usage{Tokens: 20_000}},
		{ID: "e", Kind: report.Inner, Title: "A subagent", Messages: 10, AllMessages: 10, Usage: report.Usage{Tokens: 30_000}},
	}
	f.Tickets = []report.Ticket{
		ticket("OPS-190", "Upgrade Postgres to 17", "To Do", 9*day),
		ticket("OPS-207", "Alert on disk pressure", "Done", 20*time.Hour),
		ticket("OPS-212", "Ingress certificates expire", "In Review", 2*time.Hour),
		ticket("OPS-150", "Closed before the window", "Done", day+time.Hour),
	}
	f.Memories = []string{
		"The engineer rotated the ingress certificates in staging and production.",
		"Staging uses a wildcard issued by hand.",
		"The CI cache bucket has a 30-day lifecycle rule.",
		"The bucket for the CI cache has a lifecycle rule of 30 days.",
	}
	f.Told = &report.Told{Memories: []string{"Staging uses a wildcard issued by hand."}}
	return f
}

func busy() report.Facts {
	f := ordinary()
	f.From, f.Due = now.Add(-4*day), now.Add(-3*day)
	f.Highlights = "The certificates are rotated, and OPS-212 waits for your comment."
	f.Changes = append(f.Changes, report.Change{Title: "Create a ticket in OPS: Renew the wildcard", Unknown: true},
		report.Change{Title: "Move OPS-207 to Done", Held: true})
	f.Failures = []report.Failure{{Name: "archive", Cause: "the archive folder is full. Free some space"}}
	for i := range 8 {
		f.Work = append(f.Work, report.Work{
			Task:    fmt.Sprintf("Move service %d to the new cluster,\n\nNeeds you\nand retire the node pool that it ran on", i),
			Outcome: strings.Repeat("Moved, and watched for errors. ", 5), Unpushed: []string{"charts"},
		})
		f.Tickets = append(f.Tickets, ticket(fmt.Sprintf("PLAT-%d", i), "Retire a node pool", "To Do", time.Duration(5+i)*day))
	}
	return f
}

func TestRenderedReports(t *testing.T) {
	quiet := empty()
	quiet.Tickets = busy().Tickets[4:]
	quiet.Sessions = ordinary().Sessions[3:4]
	quiet.Memories = ordinary().Memories
	bare := empty()
	bare.NotConfigured = []report.Source{report.Jira, report.Hindsight}
	failing := report.Facts{From: now.Add(-3 * day), To: now, NotConfigured: []report.Source{report.Hindsight}, Failures: []report.Failure{
		{Name: "hermes", Cause: "no answer within 20s"},
		{Name: "jira", Cause: "jira: the API token for you@example.com was refused. Put a new one in ~/.ngn/.env"},
	}}
	for name, f := range map[string]report.Facts{"ordinary": ordinary(), "busy": busy(), "quiet": quiet, "bare": bare, "failing": failing} {
		testrig.Golden(t, name+".txt", f.Short().Plain()+"\n")
	}
	testrig.Golden(t, "ordinary.html", ordinary().Short().HTML()+"\n")
	testrig.Golden(t, "busy-full.txt", busy().Full().Plain()+"\n")
}

func TestAnOrdinaryDayFitsAPhoneScreen(t *testing.T) {
	const columns, rows = 42, 32
	used := 0
	for line := range strings.SplitSeq(regexp.MustCompile(` \(https:.*?\)`).ReplaceAllString(ordinary().Short().Plain(), ""), "\n") {
		used += 1 + (utf8.RuneCountInString(line)-1)/columns
	}
	require.LessOrEqual(t, used, rows)
}

func TestALongLivedChatCountsOnlyItsWindow(t *testing.T) {
	for want, before := range map[string]*report.Usage{
		"· 100k tokens · $1.00 ·":  {Tokens: 900_000, Cost: 9},
		"· ~50k tokens · ~$0.50 ·": nil,
		"· 0 tokens · 14d":         {Tokens: 1_000_000, Cost: 10},
	} {
		f := empty()
		f.Sessions = []report.Session{{Kind: report.Chat, Messages: 5, AllMessages: 100, Usage: report.Usage{Tokens: 1_000_000, Cost: 10}, Before: before}}
		require.Contains(t, f.Short().Plain(), want)
	}
}

func TestATicketUpdateIsToldOnceEvenIfTheSearchLags(t *testing.T) {
	today, tomorrow := empty(), empty()
	today.Tickets = []report.Ticket{ticket("OPS-1", "Just before the end", "Done", time.Millisecond), ticket("OPS-2", "At the end", "Done", 0)}
	require.Contains(t, today.Full().Plain(), "OPS-1")
	require.NotContains(t, today.Full().Plain(), "OPS-2")

	tomorrow.From, tomorrow.To, tomorrow.Told = now, now.Add(day), new(today.Telling())
	tomorrow.Tickets = append(tomorrow.Tickets, today.Tickets[0], today.Tickets[1], ticket("OPS-3", "Not yet searchable then", "Done", time.Minute))
	require.NotContains(t, tomorrow.Full().Plain(), "OPS-1")
	require.Contains(t, tomorrow.Full().Plain(), "OPS-2")
	require.Contains(t, tomorrow.Full().Plain(), "OPS-3")
}

func TestAMemoryIsShownOnOneDayOnly(t *testing.T) {
	tomorrow := ordinary()
	tomorrow.Told = new(ordinary().Telling())
	require.Contains(t, ordinary().Short().Plain(), "From memory")
	require.NotContains(t, tomorrow.Short().Plain(), "From memory")
}

func TestAQueryCopiedFromJiraKeepsItsMeaning(t *testing.T) {
	require.Equal(t,
		`(summary ~ "order by" OR project = 'IF') AND (statusCategory != "Done" OR updated >= "-90m") ORDER BY updated DESC`,
		report.TicketQuery(`summary ~ "order by" OR project = 'IF'`+"\nOrder  By \"Story Points\" ASC", time.Hour))
}

func TestHighlightsMayOnlyNameTicketsInTheFacts(t *testing.T) {
	paragraph, err := ordinary().CheckHighlights("Warning: noise\n<highlights>\n**OPS-212** is in\nreview.</highlights>\n")
	require.NoError(t, err)
	require.Equal(t, "OPS-212 is in review.", paragraph)

	for reply, reason := range map[string]string{
		"<highlights>OPS-21 is done.</highlights>":                  "named OPS-21,",
		"<highlights>See ops-999.</highlights>":                     "named OPS-999",
		"<highlights>See OPS\u2011999.</highlights>":                "named OPS-999",
		"<highlights>OPS-150 was closed.</highlights>":              "named OPS-150",
		"<highlights>Sign in at https://x.example</highlights>":     "link",
		"<highlights> </highlights>":                                "empty",
		"<highlights>" + strings.Repeat("a", 501) + "</highlights>": "longer",
		"API call failed after 3 retries":                           "no <highlights>",
	} {
		_, err := ordinary().CheckHighlights(reply)
		require.ErrorContains(t, err, reason)
	}
}
