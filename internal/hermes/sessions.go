package hermes

import (
	"context"
	"math"
	"time"
)

// Link says how a session came from its parent.
type Link string

// The kinds of link.
const (
	LinkNone        Link = "none"
	LinkCompression Link = "compression"
	LinkBranch      Link = "branch"
	LinkDelegate    Link = "delegate"
	LinkReset       Link = "reset"
)

// Session describes one of Hermes's sessions. A time that does not apply is zero.
type Session struct {
	ID     string `json:"id"`
	Source string `json:"source"`
	UserID string `json:"user_id"`
	Title  string `json:"title"`
	// Preview is the start of the first user message in the window.
	Preview  string `json:"preview"`
	ParentID string `json:"parent_id"`
	Link     Link   `json:"link"`

	StartedAt     time.Time `json:"started_at"`
	EndedAt       time.Time `json:"ended_at"`
	EndReason     string    `json:"end_reason"`
	LastMessageAt time.Time `json:"last_message_at"`
	// FirstInWindow is the time of the first message in the window.
	FirstInWindow    time.Time `json:"first_in_window"`
	MessagesInWindow int       `json:"messages_in_window"`

	// Messages, the tokens and the cost cover the session's whole life.
	Messages     int     `json:"messages"`
	InputTokens  int64   `json:"input_tokens"`
	OutputTokens int64   `json:"output_tokens"`
	CostUSD      float64 `json:"cost_usd"`
}

// Message is one message, reduced to a few kilobytes of text.
type Message struct {
	Role string `json:"role"`
	Text string `json:"text"`
	// ToolCalls has a line for each call: the tool's name and its arguments.
	ToolCalls string    `json:"tool_calls"`
	At        time.Time `json:"at"`
}

// Sessions returns those that started or had a message in [since, until), oldest first.
func (i Install) Sessions(ctx context.Context, since, until time.Time) ([]Session, error) {
	return i.sessions(ctx, "reads.sessions", args{"since": epochOf(since), "until": epochOf(until)})
}

// Lineage returns a session and then its ancestors, or nothing if it is absent. The window of each
// is its whole life.
func (i Install) Lineage(ctx context.Context, id string) ([]Session, error) {
	return i.sessions(ctx, "reads.lineage", args{"session_id": id})
}

func (i Install) sessions(ctx context.Context, function string, in args) ([]Session, error) {
	rows, err := ask[[]struct {
		Session
		StartedAt     epoch `json:"started_at"`
		EndedAt       epoch `json:"ended_at"`
		LastMessageAt epoch `json:"last_message_at"`
		FirstInWindow epoch `json:"first_in_window"`
	}](ctx, i, function, in)
	var sessions []Session
	for _, row := range rows {
		s := row.Session
		s.StartedAt, s.EndedAt = row.StartedAt.time(), row.EndedAt.time()
		s.LastMessageAt, s.FirstInWindow = row.LastMessageAt.time(), row.FirstInWindow.time()
		sessions = append(sessions, s)
	}
	return sessions, err
}

// Transcript returns the messages of these sessions from since on, in the order they were written:
// the first and the last 300 of them. Compacted turns are included, and undone ones are not.
func (i Install) Transcript(ctx context.Context, ids []string, since time.Time) ([]Message, error) {
	rows, err := ask[[]struct {
		Message
		At epoch `json:"at"`
	}](ctx, i, "reads.transcript", args{"ids": list(ids), "since": epochOf(since)})
	var messages []Message
	for _, row := range rows {
		row.Message.At = row.At.time()
		messages = append(messages, row.Message)
	}
	return messages, err
}

// SessionCounts returns how many sessions Sessions would list between each bound and the next.
func (i Install) SessionCounts(ctx context.Context, bounds []time.Time) ([]int, error) {
	if len(bounds) < 2 {
		return nil, nil
	}
	seconds := make([]epoch, len(bounds))
	for n, bound := range bounds {
		seconds[n] = epochOf(bound)
	}
	return ask[[]int](ctx, i, "reads.counts", args{"bounds": seconds})
}

// epoch is a time as Hermes stores it: seconds since 1970, or zero for none.
type epoch float64

func epochOf(t time.Time) epoch { return epoch(t.Unix()) + epoch(t.Nanosecond())/1e9 }

func (e epoch) time() time.Time {
	// A time in milliseconds, say, must stay in the future and still be fit to print.
	const lastYear = 253370764800
	if e <= 0 {
		return time.Time{}
	}
	return time.UnixMicro(int64(math.Round(float64(min(e, lastYear)) * 1e6))).UTC()
}

// list keeps a nil slice from reaching Python as None.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
