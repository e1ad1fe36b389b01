package jira

import (
	"context"
	"encoding/json"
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

// maxDocument leaves a margin below Jira's limit of 32,767, which it applies to its own form of the text.
const maxDocument = 30_000

// Draft is a ticket as somebody asks for it.
type Draft struct {
	Project, Summary string
	// Description is Markdown.
	Description string
	// Epic is the parent's key, or empty.
	Epic string
	// Fields holds further values by field name or id.
	Fields map[string]string
}

// Ticket is a Task that is ready to be created.
type Ticket struct {
	Project     string  `json:"project"`
	TypeID      string  `json:"type_id"`
	Summary     string  `json:"summary"`
	Description string  `json:"description,omitempty"`
	Epic        string  `json:"epic,omitempty"`
	EpicSummary string  `json:"epic_summary,omitempty"`
	Fields      []Field `json:"fields,omitempty"`
}

// PlanTicket checks a draft against the project's create screen. It writes nothing.
func (c *Client) PlanTicket(ctx context.Context, draft Draft) (ticket Ticket, err error) {
	if ticket.Project, err = ParseProject(draft.Project); err != nil {
		return ticket, err
	}
	if ticket.Summary, ticket.Description = markup.FitTitle(draft.Summary, draft.Description); ticket.Summary == "" {
		return ticket, fault.New(fault.Invalid, "jira: a ticket needs a summary")
	}
	if err := checkSize("description", ticket.Description); err != nil {
		return ticket, err
	}
	if ticket.TypeID, err = c.taskType(ctx, ticket.Project); err != nil {
		return ticket, err
	}
	screen, err := createMeta[screenField](ctx, c, ticket.Project+"/issuetypes/"+url.PathEscape(ticket.TypeID))
	if err != nil {
		return ticket, err
	}
	for _, own := range []struct{ id, name, value string }{{"description", "a description", ticket.Description}, {"parent", "an epic", draft.Epic}} {
		at := slices.IndexFunc(screen, func(field screenField) bool { return field.FieldID == own.id })
		if at < 0 && own.value != "" {
			return ticket, fault.New(fault.Invalid, "jira: a new Task in %s cannot have %s. Propose it without one", ticket.Project, own.name)
		}
		if at >= 0 && own.value == "" && screen[at].Required && !screen[at].HasDefaultValue {
			return ticket, fault.New(fault.Invalid, "jira: %s is required for a Task in %s. Propose it with one", own.name, ticket.Project)
		}
	}
	if ticket.Fields, err = fill(screen, draft.Fields, "project", "issuetype", "summary", "description", "parent"); err != nil || draft.Epic == "" {
		return ticket, err
	}
	epic, err := c.fetch(ctx, draft.Epic, "summary,issuetype")
	if err != nil {
		return ticket, err
	}
	if epic.Fields.IssueType.HierarchyLevel != epicLevel {
		return ticket, fault.New(fault.Invalid, "jira: %s is a %s, and only an epic can be a Task's parent", epic.Key, markup.Line(epic.Fields.IssueType.Name))
	}
	ticket.Epic, ticket.EpicSummary = epic.Key, markup.Line(epic.Fields.Summary)
	return ticket, nil
}

// CreateTicket makes one attempt to create the ticket, with a marker for FindTicket, and returns its key.
func (c *Client) CreateTicket(ctx context.Context, ticket Ticket, marker string) (string, error) {
	fields := fieldValues(ticket.Fields)
	fields["project"] = map[string]string{"key": ticket.Project}
	fields["issuetype"] = map[string]string{"id": ticket.TypeID}
	fields["summary"] = ticket.Summary
	if ticket.Description != "" {
		fields["description"] = markup.FromMarkdown(ticket.Description)
	}
	if ticket.Epic != "" {
		fields["parent"] = map[string]string{"key": ticket.Epic}
	}
	var created struct{ Key string }
	if err := c.call(ctx, http.MethodPost, "issue", map[string]any{"fields": fields, "properties": marked(marker)}, &created); err != nil {
		return "", err
	}
	if !ticketKey.MatchString(created.Key) {
		return "", c.site.Unreadable(http.MethodPost)
	}
	return created.Key, nil
}

// Parent returns the key of a ticket's parent, if any. Jira can accept a parent and not set it.
func (c *Client) Parent(ctx context.Context, key string) (string, error) {
	wire, err := c.fetch(ctx, key, "parent")
	return wire.Fields.Parent.Key, err
}

// FindTicket returns the key of the ticket that was created with the marker after since, or "".
func (c *Client) FindTicket(ctx context.Context, ticket Ticket, marker string, since time.Time) (string, error) {
	// A relative window needs neither the account's time zone nor clocks that agree.
	minutes := int(max(time.Since(since), 0).Minutes()) + 10
	jql := fmt.Sprintf(`project = %s AND created >= "-%dm" ORDER BY created ASC`, atlassian.Quote(ticket.Project), minutes)
	issues, _, err := c.search(ctx, url.Values{"jql": {jql}, "fields": {"summary"}, "properties": {markerKey}}, maxPages*pageSize)
	for _, issue := range issues {
		if isMarker(issue.Properties[markerKey], marker) {
			return issue.Key, nil
		}
	}
	return "", err
}

func (c *Client) taskType(ctx context.Context, project string) (string, error) {
	types, err := createMeta[wireType](ctx, c, project+"/issuetypes")
	if fault.Is(err, fault.NotFound) {
		return "", fault.New(fault.NotFound, "jira: there is no project %s in which this account may create tickets", project)
	}
	if err != nil {
		return "", err
	}
	var names []string
	for _, kind := range types {
		if strings.EqualFold(kind.Name, "Task") || strings.EqualFold(kind.UntranslatedName, "Task") {
			return kind.ID, nil
		}
		names = append(names, markup.Line(kind.Name))
	}
	if _, err := c.site.Account(ctx); err != nil {
		return "", err
	}
	return "", fault.New(fault.Refused, "jira: this account cannot create a Task in %s (its types there: %s). Choose another project, or attach an existing ticket", project, list(names))
}

func createMeta[T any](ctx context.Context, c *Client, path string) ([]T, error) {
	var all []T
	for range maxPages {
		var page struct {
			IssueTypes, Fields []T
			Total              int
		}
		if err := c.get(ctx, "issue/createmeta/"+path, url.Values{"startAt": {strconv.Itoa(len(all))}, "maxResults": {strconv.Itoa(pageSize)}}, &page); err != nil {
			return nil, err
		}
		all = slices.Concat(all, page.IssueTypes, page.Fields)
		if len(all) >= page.Total {
			return all, nil
		}
	}
	return nil, c.site.Unreadable(http.MethodGet)
}

func checkSize(what, markdown string) error {
	encoded, err := json.Marshal(markup.FromMarkdown(markdown))
	if err != nil {
		return fault.New(fault.Invalid, "jira: the %s cannot be encoded: %w", what, err)
	}
	if size := markup.Length(string(encoded)); size > maxDocument {
		return fault.New(fault.Invalid, "jira: the %s takes %d characters with its formatting, and the limit is %d. Shorten it, or put it on a page", what, size, maxDocument)
	}
	return nil
}
