// Package change holds what a person approves: one write to Jira or Confluence, checked against the
// site and then frozen. The preview and the write are both made from the frozen form alone.
package change

import (
	"encoding/json"
	"fmt"
	"strings"

	"ngn/internal/confluence"
	"ngn/internal/fault"
	"ngn/internal/jira"
	"ngn/internal/markup"
	"ngn/internal/secret"
)

// Kind is what a change does.
type Kind string

// The kinds of change.
const (
	Ticket     Kind = "ticket"
	Comment    Kind = "comment"
	Transition Kind = "transition"
	Page       Kind = "page"
	Section    Kind = "section"
)

// Content is all of a change. Only the field that Kind names is set.
type Content struct {
	Kind Kind `json:"kind"`
	// Site is where it goes, so that a new jira.url cannot send it elsewhere.
	Site       string             `json:"site"`
	Ticket     jira.Ticket        `json:"ticket,omitzero"`
	Comment    jira.Comment       `json:"comment,omitzero"`
	Transition jira.Transition    `json:"transition,omitzero"`
	Page       confluence.Page    `json:"page,omitzero"`
	Section    confluence.Section `json:"section,omitzero"`
}

// Freeze returns the text that is stored, and whose hash an approval names.
func (c Content) Freeze() (string, error) {
	frozen, err := json.Marshal(c)
	return string(frozen), err
}

// Thaw undoes Freeze. It refuses anything that this release could not show in a preview.
func Thaw(frozen string) (content Content, err error) {
	decoder := json.NewDecoder(strings.NewReader(frozen))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&content); err != nil {
		return content, fault.New(fault.Refused, "the change's content cannot be read: %w. Propose it again", err)
	}
	if content.Title() == "" {
		return content, fault.New(fault.Refused, "this ngn knows no change of the kind %.40q. Propose it again", content.Kind)
	}
	return content, nil
}

// Service is the name of the product that such a change is written to.
func (k Kind) Service() string {
	if k == Page || k == Section {
		return "confluence"
	}
	return "jira"
}

// Title is one short line for lists and for workflow history, with anything like a credential masked.
func (c Content) Title() string {
	const limit = 100
	title := map[Kind]string{
		Ticket:     fmt.Sprintf("New ticket in %s: %s", c.Ticket.Project, c.Ticket.Summary),
		Comment:    "Comment on " + c.Comment.Key,
		Transition: fmt.Sprintf("Move %s to %s", c.Transition.Key, c.Transition.To),
		Page:       fmt.Sprintf("New page in %s: %s", c.Page.Space, c.Page.Title),
		Section:    "New section on " + c.Section.PageTitle,
	}[c.Kind]
	return markup.Shorten(secret.Mask(title), limit)
}
