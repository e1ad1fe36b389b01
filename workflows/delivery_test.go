package workflows_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/worker"

	"ngn/activities"
	"ngn/internal/ledger"
	"ngn/internal/message"
	"ngn/internal/telegram"
	"ngn/internal/testrig"
	"ngn/internal/testrig/faketelegram"
	"ngn/workflows"
)

// postOffice runs deliveries with the real activities and ledger, on a clock that skips the waits.
type postOffice struct {
	*activities.Courier
	t        *testing.T
	telegram *faketelegram.Server
	token    string
	bots     activities.Bots
}

func newPostOffice(t *testing.T) *postOffice {
	t.Parallel()
	l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), "test")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, l.Close()) })
	p := &postOffice{t: t, telegram: faketelegram.Start(t)}
	p.token = p.telegram.NewBot()
	p.bots = activities.Bots{Hermes: p.bot(p.token), To: telegram.Target{Chat: "42"}}
	alerts := &activities.Alerts{Ledger: l, Zone: time.UTC, NewID: rand.Text, Start: func(context.Context, string) error { return nil }}
	p.Courier = &activities.Courier{Ledger: l, Alerts: alerts, Bots: func() activities.Bots { return p.bots }}
	return p
}

func (p *postOffice) bot(token string) *telegram.Bot {
	return telegram.New(telegram.Options{Token: token, APIURL: p.telegram.URL})
}

// send queues a message and runs its workflow to the end.
func (p *postOffice) send(out ledger.Outgoing) (_ ledger.Delivery, took time.Duration) {
	require.NoError(p.t, p.Ledger.QueueDelivery(p.t.Context(), out))
	return p.run(out.ID)
}

func (p *postOffice) run(id string) (_ ledger.Delivery, took time.Duration) {
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env := suite.NewTestWorkflowEnvironment().SetTestTimeout(testrig.Patience)
	env.SetWorkerOptions(worker.Options{Interceptors: []interceptor.WorkerInterceptor{activities.Interceptor()}, DeadlockDetectionTimeout: testrig.Patience})
	env.RegisterActivity(p.Courier)
	env.RegisterActivity(p.Alerts)
	start := env.Now()
	env.ExecuteWorkflow(workflows.Delivery, workflows.DeliveryInput{DeliveryID: id})
	d, err := p.Ledger.Delivery(p.t.Context(), id)
	require.NoError(p.t, err)
	require.Equal(p.t, d.State == ledger.DeliveryFailed, env.GetWorkflowError() != nil, env.GetWorkflowError())
	return d, env.Now().Sub(start)
}

// titles sends what is pending, as the sweep would, and returns the first line of all that has arrived.
func (p *postOffice) titles() (titles []string) {
	pending, err := p.Ledger.PendingDeliveries(p.t.Context())
	require.NoError(p.t, err)
	for _, id := range pending {
		p.run(id)
	}
	for _, m := range p.telegram.Messages(42) {
		title, _, _ := strings.Cut(m.Text, "\n")
		titles = append(titles, title)
	}
	return titles
}

func threeParts() *message.Message {
	m := message.New("Long")
	for i := range 3 {
		m.Item(message.Textf("item %d %s", i+1, strings.Repeat("x", 3000)))
	}
	return m
}

func TestAnOutageOfHoursRepeatsNoConfirmedPart(t *testing.T) {
	p := newPostOffice(t)
	p.telegram.Fail(faketelegram.Fault{With: faketelegram.BadGateway, Containing: "item 2", Times: 130})
	p.telegram.Fail(faketelegram.Fault{With: faketelegram.LostReply, Containing: "item 3", Times: 1})
	d, took := p.send(ledger.Outgoing{ID: "long", Message: threeParts()})
	require.Equal(t, ledger.DeliveryDone, d.State)
	require.Greater(t, took, 6*time.Hour)
	require.Len(t, d.MessageIDs, 3)

	p.send(ledger.Outgoing{ID: "long", Message: message.New("Queued again under the same ID")})
	require.Equal(t, []string{"Long (1/3)", "Long (2/3)", "Long (3/3)", "Long (3/3)"}, p.titles())
}

func TestRetryAfterIsWaitedOut(t *testing.T) {
	p := newPostOffice(t)
	p.telegram.Fail(faketelegram.Fault{With: faketelegram.Flood, RetryAfter: 900, Times: 1})
	d, took := p.send(ledger.Outgoing{ID: "flood", Message: message.New("Hello")})
	require.Equal(t, ledger.DeliveryDone, d.State)
	require.GreaterOrEqual(t, took, 900*time.Second)
	require.Len(t, p.telegram.Calls("sendMessage"), 2)
}

func TestABlockedBotFailsAtOnceAndItsReturnIsTold(t *testing.T) {
	p := newPostOffice(t)
	p.telegram.SetBlocked(p.token, 42, true)
	d, _ := p.send(ledger.Outgoing{ID: "blocked", Message: message.New("Lost")})
	require.Equal(t, ledger.DeliveryFailed, d.State)
	require.Contains(t, d.Problem, "Unblock it")
	require.Len(t, p.telegram.Calls("sendMessage"), 1)
	open, err := p.Ledger.Alerts(t.Context())
	require.NoError(t, err)
	require.Equal(t, "telegram", open[0].Name)

	p.telegram.SetBlocked(p.token, 42, false)
	p.send(ledger.Outgoing{ID: "unblocked", Message: message.New("Hello")})
	require.Equal(t, []string{"Hello", "ngn: telegram works again"}, p.titles())
}

func TestButtonsOnlyEverGoThroughTheSecondBot(t *testing.T) {
	p := newPostOffice(t)
	preview := func(id string) faketelegram.Message {
		p.send(ledger.Outgoing{ID: id, Message: message.New(id).Button("Approve", "yes"), SecondBot: true})
		return p.telegram.Await(t, 42, id)
	}
	require.Empty(t, preview("without").Buttons)

	second := p.telegram.NewBot()
	p.bots.Second = p.bot(second)
	with := preview("working")
	require.Equal(t, second, with.Token)
	require.Len(t, with.Buttons, 1)

	p.telegram.SetBlocked(second, 42, true)
	fallback := preview("refused")
	require.Equal(t, p.token, fallback.Token)
	require.Empty(t, fallback.Buttons)
	require.Contains(t, p.titles(), "ngn: the approval bot is failing")
}

func TestAnAlertIsSentOnceAndSoIsItsRecovery(t *testing.T) {
	p := newPostOffice(t)
	record := func(causes ...string) {
		for _, cause := range causes {
			require.NoError(t, p.Alerts.RecordHealth(t.Context(), activities.Health{Name: "jira", Cause: cause}))
		}
	}
	record("", "down", "down", "still down")
	require.Equal(t, []string{"ngn: jira is failing"}, p.titles())
	record("", "")
	require.Equal(t, []string{"ngn: jira is failing", "ngn: jira works again"}, p.titles())

	record("mended before its alert got out", "")
	require.Equal(t, []string{"ngn: jira works again"}, p.titles()[2:])
	require.Contains(t, p.telegram.Messages(42)[2].Text, "mended before its alert got out")
}

func TestTheHeartbeatFollowsOnlyADeliveredReport(t *testing.T) {
	p := newPostOffice(t)
	var pings, status atomic.Int32
	status.Store(http.StatusOK)
	monitor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		pings.Add(1)
		w.WriteHeader(int(status.Load()))
	}))
	defer monitor.Close()
	p.HeartbeatURL = monitor.URL
	report := func(n int) ledger.DeliveryState {
		d, _ := p.send(ledger.Outgoing{ID: fmt.Sprint("report", n), Message: message.New("Report"), Heartbeat: true})
		return d.State
	}
	p.send(ledger.Outgoing{ID: "summary", Message: message.New("Not a report")})
	report(1)
	report(1)
	require.EqualValues(t, 1, pings.Load())

	status.Store(http.StatusNotFound)
	require.Equal(t, ledger.DeliveryDone, report(2))
	require.Contains(t, p.titles(), "ngn: heartbeat is failing")

	p.telegram.SetBlocked(p.token, 42, true)
	require.Equal(t, ledger.DeliveryFailed, report(3))
	p.bots.Hermes = nil
	require.Equal(t, ledger.DeliveryNotConfigured, report(4))
	require.EqualValues(t, 2, pings.Load())
}
