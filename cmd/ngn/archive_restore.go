package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"ngn/internal/archive"
	"ngn/internal/fault"
	"ngn/worker"
)

func (a *app) archiveRestore() *cobra.Command {
	var selection archive.Selection
	command := &cobra.Command{
		Use:     "restore ID... | --all",
		Short:   "Bring sessions back into Hermes, each with its family",
		Example: "  ngn archive restore 20260114_093012_a1b2c3\n  hermes chat --resume 20260114_093012_a1b2c3",
		RunE: a.run(func(ctx context.Context, args []string) error {
			if selection.IDs = args; selection.All == (len(args)+len(selection.Files) > 0) {
				return fault.New(fault.Invalid, "archive: name the sessions to restore, or else give --all. See `ngn archive list`")
			}
			files, done := a.archiveIndexed(ctx, "the next run may archive these sessions again")
			defer done()
			bar := archiveBar{label: "Restoring"}
			files.Progress = bar.show
			result, err := files.Restore(ctx, selection)
			bar.clear()
			if err != nil && len(result.Restored) == 0 {
				return err
			}
			if err := a.print(result, func(w io.Writer) { writeArchiveRestoration(w, result) }); err != nil {
				return err
			}
			writeArchiveProblems(os.Stderr, result.Failed)
			if err == nil && len(result.Failed) > 0 {
				err = errors.New("archive: the files named above were not restored")
			}
			if err != nil && len(result.Restored) > 0 {
				return partial{err}
			}
			return err
		}),
	}
	command.Flags().BoolVar(&selection.All, "all", false, "restore every archived session that Hermes lacks")
	command.Flags().StringArrayVar(&selection.Files, "file", nil, "restore this archive file, even if it is not the newest; may be repeated")
	return command
}

func writeArchiveRestoration(w io.Writer, result archive.Restoration) {
	for _, id := range result.Restored {
		fmt.Fprintln(w, "restored", archivedCell(id))
	}
	for _, note := range result.Notes {
		fmt.Fprintln(w, "note:", archivedCell(note))
	}
	if len(result.Present) > 0 {
		fmt.Fprintf(w, "Hermes already had %s.\n", english.Plural(len(result.Present), "session", ""))
	}
	if len(result.Restored) == 0 {
		fmt.Fprintln(w, "Nothing was restored.")
	} else {
		fmt.Fprintln(w, "To go on with one: hermes chat --resume ID")
	}
}

func (a *app) archiveVerify() *cobra.Command {
	var forget bool
	command := &cobra.Command{
		Use:     "verify",
		Short:   "Read every archive file, and name each that is damaged or missing",
		Example: "  ngn archive verify",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			files, done := a.archiveIndexed(ctx, "a missing file will go unnoticed")
			v, err := files.Verify(ctx)
			if done(); err == nil && forget {
				v.Problems, err = a.forgetArchiveFiles(ctx, v.Problems)
			}
			if err != nil {
				return err
			}
			err = a.print(v, func(w io.Writer) {
				writeArchiveProblems(w, v.Problems)
				fmt.Fprintf(w, "Sound: %s with %s, %s.\n", english.Plural(v.Files, "file", ""), english.Plural(v.Sessions, "session", ""), archive.Size(v.Bytes))
			})
			if err == nil && len(v.Problems) > 0 {
				return fmt.Errorf("archive: %s damaged or missing. Put back a copy from a backup; if you removed files on purpose, add --forget-missing",
					english.Plural(len(v.Problems), "file is", "files are"))
			}
			return err
		}),
	}
	command.Flags().BoolVar(&forget, "forget-missing", false, "stop expecting the files that are missing")
	return command
}

// forgetArchiveFiles returns the problems that remain.
func (a *app) forgetArchiveFiles(ctx context.Context, problems []archive.Problem) ([]archive.Problem, error) {
	l, err := worker.OpenLedger(ctx, a.cfg)
	if err != nil {
		return nil, err
	}
	defer l.Close()
	remaining := slices.DeleteFunc(problems, func(p archive.Problem) bool {
		if p.Error == archive.Missing && err == nil {
			err = l.ForgetArchiveFile(ctx, p.File)
		}
		return p.Error == archive.Missing
	})
	return remaining, err
}
