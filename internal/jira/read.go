package jira

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"ngn/internal/atlassian"
	"ngn/internal/fault"
	"ngn/internal/markup"
)

const (
	latestComments = 20
	maxEpics       = 200
	// epicLevel identifies epics whatever a site calls them.
	epicLevel = 1
)

// Detail is a ticket as a person reads it.
type Detail struct {
	Issue
	Type        string
	Parent      string
	Assignee    string
	Labels      []string
	Description string
	// Comments are the latest ones, oldest first, and CommentCount is how many there are in all.
	Comments     []Remark
	CommentCount int
}

// Remark is a comment that is already on a ticket.
type Remark struct {
	Author string
	At     time.Time
	Text   string
}

// Text is all of the ticket as readable text.
func (d Detail) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s: %s\n\n", d.Key, d.Summary)
	for _, fact := range [][2]string{
		{"Type", d.Type}, {"Status", d.Status}, {"Parent", d.Parent}, {"Assignee", d.Assignee},
		{"Labels", strings.Join(d.Labels, ", ")}, {"Updated", d.Updated.Format(time.RFC3339)},
	} {
		if fact[1] != "" {
			fmt.Fprintf(&text, "%s: %s\n", fact[0], markup.Line(fact[1]))
		}
	}
	fmt.Fprintf(&text, "\n%s\n\n## Comments: the latest %d of %d\n", cmp.Or(d.Description, "(no description)"), len(d.Comments), d.CommentCount)
	for _, comment := range d.Comments {
		fmt.Fprintf(&text, "\n### %s, %s\n\n%s\n", markup.Line(comment.Author), comment.At.Format(time.RFC3339), comment.Text)
	}
	return text.String()
}

// Issue returns one ticket, straight from the site's database and not from its search index.
func (c *Client) Issue(ctx context.Context, key string) (Issue, error) {
	wire, err := c.fetch(ctx, key, issueFields)
	return c.issue(wire), err
}

// Read returns a ticket with its description and latest comments as readable text.
func (c *Client) Read(ctx context.Context, key string) (Detail, error) {
	wire, err := c.fetch(ctx, key, issueFields+",description,issuetype,assignee,parent,labels")
	if err != nil {
		return Detail{}, err
	}
	page, err := c.comments(ctx, wire.Key, 0, latestComments)
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{
		Issue: c.issue(wire), Type: wire.Fields.IssueType.Name, Parent: wire.Fields.Parent.Key,
		Assignee: wire.Fields.Assignee.DisplayName, Labels: wire.Fields.Labels,
		Description: wire.Fields.Description.Readable(), CommentCount: page.Total,
	}
	for _, comment := range slices.Backward(page.Comments) {
		detail.Comments = append(detail.Comments, Remark{Author: comment.Author.DisplayName, At: comment.Created.time.UTC(), Text: comment.Body.Readable()})
	}
	return detail, nil
}

// Epics returns a project's open epics, most recently updated first.
func (c *Client) Epics(ctx context.Context, project string) (Results, error) {
	project, err := ParseProject(project)
	if err != nil {
		return Results{}, err
	}
	var wire struct{ IssueTypes []wireType }
	if err := c.get(ctx, "project/"+project, nil, &wire); err != nil {
		return Results{}, err
	}
	if len(wire.IssueTypes) == 0 {
		return Results{}, c.site.Unreadable(http.MethodGet)
	}
	var types []string
	for _, kind := range wire.IssueTypes {
		if kind.HierarchyLevel == epicLevel {
			types = append(types, atlassian.Quote(kind.Name))
		}
	}
	if len(types) == 0 {
		return Results{Issues: []Issue{}}, nil
	}
	jql := "project = " + atlassian.Quote(project) + " AND issuetype in (" + strings.Join(types, ", ") + `) AND statusCategory != "Done" ORDER BY updated DESC`
	return c.Search(ctx, jql, maxEpics)
}

func (c *Client) fetch(ctx context.Context, key, fields string) (wireIssue, error) {
	var wire wireIssue
	key, err := ParseKey(key)
	if err != nil {
		return wire, err
	}
	switch err := c.get(ctx, "issue/"+key, url.Values{"fields": {fields}}, &wire); {
	case fault.Is(err, fault.NotFound):
		return wire, fault.New(fault.NotFound, "jira: there is no ticket %s, or this account may not see it", key)
	case err == nil && !ticketKey.MatchString(wire.Key):
		return wire, c.site.Unreadable(http.MethodGet)
	default:
		return wire, err
	}
}

type wireType struct {
	ID, Name, UntranslatedName string
	HierarchyLevel             int
}

type commentPage struct {
	Total    int
	Comments []struct {
		ID         string
		Author     struct{ DisplayName string }
		Created    wireTime
		Body       markup.Node
		Properties []property
	}
}

// comments returns a page of comments, newest first.
func (c *Client) comments(ctx context.Context, key string, start, limit int) (commentPage, error) {
	var page commentPage
	query := url.Values{"orderBy": {"-created"}, "expand": {"properties"}, "startAt": {strconv.Itoa(start)}, "maxResults": {strconv.Itoa(limit)}}
	err := c.get(ctx, "issue/"+url.PathEscape(key)+"/comment", query, &page)
	return page, err
}
