package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"

	"ngn/internal/change"
	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

// changeRig is a deployment with a stand-in site, on which only stack.Owner may approve from a chat.
type changeRig struct {
	*stack.Stack
	t      testing.TB
	site   *fakeatlassian.Site
	socket string
}

func newChangeRig(t testing.TB, options stack.Options) changeRig {
	t.Helper()
	site := fakeatlassian.Start(t)
	r := changeRig{Stack: stack.New(t, options), t: t, site: site}
	r.Set("jira.url", site.URL)
	r.Set("jira.email", fakeatlassian.Email)
	r.Set("confluence.space", fakeatlassian.Space)
	r.Set("approval.approvers", "1001,slack:U1,webhook:1001")
	r.putToken(fakeatlassian.Token)
	r.socket = r.Socket()
	return r
}

// in returns the rig for use in a subtest.
func (r changeRig) in(t *testing.T) changeRig {
	r.t = t
	return r
}

func (r changeRig) putToken(token string) {
	path := filepath.Join(r.Home, ".env")
	testrig.WriteFile(r.t, path+".new", "NGN_JIRA_TOKEN="+token+"\n")
	require.NoError(r.t, os.Rename(path+".new", path))
}

// propose returns the new change as the person sees it.
func (r changeRig) propose(request change.Request) starter.Review {
	r.t.Helper()
	proposed, err := starter.ProposeChange.Call(r.t.Context(), r.socket, starter.Proposal{Request: request})
	require.NoError(r.t, err)
	return r.review(proposed.ID)
}

func (r changeRig) proposeTicket(summary string) starter.Review {
	r.t.Helper()
	return r.propose(change.Request{Kind: change.Ticket, Project: "OPS", Summary: summary})
}

func (r changeRig) pending() []starter.Review {
	r.t.Helper()
	reviews, err := starter.ReviewChanges.Call(r.t.Context(), r.socket, starter.None{})
	require.NoError(r.t, err)
	return reviews
}

func (r changeRig) review(id string) starter.Review {
	r.t.Helper()
	reviews := r.pending()
	at := slices.IndexFunc(reviews, func(review starter.Review) bool { return review.ID == id })
	require.GreaterOrEqual(r.t, at, 0, "%s is not pending", id)
	return reviews[at]
}

// say sends a command as the plugin would, and returns what the person is shown.
func (r changeRig) say(platform, sender, text string) string {
	reply, err := starter.RunCommand.Call(r.t.Context(), r.socket, starter.Command{Caller: starter.Caller{Platform: platform, Sender: sender}, Text: text})
	if err != nil {
		return err.Error()
	}
	return reply.Text
}

func (r changeRig) approve(review starter.Review) {
	r.t.Helper()
	r.say("telegram", "1001", "approve "+review.Code)
	require.NotEmpty(r.t, r.change(review.ID).Decisions)
}

// tool calls one of the agent's tools, and returns what the model would read.
func (r changeRig) tool(session, name string, args map[string]any) string {
	route := starter.Route[starter.ToolCall[any], json.RawMessage]("/v1/tools/" + name)
	reply, err := route.Call(r.t.Context(), r.socket, starter.ToolCall[any]{Caller: starter.Caller{SessionID: session, Platform: "cli"}, Args: args})
	if err != nil {
		return err.Error()
	}
	return string(reply)
}

// turn returns what ngn adds to a turn of the session.
func (r changeRig) turn(session, text string) string {
	r.t.Helper()
	caller := starter.Caller{SessionID: session, Platform: "cli"}
	told, err := starter.BeginTurn.Call(r.t.Context(), r.socket, starter.Turn{Caller: caller, Text: text})
	if err == nil && told.BriefWithin > 0 {
		told, err = starter.AwaitBrief.Call(r.t.Context(), r.socket, caller)
	}
	require.NoError(r.t, err)
	return told.Context
}

func (r changeRig) change(id string) starter.Change {
	r.t.Helper()
	changes, err := starter.ListChanges.Call(r.t.Context(), r.socket, starter.ChangeQuery{})
	require.NoError(r.t, err)
	return changes[slices.IndexFunc(changes, func(c starter.Change) bool { return c.ID == id })]
}

func (r changeRig) await(id string, state ledger.ChangeState) (c starter.Change) {
	r.t.Helper()
	testrig.Await(r.t, id+" to be "+string(state), func() bool {
		c = r.change(id)
		return c.State == state || c.State.Final()
	})
	require.Equal(r.t, state, c.State, c.Outcome)
	return c
}

// awaitEvents waits until the newest run of a workflow has at least count events of a type.
func (r changeRig) awaitEvents(workflowID string, kind enums.EventType, count int) {
	r.t.Helper()
	testrig.Await(r.t, workflowID+" to reach "+kind.String(), func() bool {
		seen := 0
		for _, event := range r.History(workflowID, "").GetEvents() {
			if event.GetEventType() == kind {
				seen++
			}
		}
		return seen >= count
	})
}

func (r changeRig) awaitEnd(workflowID string) {
	r.t.Helper()
	r.awaitEvents(workflowID, enums.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED, 1)
}

// tickets counts the tickets with a summary.
func (r changeRig) tickets(summary string) int {
	return len(slices.DeleteFunc(r.site.Issues(), func(issue fakeatlassian.Issue) bool { return issue.Summary != summary }))
}
