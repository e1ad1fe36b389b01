package change

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"ngn/internal/confluence"
	"ngn/internal/fault"
	"ngn/internal/jira"
	"ngn/internal/secret"
)

// maxBody keeps a change to what a person can be expected to read before approving it.
const maxBody = 60_000

// Request is a change as the agent or a person asks for it.
type Request struct {
	Kind    Kind   `json:"kind"`
	Project string `json:"project,omitempty"`
	Summary string `json:"summary,omitempty"`
	Epic    string `json:"epic,omitempty"`
	// Key is the ticket to comment on or to move, and To the status to move it to.
	Key string `json:"key,omitempty"`
	To  string `json:"to,omitempty"`
	// Fields holds further values for a ticket or a transition, by field name or id.
	Fields map[string]string `json:"fields,omitempty"`
	Space  string            `json:"space,omitempty"`
	Parent string            `json:"parent,omitempty"`
	// Page is the page that gets a section, and Title a new page's title or a section's heading.
	Page  string `json:"page,omitempty"`
	Title string `json:"title,omitempty"`
	// Body is Markdown.
	Body string `json:"body,omitempty"`
}

// Sites are where changes go. A nil client means that its product is not configured.
type Sites struct {
	Jira       *jira.Client
	Confluence *confluence.Client
	// Space is the default for new pages, and Label is what each of them gets.
	Space, Label string
}

// Need fails with fault.NotConfigured unless the service, "jira" or "confluence", can be used.
func (s Sites) Need(service string) error {
	if s.url(service) == "" {
		return fault.New(fault.NotConfigured, "%[1]s is not configured. Set %[1]s.url, %[1]s.email and %[1]s.token, and restart `ngn up`", service)
	}
	return nil
}

func (s Sites) url(service string) string {
	switch {
	case service == "jira" && s.Jira != nil:
		return s.Jira.URL()
	case service == "confluence" && s.Confluence != nil:
		return s.Confluence.URL()
	}
	return ""
}

// Plan checks a request against the site and returns exactly what would be written. It only reads.
func (s Sites) Plan(ctx context.Context, r Request) (content Content, err error) {
	content.Kind = r.Kind
	if err := cmp.Or(r.check(), s.Need(r.Kind.Service())); err != nil {
		return content, err
	}
	content.Site = s.url(r.Kind.Service())
	switch r.Kind {
	case Ticket:
		content.Ticket, err = s.Jira.PlanTicket(ctx, jira.Draft{Project: r.Project, Summary: r.Summary, Description: r.Body, Epic: r.Epic, Fields: r.Fields})
	case Comment:
		content.Comment, err = s.Jira.PlanComment(ctx, r.Key, r.Body)
	case Transition:
		content.Transition, err = s.Jira.PlanTransition(ctx, r.Key, r.To, r.Fields)
	case Page:
		content.Page, err = s.Confluence.PlanPage(ctx, confluence.Draft{Space: cmp.Or(r.Space, s.Space), Title: r.Title, Body: r.Body, Label: s.Label, Parent: r.Parent})
	case Section:
		content.Section, err = s.Confluence.PlanSection(ctx, r.Page, r.Title, r.Body)
	}
	if text := content.Preview().Plain(); err == nil && secret.Redact(text) != text {
		return content, fault.New(fault.Invalid, "the change holds one of ngn's own credentials. Take it out, and propose again")
	}
	return content, err
}

var arguments = map[Kind]struct{ required, optional []string }{
	Ticket:     {[]string{"project", "summary"}, []string{"body", "epic", "fields"}},
	Comment:    {[]string{"key", "body"}, nil},
	Transition: {[]string{"key", "to"}, []string{"fields"}},
	Page:       {[]string{"title", "body"}, []string{"space", "parent"}},
	Section:    {[]string{"page", "body"}, []string{"title"}},
}

// check refuses an argument that the kind has no use for, as dropping it would lose text in silence.
func (r Request) check() error {
	takes, known := arguments[r.Kind]
	if !known {
		return fault.New(fault.Invalid, "kind must be ticket, comment, transition, page or section")
	}
	given := map[string]string{
		"project": r.Project, "summary": r.Summary, "epic": r.Epic, "key": r.Key, "to": r.To, "space": r.Space, "parent": r.Parent,
		"page": r.Page, "title": r.Title, "body": r.Body, "fields": strings.Join(slices.Collect(maps.Values(r.Fields)), ""),
	}
	size := 0
	for _, name := range slices.Sorted(maps.Keys(given)) {
		empty, required := strings.TrimSpace(given[name]) == "", slices.Contains(takes.required, name)
		if empty && required {
			return fault.New(fault.Invalid, "a %s needs %s", r.Kind, strings.Join(takes.required, " and "))
		}
		if !empty && !required && !slices.Contains(takes.optional, name) {
			return fault.New(fault.Invalid, "a %s takes no %s, only: %s", r.Kind, name, strings.Join(slices.Concat(takes.required, takes.optional), ", "))
		}
		size += len([]rune(given[name]))
	}
	if size > maxBody {
		return fault.New(fault.Invalid, "the change has %d characters, and a person is asked to read at most %d. Shorten it, or propose it in parts", size, maxBody)
	}
	return nil
}
