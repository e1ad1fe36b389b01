package hindsight

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"ngn/internal/fault"
	"ngn/internal/similar"
)

// maxDayTags is the widest window that is sent as a filter.
const maxDayTags = 366

// hit is a fact as recall and the list of memories give it.
type hit struct {
	Text       string    `json:"text"`
	DocumentID string    `json:"document_id"`
	Tags       []string  `json:"tags"`
	At         time.Time `json:"mentioned_at"`
	// Type is set in the list only.
	Type   string `json:"fact_type"`
	Scores struct {
		Semantic float64 `json:"semantic"`
	} `json:"scores"`
}

// SimilarWork returns the work, summarised from the day of since to that of now, that is closest
// to the query. Unrelated work is included, for similar.Index.Match to measure the rest against.
func (c *Client) SimilarWork(ctx context.Context, query string, since, now time.Time) ([]similar.Recalled, error) {
	groups := []any{tagged(summaryTag)}
	if now.Sub(since) < maxDayTags*24*time.Hour {
		days := []string{dayTag(now)}
		for day := since.UTC(); day.Before(now); day = day.AddDate(0, 0, 1) {
			days = append(days, dayTag(day))
		}
		groups = append(groups, tagged(days...))
	}
	hits, err := c.recall(ctx, query, map[string]any{
		"tag_groups": groups,
		"budget":     "low",
		"min_scores": map[string]float64{"semantic": 0},
	})
	if err != nil {
		return nil, err
	}
	var recalled []similar.Recalled
	for _, h := range hits {
		id, ours := strings.CutPrefix(h.DocumentID, summaryPrefix)
		if !ours {
			continue
		}
		if i := slices.IndexFunc(recalled, func(r similar.Recalled) bool { return r.ID == id }); i >= 0 {
			recalled[i].Semantic = max(recalled[i].Semantic, h.Scores.Semantic)
		} else {
			recalled = append(recalled, similar.Recalled{ID: id, Semantic: h.Scores.Semantic})
		}
	}
	return recalled, nil
}

// tagged is strict, because a plain match lets in every memory that has no tags.
func tagged(anyOf ...string) map[string]any {
	return map[string]any{"tags": anyOf, "match": "any_strict"}
}

// recall adds to request what every search needs. A query without a word finds nothing.
func (c *Client) recall(ctx context.Context, query string, request map[string]any) ([]hit, error) {
	if query = searchText(query); !hasWord(query) && c.settings.URL != "" {
		return nil, nil
	}
	request["query"] = query
	// The third type, observations, belongs to no document.
	request["types"] = []string{"world", "experience"}
	request["max_tokens"] = 16384
	request["include"] = map[string]any{"entities": nil}
	var reply struct{ Results []hit }
	if err := c.call(ctx, http.MethodPost, bankPath(c.settings.Bank)+"/memories/recall", request, &reply); err != nil {
		return nil, ignoreMissing(err)
	}
	if reply.Results == nil {
		return nil, fault.New(fault.Unavailable, "hindsight: the answer to a recall has no list of results")
	}
	return reply.Results, nil
}
