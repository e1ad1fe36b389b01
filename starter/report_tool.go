package starter

import (
	"context"
	"fmt"
	"strings"
	"time"

	"ngn/internal/fault"
	"ngn/internal/ledger"
)

const reportTool Route[ToolCall[reportArgs], reportReply] = "/v1/tools/ngn_report"

// maxToolText keeps the tool's reply within what Hermes passes to the model.
const maxToolText = 60_000

type reportArgs struct {
	Day string `json:"day"`
}

type reportReply struct {
	Today   string       `json:"today"`
	Reports []toolReport `json:"reports"`
}

type toolReport struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	Text string    `json:"text"`
}

// tool reads only reports, which hold no approval code. Other deliveries do.
func (s *Reports) tool(ctx context.Context, call ToolCall[reportArgs]) (reportReply, error) {
	stored, err := s.find(ctx, call.Args.Day)
	reply := reportReply{Today: time.Now().In(s.Zone).Format("Monday 2006-01-02")}
	for _, r := range stored {
		whole := r.Full.Plain()
		text := fmt.Sprintf("%.*s", maxToolText/len(stored), whole)
		if text != whole {
			text += "\n[Cut short. `ngn report show " + r.ID + "` on the host has the rest.]"
		}
		reply.Reports = append(reply.Reports, toolReport{From: r.From.In(s.Zone), To: r.To.In(s.Zone), Text: text})
	}
	return reply, err
}

// find returns at least one report, or an error.
func (s *Reports) find(ctx context.Context, which string) ([]ledger.Report, error) {
	which = strings.TrimSpace(which)
	if which == "" || strings.EqualFold(which, "latest") {
		latest, err := s.Ledger.RecentReports(ctx, 1)
		if err == nil && len(latest) == 0 {
			err = fault.New(fault.NotFound, "there is no report yet. `ngn report` makes one now")
		}
		return latest, err
	}
	if day, ok := s.parseDay(which); ok {
		reports, err := s.Ledger.ReportsOfDay(ctx, day, day.AddDate(0, 0, 1))
		if err == nil && len(reports) == 0 {
			err = fault.New(fault.NotFound, "there is no report for %s. `ngn report list` shows those that there are", day.Format(time.DateOnly))
		}
		return reports, err
	}
	r, found, err := s.Ledger.Report(ctx, which)
	if err == nil && (!found || r.Kind == ledger.DryRunReport) {
		return nil, fault.New(fault.NotFound, "%.80q names no report. Give a date as YYYY-MM-DD, today, yesterday, or an ID from `ngn report list`", which)
	}
	if err != nil {
		return nil, err
	}
	return []ledger.Report{r}, nil
}

func (s *Reports) parseDay(text string) (start time.Time, ok bool) {
	if ago, named := map[string]int{"today": 0, "yesterday": 1}[strings.ToLower(text)]; named {
		text = time.Now().In(s.Zone).AddDate(0, 0, -ago).Format(time.DateOnly)
	}
	start, err := time.ParseInLocation(time.DateOnly, text, s.Zone)
	return start, err == nil
}
