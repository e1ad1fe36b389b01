package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	tele "gopkg.in/telebot.v3"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

const maxReplyBytes = 8 << 20

var tokenForm = regexp.MustCompile(`^\d+:[\w-]+$`)

// call makes one request. telebot takes no context, hides the status and puts the token in its
// errors, so each request gets its own client, and the failure is worded from what that client saw.
func (b *Bot) call(ctx context.Context, to Target, timeout time.Duration, request func(*tele.Bot) error) error {
	if !tokenForm.MatchString(b.options.Token) {
		return fault.New(fault.Unauthorized, "telegram: %s is not a bot token. Copy it again from @BotFather", b.options.Setting)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	x := &exchange{ctx: ctx, next: b.transport}
	api, err := tele.NewBot(tele.Settings{URL: b.options.APIURL, Token: b.options.Token, Offline: true, Client: &http.Client{Transport: x}})
	if err == nil {
		err = request(api)
	}
	if err == nil {
		return nil
	}
	return b.explain(x, to)
}

// exchange is the transport of one request, and the record of how it went.
type exchange struct {
	ctx  context.Context
	next http.RoundTripper

	connected atomic.Bool
	failure   error
	status    int
	reply     struct {
		OK          bool   `json:"ok"`
		Description string `json:"description"`
		Parameters  struct {
			RetryAfter int   `json:"retry_after"`
			MovedTo    int64 `json:"migrate_to_chat_id"`
		} `json:"parameters"`
	}
}

// RoundTrip passes on only a success, so no redirect is followed and telebot parses no error.
func (x *exchange) RoundTrip(request *http.Request) (*http.Response, error) {
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { x.connected.Store(true) }}
	response, err := x.next.RoundTrip(request.WithContext(httptrace.WithClientTrace(x.ctx, trace)))
	if err != nil {
		x.failure = err
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	x.status, x.failure = response.StatusCode, err
	if err != nil || json.Unmarshal(body, &x.reply) != nil || !x.reply.OK || x.status != http.StatusOK {
		return nil, errors.New("not a success")
	}
	success := *response
	success.Body = io.NopCloser(bytes.NewReader(body))
	return &success, nil
}

type movedError struct{ to int64 }

func (e movedError) Error() string {
	return fmt.Sprintf("the group has a new id. Set telegram.chat to telegram:%d", e.to)
}

func (b *Bot) explain(x *exchange, to Target) error {
	if x.failure != nil {
		cause := secret.Redact(x.failure.Error())
		if errors.Is(x.ctx.Err(), context.DeadlineExceeded) {
			cause = "no answer in time"
		}
		if x.connected.Load() {
			return fault.New(fault.Unknown, "telegram: the connection ended without a reply (%s)", cause)
		}
		return fault.New(fault.Unavailable, "telegram: cannot connect (%s)", cause)
	}
	said := fmt.Sprintf("%.200s", secret.Redact(x.reply.Description))
	switch parameters := x.reply.Parameters; {
	case x.status == 0:
		return fault.New(fault.Invalid, "telegram: telegram.api_url is not a URL")
	case x.status == http.StatusTooManyRequests:
		wait := time.Duration(max(parameters.RetryAfter, 1)) * time.Second
		return fault.New(fault.Unavailable, "telegram: too many messages; it asks for a wait of %s", wait).After(wait)
	case x.status >= http.StatusInternalServerError:
		return fault.New(fault.Unknown, "telegram: the service is down (HTTP %d)", x.status)
	case said == "":
		return fault.New(fault.Unknown, "telegram: the reply (HTTP %d) is not from the Bot API. Check telegram.api_url and any proxy", x.status)
	case parameters.MovedTo != 0:
		return fault.New(fault.Refused, "telegram: %w", movedError{parameters.MovedTo})
	case x.status == http.StatusUnauthorized, x.status == http.StatusNotFound:
		return fault.New(fault.Unauthorized, "telegram: the bot token was refused. Get the current one from @BotFather and set %s", b.options.Setting)
	case x.status == http.StatusConflict:
		return fault.New(fault.Unavailable, "telegram: another program receives this bot's updates. Give %s a bot that nothing else uses", b.options.Setting)
	case x.status == http.StatusForbidden:
		return fault.New(fault.Refused, "telegram: the bot may not write to %s (%s). Unblock it and press Start, or add it to the group", to, said)
	case strings.Contains(said, "chat not found"):
		return fault.New(fault.Refused, "telegram: the bot does not know %s. Write to the bot or add it to the group, or correct telegram.chat", to)
	case strings.Contains(said, "thread not found"), strings.Contains(said, "TOPIC_"):
		return fault.New(fault.Refused, "telegram: the topic of %s is gone or closed. Correct telegram.chat", to)
	default:
		return fault.New(fault.Refused, "telegram: the request was refused (%s)", said)
	}
}
