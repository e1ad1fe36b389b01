package faketelegram

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
)

// A handler runs with the server locked.
var methods = map[string]func(*Server, request) reply{
	"getMe":                  func(_ *Server, r request) reply { return result(r.bot.user()) },
	"getChat":                (*Server).getChat,
	"getUpdates":             (*Server).getUpdates,
	"deleteWebhook":          (*Server).deleteWebhook,
	"getWebhookInfo":         (*Server).getWebhookInfo,
	"sendMessage":            (*Server).sendMessage,
	"editMessageText":        (*Server).editMessage,
	"editMessageReplyMarkup": (*Server).editMessage,
	"deleteMessage":          (*Server).deleteMessage,
	"answerCallbackQuery":    (*Server).answerCallbackQuery,
	"sendChatAction":         (*Server).acceptInChat,
	"sendMessageDraft":       (*Server).acceptInChat,
	"setMessageReaction":     (*Server).acceptInChat,
	"pinChatMessage":         (*Server).acceptInChat,
	"unpinChatMessage":       (*Server).acceptInChat,
	"setMyCommands":          accept,
	"setMyShortDescription":  accept,
}

func accept(*Server, request) reply { return result(true) }

func (s *Server) acceptInChat(r request) reply {
	if refusal, ok := s.reach(r); !ok {
		return refusal
	}
	return result(true)
}

func (s *Server) getChat(r request) reply {
	if refusal, ok := s.reach(r); !ok {
		return refusal
	}
	chat := s.chatObject(r.number("chat_id"))
	maps.Copy(chat, object{"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": object{
		"unlimited_gifts": false, "limited_gifts": false, "unique_gifts": false,
		"premium_subscription": false, "gifts_from_channels": false,
	}})
	return result(chat)
}

func (s *Server) sendMessage(r request) reply {
	if refusal, ok := s.reach(r); !ok {
		return refusal
	}
	m := &Message{Token: r.Token, Chat: r.number("chat_id"), Thread: int(r.number("message_thread_id"))}
	if err := errors.Join(m.setText(r), m.setButtons(r)); err != nil {
		return badRequest("%v", err)
	}
	m.ID = s.nextID()
	s.messages = append(s.messages, m)
	return result(s.messageObject(m, r.bot.user()))
}

func (s *Server) editMessage(r request) reply {
	at := s.find(r)
	if at < 0 {
		return badRequest("message to edit not found")
	}
	old := s.messages[at]
	m := *old
	err := m.setButtons(r)
	if r.Method == "editMessageText" {
		err = errors.Join(err, m.setText(r))
	}
	if err != nil {
		return badRequest("%v", err)
	}
	if m.Markup == old.Markup && slices.Equal(m.Buttons, old.Buttons) {
		return badRequest("message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message")
	}
	m.Edited = true
	*old = m
	return result(s.messageObject(old, r.bot.user()))
}

func (s *Server) deleteMessage(r request) reply {
	at := s.find(r)
	if at < 0 {
		return badRequest("message to delete not found")
	}
	s.messages = slices.Delete(s.messages, at, at+1)
	return result(true)
}

func (s *Server) find(r request) int {
	return slices.IndexFunc(s.messages, func(m *Message) bool {
		return m.Token == r.Token && m.Chat == r.number("chat_id") && m.ID == int(r.number("message_id"))
	})
}

func (m *Message) setText(r request) error {
	parsed, err := parse(r.Params["text"], r.Params["parse_mode"])
	m.Markup, m.Text, m.Links = r.Params["text"], parsed.text, parsed.links
	return err
}

func (m *Message) setButtons(r request) error {
	m.Buttons = nil
	if r.Params["reply_markup"] == "" {
		return nil
	}
	var markup struct {
		Rows [][]Button `json:"inline_keyboard"`
	}
	if json.Unmarshal([]byte(r.Params["reply_markup"]), &markup) != nil {
		return errors.New("can't parse reply keyboard markup JSON object")
	}
	m.Buttons = slices.Concat(markup.Rows...)
	for _, button := range m.Buttons {
		if button.Label == "" || button.Data == "" || len(button.Data) > 64 {
			return errors.New("BUTTON_DATA_INVALID")
		}
	}
	return nil
}
