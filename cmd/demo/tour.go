package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
)

const introduction = `A tour of ngn, in a temporary home. Your own Hermes is not touched, and no account is needed.

  Real        the ngn binary, its Temporal server and Web UI, and Hermes Agent %s with its store
  Stand-ins   the language model (its lines are scripted), Jira, Confluence and Telegram
  Left out    Hindsight, so similar work comes from ngn's own ledger
`

const oldAge = 45 * 24 * time.Hour

// oldSession has been idle for long enough to be archived.
var oldSession = time.Now().Add(-oldAge).Format("20060102_150405_") + "a1b2c3"

// tour checks each thing that it narrates, so it is a test too.
type tour struct {
	*stack.Stack
	h    *host
	site *fakeatlassian.Site

	chapters int
	session  string
}

// The parts of ngn's JSON that the tour reads.
type (
	work   struct{ ID, State string }
	review struct{ Code string }
)

// takeTour returns the Web UI's address.
func takeTour(h *host, binary string) string {
	fmt.Printf(introduction, testrig.HermesVersion)
	t := prepare(h, binary)
	t.start()
	t.openSession()
	t.approveTicket()
	t.finishSession()
	t.report()
	t.archive()
	t.chapter("At a glance", "To use ngn with your own Hermes: go run ./cmd/ngn up --install")
	t.ngn("ngn is up", "status")
	return t.Config().Temporal.UIURL
}

func prepare(h *host, binary string) *tour {
	if binary == "" {
		say("Building ngn. The first build takes several minutes, as it compiles the Temporal server.")
		binary = filepath.Join(h.TempDir(), "ngn")
		build := exec.CommandContext(h.ctx, "go", "build", "-o", binary, "ngn/cmd/ngn")
		build.Stderr = os.Stderr
		require.NoError(h, build.Run(), "run the tour from ngn's checkout, or give -ngn")
	}
	binary, err := filepath.Abs(binary)
	require.NoError(h, err)
	say("Setting up Hermes. The first run installs it from PyPI into your cache folder.")
	t := &tour{h: h, Stack: stack.New(h, stack.Options{Binary: binary, Telegram: true}), site: fakeatlassian.Start(h)}
	t.Set("instance", "tour")
	t.Set("jira.url", t.site.URL)
	t.Set("jira.email", fakeatlassian.Email)
	t.Set("jira.token", fakeatlassian.Token)
	// The tour shows a brief however slow the machine.
	t.Set("session.brief_timeout", "20s")
	t.site.AddIssue(fakeatlassian.Issue{Summary: "Move the build cache to the new bucket", Status: "In Progress", Updated: time.Now().Add(-3 * time.Hour)})
	t.Store.Add(h, storerig.Session{
		ID: oldSession, Title: "Bastion firewall rules", Age: oldAge, EndReason: "cli_close",
		Messages: storerig.Chat("Why can't I reach the bastion from the VPN?", "The firewall lacks the VPN's new range, 10.40.0.0/16. I added it."),
	})
	return t
}

func (t *tour) start() {
	t.chapter("Start", "ngn adds a plugin and skills to Hermes, and runs all else in one process.")
	t.ngn("Done", "install", "--yes", "--only", "plugin")
	t.show("$ ngn up", t.Up().Output())
	say("The warning is right: the tour runs without Docker, so this agent's terminal has no sandbox.")
}

func (t *tour) openSession() {
	t.chapter("A session and its brief", "Work can be recorded by hand. Here is some from earlier:")
	earlier := stack.JSON[work](t.Stack, "work", "start", "Rotate the TLS certificates on the staging ingress")
	t.ngn("finished", "work", "finish", earlier.ID, "--outcome", "Rotated all but the wildcard", "--decision", "Keep the 90-day lifetime")

	say("A chat's first turn starts a workflow, which looks for similar work before the agent answers.")
	const task = "Renew the wildcard TLS certificate on the staging ingress"
	t.Model.On(task, fakemodel.Say("You rotated the other staging certificates earlier. Resume that work? Do you want a ticket, or any docs?"))
	t.chat(task)
	require.Contains(t.h, t.Model.Turn(t.h, task).User(), earlier.ID, "the brief should offer the earlier work")
}

func (t *tour) approveTicket() {
	t.chapter("A ticket and its approval", "The agent can only propose. The approval code goes to you, and never to the model.")
	const request, summary = "Start afresh, no docs, and make a ticket in OPS", "Renew the staging wildcard certificate"
	t.Model.On(request,
		fakemodel.Call("ngn_work", map[string]any{"answered": []string{"resume", "docs"}}),
		fakemodel.Call("ngn_propose", map[string]any{"kind": "ticket", "project": "OPS", "summary": summary, "body": "It is the last one on the old issuer."}),
		fakemodel.Say("I have proposed the ticket. It is yours to approve."))
	t.chat(request)

	waiting := stack.JSON[[]review](t.Stack, "review")
	require.Len(t.h, waiting, 1)
	code := waiting[0].Code
	t.phone(code)
	require.Empty(t.h, t.site.Writes())
	for _, request := range t.Model.Requests() {
		require.NotContains(t.h, request.Body, code)
	}
	say("Nothing has been written to Jira. You approve in the chat, or at the host:")
	t.ngn("OPS-2", "approve", code)
	issues := t.site.Issues()
	require.Len(t.h, issues, 2)
	t.show("In Jira (stand-in):", fmt.Sprintf("%s  %s  %s", issues[1].Key, issues[1].Status, issues[1].Summary))
}

func (t *tour) finishSession() {
	t.chapter("The summary", "The agent finishes the work. If it never did, an idle timer would save a summary.")
	const request, outcome = "It is renewed. Wrap up", "Renewed the wildcard certificate; all of staging is on the new issuer"
	t.Model.On(request,
		fakemodel.Call("ngn_finish", map[string]any{"outcomes": []string{outcome}, "decisions": []string{"Use DNS validation, since a wildcard needs it"}}),
		fakemodel.Say("The summary is saved."))
	t.chat(request)
	testrig.Await(t.h, "the summary", func() bool { return stack.JSON[work](t.Stack, "work", "show", t.session).State == "finished" })
	t.ngn(outcome, "work", "show", t.session)
}

func (t *tour) report() {
	t.chapter("The daily report", "It goes out at 09:00. Code renders its facts, so it costs no tokens and invents no ticket.")
	say("`ngn report` sends it now.")
	t.OK("report")
	t.phone("OPS-1")
}

func (t *tour) archive() {
	t.chapter("The archive, and a restore", "On Sundays, sessions idle for 30 days leave Hermes's store, each only after its file has been read back.")
	stored := func() bool {
		lineage, err := t.Store.Install().Lineage(t.h.ctx, oldSession)
		require.NoError(t.h, err)
		return len(lineage) > 0
	}
	before := t.Store.Dump(t.h)
	t.ngn("1 session", "archive", "run")
	require.False(t.h, stored())
	say("The session is gone from Hermes, and can still be searched:")
	t.ngn(oldSession, "archive", "search", "bastion")
	t.ngn(oldSession, "archive", "restore", oldSession)
	after := t.Store.Dump(t.h)
	for _, table := range []string{"sessions", "messages"} {
		require.NotEmpty(t.h, before[table])
		require.ElementsMatch(t.h, before[table], after[table])
	}
	say("The tour compared Hermes's sessions and messages with those before the archive: every row is the same.")
}
