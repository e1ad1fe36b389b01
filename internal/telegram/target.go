package telegram

import "strconv"

// Target is a chat, and a topic in it unless Thread is zero.
type Target struct {
	// Chat is a numeric id or an @channel.
	Chat   string
	Thread int
}

func (t Target) String() string {
	if t.Thread == 0 {
		return "telegram:" + t.Chat
	}
	return "telegram:" + t.Chat + ":" + strconv.Itoa(t.Thread)
}
