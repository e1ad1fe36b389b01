package telegram

import (
	"regexp"
	"strconv"
	"strings"

	"ngn/internal/fault"
)

// Target is a chat, and a topic in it unless Thread is zero.
type Target struct {
	// Chat is a numeric id or an @channel.
	Chat   string
	Thread int
}

var targetForm = regexp.MustCompile(`^(?:telegram:)?(-?[1-9]\d{0,17}|@\w{4,32})(?::(\d{1,9}))?$`)

// ParseTarget reads CHAT[:THREAD], with or without "telegram:" before it.
func ParseTarget(text string) (Target, error) {
	match := targetForm.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return Target{}, fault.New(fault.Invalid,
			"%q is not a Telegram chat. Write telegram:CHAT or telegram:CHAT:THREAD, such as telegram:-1001234567890:12", text)
	}
	target := Target{Chat: match[1]}
	target.Thread, _ = strconv.Atoi(match[2])
	return target, nil
}

func (t Target) String() string {
	if t.Thread == 0 {
		return "telegram:" + t.Chat
	}
	return "telegram:" + t.Chat + ":" + strconv.Itoa(t.Thread)
}
