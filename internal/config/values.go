package config

import (
	"errors"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"
	"go.yaml.in/yaml/v3"
)

// Argv is a command and its arguments.
type Argv []string

// parseArgv takes a path, spaces and all, a list in brackets, or words as a shell splits them.
func (l *loader) parseArgv(text string) (Argv, error) {
	if _, err := os.Stat(l.path(text)); err == nil && strings.Contains(text, "/") {
		return Argv{l.path(text)}, nil
	}
	argv, err := shellquote.Split(text)
	if strings.HasPrefix(text, "[") {
		err = yaml.Unmarshal([]byte(text), &argv)
	}
	if err != nil || len(argv) == 0 {
		return nil, errors.New("is not a command; give a path, or a list such as [docker, exec, -i, hermes, python]")
	}
	if strings.Contains(argv[0], "/") {
		argv[0] = l.path(argv[0])
	}
	return argv, nil
}

// Chat is a Telegram chat and, optionally, a topic in it.
type Chat struct {
	// ID is a number, or @name for a public channel. It is empty when no chat is set.
	ID string
	// Thread is zero for no topic.
	Thread int
}

var chatTarget = regexp.MustCompile(`^(?i:telegram:)?\s*(-?\d+|@\w+)(?::(\d{1,9}))?$`)

// UnmarshalText reads telegram:CHAT[:THREAD], with or without the prefix.
func (c *Chat) UnmarshalText(text []byte) error {
	m := chatTarget.FindStringSubmatch(string(text))
	if m == nil {
		return errors.New("is not a chat; write it as telegram:CHAT or telegram:CHAT:THREAD, with the chat's number")
	}
	c.ID = m[1]
	c.Thread, _ = strconv.Atoi(m[2])
	return nil
}

func (c Chat) String() string {
	if c.Thread == 0 {
		return "telegram:" + c.ID
	}
	return "telegram:" + c.ID + ":" + strconv.Itoa(c.Thread)
}

// Approvers are platform:id pairs, such as telegram:1001.
type Approvers []string

var telegramUser = regexp.MustCompile(`^\d+$`)

// UnmarshalText reads a list in which a bare number is a Telegram user.
func (a *Approvers) UnmarshalText(text []byte) error {
	for _, item := range splitList(string(text)) {
		if telegramUser.MatchString(item) {
			item = "telegram:" + item
		}
		platform, id, _ := strings.Cut(item, ":")
		platform = strings.ToLower(platform)
		if platform == "" || id == "" || id == "*" || (platform == "telegram" && !telegramUser.MatchString(id)) {
			return errors.New("is not a list of people; name each by Telegram user number or as platform:id, never *")
		}
		*a = append(*a, platform+":"+id)
	}
	return nil
}
