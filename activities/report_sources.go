package activities

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/jira"
	"ngn/internal/report"
	"ngn/internal/secret"
)

const (
	sourceDeadline = 20 * time.Second
	// Hindsight's daemon may have to be woken first.
	memoryDeadline = 90 * time.Second
	trendDays      = 14
	maxTickets     = 200
	maxMemories    = 30
)

// factDetails matches what Hindsight appends to a fact.
var factDetails = regexp.MustCompile(`(?s) \| (?:When|Involving): .*`)

// ReportSource names one source of a draft.
type ReportSource struct {
	Draft  ReportDraft   `json:"draft"`
	Source report.Source `json:"source"`
}

// ReadSource reads a source within its deadline, and keeps what it gave in the ledger.
func (a *Reporter) ReadSource(ctx context.Context, in ReportSource) error {
	defer keepAlive(ctx)()
	read, deadline := a.readHermes, sourceDeadline
	switch {
	case !slices.Contains(a.sources(), in.Source):
		return fault.New(fault.NotConfigured, "it is no longer configured")
	case in.Source == report.Jira:
		read = a.readJira
	case in.Source == report.Hindsight:
		read, deadline = a.readMemory, memoryDeadline
	}
	reading, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	switch facts, err := read(reading, in.Draft); {
	case err == nil:
		return a.Ledger.SetReportFacts(ctx, in.Draft.ReportID, in.Source, facts)
	case errors.Is(reading.Err(), context.DeadlineExceeded):
		return fault.New(fault.Refused, "no answer within %s", deadline)
	case fault.RetryAfter(err) > deadline:
		return fault.New(fault.Refused, "%w", err)
	default:
		return err
	}
}

func (a *Reporter) readHermes(ctx context.Context, d ReportDraft) (f report.Facts, err error) {
	var sessions []hermes.Session
	var reads errgroup.Group
	reads.Go(func() (err error) {
		sessions, err = a.Hermes.Sessions(ctx, d.From, d.To)
		return err
	})
	reads.Go(func() (err error) {
		var days []time.Time
		for ago := trendDays; ago >= 0; ago-- {
			days = append(days, d.To.In(a.Zone).AddDate(0, 0, -ago))
		}
		f.Activity, err = a.Hermes.SessionCounts(ctx, days)
		return err
	})
	if err := reads.Wait(); err != nil {
		return f, err
	}
	active := map[string]bool{}
	for _, s := range sessions {
		if s.MessagesInWindow == 0 {
			continue
		}
		entry := report.Session{
			ID: s.ID, Kind: sessionKind(s, active[s.ParentID]), Platform: s.Source, Title: secret.Mask(cmp.Or(s.Title, s.Preview)),
			Messages: s.MessagesInWindow, AllMessages: s.Messages, Usage: report.Usage{Tokens: s.InputTokens + s.OutputTokens, Cost: s.CostUSD},
		}
		// The totals that were kept are those at the mark, and fit no other window.
		if d.Follows != "" {
			if entry.Before, err = a.Ledger.ReportedUsage(ctx, s.ID); err != nil {
				return f, err
			}
		}
		f.Sessions, active[s.ID] = append(f.Sessions, entry), true
	}
	return f, nil
}

func sessionKind(s hermes.Session, parentActive bool) report.SessionKind {
	switch {
	case s.Link == hermes.LinkDelegate, s.Link == hermes.LinkCompression && parentActive, s.Source == hermes.InternalSource, s.Source == "subagent":
		return report.Inner
	case s.Source == "cron":
		return report.Cron
	default:
		return report.Chat
	}
}

func (a *Reporter) readJira(ctx context.Context, d ReportDraft) (report.Facts, error) {
	found, err := a.Jira.Search(ctx, report.TicketQuery(a.JQL, time.Since(d.From)), maxTickets)
	if err != nil && a.JQL != "" && (fault.Is(err, fault.Refused) || fault.Is(err, fault.Invalid)) {
		err = fault.New(fault.Invalid, "%w. Check report.jql", err)
	}
	f := report.Facts{MoreTickets: found.More}
	for _, issue := range found.Issues {
		f.Tickets = append(f.Tickets, report.Ticket{
			Key: issue.Key, URL: issue.URL, Summary: secret.Mask(issue.Summary), Status: secret.Mask(issue.Status),
			Done: issue.Category == jira.Done, Updated: issue.Updated,
		})
	}
	return f, err
}

// readMemory recalls what bears on the window's work, or without any, what was learned in the window.
func (a *Reporter) readMemory(ctx context.Context, d ReportDraft) (f report.Facts, err error) {
	works, err := a.workOf(ctx, d)
	if err != nil {
		return f, err
	}
	since, tasks := d.From, []string{}
	for _, work := range works {
		if work.Task != "" {
			since, tasks = d.From.AddDate(0, 0, -trendDays), append(tasks, work.Title())
		}
	}
	facts, err := a.Memory.Facts(ctx, strings.Join(tasks, "\n"), since, maxMemories)
	// Each session's best fact comes before any session's second.
	var seconds []string
	heard := map[string]bool{}
	for _, fact := range facts {
		text := factDetails.ReplaceAllString(fact.Text, "")
		if heard[fact.SessionID] {
			seconds = append(seconds, text)
		} else {
			f.Memories, heard[fact.SessionID] = append(f.Memories, text), true
		}
	}
	f.Memories = append(f.Memories, seconds...)
	return f, err
}
