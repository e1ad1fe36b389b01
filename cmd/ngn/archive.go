package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"ngn/internal/archive"
	"ngn/internal/message"
	"ngn/internal/secret"
	"ngn/worker"
)

func (a *app) archiveCommands() []*cobra.Command {
	return []*cobra.Command{group("archive", "Move idle sessions out of Hermes, and find or restore them",
		a.archiveRun(), a.archiveList(), a.archiveShow(), a.archiveSearch(), a.archiveVerify(), a.archiveRestore(), a.archiveCompact(),
	)}
}

func (a *app) archiveCompact() *cobra.Command {
	return &cobra.Command{
		Use:     "compact",
		Short:   "Give back the disk space of archived sessions; Hermes must be stopped",
		Example: "  hermes gateway stop && ngn archive compact; hermes gateway start",
		Args:    cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			sizes, err := a.archiveFiles().Compact(ctx)
			if err != nil {
				return err
			}
			return a.print(sizes, func(w io.Writer) {
				fmt.Fprintf(w, "Hermes's store went from %s to %s.\n", archive.Size(sizes.BytesBefore), archive.Size(sizes.BytesAfter))
			})
		}),
	}
}

// archiveFiles is the archive for commands that need neither `ngn up` nor the ledger.
func (a *app) archiveFiles() archive.Archive {
	files := worker.Archive(a.cfg, archive.NoLedger{})
	files.Waiting = func() { fmt.Fprintln(os.Stderr, "Waiting for another archive run or restore to finish.") }
	return files
}

// archiveIndexed adds the ledger if it can be opened. If not, it says what that means and goes on.
func (a *app) archiveIndexed(ctx context.Context, consequence string) (files archive.Archive, done func()) {
	files = a.archiveFiles()
	l, err := worker.OpenLedger(ctx, a.cfg)
	if err != nil {
		fmt.Fprintf(os.Stderr, "Going on without the ledger, so %s: %s\n", consequence, secret.Redact(err.Error()))
		return files, func() {}
	}
	files.Ledger = l
	return files, func() { _ = l.Close() }
}

// archiveBar draws progress on stderr, if that is a terminal.
type archiveBar struct {
	label string
	bar   *progressbar.ProgressBar
}

func (b *archiveBar) show(done, total int) {
	if total == 0 || !term.IsTerminal(int(os.Stderr.Fd())) {
		return
	}
	if b.bar == nil {
		b.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(b.label),
			progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true))
	}
	if total != b.bar.GetMax() {
		b.bar.ChangeMax(total)
	}
	_ = b.bar.Set(done)
}

func (b *archiveBar) clear() {
	if b.bar != nil {
		_ = b.bar.Clear()
	}
}

// archivedText makes stored text safe for a terminal.
func archivedText(text string) string { return message.New("").Item(message.Text(text)).Plain() }

// archivedCell also keeps it within one cell of a table.
func archivedCell(text string) string {
	return archivedText(strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(text))
}

// archivedID keeps one very long id, which an API client may choose, from widening a whole table.
func archivedID(id string) string {
	const limit = 64
	if runes := []rune(id); len(runes) > limit {
		id = string(runes[:limit-1]) + "…"
	}
	return archivedCell(id)
}

func writeArchiveProblems(w io.Writer, problems []archive.Problem) {
	for _, p := range problems {
		sessions := ""
		if len(p.Sessions) > 0 {
			sessions = " (" + strings.Join(p.Sessions, ", ") + ")"
		}
		fmt.Fprintln(w, archivedCell(p.File+sessions+": "+p.Error))
	}
}
