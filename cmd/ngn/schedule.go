package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"ngn/starter"
)

func (a *app) scheduleCommand() *cobra.Command {
	return group("schedule", "Pause and resume the report and the archive",
		a.schedulePause("pause", "Stop a schedule, or both, until resumed; a restart keeps the pause", true),
		a.schedulePause("resume", "Let a schedule, or both, run again from its next time", false),
	)
}

func (a *app) schedulePause(verb, short string, paused bool) *cobra.Command {
	return &cobra.Command{
		Use:       verb + " [report|archive]",
		Short:     short,
		Example:   "  ngn schedule " + verb + " report\n  ngn schedule " + verb,
		ValidArgs: []cobra.Completion{"report", "archive"},
		RunE: a.run(func(ctx context.Context, names []string) error {
			schedules, err := starter.PauseSchedules.Call(ctx, a.cfg.Socket(), starter.SchedulePause{Names: names, Paused: paused})
			if err != nil {
				return err
			}
			return a.print(schedules, func(w io.Writer) {
				var rows [][]string
				for _, s := range schedules {
					rows = append(rows, []string{s.Name, a.nextRun(s)})
				}
				table(w, rows...)
			})
		}),
	}
}

func (a *app) nextRun(s starter.ScheduleStatus) string {
	if s.Paused {
		return "paused"
	}
	return "next " + a.when(s.NextRun)
}
