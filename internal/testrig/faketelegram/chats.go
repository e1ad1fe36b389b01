package faketelegram

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"ngn/internal/testrig"
)

// Message is something that a bot sent, as it stands after any edits.
type Message struct {
	ID     int
	Token  string
	Chat   int64
	Thread int
	// Text is what a person sees, and Markup what the bot sent.
	Text    string
	Markup  string
	Links   []string
	Buttons []Button
	Edited  bool
}

// Button is an inline button.
type Button struct {
	Label string `json:"text"`
	Data  string `json:"callback_data"`
}

type group struct {
	topics  []int
	movedTo int64
}

// AddGroup makes a group, whose id is negative, with every bot in it. With topics it is a forum.
func (s *Server) AddGroup(chat int64, topics ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.groups[chat] = &group{topics: topics}
}

// Migrate upgrades a group to a supergroup with a new id.
func (s *Server) Migrate(from, to int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.groups[from], s.groups[to] = &group{movedTo: to}, &group{}
}

// SetBlocked has a person block or unblock a bot, or a group remove or readmit it.
func (s *Server) SetBlocked(token string, chat int64, blocked bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bots[token].blocked[chat] = blocked
}

// Messages returns what bots have sent to a chat, oldest first.
func (s *Server) Messages(chat int64) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []Message
	for _, m := range s.messages {
		if m.Chat == chat {
			found = append(found, *m)
		}
	}
	return found
}

// Containing returns the messages of a chat that show the text, oldest first.
func (s *Server) Containing(chat int64, text string) []Message {
	return slices.DeleteFunc(s.Messages(chat), func(m Message) bool { return !strings.Contains(m.Text, text) })
}

// Await waits for a message in the chat that shows the text, and returns the newest one.
func (s *Server) Await(t testrig.T, chat int64, text string) Message {
	t.Helper()
	var found []Message
	testrig.Await(t, fmt.Sprintf("%q in Telegram chat %d", text, chat), func() bool {
		found = s.Containing(chat, text)
		return len(found) > 0
	})
	return found[len(found)-1]
}

// reach returns the refusal for a request to a chat that the bot cannot write in.
func (s *Server) reach(r request) (refusal reply, ok bool) {
	chat, thread := r.number("chat_id"), int(r.number("message_thread_id"))
	g := s.groups[chat]
	switch {
	case r.Params["chat_id"] == "":
		return badRequest("chat_id is empty"), false
	case chat <= 0 && g == nil:
		return badRequest("chat not found"), false
	case r.bot.blocked[chat] && g == nil:
		return refuse(http.StatusForbidden, "Forbidden: bot was blocked by the user"), false
	case r.bot.blocked[chat]:
		return refuse(http.StatusForbidden, "Forbidden: bot was kicked from the supergroup chat"), false
	case g != nil && g.movedTo != 0:
		refusal = badRequest("group chat was upgraded to a supergroup chat")
		refusal.Parameters = object{"migrate_to_chat_id": g.movedTo}
		return refusal, false
	case r.Method == "sendMessage" && thread != 0 && (thread == 1 || g == nil || !slices.Contains(g.topics, thread)):
		return badRequest("message thread not found"), false
	}
	return reply{}, true
}

func (s *Server) nextID() int {
	s.lastID++
	return s.lastID
}

func (s *Server) chatObject(chat int64) object {
	if g := s.groups[chat]; g != nil {
		return object{"id": chat, "type": "supergroup", "title": "Team", "is_forum": len(g.topics) > 0}
	}
	return object{"id": chat, "type": "private", "first_name": fmt.Sprintf("User%d", chat)}
}

func (s *Server) messageObject(m *Message, from object) object {
	out := object{"message_id": m.ID, "date": time.Now().Unix(), "chat": s.chatObject(m.Chat), "from": from, "text": m.Text}
	if m.Thread != 0 {
		out["message_thread_id"], out["is_topic_message"] = m.Thread, true
	}
	return out
}

func userObject(id int64) object {
	return object{"id": id, "is_bot": false, "first_name": fmt.Sprintf("User%d", id), "username": fmt.Sprintf("user%d", id)}
}

func (b *bot) user() object {
	return object{"id": b.id, "is_bot": true, "first_name": "Bot", "username": fmt.Sprintf("test%d_bot", b.id)}
}
