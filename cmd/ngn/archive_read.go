package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ngn/internal/archive"
)

func (a *app) archiveList() *cobra.Command {
	var all bool
	command := &cobra.Command{
		Use:     "list",
		Short:   "List archived sessions, the last active first",
		Example: "  ngn archive list\n  ngn archive list --all --json",
		Args:    cobra.NoArgs,
		RunE: a.run(func(context.Context, []string) error {
			entries, unreadable, err := a.archiveFiles().List(all)
			if err != nil {
				return err
			}
			return errors.Join(a.print(entries, func(w io.Writer) { a.writeArchiveEntries(w, entries, all) }), archiveSkipped(unreadable))
		}),
	}
	command.Flags().BoolVar(&all, "all", false, "list older copies too, and name the files")
	return command
}

func (a *app) writeArchiveEntries(w io.Writer, entries []archive.Entry, files bool) {
	if len(entries) == 0 {
		fmt.Fprintf(w, "None in %s.\n", a.cfg.Archive.Dir)
		return
	}
	rows := [][]string{{"ID", "LAST ACTIVE", "SOURCE", "MESSAGES", "TITLE", "FILE"}}
	for _, e := range entries {
		rows = append(rows, []string{
			archivedID(e.ID), a.archiveDay(e.LastActiveAt), archivedCell(e.Source), strconv.Itoa(e.Messages), archivedCell(e.Name()), archivedCell(e.File),
		})
	}
	for n := 0; n < len(rows) && !files; n++ {
		rows[n] = rows[n][:len(rows[n])-1]
	}
	table(w, rows...)
}

func (a *app) archiveShow() *cobra.Command {
	var file string
	command := &cobra.Command{
		Use:     "show ID",
		Short:   "Print an archived session's transcript, or with --json its whole file",
		Example: "  ngn archive show 20260114_093012_a1b2c3 | less",
		Args:    cobra.ExactArgs(1),
		RunE: a.run(func(_ context.Context, args []string) error {
			shown, err := a.archiveFiles().Show(args[0], file)
			if err != nil {
				return err
			}
			if a.json {
				_, err = os.Stdout.Write(shown.JSON)
				return err
			}
			return a.print(nil, func(w io.Writer) { a.writeArchiveCopy(w, shown) })
		}),
	}
	command.Flags().StringVar(&file, "file", "", "read this archive file instead of the session's newest")
	return command
}

func (a *app) writeArchiveCopy(w io.Writer, shown archive.Copy) {
	var rows [][]string
	for _, row := range [][]string{
		{"Session", shown.ID + " (" + shown.Source + ")"}, {"Title", shown.Title}, {"Started", a.when(shown.StartedAt)},
		{"Archived", a.when(shown.ArchivedAt) + " in " + shown.File},
		{"Family", strings.Join(shown.Family, ", ")}, {"Transcript files", strings.Join(shown.Files, ", ")},
	} {
		if row[1] != "" {
			rows = append(rows, []string{row[0], archivedCell(row[1])})
		}
	}
	table(w, rows...)
	for _, m := range shown.Messages {
		heading := archivedCell(m.Role) + ", " + a.when(m.At)
		if m.State != "" {
			heading += " (" + m.State + ")"
		}
		fmt.Fprintf(w, "\n%s\n  %s\n", heading, strings.ReplaceAll(archivedText(m.Text), "\n", "\n  "))
	}
}

func (a *app) archiveSearch() *cobra.Command {
	var limit int
	command := &cobra.Command{
		Use:     "search WORD...",
		Short:   "Find the archived sessions that have all of the words",
		Example: "  ngn archive search bastion firewall\n  ngn archive search '\"connection refused\" staging'",
		Args:    cobra.MinimumNArgs(1),
		RunE: a.run(func(ctx context.Context, args []string) error {
			found, err := a.archiveFiles().Search(ctx, strings.Join(args, " "), limit)
			if err != nil {
				return err
			}
			err = a.print(found.Matches, func(w io.Writer) {
				if len(found.Matches) == 0 {
					fmt.Fprintln(w, "None.")
				}
				for _, m := range found.Matches {
					fmt.Fprintf(w, "%s  %s  %s\n  %s\n", archivedCell(m.ID), a.archiveDay(m.LastActiveAt), archivedCell(m.Name()), archivedCell(m.Snippet))
				}
			})
			if found.More {
				fmt.Fprintln(os.Stderr, "There are older matches. Add a word, or raise --limit.")
			}
			return errors.Join(err, archiveSkipped(found.Unreadable))
		}),
	}
	command.Flags().IntVar(&limit, "limit", 20, "show at most this many sessions")
	return command
}

func (a *app) archiveDay(t time.Time) string { return t.In(a.cfg.Timezone).Format(time.DateOnly) }

// archiveSkipped keeps a damaged file from passing for an absent session.
func archiveSkipped(unreadable []archive.Problem) error {
	if len(unreadable) == 0 {
		return nil
	}
	writeArchiveProblems(os.Stderr, unreadable)
	return partial{errors.New("archive: the files named above were left out. Put them back from a backup")}
}
