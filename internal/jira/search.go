package jira

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/markup"
)

const (
	pageSize = 100
	// maxPages stops any listing that a site never ends.
	maxPages    = 50
	issueFields = "summary,status,updated"
)

// Category is the stage of a status. Unlike the names of statuses, it is the same on every site.
type Category string

// Jira's status categories.
const (
	ToDo       Category = "new"
	InProgress Category = "indeterminate"
	Done       Category = "done"
)

// Issue is a ticket as a list shows it.
type Issue struct {
	Key      string    `json:"key"`
	Summary  string    `json:"summary"`
	Status   string    `json:"status"`
	Category Category  `json:"category"`
	Updated  time.Time `json:"updated"`
	URL      string    `json:"url"`
}

// Results are the first issues that a search found.
type Results struct {
	Issues []Issue `json:"issues"`
	// More says that the search has results beyond these.
	More bool `json:"more"`
}

// Search returns at most limit issues. An empty result is one that a signed-in account got.
// Pass every value in jql through atlassian.Quote.
func (c *Client) Search(ctx context.Context, jql string, limit int) (Results, error) {
	found, more, err := c.search(ctx, url.Values{"jql": {jql}, "fields": {issueFields}}, limit)
	if err != nil {
		return Results{}, err
	}
	results := Results{Issues: make([]Issue, len(found)), More: more}
	for i, issue := range found {
		results.Issues[i] = c.issue(issue)
	}
	return results, nil
}

// TextQuery is JQL for the tickets that mention some words, in one project or, if that is empty, in all.
func TextQuery(project, words string) (string, error) {
	// The ~ operator has a syntax of its own inside the quotes, and its index ignores punctuation anyway.
	terms := strings.FieldsFunc(strings.ToLower(markup.Line(words)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '.' && r != '_'
	})
	if len(terms) == 0 {
		return "", fault.New(fault.Invalid, "jira: give at least one word to search for")
	}
	jql := "text ~ " + atlassian.Quote(strings.Join(terms, " ")) + " ORDER BY updated DESC"
	if project == "" {
		return jql, nil
	}
	key, err := ParseProject(project)
	return "project = " + atlassian.Quote(key) + " AND " + jql, err
}

func (c *Client) search(ctx context.Context, query url.Values, limit int) (issues []wireIssue, more bool, err error) {
	if limit < 1 {
		return nil, false, fault.New(fault.Invalid, "jira: a search needs a limit of at least 1")
	}
	query.Set("maxResults", strconv.Itoa(min(limit, pageSize)))
	seenIssues, seenTokens := map[string]bool{}, map[string]bool{}
	for range maxPages {
		var page struct {
			Issues        []wireIssue
			NextPageToken string
		}
		if err := c.get(ctx, "search/jql", query, &page); err != nil {
			return nil, false, err
		}
		for _, issue := range page.Issues {
			if !seenIssues[issue.Key] { // An issue that is updated meanwhile can come twice.
				seenIssues[issue.Key], issues = true, append(issues, issue)
			}
		}
		if more = page.NextPageToken != ""; !more && len(issues) == 0 {
			if _, err := c.site.Account(ctx); err != nil {
				return nil, false, err
			}
		}
		if page.Issues == nil || seenTokens[page.NextPageToken] {
			return nil, false, c.site.Unreadable(http.MethodGet)
		}
		if !more || len(issues) >= limit {
			break
		}
		seenTokens[page.NextPageToken] = true
		query.Set("nextPageToken", page.NextPageToken)
	}
	return issues[:min(len(issues), limit)], more || len(issues) > limit, nil
}

type wireIssue struct {
	Key        string
	Properties map[string]json.RawMessage
	Fields     struct {
		Summary     string
		Status      wireStatus
		Updated     wireTime
		Description markup.Node
		IssueType   wireType
		Assignee    struct{ DisplayName string }
		Parent      struct{ Key string }
		Labels      []string
	}
}

type wireStatus struct {
	ID, Name       string
	StatusCategory struct{ Key Category }
}

// wireTime is Jira's form of a time, whose offset has no colon.
type wireTime struct{ time time.Time }

func (w *wireTime) UnmarshalText(text []byte) (err error) {
	if w.time, err = time.Parse("2006-01-02T15:04:05Z0700", string(text)); err != nil {
		w.time, err = time.Parse(time.RFC3339, string(text))
	}
	return err
}

func (c *Client) issue(wire wireIssue) Issue {
	return Issue{
		Key:      wire.Key,
		Summary:  markup.Line(wire.Fields.Summary),
		Status:   markup.Line(wire.Fields.Status.Name),
		Category: wire.Fields.Status.StatusCategory.Key,
		Updated:  wire.Fields.Updated.time.UTC(),
		URL:      c.BrowseURL(wire.Key),
	}
}
