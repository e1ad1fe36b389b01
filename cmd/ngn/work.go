package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"ngn/internal/recall"
	"ngn/starter"
)

func (a *app) workCommand() *cobra.Command {
	return group("work", "List, start and finish pieces of work", a.workList(), a.workShow(), a.workStart(), a.workFinish(), a.workSimilar())
}

func (a *app) workList() *cobra.Command {
	var query starter.WorkQuery
	command := &cobra.Command{
		Use:     "list",
		Short:   "List work, newest first",
		Example: "  ngn work list --limit 10\n  ngn work list --open --json",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			works, err := starter.ListWork.Call(ctx, a.cfg.Socket(), query)
			if err != nil {
				return err
			}
			return a.print(works, func(w io.Writer) { a.writeWorks(w, works) })
		}),
	}
	command.Flags().IntVar(&query.Limit, "limit", 0, "list at most this many")
	command.Flags().BoolVar(&query.Open, "open", false, "list only open work, oldest first")
	return command
}

func (a *app) workShow() *cobra.Command {
	return &cobra.Command{
		Use:     "show ID",
		Short:   "Show a piece of work, by its ID, the ID's last part, or a Hermes session id",
		Example: "  ngn work show q3x7c2hd",
		Args:    cobra.ExactArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			return a.printWork(starter.ShowWork.Call(ctx, a.cfg.Socket(), starter.WorkRef{ID: args[0]}))
		}),
	}
}

func (a *app) workStart() *cobra.Command {
	return &cobra.Command{
		Use:     "start TASK",
		Short:   "Start a piece of work without Hermes",
		Example: "  ngn work start 'Rotate the staging certificates'",
		Args:    cobra.MinimumNArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			return a.printWork(starter.StartWork.Call(ctx, a.cfg.Socket(), starter.WorkText{Text: strings.Join(args, " ")}))
		}),
	}
}

func (a *app) workFinish() *cobra.Command {
	var in starter.WorkFinish
	command := &cobra.Command{
		Use:     "finish ID",
		Short:   "Finish a piece of work and save its summary",
		Example: "  ngn work finish q3x7c2hd --outcome 'Certificates rotated' --decision 'Keep the 90-day lifetime'",
		Args:    cobra.ExactArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			in.ID = args[0]
			return a.printWork(starter.FinishWork.Call(ctx, a.cfg.Socket(), in))
		}),
	}
	command.Flags().StringArrayVar(&in.Outcomes, "outcome", nil, "what came of it; may be repeated (default: taken from the transcript)")
	command.Flags().StringArrayVar(&in.Decisions, "decision", nil, "a key decision; may be repeated")
	command.Flags().StringArrayVar(&in.Repos, "repo", nil, "a repo that was worked on; may be repeated")
	return command
}

func (a *app) workSimilar() *cobra.Command {
	return &cobra.Command{
		Use:     "similar TEXT",
		Short:   "Show what a brief would offer for the text",
		Example: "  ngn work similar 'renew the TLS certs on staging'",
		Args:    cobra.MinimumNArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			found, err := starter.SimilarWork.Call(ctx, a.cfg.Socket(), starter.WorkText{Text: strings.Join(args, " ")})
			if err != nil {
				return err
			}
			if found.Hindsight == recall.MemoryUnavailable {
				fmt.Fprintln(os.Stderr, "Hindsight was unavailable, so this is from the ledger alone:", found.Problem)
			}
			return a.print(found, func(w io.Writer) { a.writeWorks(w, found.Matches) })
		}),
	}
}

func (a *app) writeWorks(w io.Writer, works []starter.Work) {
	if len(works) == 0 {
		fmt.Fprintln(w, "None.")
		return
	}
	rows := [][]string{{"ID", "STATE", "LAST TURN", "TICKET", "TASK"}}
	for _, work := range works {
		rows = append(rows, []string{work.ID, work.State, a.when(work.LastTurnAt), cmp.Or(work.Ticket, "-"), work.Title})
	}
	table(w, rows...)
}

func (a *app) printWork(work starter.Work, err error) error {
	if err != nil {
		return err
	}
	return a.print(work, func(w io.Writer) {
		rows := [][]string{{"Work", work.ID}, {"State", work.State}, {"Started", a.when(work.StartedAt)}}
		if work.SessionID != "" {
			rows = append(rows, []string{"Session", work.SessionID + " (" + work.Platform + ")"}, []string{"Turns", strconv.Itoa(work.Turns)})
		}
		if work.Ticket != "" {
			rows = append(rows, []string{"Ticket", work.Ticket})
		}
		if work.RetainPending {
			rows = append(rows, []string{"Hindsight", "does not have the summary yet"})
		}
		table(w, rows...)
		fmt.Fprintf(w, "\n%s", cmp.Or(work.Summary, "Task: "+work.Task+"\n"))
	})
}
