package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"ngn/internal/doctor"
	"ngn/starter"
)

// A stopped or hung ngn accepts connections and never answers them.
const statusPatience = 30 * time.Second

func (a *app) statusCommands() []*cobra.Command {
	status := &cobra.Command{
		Use:     "status",
		Short:   "Show open work, waiting changes, the schedules and each integration's health",
		Long:    "Show open work, waiting changes, the schedules and each integration's health.\n\nIt exits 0 once ngn is up and its worker polls, whatever the integrations say.",
		Example: "  ngn status\n  ngn status --json | jq -r '.schedules[].next_run'",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			ctx, cancel := context.WithTimeout(ctx, statusPatience)
			defer cancel()
			overview, err := starter.ShowOverview.Call(ctx, a.cfg.Socket(), starter.None{})
			if err != nil {
				return err
			}
			if !overview.Polling {
				return errors.New("the worker is not polling yet; try again in a moment")
			}
			return a.print(overview, func(w io.Writer) { a.writeOverview(w, overview) })
		}),
	}
	return []*cobra.Command{status, a.scheduleCommand(), a.doctorCommand()}
}

func (a *app) writeOverview(w io.Writer, o starter.Overview) {
	link := func(path ...string) string {
		if o.UI == "" {
			return ""
		}
		address, _ := url.JoinPath(o.UI, append([]string{"namespaces", o.Namespace}, path...)...) // The settings hold a valid URL.
		return address
	}
	fmt.Fprintf(w, "ngn is up as %s, since %s.\n", o.Instance, a.when(o.StartedAt))
	for _, alert := range o.Alerts {
		fmt.Fprintln(w, paint(red, plainText(alert.String())))
	}
	writeItems(w, "Open work", "ngn work list --open", o.OpenWork, link)
	writeItems(w, "Waiting changes", "ngn changes --waiting", o.WaitingChanges, link)

	fmt.Fprintf(w, "\n%s\n", paint(bold, "Schedules"))
	var rows [][]string
	for _, s := range o.Schedules {
		last := "no scheduled run yet"
		if !s.LastRun.IsZero() {
			last = strings.TrimSuffix("last "+humanize.Time(s.LastRun)+", "+o.LastResults[s.Name], ", ")
		}
		rows = append(rows, []string{"  " + s.Name, a.nextRun(s), last})
		if result := o.LastResults[s.Name]; result != "" && result != "completed" && o.UI != "" {
			rows[len(rows)-1][2] += "  " + link("workflows", s.LastWorkflow)
		}
	}
	table(w, rows...)

	fmt.Fprintf(w, "\n%s\n", paint(bold, "Integrations"))
	writeChecks(w, o.Health, func(c doctor.Check) bool { return c.Status == doctor.Fail })
	if o.UI != "" {
		fmt.Fprintf(w, "\n%s\n", paint(bold, "Web UI"))
		table(w, []string{"  workflows", link("workflows")}, []string{"  schedules", link("schedules")})
	}
}

// writeItems shows the newest few, so that the whole stays on one screen.
func writeItems(w io.Writer, heading, command string, items []starter.Item, link func(...string) string) {
	const shown = 3
	if len(items) == 0 {
		fmt.Fprintf(w, "\n%s: none\n", paint(bold, heading))
		return
	}
	fmt.Fprintf(w, "\n%s: %d (`%s`)\n", paint(bold, heading), len(items), command)
	for _, item := range items[max(0, len(items)-shown):] {
		where := link("workflows", item.ID)
		if where == "" {
			where = item.ID
		}
		fmt.Fprintf(w, "  %s (%s, %s)\n    %s\n", plainText(item.Title), item.State, humanize.Time(item.Since), paint(faint, where))
	}
}
