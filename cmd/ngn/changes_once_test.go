package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"ngn/internal/approval"
	"ngn/internal/change"
	"ngn/internal/ledger"
	"ngn/internal/testrig"
	fake "ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/stack"
	"ngn/starter"
	"ngn/workflows"
)

// everyKind returns one request of each kind, by the operation that writes it.
func (r changeRig) everyKind(name string) map[fake.Op]change.Request {
	key := r.site.AddIssue(fake.Issue{})
	return map[fake.Op]change.Request{
		fake.CreateIssue: {Kind: change.Ticket, Project: "OPS", Summary: name},
		fake.AddComment:  {Kind: change.Comment, Key: key, Body: name},
		fake.MoveIssue:   {Kind: change.Transition, Key: key, To: "Done"},
		fake.CreatePage:  {Kind: change.Page, Title: name, Body: name},
		fake.UpdatePage:  {Kind: change.Section, Page: r.site.AddPage(fake.Page{Title: "Before " + name}), Body: name},
	}
}

// approveEveryKind has each kind's write go wrong in the same way, and returns the changes' IDs.
func (r changeRig) approveEveryKind(name string, fault fake.Fault) (ids []string) {
	for op, request := range r.everyKind(name) {
		fault.Op = op
		r.site.Fail(fault)
		review := r.propose(request)
		r.approve(review)
		ids = append(ids, review.ID)
	}
	return ids
}

func (r changeRig) sends() int {
	return len(r.site.Requests(fake.CreateIssue, fake.AddComment, fake.MoveIssue, fake.CreatePage, fake.UpdatePage))
}

func TestALostAnswerNeverMakesASecondWrite(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	r.Up()
	for name, fault := range map[string]fake.Fault{
		"closed connection": {Applied: true, Drop: true},
		"bad gateway":       {Applied: true, Status: 502},
	} {
		sends, searches := r.sends(), len(r.site.Requests(fake.Search))
		r.site.LagIndex()
		ids := r.approveEveryKind(name, fault)
		testrig.Await(t, "the index to be searched in vain", func() bool { return len(r.site.Requests(fake.Search)) > searches+1 })
		r.site.CatchUp()
		for _, id := range ids {
			require.NotEmpty(t, r.await(id, ledger.ChangeApplied).URL)
		}
		require.Equal(t, sends+5, r.sends(), name)
		require.Equal(t, 1, r.tickets(name))
	}
	require.Len(t, r.site.Requests(fake.AddLabel), 2, "a page that was found still gets its label")
}

func TestManyWorkflowsForOneChangeWriteItOnce(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true})
	r.Up()
	review := r.proposeTicket("Contended")
	starts := starter.Client{Temporal: r.Temporal(), Instance: r.Config().Instance}
	// A change that was sent before is looked for between its reading and its claim. Holding those
	// searches lets every rival read it as approved.
	const rivals = 4
	_, err := r.Ledger().UpdateChange(t.Context(), review.ID, func(c *ledger.Change) error {
		c.SentAt = time.Now()
		return nil
	})
	require.NoError(t, err)
	r.site.Fail(fake.Fault{Op: fake.Search, Times: rivals, Before: func() {
		for len(r.site.Requests(fake.Search)) < rivals && t.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
	}})
	r.site.LagIndex()
	r.approve(review)
	var runs errgroup.Group
	for i := range rivals - 1 {
		runs.Go(func() error {
			run := starter.Run{Workflow: workflows.ChangeName, ID: fmt.Sprint("rival-", i), Input: workflows.ChangeInput{ChangeID: review.ID}}
			return errors.Join(starts.Start(t.Context(), run), starts.Result(t.Context(), run.ID, nil))
		})
	}
	require.NoError(t, runs.Wait())
	r.awaitEnd(review.ID)
	require.Equal(t, 1, r.sends())
}

func TestAKillInMidWriteNeverMakesASecondWrite(t *testing.T) {
	t.Parallel()
	for name, loseEngine := range map[string]bool{"with the engine's file": false, "and without it": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
			r.Up()
			finished, waiting := r.proposeTicket("Finished"), r.proposeTicket("Waiting")
			r.approve(finished)
			r.awaitEnd(finished.ID)
			ids := r.approveEveryKind("Killed", fake.Fault{Applied: true, Hang: true})
			testrig.Await(t, "all writes to be under way", func() bool { return r.sends() == 6 })
			r.Sidecar.Kill()
			if loseEngine {
				files, err := filepath.Glob(filepath.Join(r.Home, "engine*"))
				require.NoError(t, err)
				require.NotEmpty(t, files)
				for _, file := range files {
					require.NoError(t, os.RemoveAll(file))
				}
			}
			r.Up()
			r.approve(waiting)
			for _, id := range append(ids, waiting.ID) {
				r.await(id, ledger.ChangeApplied)
			}
			require.Equal(t, 7, r.sends())
			require.Equal(t, []int{1, 1, 1}, []int{r.tickets("Finished"), r.tickets("Killed"), r.tickets("Waiting")})
		})
	}
}

func TestAnUnknownOutcomeIsLeftToThePerson(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	r.Set("approval.confirm_within", "1s")
	r.Up()
	r.site.LagIndex()
	unknown := func(summary string, applied bool) starter.Review {
		r.site.Fail(fake.Fault{Op: fake.CreateIssue, Applied: applied, Status: 500})
		review := r.proposeTicket(summary)
		r.approve(review)
		r.await(review.ID, ledger.ChangeUnknown)
		r.Telegram.Await(t, stack.Owner, "/ngn settle "+approval.ShortID(review.ID)+" retry")
		return review
	}
	retried, seen, dropped, surfacing := unknown("Retried", false), unknown("Seen", true), unknown("Dropped", false), unknown("Surfacing", true)
	require.Contains(t, r.say("cli", "", "approve "+retried.Code), "that code has been used")
	require.Contains(t, r.say("telegram", "1002", "settle "+retried.ID+" retry"), "not an approver")
	require.Contains(t, r.tool("", "ngn_propose", map[string]any{"kind": "ticket", "project": "OPS", "summary": "Seen"}), "proposed before")
	require.Equal(t, 4, strings.Count(r.say("cli", "", "changes"), "The outcome is unknown"))
	require.Equal(t, 4, r.sends())

	r.OK("settle", approval.ShortID(retried.ID), "retry")
	require.Contains(t, r.say("cli", "", "settle "+seen.ID+" done"), "Settled as applied")
	require.Contains(t, r.say("cli", "", "settle "+dropped.ID+" drop"), "An earlier attempt may have been written")
	require.Len(t, r.await(retried.ID, ledger.ChangeApplied).Decisions, 2)

	r.site.CatchUp()
	r.say("cli", "", "settle "+surfacing.ID+" retry")
	require.NotEmpty(t, r.await(surfacing.ID, ledger.ChangeApplied).URL)
	require.Equal(t, 5, r.sends(), "a retry looks first")
	require.Equal(t, []int{1, 1, 0, 1}, []int{r.tickets("Retried"), r.tickets("Seen"), r.tickets("Dropped"), r.tickets("Surfacing")})
}

func TestAServicesRefusalsAreHeeded(t *testing.T) {
	t.Parallel()
	rig := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	rig.Up()

	t.Run("Retry-After is waited out", func(t *testing.T) {
		r := rig.in(t)
		r.site.Fail(fake.Fault{Op: fake.CreateIssue, Status: 429, Header: map[string]string{"Retry-After": "4"}})
		review := r.proposeTicket("Throttled")
		r.approve(review)
		r.await(review.ID, ledger.ChangeApplied)
		sent := r.site.Requests(fake.CreateIssue)
		require.Len(t, sent, 2)
		require.GreaterOrEqual(t, sent[1].At.Sub(sent[0].At), 4*time.Second)
	})

	t.Run("a permanent refusal gives the service's reason", func(t *testing.T) {
		r, sends := rig.in(t), rig.sends()
		r.site.Fail(fake.Fault{Op: fake.CreateIssue, Status: 400, Body: `{"errors":{"customfield_7":"Choose a <cost centre>."}}`})
		review := r.proposeTicket("Refused")
		r.approve(review)
		r.Telegram.Await(t, stack.Owner, "Failed: jira refused: customfield_7: Choose a <cost centre>. (HTTP 400). Nothing was written.")
		r.awaitEnd(review.ID)
		require.Equal(t, sends+1, r.sends())
	})

	t.Run("a refused token alerts once and holds the changes until it is replaced", func(t *testing.T) {
		r := rig.in(t)
		reviews := []starter.Review{r.proposeTicket("Held 1"), r.proposeTicket("Held 2"), r.proposeTicket("Withdrawn")}
		r.site.SetToken("the-replacement-token")
		r.site.HideLoginFailures()
		sends := r.sends()
		for _, review := range reviews {
			r.approve(review)
		}
		require.Contains(t, r.Telegram.Await(t, stack.Owner, "jira is failing").Text, "was refused. Put a new one in "+filepath.Join(r.Home, ".env")+" as NGN_JIRA_TOKEN")
		testrig.Await(t, "more tries", func() bool { return r.sends() > sends+6 })
		testrig.Await(t, "one change to be withdrawn", func() bool {
			return strings.Contains(r.say("cli", "", "settle "+reviews[2].ID+" drop"), "Dropped. Nothing was written")
		})
		require.Len(t, r.Telegram.Containing(stack.Owner, "was refused"), 1)

		r.putToken("the-replacement-token")
		r.await(reviews[0].ID, ledger.ChangeApplied)
		r.await(reviews[1].ID, ledger.ChangeApplied)
		r.Telegram.Await(t, stack.Owner, "jira works again")
		require.Equal(t, []int{1, 1, 0}, []int{r.tickets("Held 1"), r.tickets("Held 2"), r.tickets("Withdrawn")})
		require.NotContains(t, r.Sidecar.Output(), "the-replacement-token")
	})

	t.Run("a label that fails is added later, to the same page", func(t *testing.T) {
		r := rig.in(t)
		r.site.Fail(fake.Fault{Op: fake.AddLabel, Status: 503, Times: -1})
		review := r.propose(change.Request{Kind: change.Page, Title: "Unlabelled", Body: "Text"})
		r.approve(review)
		r.Telegram.Await(t, stack.Owner, "But it does not have the label ngn-agent")
		r.site.Heal()
		r.awaitEnd(review.ID)
		require.Len(t, r.site.Pages(), 1)
		require.Equal(t, []string{"ngn-agent"}, r.site.Pages()[0].Labels)
	})

	t.Run("a change that is held for long is reported, and after a week given up", func(t *testing.T) {
		r := rig.in(t)
		id := r.site.AddPage(fake.Page{Title: "Being edited", Body: "<p>Old</p>", Draft: "<p>Half a thought</p>"})
		review := r.propose(change.Request{Kind: change.Section, Page: id, Body: "Text"})
		r.approve(review)
		testrig.Await(t, "the change to be held", func() bool { return r.change(review.ID).Held })
		heldFor := func(age time.Duration) {
			_, err := r.Ledger().UpdateChange(t.Context(), review.ID, func(c *ledger.Change) error {
				c.HeldSince = time.Now().Add(-age)
				return nil
			})
			require.NoError(t, err)
			require.NoError(t, r.Temporal().SignalWorkflow(t.Context(), review.ID, "", workflows.WakeSignal, nil))
		}
		heldFor(time.Hour)
		r.Telegram.Await(t, stack.Owner, "Approved, and held: confluence: page "+id+" has unpublished edits")
		heldFor(8 * 24 * time.Hour)
		require.Contains(t, r.await(review.ID, ledger.ChangeFailed).Detail, "held for a week")
		require.Equal(t, "<p>Half a thought</p>", r.site.Page(id).Draft)
	})

	t.Run("an epic that Jira ignores is reported", func(t *testing.T) {
		r := rig.in(t)
		r.site.AddProject(fake.Project{Key: "OPS", DropsParent: true})
		epic := r.site.AddIssue(fake.Issue{Type: "Epic"})
		r.approve(r.propose(change.Request{Kind: change.Ticket, Project: "OPS", Summary: "Orphan", Epic: epic}))
		r.Telegram.Await(t, stack.Owner, "But Jira did not put it under "+epic)
	})
}
