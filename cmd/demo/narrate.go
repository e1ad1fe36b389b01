package main

import (
	"fmt"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig/stack"
)

func (t *tour) chapter(title, about string) {
	t.chapters++
	heading := fmt.Sprintf("%d. %s", t.chapters, title)
	fmt.Printf("\n\n%s\n%s\n%s\n", heading, strings.Repeat("─", len(heading)), about)
}

func say(text string) { fmt.Printf("\n%s\n", text) }

// show prints what a program or a service really produced.
func (t *tour) show(caption, text string) {
	fmt.Printf("\n  %s\n", caption)
	for line := range strings.Lines(strings.Trim(strings.ReplaceAll(text, t.UserHome, "~"), "\n")) {
		fmt.Println(strings.TrimRight("  │ "+line, " \n"))
	}
}

// ngn runs a command in view, and checks that it printed the expected text.
func (t *tour) ngn(expected string, args ...string) string {
	output := t.OK(args...)
	t.show("$ ngn "+shellquote.Join(args...), output)
	require.Contains(t.h, output, expected)
	return output
}

// chat runs one turn of the tour's session in view.
func (t *tour) chat(text string) {
	var flags []string
	if t.session != "" {
		flags = []string{"--resume", t.session}
	}
	var reply string
	reply, t.session = t.Chat(text, flags...)
	t.show("You, in hermes chat:", text)
	if _, context, found := strings.Cut(t.Model.Turn(t.h, text).User(), text); found && strings.TrimSpace(context) != "" {
		t.show("ngn adds, for the agent only:", context)
	}
	t.show("The agent (scripted):", reply)
}

// phone waits for a message that holds the text, and shows it.
func (t *tour) phone(text string) {
	t.show("On your phone (Telegram stand-in):", t.Telegram.Await(t.h, stack.Owner, text).Text)
}
