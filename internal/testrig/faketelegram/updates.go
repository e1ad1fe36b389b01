package faketelegram

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

var conflict = refuse(http.StatusConflict,
	"Conflict: terminated by other getUpdates request; make sure that only one bot instance is running")

// From is a person in a chat. A zero Chat means their private chat with the bot.
type From struct {
	User   int64
	Chat   int64
	Thread int
}

type tap struct {
	answered bool
	answer   string
}

// Say has a person send text that the bot receives. Hermes drops whatever was sent before it began
// to poll, so wait for Polled first.
func (s *Server) Say(token string, from From, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if from.Chat == 0 {
		from.Chat = from.User
	}
	m := s.messageObject(&Message{ID: s.nextID(), Chat: from.Chat, Thread: from.Thread, Text: text}, userObject(from.User))
	if strings.HasPrefix(text, "/") {
		m["entities"] = []object{{"type": "bot_command", "offset": 0, "length": len(strings.Fields(text)[0])}}
	}
	s.push(s.bots[token], "message", m)
}

// Tap has a person tap the button whose label holds the text. It waits for the bot to answer the
// tap, and returns what the person is shown.
func (s *Server) Tap(t testrig.T, user int64, m Message, label string) string {
	t.Helper()
	at := slices.IndexFunc(m.Buttons, func(b Button) bool { return strings.Contains(b.Label, label) })
	require.GreaterOrEqual(t, at, 0, "no button %q among %v", label, m.Buttons)

	s.mu.Lock()
	b, id, pending := s.bots[m.Token], strconv.Itoa(s.nextID()), &tap{}
	s.taps[id] = pending
	s.push(b, "callback_query", object{
		"id": id, "from": userObject(user), "message": s.messageObject(&m, b.user()),
		"chat_instance": strconv.FormatInt(m.Chat, 10), "data": m.Buttons[at].Data,
	})
	s.mu.Unlock()

	testrig.Await(t, "the bot to answer a tap", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return pending.answered
	})
	return pending.answer
}

func (s *Server) push(b *bot, kind string, payload object) {
	if len(b.allowed) == 0 || slices.Contains(b.allowed, kind) {
		b.updates = append(b.updates, object{"update_id": s.nextID(), kind: payload})
		b.notify()
	}
}

func (b *bot) notify() {
	close(b.wake)
	b.wake = make(chan struct{})
}

func (s *Server) getUpdates(r request) reply {
	b := r.bot
	if allowed := r.Params["allowed_updates"]; allowed != "" && json.Unmarshal([]byte(allowed), &b.allowed) != nil {
		return badRequest("can't parse allowed_updates")
	}
	b.updates = slices.DeleteFunc(b.updates, func(u object) bool { return u["update_id"].(int) < int(r.number("offset")) })
	b.polls++
	b.notify()
	if poll, wake := b.polls, b.wake; len(b.updates) == 0 {
		s.mu.Unlock()
		select {
		case <-wake:
		case <-time.After(time.Duration(r.number("timeout")) * time.Second):
		case <-r.gone:
		case <-s.done:
		}
		s.mu.Lock()
		if poll != b.polls {
			return conflict
		}
	}
	return result(append([]object{}, b.updates...))
}

func (s *Server) deleteWebhook(r request) reply {
	if strings.EqualFold(r.Params["drop_pending_updates"], "true") {
		r.bot.updates = nil
	}
	return result(true)
}

func (s *Server) getWebhookInfo(r request) reply {
	return result(object{"url": "", "has_custom_certificate": false, "pending_update_count": len(r.bot.updates)})
}

func (s *Server) answerCallbackQuery(r request) reply {
	pending := s.taps[r.Params["callback_query_id"]]
	switch {
	case pending == nil || pending.answered:
		return badRequest("query is too old and response timeout expired or query ID is invalid")
	case utf8.RuneCountInString(r.Params["text"]) > 200:
		return badRequest("MESSAGE_TOO_LONG")
	}
	*pending = tap{answered: true, answer: r.Params["text"]}
	return result(true)
}
