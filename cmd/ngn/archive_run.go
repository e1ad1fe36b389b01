package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"ngn/internal/archive"
	"ngn/internal/fault"
	"ngn/starter"
	"ngn/worker"
)

func (a *app) archiveRun() *cobra.Command {
	var (
		dryRun bool
		before string
	)
	command := &cobra.Command{
		Use:     "run",
		Short:   "Archive idle sessions now, and wait for the result",
		Example: "  ngn archive run --dry-run\n  ngn archive run --before 2026-01-31",
		Args:    cobra.NoArgs,
	}
	command.RunE = a.run(func(ctx context.Context, _ []string) error {
		var cutoff time.Time
		if command.Flags().Changed("before") {
			var err error
			if cutoff, err = parseTime(before, a.cfg.Timezone); err != nil {
				return err
			}
		}
		run := a.runArchive
		if dryRun {
			run = a.planArchive
		}
		reply, err := run(ctx, cutoff)
		if err != nil {
			return err
		}
		if cutoff.After(reply.Cutoff) {
			fmt.Fprintf(os.Stderr, "--before can only make the cutoff older, so archive.stale_after set it: %s.\n", a.when(reply.Cutoff))
		}
		if err := a.print(reply, func(w io.Writer) { a.writeArchiveResult(w, reply.Result) }); err != nil {
			return err
		}
		return archiveVerdict(reply)
	})
	command.Flags().BoolVar(&dryRun, "dry-run", false, "only print what would be moved and kept; needs no running ngn")
	command.Flags().StringVar(&before, "before", "", "take only what was idle before this `time` too: a date, or RFC 3339")
	return command
}

func parseTime(text string, zone *time.Location) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly} {
		// The zero time would mean no cutoff at all.
		if cutoff, err := time.ParseInLocation(layout, text, zone); err == nil && cutoff.Year() >= 1970 {
			return cutoff, nil
		}
	}
	return time.Time{}, fault.New(fault.Invalid, "--before: %q is not a time. Give a date such as 2026-01-31, or 2026-01-31T06:00:00Z", text)
}

func (a *app) planArchive(ctx context.Context, before time.Time) (starter.ArchiveReply, error) {
	l, err := worker.OpenLedger(ctx, a.cfg)
	if err != nil {
		return starter.ArchiveReply{}, err
	}
	defer l.Close()
	plan, err := worker.Archive(a.cfg, l).Plan(ctx, before)
	return starter.ArchiveReply{Result: plan}, err
}

func (a *app) runArchive(ctx context.Context, before time.Time) (starter.ArchiveReply, error) {
	var watcher sync.WaitGroup
	defer watcher.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	watcher.Go(func() {
		bar := archiveBar{label: "Archiving"}
		defer bar.clear()
		for tick := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				// Any trouble with the socket shows in the run's own answer.
				progress, _ := starter.WatchArchive.Call(ctx, a.cfg.Socket(), starter.None{})
				bar.show(progress.Done, progress.Total)
			}
		}
	})
	return starter.RunArchive.Call(ctx, a.cfg.Socket(), starter.ArchiveRequest{Before: before})
}

func (a *app) writeArchiveResult(w io.Writer, result archive.Result) {
	var rows [][]string
	if result.DryRun {
		for _, id := range result.Archived {
			rows = append(rows, []string{"move", archivedID(id)})
		}
	}
	for _, kept := range result.Kept {
		rows = append(rows, []string{"keep", archivedID(kept.ID), string(kept.Reason)})
	}
	if table(w, rows...); len(rows) > 0 {
		fmt.Fprintln(w)
	}
	summary := result.Summary(a.cfg.Timezone)
	summary.Title = ""
	fmt.Fprintln(w, summary.Plain())
}

func archiveVerdict(reply starter.ArchiveReply) error {
	if reply.Error != "" {
		return partial{errors.New(reply.Error)}
	}
	trouble, troubled := reply.Trouble()
	if !troubled || reply.DryRun {
		return nil
	}
	err := fmt.Errorf("archive: some sessions stay in Hermes (%s): %s", trouble.Reason, archivedText(trouble.Detail))
	if len(reply.Archived) > 0 || reply.Has(archive.Unsafe) {
		return partial{err}
	}
	return err
}
