// Package summary builds and words the record of finished work.
package summary

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ngn/internal/hermes"
	"ngn/internal/ledger"
	"ngn/internal/secret"
	"ngn/internal/similar"
)

// An automatic summary quotes this much of each of its last few replies.
const maxQuote, maxQuotes = 600, 3

// OnlySmallTalk reports whether finished work is a greeting that went idle, which is not worth
// remembering or resuming.
func OnlySmallTalk(w ledger.Work) bool { return w.Summary.Automatic && similar.SmallTalk(w.Task) }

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
