package similar

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// term is one thing that a text mentions: a word, a phrase from the vocabulary, or a name such as
// "audit-ledger". Counted by its words, a long name would pass for several things in common.
type term struct {
	text string
	// parts are the words of a phrase or a name.
	parts []string
	// pairs are the term joined to each of its neighbours. That finds "fluentbit" for "Fluent Bit".
	pairs []string
}

const (
	// maxText is how much of a text is read, half from each end: people paste logs before or
	// after what they ask.
	maxText = 8 << 10
	// maxWord leaves out hashes and encoded data.
	maxWord = 32
	// longMessage is the number of terms past which a message may hold more than its request.
	longMessage = 16
)

var (
	ticketKey = regexp.MustCompile(`\b[A-Z][A-Z0-9]+-\d+(?:-\d+)?\b`)
	standard  = regexp.MustCompile(`^(?:UTF|SHA|AES|RSA|ISO|RFC|TLS|HTTP|SOC|GPT)-`)
	// name is joined by hyphens or underscores, or written in camel case.
	name = regexp.MustCompile(`\b[A-Za-z\d]+(?:[-_][A-Za-z\d]+)+\b|\b[A-Za-z]*[a-z][A-Z][A-Za-z]*\b`)
	hump = regexp.MustCompile(`([a-z])([A-Z])`)
)

func ends(text string) string {
	if len(text) <= maxText {
		return text
	}
	return text[:maxText/2] + "\n" + text[len(text)-maxText/2:]
}

// cutTickets takes the ticket keys out of text, as their parts would match every other ticket of
// the project.
func cutTickets(text string) (rest string, tickets []string) {
	rest = ticketKey.ReplaceAllStringFunc(text, func(key string) string {
		if standard.MatchString(key) {
			return key
		}
		if !slices.Contains(tickets, key) {
			tickets = append(tickets, key)
		}
		return " "
	})
	return rest, tickets
}

// readings returns the terms of a message and, if it is long, those of its first line and of its
// last. One of the two is often the request, and the rest a pasted log.
func readings(message string) [][]term {
	all := [][]term{terms(message)}
	if len(all[0]) <= longMessage {
		return all
	}
	var lines [][]term
	for line := range strings.Lines(message) {
		if found := terms(line); len(found) > 0 {
			lines = append(lines, found)
		}
	}
	if len(lines) < 2 {
		return all
	}
	return append(all, lines[0], lines[len(lines)-1])
}

// terms returns the distinct terms of text, in order.
func terms(text string) []term {
	var all []term
	at := 0
	for _, span := range name.FindAllStringIndex(text, -1) {
		all = append(all, proseTerms(words(text[at:span[0]]))...)
		all = append(all, nameTerms(text[span[0]:span[1]])...)
		at = span[1]
	}
	all = append(all, proseTerms(words(text[at:]))...)

	var distinct []term
	seen := map[string]bool{}
	for _, t := range all {
		if !seen[t.text] {
			seen[t.text] = true
			distinct = append(distinct, t)
		}
	}
	return distinct
}

// nameTerms returns one term, or none for the likes of "follow-up".
func nameTerms(written string) []term {
	t := term{text: usual(joined(words(written))), parts: parts(words(hump.ReplaceAllString(written, "$1 $2")))}
	if len(t.parts) == 0 && !known(t.text) {
		return nil
	}
	return []term{t}
}

func proseTerms(words []string) []term {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = stem(word)
	}
	var found []term
	for i, n := 0, 0; i < len(words); i += n {
		n = phraseLength(stems[i:])
		t := term{text: usual(strings.Join(stems[i:i+n], ""))}
		switch first, _ := utf8.DecodeRuneInString(words[i]); {
		case unspaced(first):
			for _, pair := range characterPairs(words[i]) {
				found = append(found, term{text: pair})
			}
			continue
		case n > 1:
			t.parts = parts(words[i : i+n])
		case !telling(words[i]):
			continue
		}
		if i > 0 && telling(words[i-1]) {
			t.pairs = append(t.pairs, stems[i-1]+stems[i])
		}
		if next := i + n; next < len(words) && telling(words[next]) {
			t.pairs = append(t.pairs, stems[next-1]+stems[next])
		}
		found = append(found, t)
	}
	return found
}

// phraseLength returns the length of the longest known phrase that stems start with, or 1.
func phraseLength(stems []string) int {
	n := min(longestPhrase, len(stems))
	for n > 1 && !known(strings.Join(stems[:n], "")) {
		n--
	}
	return n
}

func parts(words []string) []string {
	var stems []string
	for _, word := range words {
		if telling(word) {
			stems = append(stems, usual(stem(word)))
		}
	}
	return stems
}

func telling(word string) bool {
	return len(word) > 1 && utf8.RuneCountInString(word) <= maxWord && !filler[word]
}
