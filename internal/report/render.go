package report

import (
	"math"
	"slices"
	"strings"
	"time"

	"ngn/internal/message"
)

// layout is how many entries each list shows, and how many characters each text.
type layout struct {
	needs, work, updated, open, memories int
	title, detail                        int
}

var (
	phone = layout{needs: 4, work: 5, updated: 3, open: 3, memories: 2, title: 60, detail: 100}
	whole = layout{
		needs: math.MaxInt, work: math.MaxInt, updated: math.MaxInt, open: math.MaxInt, memories: 5,
		title: 300, detail: 2000,
	}
)

// Short renders the report that is sent. An ordinary day fits one phone screen.
func (f Facts) Short() *message.Message {
	if f.Quiet() {
		return f.heading().Item(f.quietLine()...)
	}
	return f.render(phone)
}

// Full renders the report with every entry that Short leaves out.
func (f Facts) Full() *message.Message { return f.render(whole) }

// Quiet reports whether every source answered, and nothing happened or waits for the person.
func (f Facts) Quiet() bool {
	updated, _ := f.tickets()
	return len(f.Failures)+len(f.Changes)+len(f.Work)+len(f.chats())+len(updated) == 0
}

func (f Facts) render(l layout) *message.Message {
	m := f.heading()
	if f.Quiet() {
		m.Item(f.quietLine()...)
	}
	if f.Highlights != "" {
		m.Paragraph(message.Bold("Highlights"), message.Text(" (written by the model)")).Line(message.Text(f.Highlights))
	}
	// No failure is ever folded into "and N more".
	section(m, "Needs you", slices.Concat(f.failureLines(), capped(f.needLines(l), l.needs)))
	section(m, "Work done", capped(f.workLines(l), l.work))
	updated, open := f.tickets()
	section(m, "Jira: updated", capped(ticketLines(updated, l), l.updated))
	section(m, "Jira: open", capped(ticketLines(open, l), l.open))
	if f.MoreTickets {
		m.Item(message.Textf("Only the first %d tickets were read.", len(f.Tickets)))
	}
	if f.Quiet() {
		return m
	}
	section(m, "From memory", f.memoryLines(l))
	var footer []message.Line
	for _, text := range []string{f.notConfigured(), f.totals()} {
		if text != "" {
			footer = append(footer, message.Line{message.Text(text)})
		}
	}
	if footer != nil {
		m.Items = append(m.Items, message.Item{Gap: true, Lines: footer})
	}
	return m
}

// heading names the window only when it is not the usual day.
func (f Facts) heading() *message.Message {
	m := message.New("Daily report, " + f.To.Format("Mon 2 Jan"))
	switch {
	case !f.Due.IsZero():
		m.Title += " (late)"
		m.Item(message.Textf("Due %s. Covers everything since %s.", f.when(f.Due), f.when(f.From)))
	case (f.To.Sub(f.From)-24*time.Hour).Abs() > 90*time.Minute && !f.Quiet():
		m.Item(message.Textf("Since %s", f.when(f.From)))
	}
	return m
}

func (f Facts) quietLine() message.Line {
	line := message.Line{message.Textf("A quiet day: nothing new since %s", f.when(f.From))}
	if runs := f.count(Cron); runs > 0 {
		usage, _ := f.usage()
		line = append(line, message.Textf(" but %s (%s)", plural(runs, "cron run"), strings.Join(usage.words(""), ", ")))
	}
	_, open := f.tickets()
	for i, ticket := range open[:min(len(open), phone.open)] {
		separator := ", "
		if i == 0 {
			separator = ". Still open: "
		}
		line = append(line, message.Text(separator), message.Link(ticket.Key, ticket.URL))
	}
	if rest := len(open) - phone.open; rest > 0 {
		line = append(line, message.Textf(" and %d more", rest))
	}
	return append(line, message.Text(strings.TrimSpace(". "+f.notConfigured())))
}

func (f Facts) notConfigured() string {
	if len(f.NotConfigured) == 0 {
		return ""
	}
	var names []string
	for _, source := range f.NotConfigured {
		names = append(names, capital(string(source)))
	}
	return "Not configured: " + strings.Join(names, ", ") + "."
}

// when is as short as it can be without being taken for another day.
func (f Facts) when(t time.Time) string {
	t = t.In(f.To.Location())
	switch distance := f.To.Sub(t).Abs(); {
	case t.Format(time.DateOnly) == f.To.Format(time.DateOnly):
		return t.Format("15:04")
	case distance < 6*24*time.Hour:
		return t.Format("Mon 15:04")
	case distance < 300*24*time.Hour:
		return t.Format("2 Jan 15:04")
	default:
		return t.Format("2 Jan 2006")
	}
}

// section keeps the heading in one item with the first entry, so that no part ends on a heading.
func section(m *message.Message, heading string, lines []message.Line) {
	if len(lines) == 0 {
		return
	}
	m.Paragraph(message.Bold(heading)).Line(lines[0]...)
	for _, line := range lines[1:] {
		m.Item(line...)
	}
}

// capped lets one entry too many stay, as "and 1 more" would take the same room.
func capped(lines []message.Line, limit int) []message.Line {
	if len(lines)-1 <= limit {
		return lines
	}
	return append(lines[:limit:limit], message.Line{message.Textf("and %d more", len(lines)-limit)})
}
