package archive

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"ngn/internal/message"
)

// Summary tells a person what a run did, on one phone screen however much that was.
func (r Result) Summary(zone *time.Location) *message.Message {
	m := message.New("Archive")
	idle := "idle since before " + r.Cutoff.In(zone).Format("2 Jan 2006")
	moved := plural(len(r.Archived), "session") + " (" + plural(r.Messages, "message") + ")"
	switch {
	case len(r.Archived) > 0 && r.DryRun:
		m.Item(message.Textf("Would move %s, %s, out of Hermes. Nothing has been moved yet.", moved, idle))
	case len(r.Archived) > 0:
		m.Item(message.Textf("Moved %s, %s, into %s of %s.", moved, idle, plural(r.Families, "file"), Size(r.FileBytes)))
	case len(r.Kept) > 0:
		m.Item(message.Text("Nothing was moved."))
	default:
		m.Item(message.Textf("Nothing to move: no session is %s.", idle))
	}
	r.explainKept(m)
	if len(r.Archived) > 0 && !r.DryRun {
		m.Paragraph(message.Textf("Hermes's store is still %s and will reuse the space. To shrink it, stop Hermes and run ", Size(r.StoreBytes)),
			message.Code("ngn archive compact"))
		m.Paragraph(message.Text("To get a session back: "), message.Code("ngn archive search WORDS"), message.Text(", then "), message.Code("ngn archive restore ID"))
	}
	return m
}

// Announcement is the summary of a plan that the next scheduled run will act on.
func (r Result) Announcement(zone *time.Location) *message.Message {
	return r.Summary(zone).
		Paragraph(message.Text("This first scheduled run only looked. From the next one on, idle sessions are moved to files, from which "),
			message.Code("ngn archive restore"), message.Text(" brings them back.")).
		Line(message.Text("To see which: "), message.Code("ngn archive run --dry-run"))
}

func (r Result) explainKept(m *message.Message) {
	if len(r.Kept) == 0 {
		return
	}
	counts, details := map[Reason]int{}, map[Reason]string{}
	var reasons []Reason
	for _, k := range r.Kept {
		if counts[k.Reason]++; counts[k.Reason] == 1 {
			reasons, details[k.Reason] = append(reasons, k.Reason), k.Detail
		}
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return cmp.Compare(counts[b], counts[a]) })
	m.Paragraph(message.Bold("Kept " + plural(len(r.Kept), "idle session")))
	for _, reason := range reasons {
		m.Line(message.Textf("• %s: %s", humanize.Comma(int64(counts[reason])), reason))
		if reason == TooLarge {
			m.Line(message.Text("   A copy is saved. To finish, stop Hermes and run "), message.Code("ngn archive run"))
		} else if details[reason] != "" {
			m.Line(message.Text("   " + oneLine(details[reason], 400)))
		}
	}
	if r.Has(Unsafe) {
		m.Paragraph(message.Text("Nothing is lost. If Hermes or one of its plugins has just changed, a newer ngn may be needed."))
	}
}

// Size words a number of bytes.
func Size(bytes int64) string { return humanize.Bytes(uint64(max(bytes, 0))) }

func plural(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}

func oneLine(text string, limit int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return string(runes)
}
