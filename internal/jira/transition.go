package jira

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"ngn/internal/fault"
	"ngn/internal/markup"
)

// Transition is a change of status that is ready to be made.
type Transition struct {
	Key     string `json:"key"`
	Summary string `json:"summary"`
	// ID and Name are the transition's own, in the ticket's workflow.
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	From   string  `json:"from"`
	FromID string  `json:"from_id"`
	To     string  `json:"to"`
	ToID   string  `json:"to_id"`
	Fields []Field `json:"fields,omitempty"`
}

type wireTransition struct {
	ID, Name string
	To       wireStatus
	Fields   map[string]screenField
}

// PlanTransition finds the transition that leads to the named status, or that has that name
// itself, and checks its screen. It writes nothing.
func (c *Client) PlanTransition(ctx context.Context, key, to string, fields map[string]string) (Transition, error) {
	issue, err := c.fetch(ctx, key, issueFields)
	if err != nil {
		return Transition{}, err
	}
	from, to := issue.Fields.Status, markup.Line(to)
	if strings.EqualFold(from.Name, to) {
		return Transition{}, fault.New(fault.Invalid, "jira: %s is already %s", issue.Key, to)
	}
	var open struct{ Transitions []wireTransition }
	if err := c.get(ctx, "issue/"+issue.Key+"/transitions", url.Values{"expand": {"transitions.fields"}}, &open); err != nil {
		return Transition{}, err
	}
	// A transition that keeps the status would leave no way to tell whether it was made.
	moves := slices.DeleteFunc(open.Transitions, func(t wireTransition) bool { return t.To.ID == from.ID })
	at := slices.IndexFunc(moves, func(t wireTransition) bool { return strings.EqualFold(t.To.Name, to) })
	if at < 0 {
		at = slices.IndexFunc(moves, func(t wireTransition) bool { return strings.EqualFold(t.Name, to) })
	}
	if at < 0 {
		var targets []string
		for _, move := range moves {
			targets = append(targets, markup.Line(move.To.Name))
		}
		return Transition{}, fault.New(fault.Invalid, "jira: this account cannot move %s from %s to %q. It can move it to: %s", issue.Key, markup.Line(from.Name), to, list(targets))
	}
	move := moves[at]
	var screen []screenField
	for _, id := range slices.Sorted(maps.Keys(move.Fields)) {
		field := move.Fields[id]
		field.FieldID = id
		screen = append(screen, field)
	}
	filled, err := fill(screen, fields, "comment")
	return Transition{
		Key: issue.Key, Summary: markup.Line(issue.Fields.Summary), ID: move.ID, Name: markup.Line(move.Name),
		From: markup.Line(from.Name), FromID: from.ID, To: markup.Line(move.To.Name), ToID: move.To.ID, Fields: filled,
	}, err
}

// Move makes one attempt at the transition. A ticket that is already there is left alone, and one
// that somebody has moved elsewhere is refused, as that is not the move that was planned.
func (c *Client) Move(ctx context.Context, transition Transition) error {
	issue, err := c.fetch(ctx, transition.Key, "status")
	switch status := issue.Fields.Status; {
	case err != nil || status.ID == transition.ToID:
		return err
	case status.ID != transition.FromID:
		return fault.New(fault.Refused, "jira: %s has moved from %s to %s since this was proposed. Propose it again if it still applies", transition.Key, transition.From, markup.Line(status.Name))
	}
	body := map[string]any{"transition": map[string]string{"id": transition.ID}}
	if len(transition.Fields) > 0 {
		body["fields"] = fieldValues(transition.Fields)
	}
	return c.call(ctx, http.MethodPost, "issue/"+issue.Key+"/transitions", body, nil)
}

// Moved reports whether the ticket is in the status that the transition leads to.
func (c *Client) Moved(ctx context.Context, transition Transition) (bool, error) {
	issue, err := c.fetch(ctx, transition.Key, "status")
	return err == nil && issue.Fields.Status.ID == transition.ToID, err
}
