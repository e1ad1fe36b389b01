// Package report turns the facts of a window of time into the daily report. It reads nothing and
// keeps nothing, so the same facts always give the same text.
package report

import "time"

// Source is a place that facts come from. Its values are stored, and appear in workflow history.
type Source string

// The sources of a report.
const (
	Hermes    Source = "hermes"
	Jira      Source = "jira"
	Hindsight Source = "hindsight"
	Model     Source = "model"
)

// Facts is everything that a report may say. Each source fills its own fields.
type Facts struct {
	// The window is [From, To). Times are shown in To's zone.
	From time.Time `json:"from,omitzero"`
	To   time.Time `json:"to,omitzero"`
	// Due is when a late report should have run; it is zero for one on time.
	Due time.Time `json:"due,omitzero"`

	// Failures are the sources that could not be read, and the open alerts.
	Failures      []Failure `json:"failures,omitempty"`
	NotConfigured []Source  `json:"not_configured,omitempty"`

	Changes  []Change  `json:"changes,omitempty"`
	Work     []Work    `json:"work,omitempty"`
	Sessions []Session `json:"sessions,omitempty"`
	// Activity is the number of sessions in each of the last 14 days, oldest first.
	Activity []int    `json:"activity,omitempty"`
	Tickets  []Ticket `json:"tickets,omitempty"`
	// MoreTickets means that the search had more results than were read.
	MoreTickets bool     `json:"more_tickets,omitempty"`
	Memories    []string `json:"memories,omitempty"`
	// Told is from the report at whose end the window begins, and nil if there is none.
	Told *Told `json:"told,omitempty"`

	// Highlights is the model's paragraph, once CheckHighlights has passed it.
	Highlights string `json:"highlights,omitempty"`
}

// Failure is something that does not work, and why.
type Failure struct {
	// Name is a source or an alert.
	Name  string `json:"name"`
	Cause string `json:"cause"`
}

// Change is a proposed write that waits for the person. It never holds the approval code, because
// the model may read any report.
type Change struct {
	Title string `json:"title"`
	// Unknown means that it was approved, and may or may not have been applied.
	Unknown bool `json:"unknown,omitempty"`
	// Held means that it was approved, and cannot be applied until something is mended.
	Held    bool      `json:"held,omitempty"`
	Expires time.Time `json:"expires,omitzero"`
}

// Work is a piece of work that ended in the window, or that was active in it and is still open.
type Work struct {
	Task      string   `json:"task"`
	Outcome   string   `json:"outcome,omitempty"`
	Open      bool     `json:"open,omitempty"`
	Repos     []string `json:"repos,omitempty"`
	Unpushed  []string `json:"unpushed,omitempty"`
	Ticket    string   `json:"ticket,omitempty"`
	TicketURL string   `json:"ticket_url,omitempty"`
	// Sessions are the ids of its Hermes sessions.
	Sessions []string `json:"sessions,omitempty"`
}

// SessionKind says how a session is reported. The usage of every kind is in the totals.
type SessionKind string

const (
	// Chat is a conversation, which is listed unless it belongs to a piece of work.
	Chat SessionKind = "chat"
	// Cron is a scheduled run, which is only counted.
	Cron SessionKind = "cron"
	// Inner is a subagent, a continuation or a program's call, which is neither listed nor counted.
	Inner SessionKind = "inner"
)

// Session is a Hermes session with a message in the window.
type Session struct {
	ID       string      `json:"id"`
	Kind     SessionKind `json:"kind"`
	Platform string      `json:"platform,omitempty"`
	Title    string      `json:"title,omitempty"`
	// Messages counts those in the window, and AllMessages those of the session's whole life.
	Messages    int `json:"messages"`
	AllMessages int `json:"all_messages"`
	// Usage covers the session's whole life. Before is what it was when the window began, if known.
	Usage  Usage  `json:"usage"`
	Before *Usage `json:"before,omitempty"`
}

// Usage is what a model was used for. Cost is in US dollars, and zero where Hermes knows no price.
type Usage struct {
	Tokens int64   `json:"tokens"`
	Cost   float64 `json:"cost,omitempty"`
}

// Ticket is a Jira ticket that the report's query found.
type Ticket struct {
	Key     string    `json:"key"`
	URL     string    `json:"url"`
	Summary string    `json:"summary"`
	Status  string    `json:"status"`
	Done    bool      `json:"done,omitempty"`
	Updated time.Time `json:"updated"`
}
