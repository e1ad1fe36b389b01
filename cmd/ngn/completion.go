package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"ngn/starter"
)

// addCompletions keeps the shell from offering file names, which no command takes, and offers the
// IDs of work where one is wanted.
func (a *app) addCompletions(root *cobra.Command) {
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	for verb, query := range map[string]starter.WorkQuery{"show": {Limit: 30}, "finish": {Open: true}} {
		command, _, err := root.Find([]string{"work", verb})
		cobra.CheckErr(err)
		command.ValidArgsFunction = a.completeWork(query)
	}
}

func (a *app) completeWork(query starter.WorkQuery) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, _ string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
		if len(args) > 0 || a.load(command) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		ctx, cancel := context.WithTimeout(command.Context(), 5*time.Second)
		defer cancel()
		works, _ := starter.ListWork.Call(ctx, a.cfg.Socket(), query) // A prompt is no place for an error.
		for _, work := range works {
			ids = append(ids, cobra.CompletionWithDesc(work.ID, plainText(work.Title)))
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
}
