package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"ngn/internal/engine"
	"ngn/internal/fault"
	"ngn/internal/install"
	"ngn/skills"
	"ngn/starter"
	"ngn/worker"
	"ngn/workflows"
)

func (a *app) upCommand() *cobra.Command {
	var withInstall bool
	command := &cobra.Command{
		Use:     "up",
		Short:   "Run the engine, Web UI, worker, schedules and socket in the foreground",
		Example: "  ngn up --install\n  ngn up --profile work --temporal.port 7234 --temporal.ui_port 8234",
		Args:    cobra.NoArgs,
		RunE:    a.run(func(ctx context.Context, _ []string) error { return a.up(ctx, withInstall) }),
	}
	command.Flags().BoolVar(&withInstall, "install", false, "first install and enable the plugin and the skills in Hermes")
	return command
}

// up checks all that it can before it changes anything.
func (a *app) up(ctx context.Context, withInstall bool) error {
	cfg := a.cfg
	embedded := engine.Options{Dir: cfg.Home, Port: cfg.Temporal.Port, UIPort: cfg.Temporal.UIPort, Namespace: cfg.Temporal.Namespace, Keywords: workflows.Keywords()}
	lock := flock.New(filepath.Join(cfg.Home, "ngn.lock"))
	defer lock.Close()
	if err := takeLock(lock); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if cfg.Temporal.Address == "" {
		if err := embedded.Check(); err != nil {
			return err
		}
	}
	hermes, err := a.findHermes(ctx)
	if err != nil {
		return err
	}

	if err := cfg.EnsureHome(); err != nil {
		return err
	}
	if err := takeLock(lock); err != nil {
		return err
	}
	ledger, err := worker.OpenLedger(ctx, cfg)
	if err != nil {
		return err
	}
	defer ledger.Close()
	if err := a.installEssentials(withInstall); err != nil {
		return err
	}
	if cfg.Temporal.Address == "" {
		running, err := engine.Start(embedded)
		if err != nil {
			return err
		}
		defer running.Stop()
	}
	sidecar, err := worker.Start(ctx, cfg, ledger)
	if err == nil {
		defer sidecar.Stop()
		err = a.announce(ctx, sidecar, hermes)
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	<-ctx.Done()
	slog.Info("stopping")
	return nil
}

func takeLock(lock *flock.Flock) error {
	taken, err := lock.TryLock()
	if err != nil {
		return fault.New(fault.Invalid, "%w. Set NGN_HOME to a folder that you own", err)
	}
	if !taken {
		return fmt.Errorf("`ngn up` is already running on %s. See it with `ngn status`, and stop it first or set NGN_HOME to another folder", filepath.Dir(lock.Path()))
	}
	return nil
}

// findHermes fails only for a configured interpreter that does not work. All else is a line to show.
func (a *app) findHermes(ctx context.Context) (starter.Integration, error) {
	info, err := worker.Hermes(a.cfg).Info(ctx)
	if fault.Is(err, fault.Invalid) {
		return starter.Integration{}, err
	}
	if err != nil {
		return starter.Integration{Name: "hermes", Detail: err.Error()}, nil //nolint:nilerr // ngn runs without Hermes.
	}
	return starter.Integration{Name: "hermes", On: true, Detail: info.Version + " in " + a.cfg.Hermes.Home}, nil
}

func (a *app) installOptions() install.Options {
	return install.Options{HermesHome: a.cfg.Hermes.Home, Home: a.cfg.Home, Socket: a.cfg.Socket(), Plugin: starter.Plugin(), Skills: skills.Files}
}

// installEssentials installs the plugin and the skills if asked to, and else says when they are due.
func (a *app) installEssentials(asked bool) error {
	if _, err := os.Stat(a.cfg.Hermes.Home); err != nil {
		fmt.Fprintf(os.Stderr, "Warning: there is no Hermes in %s. Set it up, or set hermes.home, then run `ngn up --install`.\n", a.cfg.Hermes.Home)
		return nil //nolint:nilerr // ngn runs without Hermes.
	}
	plan, err := install.Essentials(a.installOptions())
	if !asked {
		if err != nil || len(plan.Steps) > 0 {
			fmt.Fprintln(os.Stderr, "Warning: Hermes lacks this ngn's plugin or skills. Run `ngn install`.")
		}
		return nil
	}
	if err == nil {
		err = plan.Apply()
	}
	if err != nil {
		return err
	}
	for _, line := range append(plan.Steps, plan.Notes...) {
		fmt.Fprintln(os.Stderr, line)
	}
	if len(plan.Steps) > 0 {
		fmt.Fprintln(os.Stderr, "Installed. Restart Hermes's gateway, if it is running, to load the plugin.")
	}
	return nil
}

func (a *app) announce(ctx context.Context, sidecar *worker.Sidecar, hermes starter.Integration) error {
	status, err := sidecar.Status(ctx)
	if err != nil {
		return err
	}
	status.Integrations = append([]starter.Integration{hermes}, status.Integrations...)
	for _, weakness := range a.cfg.Weaknesses() {
		fmt.Fprintf(os.Stderr, "Warning: approval can be bypassed: %s.\n", weakness)
	}
	return a.print(status, func(w io.Writer) {
		var rows [][]string
		if status.UI != "" {
			rows = append(rows, []string{"  Web UI", status.UI})
		}
		for _, schedule := range status.Schedules {
			next := a.when(schedule.NextRun)
			if schedule.Paused {
				next = "paused"
			}
			rows = append(rows, []string{"  next " + schedule.Name, next})
		}
		for _, integration := range status.Integrations {
			state := map[bool]string{true: "on: ", false: "off: "}[integration.On]
			rows = append(rows, []string{"  " + integration.Name, state + integration.Detail})
		}
		fmt.Fprintf(w, "ngn is up as %s. Ctrl-C stops it.\n", status.Instance)
		table(w, rows...)
	})
}
