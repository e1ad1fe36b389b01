package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/internal/secret"
)

// app is what every command shares.
type app struct {
	profile string
	json    bool
	// parsed says that the command line was understood, so that a later error is not one of usage.
	parsed bool
	cfg    *config.Config
}

func (a *app) root() *cobra.Command {
	root := group("ngn", "Durable sessions, daily reports and archives for Hermes Agent", slices.Concat(
		[]*cobra.Command{a.upCommand(), a.workCommand(), a.versionCommand()},
		a.statusCommands(), a.changeCommands(), a.reportCommands(), a.archiveCommands(), a.installCommands(),
	)...)
	root.Long = root.Short + ".\n\nAny setting can be given as a flag, such as --temporal.port=7300. docs/configuration.md lists them."
	root.Example = "  ngn up --install\n  ngn status\n  ngn archive run --dry-run"
	root.SilenceErrors, root.SilenceUsage = true, true
	flags := root.PersistentFlags()
	flags.StringVarP(&a.profile, "profile", "p", "", "the Hermes profile to serve (default: the active one)")
	flags.BoolVar(&a.json, "json", false, "print the result as JSON")
	for _, key := range config.Keys() {
		flags.String(key.Name, "", "")
		flags.Lookup(key.Name).Hidden = true
	}
	a.addCompletions(root)
	return root
}

// group is a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{Use: name, Short: short, SuggestionsMinimumDistance: 2}
	command.Args = func(c *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		if guesses := c.SuggestionsFor(args[0]); len(guesses) > 0 {
			return fmt.Errorf("%q is not a command; did you mean %s?", args[0], guesses[0])
		}
		return fmt.Errorf("%q is not a command", args[0])
	}
	command.RunE = func(c *cobra.Command, _ []string) error { return c.Help() }
	command.AddCommand(commands...)
	return command
}

// run makes a command's RunE. It loads the settings into a.cfg and sets up logging first.
func (a *app) run(do func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if err := a.load(command); err != nil {
			return err
		}
		return do(command.Context(), args)
	}
}

func (a *app) load(command *cobra.Command) (err error) {
	a.parsed = true
	sources := config.Sources{Environ: os.Environ(), Profile: a.profile, Flags: map[string]string{}}
	for _, key := range config.Keys() {
		if sources.Flags[key.Name], err = command.Flags().GetString(key.Name); err != nil {
			return fault.New(fault.Invalid, "--%s: %w", key.Name, err)
		}
	}
	if a.cfg, err = config.Load(sources); err != nil {
		return err
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(secret.Writer(os.Stderr), &slog.HandlerOptions{Level: a.cfg.Log.Level})))
	return nil
}
