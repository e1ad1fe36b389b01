package intake

import (
	"regexp"
	"strings"

	"ngn/internal/similar"
	"ngn/internal/summary"
)

var (
	// notice matches the turns that Hermes writes in the person's name.
	notice = regexp.MustCompile(`^\[(?:(?:IMPORTANT: )?Background process |IMPORTANT: MCP servers |ASYNC DELEGATION |CONTEXT |System: |` +
		`Continuing toward |Your active task list |Session was just handed off )`)
	// Hermes puts these before the person's words, in this order.
	notes   = regexp.MustCompile(`^(?:\[(?:System note: |Note: model was just switched )(?s:.*?)\]\n\n)+`)
	quote   = regexp.MustCompile(`^\[Replying to[a-z ]*: "(?s:.*?)"\]\n\n`)
	speaker = regexp.MustCompile(`^\[[^\]\n]{1,64}\] `)
)

// taskOf returns what the person asked in a turn, fit to store. It is empty for a turn of Hermes's own.
func taskOf(text string) string {
	text = notes.ReplaceAllString(text, "")
	quoted := quote.FindString(text)
	text = skillInstruction(text[len(quoted):])
	// A bracket may be the speaker's name in a group, or part of a task, as in "[prod] Drain the nodes".
	switch said := speaker.ReplaceAllString(text, ""); {
	case notice.MatchString(text), notice.MatchString(said):
		return ""
	case trivial(said):
		return summary.Task(said)
	}
	// "Fix this" means little without its quote, but the title should begin with the person's words.
	return summary.Task(text + "\n\n" + quoted)
}

// skillInstruction unwraps the words after /skill-name, which Hermes puts inside the skill's whole text.
func skillInstruction(text string) string {
	const invoked, typed = "[IMPORTANT: The user has invoked the ", "alongside the skill invocation: "
	if !strings.HasPrefix(text, invoked) {
		return text
	}
	at := strings.LastIndex(text, typed)
	if at < 0 {
		return ""
	}
	text, _, _ = strings.Cut(text[at+len(typed):], "\n\n[Runtime note:")
	return text
}

func trivial(task string) bool { return task == "" || similar.SmallTalk(task) }
