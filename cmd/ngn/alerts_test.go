package main

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"

	"ngn/activities"
	"ngn/internal/change"
	"ngn/internal/ledger"
	"ngn/internal/message"
	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
	"ngn/workflows"
)

func TestAlertsBeginWithTheirCauseAndEndWithIt(t *testing.T) {
	t.Parallel()
	r := newChangeRig(t, stack.Options{NoHermes: true, Telegram: true})
	r.Up()

	schedule := reportSchedule(t, r.Stack)
	require.NoError(t, schedule.Update(t.Context(), client.ScheduleUpdateOptions{DoUpdate: func(in client.ScheduleUpdateInput) (*client.ScheduleUpdate, error) {
		in.Description.Schedule.Action.(*client.ScheduleWorkflowAction).Args = []any{"not an input"}
		return &client.ScheduleUpdate{Schedule: &in.Description.Schedule}, nil
	}}))
	require.NoError(t, schedule.Trigger(t.Context(), client.ScheduleTriggerOptions{}))
	runs := &starter.Client{Temporal: r.Temporal(), Instance: r.Config().Instance}
	testrig.Await(t, "the scheduled run to fail", func() bool {
		run, err := runs.FailedRun(t.Context(), "report")
		return err == nil && run.ID != ""
	})

	page := r.propose(change.Request{Kind: change.Page, Title: "Given up", Body: "Text"})
	r.site.SetToken("the-replacement-token")
	r.approve(page)
	r.Telegram.Await(t, stack.Owner, "confluence is failing")
	testrig.Await(t, "the change to be withdrawn", func() bool { return strings.Contains(r.say("cli", "", "settle "+page.ID+" drop"), "Dropped") })
	r.putToken("the-replacement-token")

	l := r.Ledger()
	_, err := l.OpenAlert(t.Context(), ledger.Alert{Name: activities.HeartbeatAlert, Cause: "a monitor that is no longer set", Since: time.Now()})
	require.NoError(t, err)

	// A start runs the sweeps, which saves waiting for them.
	r.Sidecar.Stop()
	r.Up()
	require.Contains(t, r.Telegram.Await(t, stack.Owner, "report is failing").Text, "the scheduled run failed: unable to decode")
	r.Telegram.Await(t, stack.Owner, "confluence works again")
	testrig.Await(t, "only the report's alert to be open", func() bool {
		open, err := l.Alerts(t.Context())
		return err == nil && len(open) == 1
	})
	runReport(t, r.Stack, workflows.ReportInput{})
	r.Telegram.Await(t, stack.Owner, "report works again")
	require.Len(t, r.Telegram.Containing(stack.Owner, "report is failing"), 1)
	require.Empty(t, r.Telegram.Containing(stack.Owner, "heartbeat"))
}

func TestTheTelegramTokenIsReplacedWithoutARestart(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true, Telegram: true})
	delete(s.Env, "NGN_TELEGRAM_TOKEN")
	settings := filepath.Join(s.Home, ".env")
	testrig.WriteFile(t, settings, "NGN_TELEGRAM_TOKEN=11:revoked-long-ago\n")
	l, waiting := s.Ledger(), message.New("Waiting").Button("Approve", "yes")
	require.NoError(t, l.QueueDelivery(t.Context(), ledger.Outgoing{ID: "waiting", Message: waiting, SecondBot: true}))
	s.Up()
	testrig.Await(t, "the refusal", func() bool {
		d, err := l.Delivery(t.Context(), "waiting")
		return err == nil && strings.Contains(d.Problem, "the bot token was refused")
	})

	testrig.WriteFile(t, settings, "")
	tries := len(s.Telegram.Calls("sendMessage"))
	testrig.Await(t, "the message to outlast a file without a token", func() bool { return len(s.Telegram.Calls("sendMessage")) > tries+1 })

	testrig.WriteFile(t, settings, "NGN_TELEGRAM_TOKEN="+s.Bot+"\nNGN_TELEGRAM_APPROVAL_TOKEN="+s.Telegram.NewBot()+"\n")
	sent := s.Telegram.Await(t, stack.Owner, "Waiting")
	require.Equal(t, s.Bot, sent.Token)
	require.Empty(t, sent.Buttons, "nothing polls an approval bot that was added since the start")
	s.Telegram.Await(t, stack.Owner, "telegram works again")
}
