// Package summary builds and words the record of finished work.
package summary

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ngn/internal/hermes"
	"ngn/internal/ledger"
	"ngn/internal/secret"
	"ngn/internal/similar"
)

const (
	// MaxText is how many characters of a task, an outcome or a decision are kept.
	MaxText = 4000
	// An automatic summary quotes this much of each of its last few replies.
	maxQuote, maxQuotes = 600, 3
)

// Clean makes text fit to store: masked, free of control characters, and cut to limit characters.
func Clean(text string, limit int) string {
	// Masking comes before the cut, which could leave half a token; the margin bounds its cost.
	runes := []rune(masked(text[:min(len(text), 8*limit+4096)]))
	if len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return string(runes)
}

func masked(text string) string {
	return strings.TrimSpace(secret.Mask(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))))
}

// cutOff matches what may be the rest of a credential, at the start of a masked text that began
// at a cut: all up to the end of a private key, or else the first word.
var cutOff = regexp.MustCompile(`^(?:(?s:.*)-----END [A-Z ]*PRIVATE KEY-----|[!-~]*)`)

// Task is Clean for a request. Of a long one it keeps both ends, as people ask before or after what they paste.
func Task(text string) string {
	const margin, gap, tail = 4 * MaxText, "\n…\n", MaxText / 4
	if len(text) > 2*margin {
		// Each end loses the word at its cut, where half a token no longer looks like one.
		head := masked(text[:margin])
		head = cmp.Or(strings.TrimRightFunc(head, func(r rune) bool { return r > ' ' && r <= '~' }), head)
		text = strings.TrimSpace(head + gap + cutOff.ReplaceAllString(masked(text[len(text)-margin:]), ""))
	} else {
		text = masked(text)
	}
	runes := []rune(text)
	if len(runes) <= MaxText {
		return text
	}
	return string(runes[:MaxText-tail-utf8.RuneCountInString(gap)]) + gap + string(runes[len(runes)-tail:])
}

// Line is Clean on one line.
func Line(text string, limit int) string {
	return strings.Join(strings.Fields(Clean(text, limit)), " ")
}

// Snippet is the gist of finished work, for a list.
func Snippet(w ledger.Work) string {
	if w.Summary == nil {
		return ""
	}
	points := slices.Concat(w.Summary.Outcomes, w.Summary.Decisions)
	for i, point := range points {
		points[i] = strings.TrimSuffix(point, ".")
	}
	return Line(strings.Join(points, "; "), 160)
}

// Build makes the summary. Unless the request to finish gave outcomes, they are the agent's last
// replies in the transcript, and the summary is automatic.
func Build(w ledger.Work, transcript []hermes.Message, repos []ledger.RepoState) ledger.Summary {
	s := ledger.Summary{Outcomes: []string{}, Decisions: append([]string{}, w.Decisions...), Repos: append([]ledger.RepoState{}, repos...)}
	if w.Finish != nil {
		s.Outcomes = append(s.Outcomes, w.Finish.Outcomes...)
		for _, decision := range w.Finish.Decisions {
			if !slices.Contains(s.Decisions, decision) {
				s.Decisions = append(s.Decisions, decision)
			}
		}
	}
	if len(s.Outcomes) == 0 {
		replies := answers(transcript)
		s.Automatic, s.Outcomes = true, append(s.Outcomes, replies[max(0, len(replies)-maxQuotes):]...)
		slices.Reverse(s.Outcomes)
		if len(s.Decisions) == len(w.Decisions) {
			s.Decisions = append(s.Decisions, decisions(transcript)...)
		}
	}
	s.Text = text(w, s)
	return s
}

// answers returns the agent's final reply to each message that was not small talk.
func answers(transcript []hermes.Message) []string {
	var replies []string
	chatting := false
	for _, message := range transcript {
		switch {
		case message.Role == "user":
			chatting = similar.SmallTalk(message.Text)
		case message.Role == "assistant" && message.ToolCalls == "" && !chatting && strings.TrimSpace(message.Text) != "":
			replies = append(replies, Line(message.Text, maxQuote))
		}
	}
	return slices.Compact(replies)
}

var deciding = regexp.MustCompile(`(?im)(?:^|[.!?] )([^\n.!?]*\b(?:decided|decision:|agreed|chose|let's (?:use|go with)|(?:we'll|we will|going to) (?:use|go with|keep))(?:[^\n.!?]|\.\S)*)(\??)`)

// decisions quotes the last few sentences that announce one, in English.
func decisions(transcript []hermes.Message) []string {
	var found []string
	for _, message := range transcript {
		if message.Role != "user" && message.Role != "assistant" {
			continue
		}
		for _, match := range deciding.FindAllStringSubmatch(message.Text, -1) {
			if sentence := Line(match[1], 240); match[2] == "" && !slices.Contains(found, sentence) {
				found = append(found, sentence)
			}
		}
	}
	return found[max(0, len(found)-5):]
}

// Touched reports whether any tool call in the transcript names the repo as a folder.
func Touched(transcript []hermes.Message, repo string) bool {
	folder := regexp.MustCompile(`(?:/|\bcd |-C )` + regexp.QuoteMeta(repo) + `(?:[^\w.-]|$)`)
	return slices.ContainsFunc(transcript, func(m hermes.Message) bool { return folder.MatchString(m.ToolCalls) })
}

func text(w ledger.Work, s ledger.Summary) string {
	var b strings.Builder
	section := func(heading string, items []string) {
		if len(items) > 0 {
			fmt.Fprintf(&b, "%s:\n- %s\n", heading, strings.Join(items, "\n- "))
		}
	}
	fmt.Fprintf(&b, "Task: %s\n", w.Task)
	if w.Ticket != "" {
		fmt.Fprintln(&b, "Ticket:", strings.TrimSpace(w.Ticket+" "+w.TicketURL))
	}
	if w.Continues != "" {
		fmt.Fprintln(&b, "Continues:", w.Continues)
	}
	var repos, pages []string
	for _, repo := range s.Repos {
		repos = append(repos, repoLine(repo))
	}
	for _, page := range w.Pages {
		pages = append(pages, strings.TrimSpace(page.Title+" "+page.URL))
	}
	section("Outcomes", s.Outcomes)
	section("Decisions", s.Decisions)
	section("Repos", repos)
	section("Pages", pages)
	switch {
	case s.Automatic && len(s.Outcomes) > 0:
		b.WriteString("Automatic summary: the outcomes are the agent's last replies, newest first.\n")
	case s.Automatic:
		b.WriteString("Automatic summary: no outcome was recorded.\n")
	}
	return secret.Mask(b.String())
}

func repoLine(repo ledger.RepoState) string {
	line := repo.Name
	if repo.Branch != "" {
		line += " on " + repo.Branch
	}
	switch {
	case repo.Unchecked != "":
		return line + ": not checked (" + repo.Unchecked + ")"
	case repo.Uncommitted && repo.Unpushed:
		return line + ": uncommitted changes and unpushed commits"
	case repo.Uncommitted:
		return line + ": uncommitted changes"
	case repo.Unpushed:
		return line + ": unpushed commits"
	}
	return line + ": committed and pushed"
}
