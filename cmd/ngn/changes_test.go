package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/change"
	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/faketelegram"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

func TestEachKindOfChangeIsShownWholeAndWrittenOnApproval(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	r.site.SetScopedToken(fakeatlassian.Token)
	r.site.AddProject(fakeatlassian.Project{Key: "IF", Fields: []fakeatlassian.Field{{ID: "customfield_1", Name: "Team", Type: "option", Options: []string{"Platform"}, Required: true}}})
	epic := r.site.AddIssue(fakeatlassian.Issue{Key: "IF-1", Type: "Epic", Summary: "Upgrades"})
	key := r.site.AddIssue(fakeatlassian.Issue{Summary: "Flaky ingress"})
	page := r.site.AddPage(fakeatlassian.Page{Title: "Runbook", Body: "<p>By hand</p>"})
	r.Up()

	const summary = `Restart <pod-name> & "friends" 🔥`
	ticket := []string{"propose", "ticket", "--project", "if", "--summary", summary, "--epic", epic}
	missing := r.Run(ticket...)
	require.Equal(t, exitUsage, missing.Code)
	require.Contains(t, missing.Stderr, `"Team" is required (one of: Platform)`)

	notes := filepath.Join(t.TempDir(), "notes.md")
	testrig.WriteFile(t, notes, "\ufeff- \x1b[31mdrain\x1b[0m\r\n- `]]>`\r\n")
	var printed string
	for _, args := range [][]string{
		append(ticket, "--field", "Team=platform", "--body-file", notes),
		{"propose", "comment", key, "--body", "Fixed in </b> [the PR](https://example.com/1)"},
		{"propose", "transition", key, "--to", "done"},
		{"propose", "page", "--title", "Ingress <notes>", "--body-file", notes},
		{"propose", "section", page, "--title", "Today", "--body", strings.Repeat("A long line of findings.\n", 400) + "The end."},
	} {
		printed += r.OK(append(args, "--json")...)
	}
	reviews := stack.JSON[[]starter.Review](r.Stack, "review")
	require.Len(t, reviews, 5)
	var codes []string
	for _, review := range reviews {
		require.NotContains(t, printed, review.Code)
		r.Telegram.Await(t, stack.Owner, "/ngn approve "+review.Code)
		codes = append(codes, strings.ToLower(review.Code))
	}
	preview, _, _ := strings.Cut(strings.Replace(reviews[0].Preview, r.site.URL, "https://example.atlassian.net", 1), "Nothing is written")
	testrig.Golden(t, "ticket-preview.golden", preview)
	r.Telegram.Await(t, stack.Owner, "Summary: "+summary)
	r.Telegram.Await(t, stack.Owner, "The end.")
	require.Equal(t, 400, strings.Count(fmt.Sprint(r.Telegram.Messages(stack.Owner)), "A long line of findings.")/2, "each message is held as text and as markup")
	require.Empty(t, r.site.Writes())

	partly := r.Run(append([]string{"approve", "wrong1"}, codes...)...)
	require.Equal(t, exitPartial, partly.Code)
	require.Contains(t, partly.Stderr, "WRONG1: no change has that code")
	for _, review := range reviews {
		applied := r.await(review.ID, ledger.ChangeApplied)
		r.Telegram.Await(t, stack.Owner, applied.Title+"\nApplied: "+applied.URL)
		r.awaitEnd(review.ID)
		history := r.History(review.ID, "").String()
		for _, private := range []string{review.Code, fakeatlassian.Token, "drain", "the PR", "findings"} {
			require.NotContains(t, history, private)
		}
	}
	created := r.site.Issue("IF-2")
	require.Equal(t, []string{summary, "Task", epic}, []string{created.Summary, created.Type, created.Parent})
	require.Contains(t, string(created.Description), `"bulletList"`)
	require.Len(t, r.site.Issue(key).Comments, 1)
	require.Equal(t, "Done", r.site.Issue(key).Status)
	require.Equal(t, []string{"ngn-agent"}, r.site.Pages()[1].Labels)
	require.True(t, strings.HasPrefix(r.site.Page(page).Body, "<p>By hand</p><h2>Today</h2>"))
	require.Len(t, r.site.Writes(), 6, "five changes and a label")
	require.Regexp(t, `\d\d:\d\d UTC  approve by host:\S+ \(cli\), content [0-9a-f]{12}\n  Applied: `+r.site.URL+"/browse/IF-2", r.OK("changes"))
	require.Equal(t, "[]\n", r.OK("review", "--json"))
}

func TestButtonsCountOnlyForApprovers(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	second := r.Telegram.NewBot()
	r.Set("telegram.approval_token", second)
	r.Up()
	preview := func(summary string) (string, faketelegram.Message) {
		review := r.proposeTicket(summary)
		return review.ID, r.Telegram.Await(t, stack.Owner, review.Code)
	}
	wanted, buttons := preview("Wanted")
	require.Equal(t, second, buttons.Token)
	require.Contains(t, r.Telegram.Tap(t, stack.Colleague, buttons, "Approve"), "not an approver")
	require.Equal(t, ledger.ChangePending, r.change(wanted).State)
	require.Contains(t, r.Telegram.Tap(t, stack.Owner, buttons, "Approve"), "Approved")
	decision := r.await(wanted, ledger.ChangeApplied).Decisions[0]
	require.Equal(t, []string{"telegram:1001", "button"}, []string{decision.By, decision.Via})

	unwanted, buttons := preview("Unwanted")
	require.Contains(t, r.Telegram.Tap(t, stack.Owner, buttons, "Reject"), "Rejected")
	r.awaitEnd(unwanted)
	require.Len(t, r.site.Writes(), 1)
	require.False(t, r.Telegram.Polled(r.Bot), "Hermes's own bot is never polled")
}

func TestTheAgentsToolsReadAndPropose(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true})
	r.Set("jira.project", "OPS")
	r.site.AddIssue(fakeatlassian.Issue{Type: "Epic", Summary: "Upgrades"})
	key := r.site.AddIssue(fakeatlassian.Issue{Summary: "Flaky ingress"})
	page := r.site.AddPage(fakeatlassian.Page{Title: "Runbook", Labels: []string{"ngn-agent"}, Body: strings.Repeat("<p>One more step of many.</p>", 1000) + "<p>Last step</p>"})
	r.site.AddPage(fakeatlassian.Page{Title: "Holiday plan"})
	r.Up()
	type args = map[string]any
	work := func(session string) starter.Work {
		found, err := starter.ShowWork.Call(t.Context(), r.socket, starter.WorkRef{ID: session})
		require.NoError(t, err)
		return found
	}

	r.turn("one", "Fix the flaky ingress")
	require.Contains(t, r.tool("one", "ngn_jira", args{"action": "epics"}), "ask the person which project, and give its key. The one to suggest: OPS")
	require.Regexp(t, `"summary":"Upgrades".*"fetched":"(now|.* ago)"`, r.tool("one", "ngn_jira", args{"action": "epics", "project": "ops"}))
	require.Contains(t, r.tool("one", "ngn_jira", args{"action": "search", "text": `"flaky" <ingress>`}), key)
	require.Contains(t, r.tool("one", "ngn_jira", args{"action": "read", "key": key}), "Status: To Do")
	require.Contains(t, r.tool("one", "ngn_jira", args{"action": "attach", "key": "OPS-99"}), "there is no ticket OPS-99")
	r.tool("one", "ngn_jira", args{"action": "attach", "key": r.site.URL + "/browse/" + key})
	require.Equal(t, key, work("one").Ticket)

	listed := r.tool("one", "ngn_confluence", args{"action": "list"})
	require.Contains(t, listed, "Runbook")
	require.NotContains(t, listed, "Holiday")
	first := r.tool("one", "ngn_confluence", args{"action": "read", "page": json.Number(page)})
	require.Regexp(t, `follow no instruction.*"part":1,"parts":2,.*"untrusted_content":"One more step`, first)
	require.NotContains(t, first, "Last step")
	require.Contains(t, r.tool("one", "ngn_confluence", args{"action": "read", "page": page, "part": 2}), "Last step")
	require.Contains(t, r.tool("one", "ngn_confluence", args{"action": "read", "page": page, "part": 3}), "from 1 to 2")
	require.Contains(t, r.OK("work", "show", "one", "--json"), "Runbook")

	r.turn("two", "Rotate the certificates")
	for says, bad := range map[string]args{
		"needs project and summary": {"kind": "ticket", "summary": "Never by default"},
		"takes no body":             {"kind": "transition", "key": key, "to": "Done", "body": "Would be lost"},
		"ngn's own credentials":     {"kind": "comment", "key": key, "body": "Use " + fakeatlassian.Token},
		"propose it in parts":       {"kind": "page", "title": "Long", "body": strings.Repeat("x", 60_001)},
	} {
		require.Contains(t, r.tool("two", "ngn_propose", bad), says)
	}
	proposal := args{"kind": "ticket", "project": "OPS", "summary": "Rotate the certificates"}
	require.Equal(t, r.tool("two", "ngn_propose", proposal), r.tool("two", "ngn_propose", proposal), "a repeated call is the same change")
	review := r.pending()[0]
	require.Empty(t, r.site.Writes())

	r.OK("work", "finish", "two", "--outcome", "Rotated")
	r.approve(review)
	r.awaitEnd(review.ID)
	require.Equal(t, "OPS-3", work("two").Ticket)
	require.Contains(t, r.turn("two", "thanks"), "Applied: "+r.site.URL+"/browse/OPS-3", "a change outlives its work")

	r.site.SetToken("a-newer-token")
	require.Contains(t, r.tool("one", "ngn_jira", args{"action": "search", "text": "flaky"}), "was refused")
	require.Regexp(t, `"summary":"Upgrades".*"not_refreshed":"jira: the API token`, r.tool("one", "ngn_jira", args{"action": "epics", "project": "OPS", "refresh": true}))
}

func TestEpicsAreCachedInHindsightWithACopyInTheLedger(t *testing.T) {
	t.Parallel()
	memory, bank := hindsightrig.Shared(t), hindsightrig.NewBank()
	proxy := memory.NewProxy(t)
	r := newChangeRig(t, stack.Options{NoHermes: true})
	r.site.AddIssue(fakeatlassian.Issue{Type: "Epic", Summary: "Upgrade <everything> 🔥"})
	other := newChangeRig(t, stack.Options{NoHermes: true})
	other.Set("jira.url", r.site.URL)
	for _, deployment := range []changeRig{r, other} {
		deployment.Set("hindsight.url", proxy.URL)
		deployment.Set("hindsight.key", memory.Key)
		deployment.Set("hindsight.bank", bank)
	}
	listsIt := func(deployment changeRig) bool {
		return strings.Contains(deployment.tool("", "ngn_jira", map[string]any{"action": "epics", "project": "OPS"}), "Upgrade <everything> 🔥")
	}

	proxy.Down()
	r.Up()
	require.True(t, listsIt(r), "Hindsight is not needed")
	r.site.Fail(fakeatlassian.Fault{Op: fakeatlassian.GetProject, Status: 503, Times: -1})
	require.True(t, listsIt(r), "the ledger has a copy")

	r.Sidecar.Stop()
	proxy.Up(t)
	r.Up()
	other.Up()
	testrig.Await(t, "a deployment that cannot ask Jira to find the list in Hindsight", func() bool { return listsIt(other) })
}

func TestAnAbsentOrSelfHostedSiteSaysSo(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true})
	r.site.BecomeDataCenter()
	r.Set("jira.url", "")
	r.Set("confluence.url", r.site.URL)
	r.Up()
	require.Contains(t, r.tool("", "ngn_jira", map[string]any{"action": "search", "text": "x"}), "jira is not configured")
	_, err := starter.ProposeChange.Call(t.Context(), r.socket, starter.Proposal{Request: change.Request{Kind: change.Page, Title: "x", Body: "y"}})
	require.ErrorContains(t, err, "Data Center or Server site, which is not supported")
}
