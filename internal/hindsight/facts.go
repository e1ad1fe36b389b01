package hindsight

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"ngn/internal/fault"
)

// maxListed is how many of the newest memories are looked through when there is no query.
const maxListed = 500

// Fact is something that Hindsight learned from Hermes's sessions.
type Fact struct {
	// Text has credentials masked.
	Text string
	// At is when it was said.
	At time.Time
	// SessionID is Hermes's session, or empty for a fact that the agent saved with its retain tool.
	SessionID string
}

// Facts returns at most limit distinct facts that were said since the given time: the closest to
// the query first, or the newest first if it is empty. Facts drawn from ngn's own summaries are
// left out, since the ledger has those whole.
func (c *Client) Facts(ctx context.Context, query string, since time.Time, limit int) ([]Fact, error) {
	hits, err := c.search(ctx, query, since)
	if err != nil {
		return nil, err
	}
	var facts []Fact
	seen := map[string]bool{}
	for _, h := range hits {
		if len(facts) >= limit {
			break
		}
		if h.At.Before(since) || seen[h.Text] || h.Type == "observation" || slices.Contains(h.Tags, summaryTag) {
			continue
		}
		seen[h.Text] = true
		facts = append(facts, Fact{Text: clean(h.Text), At: h.At, SessionID: h.sessionID()})
	}
	return facts, nil
}

func (c *Client) search(ctx context.Context, query string, since time.Time) ([]hit, error) {
	if query != "" {
		request := map[string]any{"budget": "mid", "tag_groups": []any{map[string]any{"not": tagged(summaryTag)}}}
		// The window only ranks, but that keeps old facts from crowding out those asked for.
		if now := time.Now(); !since.IsZero() && since.Before(now) {
			request["temporal_window"] = map[string]time.Time{"start": since, "end": now}
		}
		return c.recall(ctx, query, request)
	}
	var reply struct{ Items []hit }
	path := fmt.Sprintf("%s/memories/list?limit=%d", bankPath(c.settings.Bank), maxListed)
	if err := c.call(ctx, http.MethodGet, path, nil, &reply); err != nil {
		return nil, ignoreMissing(err)
	}
	if reply.Items == nil {
		return nil, fault.New(fault.Unavailable, "hindsight: the answer to a listing has no list of memories")
	}
	return reply.Items, nil
}

func (h hit) sessionID() string {
	for _, tag := range h.Tags {
		if id, ok := strings.CutPrefix(tag, "session:"); ok {
			return id
		}
	}
	return ""
}
