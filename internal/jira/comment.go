package jira

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"ngn/internal/fault"
	"ngn/internal/markup"
)

// markerKey names the property, unseen by people, that ties a ticket or comment to the change that made it.
const markerKey = "ngn"

type markerValue struct {
	Change string `json:"change"`
}

type property struct {
	Key   string
	Value json.RawMessage
}

func marked(marker string) []map[string]any {
	return []map[string]any{{"key": markerKey, "value": markerValue{Change: marker}}}
}

func isMarker(value json.RawMessage, marker string) bool {
	var found markerValue
	return json.Unmarshal(value, &found) == nil && found.Change == marker
}

// Comment is a comment that is ready to be added.
type Comment struct {
	Key string `json:"key"`
	// Summary is the ticket's, so that a person can tell which ticket is meant.
	Summary string `json:"summary"`
	// Body is Markdown.
	Body string `json:"body"`
}

// PlanComment checks that the ticket exists and that the body fits. It writes nothing.
func (c *Client) PlanComment(ctx context.Context, key, body string) (Comment, error) {
	if body = markup.Body(body); body == "" {
		return Comment{}, fault.New(fault.Invalid, "jira: a comment needs a body")
	}
	if err := checkSize("comment", body); err != nil {
		return Comment{}, err
	}
	issue, err := c.Issue(ctx, key)
	return Comment{Key: issue.Key, Summary: issue.Summary, Body: body}, err
}

// AddComment makes one attempt to add the comment, with a marker for FindComment, and returns its link.
func (c *Client) AddComment(ctx context.Context, comment Comment, marker string) (string, error) {
	var created struct{ ID string }
	body := map[string]any{"body": markup.FromMarkdown(comment.Body), "properties": marked(marker)}
	if err := c.call(ctx, http.MethodPost, "issue/"+url.PathEscape(comment.Key)+"/comment", body, &created); err != nil {
		return "", err
	}
	if created.ID == "" {
		return "", c.site.Unreadable(http.MethodPost)
	}
	return c.commentURL(comment.Key, created.ID), nil
}

// FindComment returns the link of the comment that was added with the marker, or "".
func (c *Client) FindComment(ctx context.Context, comment Comment, marker string) (string, error) {
	start := 0
	for range maxPages {
		page, err := c.comments(ctx, comment.Key, start, pageSize)
		if err != nil {
			return "", err
		}
		for _, found := range page.Comments {
			for _, property := range found.Properties {
				if property.Key == markerKey && isMarker(property.Value, marker) {
					return c.commentURL(comment.Key, found.ID), nil
				}
			}
		}
		if start += len(page.Comments); start >= page.Total {
			break
		}
	}
	return "", nil
}

func (c *Client) commentURL(key, id string) string {
	return c.BrowseURL(key) + "?focusedCommentId=" + url.QueryEscape(id)
}
