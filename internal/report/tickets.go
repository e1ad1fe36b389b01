package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// indexLag is how long an update may take to show in Jira's search.
const indexLag = 15 * time.Minute

// Tickets that the person raised and nobody has taken are still theirs.
const ownTickets = `assignee = currentUser() OR (reporter = currentUser() AND assignee is EMPTY)`

var quotedOrOrdering = regexp.MustCompile(`(?is)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\border\s+by\b.*`)

// TicketQuery narrows the JQL that selects the person's tickets, or the default if it is empty, to
// those that are open or may have been updated in a window that began so long ago. The span is
// relative and too wide, because Jira reads dates to the minute and in the account's own zone.
func TicketQuery(selection string, window time.Duration) string {
	selection = quotedOrOrdering.ReplaceAllStringFunc(selection, func(match string) string {
		if match[0] == '"' || match[0] == '\'' {
			return match
		}
		return ""
	})
	return fmt.Sprintf(`(%s) AND (statusCategory != "Done" OR updated >= "-%dm") ORDER BY updated DESC`,
		cmp.Or(strings.TrimSpace(selection), ownTickets), int((window + 2*indexLag).Minutes()))
}

// tickets returns those updated in the window, and the other open ones, each newest first.
func (f Facts) tickets() (updated, open []Ticket) {
	newest := func(a, b Ticket) int { return b.Updated.Compare(a.Updated) }
	for _, ticket := range slices.SortedStableFunc(slices.Values(f.Tickets), newest) {
		if within(ticket.Updated, f.From, f.To) || f.missed(ticket) {
			updated = append(updated, ticket)
		} else if !ticket.Done {
			open = append(open, ticket)
		}
	}
	return updated, open
}

// missed reports whether an update belonged to the previous report, which ran before Jira's search showed it.
func (f Facts) missed(t Ticket) bool {
	return f.Told != nil && within(t.Updated, f.From.Add(-indexLag), f.From) && !slices.Contains(f.Told.Updates, t.update())
}

func (t Ticket) update() string { return fmt.Sprintf("%s@%d", t.Key, t.Updated.UnixMilli()) }

func within(t, from, to time.Time) bool { return !t.Before(from) && t.Before(to) }
