package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	tele "gopkg.in/telebot.v3"

	"ngn/internal/fault"
)

const (
	longPoll     = 50 * time.Second
	firstBackOff = time.Second
	lastBackOff  = time.Minute
)

// Listener receives the taps on a bot's buttons.
type Listener struct {
	bot *Bot
	// Health, if set, is told the result of each poll: nil, or why it failed.
	Health func(error)
}

// Tap is a press of an inline button. User comes from Telegram and cannot be forged; Data can be
// anything that the person's client chose to send.
type Tap struct {
	User int64
	Data string
}

// Answer is the reply to a tap.
type Answer struct {
	// Text is shown to the person who tapped, cut to Telegram's 200 characters.
	Text string
	// Settled takes the buttons off the message.
	Settled bool
}

// NewListener returns a listener for a bot other than Hermes's, whose token it is given to compare:
// a second poller would take Hermes's messages away from it.
func NewListener(options Options, hermesToken string) (*Listener, error) {
	bot := New(options)
	id, _, _ := strings.Cut(options.Token, ":")
	if strings.HasPrefix(hermesToken, id+":") {
		return nil, fault.New(fault.Invalid,
			"telegram: %s is Hermes's own bot, and polling it would cut Hermes off. Make a second bot with @BotFather", bot.options.Setting)
	}
	return &Listener{bot: bot}, nil
}

// Listen calls handle for each tap, one at a time, until ctx ends. It outlasts every failure by
// backing off. A tap that was handled just before a crash is handled again.
func (l *Listener) Listen(ctx context.Context, handle func(context.Context, Tap) Answer) {
	offset, backOff := 0, firstBackOff
	for {
		updates, err := l.poll(ctx, offset)
		if ctx.Err() != nil {
			return
		}
		if l.Health != nil {
			l.Health(err)
		}
		for _, update := range updates {
			offset = update.ID + 1
			if tap := update.Callback; tap != nil && tap.Sender != nil {
				l.answer(ctx, tap, handle(ctx, Tap{User: tap.Sender.ID, Data: tap.Data}))
			}
		}
		if err == nil {
			backOff = firstBackOff
			continue
		}
		select {
		case <-time.After(max(backOff, fault.RetryAfter(err))):
			backOff = min(2*backOff, lastBackOff)
		case <-ctx.Done():
		}
	}
}

func (l *Listener) poll(ctx context.Context, offset int) ([]tele.Update, error) {
	var reply struct{ Result []tele.Update }
	err := l.bot.call(ctx, Target{}, longPoll+requestTimeout, func(api *tele.Bot) error {
		body, err := api.Raw("getUpdates", map[string]string{
			"offset": strconv.Itoa(offset), "timeout": fmt.Sprint(longPoll.Seconds()), "allowed_updates": `["callback_query"]`,
		})
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &reply)
	})
	return reply.Result, err
}

// answer ignores failures: the tap has had its effect, and Telegram refuses to answer an old one.
func (l *Listener) answer(ctx context.Context, tap *tele.Callback, answer Answer) {
	if answer.Settled && tap.Message != nil && tap.Message.Chat != nil {
		_ = l.bot.call(ctx, Target{}, requestTimeout, func(api *tele.Bot) error {
			_, err := api.Raw("editMessageReplyMarkup", map[string]any{"chat_id": tap.Message.Chat.ID, "message_id": tap.Message.ID})
			return err
		})
	}
	_ = l.bot.call(ctx, Target{}, requestTimeout, func(api *tele.Bot) error {
		_, err := api.Raw("answerCallbackQuery", map[string]any{
			"callback_query_id": tap.ID, "text": fmt.Sprintf("%.200s", answer.Text), "show_alert": !answer.Settled,
		})
		return err
	})
}
