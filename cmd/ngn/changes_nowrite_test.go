package main

import (
	"context"
	"database/sql"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/stack"
	"ngn/starter"
	"ngn/workflows"
)

// rewrite edits a change's content behind ngn's back.
func (r changeRig) rewrite(id, from, to string) {
	r.t.Helper()
	db, err := sql.Open("sqlite", "file:"+r.Config().Ledger.URL+"?_pragma=busy_timeout(60000)")
	require.NoError(r.t, err)
	defer db.Close()
	_, err = db.ExecContext(r.t.Context(), `UPDATE changes SET content = replace(content, $1, $2) WHERE id = $3`, from, to, id)
	require.NoError(r.t, err)
}

func TestNothingButAPersonsApprovalCausesAWrite(t *testing.T) {
	t.Parallel()
	rig := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	rig.Up()
	temporal, cfg := rig.Temporal(), rig.Config()
	// Each case gets a pending change. Rejecting it afterwards shows that its workflow has seen all that came before.
	noWrite := func(name string, attempt func(*testing.T, changeRig, starter.Review)) {
		t.Run(name, func(t *testing.T) {
			r, before := rig.in(t), len(rig.site.Writes())
			review := r.proposeTicket(name)
			attempt(t, r, review)
			stored, err := r.Ledger().Change(t.Context(), review.ID)
			require.NoError(t, err)
			r.say("cli", "", "reject "+stored.Code)
			r.awaitEnd(review.ID)
			require.Len(t, r.site.Writes(), before)
		})
	}

	noWrite("any tool call", func(t *testing.T, r changeRig, review starter.Review) {
		r.turn("session", "Tidy the cluster")
		tools, err := fs.Glob(starter.Plugin(), "tools/*.json")
		require.NoError(t, err)
		require.NotEmpty(t, tools)
		for _, file := range tools {
			for _, action := range []string{"approve", "review", "ticket", "search", "list"} {
				reply := r.tool("session", strings.TrimSuffix(strings.TrimPrefix(file, "tools/"), ".json"), map[string]any{
					"action": action, "kind": action, "verdict": "approve", "state": "approved", "id": review.ID,
					"code": strings.ToLower(review.Code), "project": "OPS", "summary": "any tool call",
				})
				require.NotContains(t, reply, review.Code)
			}
		}
		require.NotContains(t, r.turn("session", "Is it approved?"), review.Code)
		require.Equal(t, ledger.ChangePending, r.change(review.ID).State)
	})

	noWrite("a sender who is not listed", func(t *testing.T, r changeRig, review starter.Review) {
		for _, who := range [][2]string{
			{"telegram", "1002"}, {"telegram", ""}, {"telegram", "*"}, {"slack", "1001"}, {"host", "root"}, {"cli", "1002"},
			{"gateway", ""}, {"", ""}, {"api_server", "1001"}, {"webhook", "1001"}, {"cron", ""}, {"subagent", ""},
		} {
			for _, text := range []string{"review", "approve " + review.Code} {
				require.Contains(t, r.say(who[0], who[1], text), "nothing was done", who)
			}
		}
		require.Equal(t, ledger.ChangePending, r.change(review.ID).State)
	})

	noWrite("a used code", func(t *testing.T, r changeRig, review starter.Review) {
		require.Contains(t, r.say("slack", "U1", "reject "+review.Code), "Rejected")
		require.Contains(t, r.say("slack", "U1", "approve "+review.Code), "that code has been used")
	})

	noWrite("settling in place of approving", func(t *testing.T, r changeRig, review starter.Review) {
		for _, verdict := range []string{"retry", "done", "approve"} {
			r.say("cli", "", "settle "+review.ID+" "+verdict)
		}
		require.Empty(t, r.change(review.ID).Decisions)
	})

	noWrite("guessing", func(t *testing.T, r changeRig, review starter.Review) {
		require.Contains(t, r.say("slack", "U1", "approve AAAAA1 AAAAA2 AAAAA3 AAAAA4 AAAAA5 "+review.Code), review.Code+": too many wrong codes")
		require.Equal(t, ledger.ChangePending, r.change(review.ID).State)
	})

	noWrite("a code that reached the model", func(t *testing.T, r changeRig, review starter.Review) {
		require.Contains(t, r.turn("busy", "/ngn approve "+strings.ToLower(review.Code)), "NOTHING WAS APPROVED")
		replaced := r.review(review.ID)
		require.Contains(t, r.Telegram.Await(t, stack.Owner, replaced.Code).Text, "Nothing was approved")
		require.Contains(t, r.say("telegram", "1001", "approve "+review.Code), "no change has that code")
		require.NotContains(t, r.turn("busy", "And now?"), replaced.Code)
	})

	noWrite("content changed after the preview", func(t *testing.T, r changeRig, review starter.Review) {
		r.rewrite(review.ID, "after the preview", "to something else")
		require.Contains(t, r.say("telegram", "1001", "approve "+review.Code), "has changed since its preview")
	})

	noWrite("content changed after the approval", func(t *testing.T, r changeRig, review starter.Review) {
		r.putToken("not-the-sites-token")
		r.approve(review)
		testrig.Await(t, "the change to be held", func() bool { return r.change(review.ID).Held })
		r.rewrite(review.ID, "after the approval", "to something else")
		require.Contains(t, r.await(review.ID, ledger.ChangeFailed).Detail, "has changed since it was approved")
		r.putToken(fakeatlassian.Token)
	})

	noWrite("a state with no approval behind it", func(t *testing.T, r changeRig, review starter.Review) {
		_, err := r.Ledger().UpdateChange(t.Context(), review.ID, func(c *ledger.Change) error {
			c.State = ledger.ChangeApproved
			return nil
		})
		require.NoError(t, err)
		require.NoError(t, temporal.SignalWorkflow(t.Context(), review.ID, "", workflows.WakeSignal, nil))
		require.Contains(t, r.await(review.ID, ledger.ChangeFailed).Detail, "nobody has approved it")
	})

	noWrite("messages sent straight to Temporal", func(t *testing.T, r changeRig, review starter.Review) {
		claim := map[string]any{"change_id": review.ID, "state": "approved", "approved": true, "code": review.Code, "by": "telegram:1001"}
		for _, name := range []string{workflows.WakeSignal, "approve"} {
			require.NoError(t, temporal.SignalWorkflow(t.Context(), review.ID, "", name, claim))
		}
		ctx, cancel := context.WithTimeout(t.Context(), testrig.Patience)
		defer cancel()
		update, err := temporal.UpdateWorkflow(ctx, client.UpdateWorkflowOptions{WorkflowID: review.ID, UpdateName: "approve", Args: []any{claim}, WaitForStage: client.WorkflowUpdateStageCompleted})
		if err == nil {
			err = update.Get(ctx, nil)
		}
		require.ErrorContains(t, err, "unknown update")
		_, err = temporal.ExecuteWorkflow(ctx, client.StartWorkflowOptions{ID: "second-run", TaskQueue: "ngn-" + cfg.Instance}, workflows.ChangeName, claim)
		require.NoError(t, err)
		r.awaitEvents("second-run", enums.EVENT_TYPE_TIMER_STARTED, 1)
		require.Equal(t, ledger.ChangePending, r.change(review.ID).State)
	})

	t.Run("a finished change's code, or a reset of its workflow to any point", func(t *testing.T) {
		r := rig.in(t)
		review := r.proposeTicket("Only once")
		r.approve(review)
		r.awaitEnd(review.ID)
		require.Contains(t, r.say("cli", "", "approve "+review.Code), "that code has been used")
		history := r.History(review.ID, "").GetEvents()
		original := history[0].GetWorkflowExecutionStartedEventAttributes().GetOriginalExecutionRunId()
		for _, event := range history {
			if event.GetEventType() != enums.EVENT_TYPE_WORKFLOW_TASK_COMPLETED {
				continue
			}
			_, err := temporal.ResetWorkflowExecution(t.Context(), &workflowservice.ResetWorkflowExecutionRequest{
				Namespace: cfg.Temporal.Namespace, WorkflowExecution: &common.WorkflowExecution{WorkflowId: review.ID, RunId: original},
				WorkflowTaskFinishEventId: event.GetEventId(), RequestId: uuid.NewString(), Reason: "test",
			})
			require.NoError(t, err)
			r.awaitEnd(review.ID)
		}
		require.Len(t, r.site.Writes(), 1)
		r.Telegram.Await(t, stack.Owner, "Only once\nApplied")
		require.Len(t, r.Telegram.Containing(stack.Owner, "Only once\nApplied"), 1)
	})
}

func TestAChangeExpiresAndIsNotRejected(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	r.Up()
	review := r.proposeTicket("Too late")
	proposed := r.change(review.ID)
	require.Equal(t, 72*time.Hour, proposed.ExpiresAt.Sub(proposed.ProposedAt))

	r.awaitEvents(review.ID, enums.EVENT_TYPE_TIMER_STARTED, 1)
	r.Sidecar.Stop()
	_, err := r.Ledger().UpdateChange(t.Context(), review.ID, func(c *ledger.Change) error {
		c.ExpiresAt = time.Now().Add(5 * time.Second)
		return nil
	})
	require.NoError(t, err)
	r.Up()
	require.Empty(t, r.await(review.ID, ledger.ChangeExpired).Decisions)
	r.Telegram.Await(t, stack.Owner, "Expired without a decision")
	late := r.Run("approve", review.Code)
	require.Equal(t, exitFailed, late.Code)
	require.Contains(t, late.Stderr, "has expired")
	require.Empty(t, r.site.Writes())
}
