package telegram_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/message"
	"ngn/internal/telegram"
	"ngn/internal/testrig"
	"ngn/internal/testrig/faketelegram"
)

var (
	person = telegram.Target{Chat: "42"}
	hello  = message.New("Hello")
)

func start(t *testing.T) (*faketelegram.Server, telegram.Options) {
	server := faketelegram.Start(t)
	return server, telegram.Options{Token: server.NewBot(), APIURL: server.URL + "/"}
}

func TestTextArrivesAsWrittenAndWhole(t *testing.T) {
	server, options := start(t)
	const awkward = `<b>List<String></b> &amp; "x" *y* 😀 </pre>` + "\n"
	m := message.New("R&D").Item(message.Link("OPS-1", "https://jira.example/?a=1&b=2")).
		Item(message.Pre(strings.Repeat(awkward, 300))).Button("Approve", "yes")
	for _, part := range m.Split() {
		receipt, err := telegram.New(options).Send(t.Context(), person, part)
		require.NoError(t, err)
		require.NotZero(t, receipt.MessageID)
	}
	got, copies := server.Messages(42), 0
	for _, part := range got {
		copies += strings.Count(part.Text+"\n", awkward)
	}
	require.Equal(t, 300, copies)
	require.Equal(t, []string{"https://jira.example/?a=1&b=2"}, got[0].Links)
	require.Equal(t, []faketelegram.Button{{Label: "Approve", Data: "yes"}}, got[len(got)-1].Buttons)
	require.False(t, server.Polled(options.Token))
}

func TestTopicsAndMovedGroups(t *testing.T) {
	server, options := start(t)
	server.AddGroup(-100, 12)
	server.Migrate(-7, -1009876543210123)
	for _, c := range []struct {
		target telegram.Target
		chat   int64
		thread int
	}{
		{telegram.Target{Chat: "-100", Thread: 12}, -100, 12},
		{telegram.Target{Chat: "-100", Thread: 1}, -100, 0},
		{telegram.Target{Chat: "-7"}, -1009876543210123, 0},
	} {
		receipt, err := telegram.New(options).Send(t.Context(), c.target, message.New(c.target.String()))
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint(c.chat), receipt.To.Chat)
		require.Equal(t, c.thread, server.Await(t, c.chat, c.target.String()).Thread)
	}
}

func TestFailuresNameTheirCauseAndNeverTheToken(t *testing.T) {
	server, options := start(t)
	server.AddGroup(-100, 12)
	server.SetBlocked(options.Token, 43, true)
	check := func(ctx context.Context, options telegram.Options, to telegram.Target, kind fault.Kind, text string) error {
		t.Helper()
		_, err := telegram.New(options).Send(ctx, to, hello)
		require.ErrorContains(t, err, text)
		require.Equal(t, kind, fault.KindOf(err), err)
		require.NotContains(t, fmt.Sprintf("%+v", err), options.Token[11:])
		return err
	}
	failing := func(ctx context.Context, with faketelegram.Failure, kind fault.Kind, text string) error {
		t.Helper()
		server.Fail(faketelegram.Fault{With: with, Times: 1, RetryAfter: 7})
		return check(ctx, options, person, kind, text)
	}
	ctx := t.Context()
	require.Equal(t, 7*time.Second, fault.RetryAfter(failing(ctx, faketelegram.Flood, fault.Unavailable, "wait of 7s")))
	_ = failing(ctx, faketelegram.BadGateway, fault.Unknown, "HTTP 502")
	_ = failing(ctx, faketelegram.Revoked, fault.Unauthorized, "telegram.token")
	_ = failing(ctx, faketelegram.Reset, fault.Unknown, "without a reply")
	_ = check(ctx, options, telegram.Target{Chat: "43"}, fault.Refused, "Unblock it")
	_ = check(ctx, options, telegram.Target{Chat: "-5"}, fault.Refused, "does not know telegram:-5")
	_ = check(ctx, options, telegram.Target{Chat: "-100", Thread: 13}, fault.Refused, "topic")
	_ = check(ctx, telegram.Options{Token: options.Token + "/x y", APIURL: server.URL}, person, fault.Unauthorized, "not a bot token")
	closed := fmt.Sprintf("http://127.0.0.1:%d", testrig.FreePort(t))
	_ = check(ctx, telegram.Options{Token: options.Token, APIURL: closed}, person, fault.Unavailable, "cannot connect")

	for _, reply := range []string{`<html>Sign in to the Wi-Fi</html>`, `{"ok":true,"result":{}}`, `{"ok":true}`} {
		impostor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, reply) }))
		t.Cleanup(impostor.Close)
		_ = check(ctx, telegram.Options{Token: options.Token, APIURL: impostor.URL}, person, fault.Unknown, "telegram.api_url")
	}
	redirect := httptest.NewServer(http.RedirectHandler(server.URL+"/bot"+options.Token+"/sendMessage", http.StatusTemporaryRedirect))
	t.Cleanup(redirect.Close)
	_ = check(ctx, telegram.Options{Token: options.Token, APIURL: redirect.URL}, person, fault.Unknown, "HTTP 307")
	require.Empty(t, server.Messages(42))

	_ = failing(ctx, faketelegram.LostReply, fault.Unknown, "without a reply")
	require.Len(t, server.Messages(42), 1)
}

func TestASendEndsWithItsContext(t *testing.T) {
	server, options := start(t)
	server.Fail(faketelegram.Fault{With: faketelegram.Hang})
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := telegram.New(options).Send(ctx, person, hello)
	require.ErrorContains(t, err, "no answer in time")
}

func TestCheckSendsNothing(t *testing.T) {
	server, options := start(t)
	require.NoError(t, telegram.New(options).Check(t.Context(), person))
	require.ErrorContains(t, telegram.New(options).Check(t.Context(), telegram.Target{Chat: "-5"}), "does not know")
	require.Empty(t, server.Calls("sendMessage"))
}

func TestHermessBotIsNeverPolled(t *testing.T) {
	_, options := start(t)
	_, err := telegram.NewListener(options, options.Token[:11]+"an-older-secret-of-the-same-bot")
	require.ErrorContains(t, err, "Hermes's own bot")
}

func TestTapsAreAnsweredOnceAfterAnOutage(t *testing.T) {
	server, options := start(t)
	server.Fail(faketelegram.Fault{With: faketelegram.Conflict, Method: "getUpdates", Times: 1})
	_, err := telegram.New(options).Send(t.Context(), person, message.New("Change").Button("Approve", "yes:1"))
	require.NoError(t, err)
	listener, err := telegram.NewListener(options, server.NewBot())
	require.NoError(t, err)

	var health []error
	var taps []telegram.Tap
	var running sync.WaitGroup
	listener.Health = func(err error) { health = append(health, err) }
	ctx, stop := context.WithCancel(t.Context())
	running.Go(func() {
		listener.Listen(ctx, func(_ context.Context, tap telegram.Tap) telegram.Answer {
			taps = append(taps, tap)
			return telegram.Answer{Text: strings.Repeat("é", 300), Settled: tap.User == 42}
		})
	})
	require.Equal(t, strings.Repeat("é", 200), server.Tap(t, 99, server.Messages(42)[0], "Approve"))
	server.Tap(t, 42, server.Messages(42)[0], "Approve")
	stop()
	running.Wait()

	require.Equal(t, []telegram.Tap{{User: 99, Data: "yes:1"}, {User: 42, Data: "yes:1"}}, taps)
	require.Empty(t, server.Messages(42)[0].Buttons)
	require.ErrorContains(t, health[0], "another program")
	require.NoError(t, health[1])
}
