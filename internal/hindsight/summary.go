package hindsight

import (
	"context"
	"net/http"
	"regexp"
	"time"

	"ngn/internal/fault"
)

// Hermes keeps each transcript under the bare session id, and a write to that id would erase it.
const (
	summaryPrefix = "ngn-summary:"
	summaryTag    = "ngn:summary"
)

// Summary is the record of a finished piece of work.
type Summary struct {
	WorkID string
	Text   string
	// Day is when the work ended.
	Day time.Time
}

// dayTag stands in for a date filter, which recall lacks.
func dayTag(t time.Time) string { return "ngn:day:" + t.UTC().Format(time.DateOnly) }

// RetainSummary puts a summary in Hermes's bank, with credentials masked, and checks that it is
// there. It is safe to repeat: a summary that is already stored is not written again.
func (c *Client) RetainSummary(ctx context.Context, summary Summary) error {
	it := item{
		ID:        summaryPrefix + summary.WorkID,
		Content:   clean(summary.Text),
		Timestamp: summary.Day.UTC().Format(time.RFC3339),
		Context:   "summary of a finished piece of work",
		Tags:      []string{summaryTag, dayTag(summary.Day)},
	}
	if summary.WorkID == "" || it.Content == "" || summary.Day.IsZero() {
		return fault.New(fault.Invalid, "hindsight: a summary needs a work id, a text and a day")
	}
	doc, err := c.read(ctx, c.settings.Bank, it.ID)
	if ignoreMissing(err) != nil {
		return err
	}
	if doc.holds(it.Content) && doc.Facts > 0 {
		return nil
	}
	if doc, err = c.write(ctx, c.settings.Bank, it); err != nil || doc.Facts > 0 {
		return err
	}
	return c.doubtNoFacts(ctx, doc)
}

// Servers before 0.9 report success, and store no facts, when their language model is down.
var hidesModelFailure = regexp.MustCompile(`^0\.[0-8]\.`)

// doubtNoFacts has an old server asked again, for a day: a thin summary may truly hold no fact.
func (c *Client) doubtNoFacts(ctx context.Context, doc stored) error {
	var server struct {
		Version string `json:"api_version"`
	}
	if err := c.call(ctx, http.MethodGet, "/version", nil, &server); err != nil {
		return err
	}
	if hidesModelFailure.MatchString(server.Version) && time.Since(doc.CreatedAt) < 24*time.Hour {
		return fault.New(fault.Unavailable, "hindsight: the summary was stored but gave no facts. Check the server's language model")
	}
	return nil
}
