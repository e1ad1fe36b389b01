// Package telegram sends messages through the Bot API. A Bot only sends, so it can share Hermes's
// token; a Listener polls, so it needs a bot of its own. No error from here holds a token.
package telegram

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	tele "gopkg.in/telebot.v3"

	"ngn/internal/fault"
	"ngn/internal/message"
	"ngn/internal/secret"
)

const (
	requestTimeout = 30 * time.Second
	// A forum's General topic has this id in links and updates, but Telegram refuses it on a send.
	generalTopic = 1
)

// Options say which bot to be and how to reach Telegram.
type Options struct {
	Token string
	// APIURL is the API's root, without "/bot"; empty means Telegram's own.
	APIURL string
	// Proxy is an http, https or socks5 URL; empty means that of the environment.
	Proxy string
	// Setting names the token in errors; empty means telegram.token.
	Setting string
}

// Bot sends as one bot. It is safe for concurrent use.
type Bot struct {
	options   Options
	transport *http.Transport
}

// New returns a bot without calling Telegram.
func New(options Options) *Bot {
	secret.Register(options.Token)
	options.APIURL = strings.TrimRight(cmp.Or(options.APIURL, tele.DefaultApiURL), "/")
	options.Setting = cmp.Or(options.Setting, "telegram.token")
	// Messages are hours apart, and a connection kept that long has often died unnoticed.
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	if options.Proxy != "" {
		transport.Proxy = func(*http.Request) (*url.URL, error) {
			proxy, err := url.Parse(options.Proxy)
			if err != nil {
				return nil, errors.New("the proxy setting is not a URL")
			}
			return proxy, nil
		}
	}
	return &Bot{options: options, transport: transport}
}

// Receipt is Telegram's confirmation of a message.
type Receipt struct {
	MessageID int
	// To differs from the target asked for when its group has become a supergroup.
	To Target
}

// Send sends one of the parts that message.Split returns. After an error of kind fault.Unknown the
// part may have arrived all the same.
func (b *Bot) Send(ctx context.Context, to Target, part *message.Message) (Receipt, error) {
	id, err := b.send(ctx, to, part)
	if moved, ok := errors.AsType[movedError](err); ok {
		to.Chat = strconv.FormatInt(moved.to, 10)
		id, err = b.send(ctx, to, part)
	}
	return Receipt{MessageID: id, To: to}, err
}

func (b *Bot) send(ctx context.Context, to Target, part *message.Message) (id int, err error) {
	options := &tele.SendOptions{ParseMode: tele.ModeHTML, DisableWebPagePreview: true}
	if to.Thread != generalTopic {
		options.ThreadID = to.Thread
	}
	if len(part.Buttons) > 0 {
		var row []tele.InlineButton
		for _, button := range part.Buttons {
			row = append(row, tele.InlineButton{Text: button.Label, Data: button.Data})
		}
		options.ReplyMarkup = &tele.ReplyMarkup{InlineKeyboard: [][]tele.InlineButton{row}}
	}
	err = b.call(ctx, to, requestTimeout, func(api *tele.Bot) error {
		sent, err := api.Send(recipient(to.Chat), part.HTML(), options)
		if sent != nil {
			id = sent.ID
		}
		return err
	})
	if err == nil && id == 0 {
		err = fault.New(fault.Unknown, "telegram: the reply had no message id. Check telegram.api_url")
	}
	return id, err
}

// Check confirms, without sending anything, that the token works and that the bot knows the chat.
func (b *Bot) Check(ctx context.Context, to Target) error {
	return b.call(ctx, to, requestTimeout, func(api *tele.Bot) error {
		_, err := api.Raw("getChat", map[string]string{"chat_id": to.Chat})
		return err
	})
}

type recipient string

func (r recipient) Recipient() string { return string(r) }
