package report

import (
	"slices"
	"strings"
	"unicode"
)

// A memory repeats an entry when this share of the words of the shorter of the two is in the other.
const sameShare = 0.7

// fresh returns the first memories that repeat no entry, no recent report and not each other.
func (f Facts) fresh(limit int) []string {
	said := f.toldMemories()
	for _, work := range f.Work {
		said = append(said, work.Task+" "+work.Outcome, work.Outcome)
	}
	for _, ticket := range f.Tickets {
		said = append(said, ticket.Key+" "+ticket.Summary)
	}
	for _, change := range f.Changes {
		said = append(said, change.Title)
	}
	var fresh []string
	for _, memory := range f.Memories {
		if len(fresh) < limit && strings.TrimSpace(memory) != "" && !slices.ContainsFunc(said, repeatedBy(memory)) {
			fresh, said = append(fresh, memory), append(said, memory)
		}
	}
	return fresh
}

func repeatedBy(memory string) func(entry string) bool {
	own := stems(memory)
	return func(entry string) bool {
		other, shared := stems(entry), 0
		for stem := range own {
			if other[stem] {
				shared++
			}
		}
		// A word or two in common is what makes a memory relevant, not a repeat.
		return entry == memory || shared >= 3 && float64(shared) >= sameShare*float64(min(len(own), len(other)))
	}
}

// stems takes the start of each longer word, so that "rotate" and "rotated" are one.
func stems(text string) map[string]bool {
	found := map[string]bool{}
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if letters := []rune(word); len(letters) > 3 {
			found[string(letters[:min(len(letters), 5)])] = true
		}
	}
	return found
}
