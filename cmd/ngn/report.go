package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/starter"
	"ngn/workflows"
)

func (a *app) reportCommands() []*cobra.Command {
	var in workflows.ReportInput
	var since string
	command := group("report", "Send the daily report now, or look at past ones", a.reportList(), a.reportShow())
	command.Example = "  ngn report\n  ngn report --dry-run --since 7d\n  ngn report show yesterday"
	command.Flags().BoolVar(&in.DryRun, "dry-run", false, "only print the report")
	command.Flags().StringVar(&since, "since", "", "start the window here: a span such as 3d, a date, or a date and a time")
	command.RunE = a.run(func(ctx context.Context, _ []string) (err error) {
		if command.Flags().Changed("since") {
			if in.Since, err = parseSince(since, a.cfg.Timezone); err != nil {
				return err
			}
		}
		report, err := starter.RunReport.Call(ctx, a.cfg.Socket(), in)
		if err != nil {
			return err
		}
		if err := a.print(report, func(w io.Writer) { fmt.Fprintln(w, report.Text) }); err != nil {
			return err
		}
		return a.reportOutcome(report)
	})
	return []*cobra.Command{command}
}

func parseSince(text string, zone *time.Location) (time.Time, error) {
	if span, err := config.ParseDuration(text); err == nil && span > 0 {
		return time.Now().Add(-span), nil
	}
	if at, err := parseTime(text, zone); err == nil {
		return at, nil
	}
	return time.Time{}, fault.New(fault.Invalid, "--since %q is not a time. Give a span such as 3d, a date such as 2026-03-01, or '2026-03-01 09:00'", text)
}

func (a *app) reportOutcome(report starter.Report) error {
	if report.NoHighlights != "" {
		fmt.Fprintln(os.Stderr, "The highlights were left out:", report.NoHighlights)
	}
	switch state := a.deliveryState(report.Delivery); report.Delivery.State {
	case ledger.DeliveryFailed:
		return errors.New("the report is stored, but its delivery " + state)
	case ledger.DeliveryPending:
		return partial{errors.New("the report is stored, and ngn keeps trying. Its delivery is " + state)}
	case "":
	default:
		fmt.Fprintf(os.Stderr, "Stored as %s, and %s.\n", report.ID, state)
	}
	var unread []string
	for _, failure := range report.Unread {
		unread = append(unread, failure.Name)
	}
	if unread != nil {
		return partial{fmt.Errorf("the report is incomplete: %s could not be read", strings.Join(unread, " and "))}
	}
	return nil
}

func (a *app) deliveryState(d starter.ReportDelivery) string {
	state := string(d.State)
	switch {
	case d.State == ledger.DeliveryDone:
		return "delivered " + a.when(d.DeliveredAt)
	case d.State == ledger.DeliveryNotConfigured:
		return "not sent: Telegram is not configured"
	case len(d.MessageIDs) > 0:
		state += fmt.Sprintf(" after %d of %d parts", len(d.MessageIDs), d.Parts)
	}
	if d.Problem != "" {
		state += ": " + d.Problem
	}
	return state
}

func (a *app) reportList() *cobra.Command {
	var query starter.ReportQuery
	command := &cobra.Command{
		Use:     "list",
		Short:   "List past reports and their delivery, newest first",
		Example: "  ngn report list --limit 7",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			reports, err := starter.ListReports.Call(ctx, a.cfg.Socket(), query)
			if err != nil {
				return err
			}
			return a.print(reports, func(w io.Writer) { a.writeReports(w, reports) })
		}),
	}
	command.Flags().IntVar(&query.Limit, "limit", 30, "list at most this many")
	return command
}

func (a *app) writeReports(w io.Writer, reports []starter.Report) {
	if len(reports) == 0 {
		fmt.Fprintln(w, "None.")
		return
	}
	rows := [][]string{{"ID", "FROM", "TO", "DELIVERY"}}
	for _, report := range reports {
		to := a.when(report.To)
		if report.Late {
			to += " (late)"
		}
		rows = append(rows, []string{report.ID, a.when(report.From), to, a.deliveryState(report.Delivery)})
	}
	table(w, rows...)
}

func (a *app) reportShow() *cobra.Command {
	return &cobra.Command{
		Use:     "show [ID | DATE | today | yesterday]",
		Short:   "Show a past report in full; by default the latest",
		Example: "  ngn report show\n  ngn report show 2026-03-12",
		Args:    cobra.MaximumNArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			var ref starter.ReportRef
			if len(args) > 0 {
				ref.Which = args[0]
			}
			reports, err := starter.ShowReports.Call(ctx, a.cfg.Socket(), ref)
			if err != nil {
				return err
			}
			report := reports[len(reports)-1]
			for _, earlier := range reports[:len(reports)-1] {
				fmt.Fprintf(os.Stderr, "That day also has %s, made %s.\n", earlier.ID, a.when(earlier.To))
			}
			return a.print(report, func(w io.Writer) {
				table(w, []string{"Report", report.ID}, []string{"Window", a.when(report.From) + " to " + a.when(report.To)},
					[]string{"Delivery", a.deliveryState(report.Delivery)})
				fmt.Fprintf(w, "\n%s\n", report.FullText)
			})
		}),
	}
}
