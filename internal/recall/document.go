package recall

import (
	"slices"
	"strings"

	"ngn/internal/ledger"
	"ngn/internal/similar"
)

// gistSentences is how much of an agent's reply is searched. It leads with what it found, and goes
// on to advice about other things.
const gistSentences = 2

// document leaves out what every piece of work shares: the summary's headings, and the agent's
// offers of a ticket and of pages.
func document(w ledger.Work) similar.Doc {
	lines := slices.Clone(w.Summary.Decisions)
	for _, outcome := range w.Summary.Outcomes {
		if w.Summary.Automatic {
			outcome = gist(outcome)
		}
		lines = append(lines, outcome)
	}
	for _, repo := range w.Summary.Repos {
		lines = append(lines, repo.Name)
	}
	return similar.Doc{ID: w.ID, Task: w.Task, Ticket: w.Ticket, Summary: strings.Join(lines, "\n")}
}

func gist(reply string) string {
	sentences := similar.Sentences(reply)
	statements := slices.DeleteFunc(sentences[:min(gistSentences, len(sentences))], func(sentence string) bool {
		return strings.HasSuffix(sentence, "?") || strings.HasSuffix(sentence, "？")
	})
	return strings.Join(statements, " ")
}
