package report

import (
	"cmp"
	"slices"
	"strings"

	"ngn/internal/message"
)

const maxCause = 300

func (f Facts) failureLines() []message.Line {
	var lines []message.Line
	for _, failure := range f.Failures {
		cause := strings.TrimPrefix(failure.Cause, failure.Name+": ")
		state := " is failing: "
		if slices.Contains([]Source{Hermes, Jira, Hindsight}, Source(failure.Name)) {
			state = " is unavailable: "
		}
		lines = append(lines, message.Line{message.Text("• " + capital(failure.Name) + state + clip(cause, maxCause))})
	}
	return lines
}

func (f Facts) needLines(l layout) []message.Line {
	var stuck, waiting, unpushed []message.Line
	for _, change := range f.Changes {
		switch title := clip(change.Title, l.title); {
		case change.Unknown:
			stuck = append(stuck, message.Line{message.Textf("• Outcome unknown: %s. See ", title), message.Code("/ngn changes")})
		case change.Held:
			stuck = append(stuck, message.Line{message.Textf("• Approved but held up: %s. See ", title), message.Code("/ngn changes")})
		default:
			waiting = append(waiting, message.Line{
				message.Textf("• Approve by %s: %s. See ", f.when(change.Expires), title), message.Code("/ngn review"),
			})
		}
	}
	for _, work := range f.Work {
		if len(work.Unpushed) > 0 {
			unpushed = append(unpushed, message.Line{
				message.Textf("• Not pushed in %s: %s", clip(strings.Join(work.Unpushed, ", "), l.title), clip(work.Task, l.title)),
			})
		}
	}
	return slices.Concat(stuck, waiting, unpushed)
}

// workLines lists finished work, then open work, then the chats that have no record.
func (f Facts) workLines(l layout) []message.Line {
	var finished, open, chats []message.Line
	for _, work := range f.Work {
		if work.Open {
			open = append(open, work.line("still open", l))
		} else {
			finished = append(finished, work.line(clip(work.Outcome, l.detail), l))
		}
	}
	for _, session := range f.chats() {
		title := cmp.Or(clip(session.Title, l.title), "Untitled")
		chats = append(chats, message.Line{message.Textf("• %s (%s, %s)", title, clip(session.Platform, 20), plural(session.Messages, "message"))})
	}
	return slices.Concat(finished, open, chats)
}

func (w Work) line(outcome string, l layout) message.Line {
	line := message.Line{message.Text("• ")}
	if w.Ticket != "" {
		line = append(line, message.Link(w.Ticket, w.TicketURL), message.Text(" "))
	}
	line = append(line, message.Text(cmp.Or(clip(w.Task, l.title), "Untitled")))
	if len(w.Repos) > 0 {
		line = append(line, message.Textf(" (%s)", clip(strings.Join(w.Repos, ", "), l.title)))
	}
	if outcome != "" {
		line = append(line, message.Text(" → "+outcome))
	}
	return line
}

// chats returns the conversations that no listed piece of work accounts for.
func (f Facts) chats() []Session {
	recorded := map[string]bool{}
	for _, work := range f.Work {
		for _, id := range work.Sessions {
			recorded[id] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(f.Sessions), func(s Session) bool { return s.Kind != Chat || recorded[s.ID] })
}

func ticketLines(tickets []Ticket, l layout) []message.Line {
	var lines []message.Line
	for _, ticket := range tickets {
		lines = append(lines, message.Line{
			message.Text("• "), message.Link(ticket.Key, ticket.URL),
			message.Textf(" %s (%s)", clip(ticket.Summary, l.title), clip(ticket.Status, 30)),
		})
	}
	return lines
}

func (f Facts) memoryLines(l layout) []message.Line {
	var lines []message.Line
	for _, memory := range f.fresh(l.memories) {
		lines = append(lines, message.Line{message.Text("• " + clip(memory, l.detail+l.title))})
	}
	return lines
}
