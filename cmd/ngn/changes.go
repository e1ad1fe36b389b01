package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/starter"
)

func (a *app) changeCommands() []*cobra.Command {
	return []*cobra.Command{
		a.proposeCommand(), a.reviewCommand(), a.settleCommand(), a.changesCommand(),
		a.verdictCommand(ledger.Approve, "Approve pending changes, which are then written"),
		a.verdictCommand(ledger.Reject, "Reject pending changes"),
	}
}

func (a *app) reviewCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "review",
		Short:   "Show the pending changes in full, with their codes",
		Example: "  ngn review",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			reviews, err := starter.ReviewChanges.Call(ctx, a.cfg.Socket(), starter.None{})
			if err != nil {
				return err
			}
			var previews []string
			for _, review := range reviews {
				previews = append(previews, review.Preview)
			}
			return a.print(reviews, func(w io.Writer) {
				fmt.Fprintln(w, cmp.Or(strings.Join(previews, "\n\n"), "No change is waiting for a decision."))
			})
		}),
	}
}

func (a *app) verdictCommand(verdict ledger.Verdict, short string) *cobra.Command {
	return &cobra.Command{
		Use:     string(verdict) + " CODE...",
		Short:   short,
		Example: fmt.Sprintf("  ngn %s K7M2QX 4BTW9C", verdict),
		Args:    cobra.MinimumNArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			return a.decide(ctx, starter.Decision{Verdict: verdict, Codes: args})
		}),
	}
}

func (a *app) settleCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "settle ID done|retry|drop",
		Short: "Settle a change whose outcome is unknown, or drop one that is held",
		Long: "Settle a change whose outcome is unknown, after looking for it in Jira or Confluence.\n\n" +
			"  done    it is there\n  retry   it is not there: send it again\n  drop    give it up; this also withdraws an approved change that is held",
		Example: "  ngn settle q3x7c2hd retry",
		Args:    cobra.ExactArgs(2),
		RunE: a.run(func(ctx context.Context, args []string) error {
			return a.decide(ctx, starter.Decision{ID: args[0], Verdict: ledger.Verdict(strings.ToLower(args[1]))})
		}),
	}
}

// decide succeeds once the decision is recorded, whatever then becomes of the write.
func (a *app) decide(ctx context.Context, decision starter.Decision) error {
	results, err := starter.DecideChanges.Call(ctx, a.cfg.Socket(), decision)
	if err != nil {
		return err
	}
	var counted, refused []string
	for _, result := range results {
		if result.Error == "" {
			counted = append(counted, result.String()+"\n")
		} else {
			refused = append(refused, result.String())
		}
	}
	if err := a.print(results, func(w io.Writer) { fmt.Fprint(w, strings.Join(counted, "\n")) }); err != nil || len(refused) == 0 {
		return err
	}
	if len(counted) > 0 {
		return partial{errors.New(strings.Join(refused, "\n"))}
	}
	return fault.New(fault.Refused, "%s", strings.Join(refused, "\n"))
}

func (a *app) changesCommand() *cobra.Command {
	var query starter.ChangeQuery
	command := &cobra.Command{
		Use:     "changes",
		Short:   "List changes, newest first, with who decided each and when",
		Example: "  ngn changes --limit 10\n  ngn changes --waiting --json",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			changes, err := starter.ListChanges.Call(ctx, a.cfg.Socket(), query)
			if err != nil {
				return err
			}
			return a.print(changes, func(w io.Writer) { a.writeChanges(w, changes) })
		}),
	}
	command.Flags().IntVar(&query.Limit, "limit", 100, "list at most this many")
	command.Flags().BoolVar(&query.Waiting, "waiting", false, "list all that are pending, held or of unknown outcome, oldest first")
	return command
}

func (a *app) writeChanges(w io.Writer, changes []starter.Change) {
	var entries []string
	for _, c := range changes {
		lines := []string{c.ID + "  " + string(c.State), c.Title, fmt.Sprintf("%s  proposed by %s", a.when(c.ProposedAt), c.ProposedBy)}
		for _, d := range c.Decisions {
			lines = append(lines, fmt.Sprintf("%s  %s by %s (%s), content %.12s", a.when(d.At), d.Verdict, d.By, d.Via, d.Hash))
		}
		entries = append(entries, strings.Join(append(lines, strings.Split(c.Outcome, "\n")...), "\n  "))
	}
	fmt.Fprintln(w, cmp.Or(strings.Join(entries, "\n\n"), "None."))
}
