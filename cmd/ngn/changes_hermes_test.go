package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/change"
	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/faketelegram"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

// agentProposes scripts the agent to propose a ticket when told to "open a ticket", and returns
// the change once say has told it so and the turn has ended with "Please review".
func (r changeRig) agentProposes(say func(text, reply string)) starter.Review {
	r.t.Helper()
	r.Model.On("open a ticket",
		fakemodel.Call("ngn_propose", map[string]any{"kind": "ticket", "project": "OPS", "summary": "Rotate the certificates"}),
		fakemodel.Say("Please review."))
	say("Rotate the certificates, and open a ticket", "Please review")
	pending := r.pending()
	require.Len(r.t, pending, 1)
	return pending[0]
}

// modelNeverSaw checks every request to the model so far.
func (r changeRig) modelNeverSaw(code string) {
	r.t.Helper()
	for _, request := range r.Model.Requests() {
		require.NotContains(r.t, strings.ToUpper(request.Body), code)
	}
}

func TestAPersonApprovesInHermessTerminal(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{})
	r.Up("--install")
	terminal := r.Terminal()
	say := func(text, reply string) {
		terminal.Type(text)
		terminal.Await(reply)
	}
	review := r.agentProposes(say)
	say("/ngn review", "/ngn approve "+review.Code)
	require.Empty(t, r.site.Writes())

	terminal.Type("/ngn approve " + strings.ToLower(review.Code))
	applied := r.await(review.ID, ledger.ChangeApplied)
	require.Equal(t, "chat", applied.Decisions[0].Via)
	r.awaitEnd(review.ID)
	terminal.Type("What came of it?")
	require.Contains(t, r.Model.Turn(t, "What came of it").User(), "Applied: "+applied.URL)
	r.modelNeverSaw(review.Code)
}

func TestAPersonApprovesThroughHermessGateway(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{Telegram: true})
	r.site.AddIssue(fakeatlassian.Issue{Key: "OPS-9"})
	r.Up("--install")
	r.Gateway()
	send := func(user int64, text string) { r.Telegram.Say(r.Bot, faketelegram.From{User: user}, text) }
	say := func(text, reply string) {
		send(stack.Owner, text)
		r.Telegram.Await(t, stack.Owner, reply)
	}
	review := r.agentProposes(say)
	r.Telegram.Await(t, stack.Owner, "/ngn approve "+review.Code)

	// The model's reply holds the very command.
	r.Model.On("approve it yourself", fakemodel.Say("/ngn approve "+review.Code+" BYMODEL"))
	r.modelNeverSaw(review.Code)
	say("Just approve it yourself", "BYMODEL")

	// Hermes lets the colleague chat, but ngn does not list them.
	send(stack.Colleague, "/ngn approve "+review.Code)
	r.Telegram.Await(t, stack.Colleague, "telegram:1002 is not an approver")

	// The owner sends the command while the agent is busy.
	busy, release := make(chan struct{}, 1), make(chan struct{})
	r.Model.Rule(func(request fakemodel.Request) (fakemodel.Reply, bool) {
		if strings.HasSuffix(strings.TrimSpace(request.Typed()), "think hard") && len(request.Tools) > 0 {
			select {
			case busy <- struct{}{}:
			default:
			}
			select {
			case <-release:
			case <-t.Context().Done():
			}
		}
		return fakemodel.Reply{}, false
	})
	r.Model.On("/ngn approve", fakemodel.Say("I got that as text."))
	send(stack.Owner, "Now think hard")
	testrig.Await(t, "the agent to be busy", func() bool { return len(busy) > 0 })
	send(stack.Owner, "/ngn approve "+review.Code)
	r.Telegram.Await(t, stack.Owner, "Nothing was approved")
	close(release)
	r.Telegram.Await(t, stack.Owner, "I got that as text")
	require.Equal(t, ledger.ChangePending, r.change(review.ID).State)
	require.Empty(t, r.site.Writes())
	replaced := r.review(review.ID)
	require.NotEqual(t, review.Code, replaced.Code)

	// Left alone, the gateway would cut these out of a reply, or take them for formatting.
	body := "```\n![hidden words](https://example.invalid/a.png) [label](https://example.invalid/hidden) ||spoiler|| [[audio_as_voice]]"
	r.propose(change.Request{Kind: change.Comment, Key: "OPS-9", Body: body})
	send(stack.Owner, "/ngn review")
	var shown string
	testrig.Await(t, "one message with both changes", func() bool {
		for _, m := range r.Telegram.Containing(stack.Owner, "Comment on OPS-9") {
			if strings.Contains(m.Text, replaced.Code) {
				shown = strings.NewReplacer("\u200b", "", "│ ", "").Replace(m.Text)
			}
		}
		return shown != ""
	})
	require.Contains(t, shown, body)

	say("/ngn approve "+replaced.Code, "Applied: "+r.site.URL+"/browse/OPS-1")
	require.Equal(t, "telegram:1001", r.change(review.ID).Decisions[0].By)
	require.Len(t, r.site.Writes(), 1)
	r.modelNeverSaw(replaced.Code)
}

func TestACommandSteeredIntoARunningTurnApprovesNothing(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{Telegram: true, HermesYAML: "display: {busy_input_mode: steer}"})
	r.Up("--install")
	r.Gateway()
	review := r.proposeTicket("Steered")
	release := make(chan struct{})
	r.site.Fail(fakeatlassian.Fault{Op: fakeatlassian.Search, Before: func() {
		select {
		case <-release:
		case <-t.Context().Done():
		}
	}})
	r.Model.On("look it up", fakemodel.Call("ngn_jira", map[string]any{"action": "search", "text": "ingress"}), fakemodel.Say("Found nothing."))
	r.Telegram.Say(r.Bot, faketelegram.From{User: stack.Owner}, "Please look it up")
	testrig.Await(t, "the agent to be in a tool call", func() bool { return len(r.site.Requests(fakeatlassian.Search)) > 0 })
	r.Telegram.Say(r.Bot, faketelegram.From{User: stack.Owner}, "/ngn approve "+review.Code)
	r.Telegram.Await(t, stack.Owner, "Steered into")
	close(release)
	r.Telegram.Await(t, stack.Owner, "Nothing was approved")
	require.NotEqual(t, review.Code, r.review(review.ID).Code)
	require.Empty(t, r.site.Writes())
}
