package archive

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// Match is a session that a search found.
type Match struct {
	Entry
	// Snippet is the text around the words, on one line and with credentials masked.
	Snippet string `json:"snippet"`
}

// Findings is a search's result.
type Findings struct {
	// Matches has the sessions that were last active first.
	Matches []Match `json:"matches"`
	// More reports that the limit cut the list short.
	More bool `json:"more"`
	// Unreadable files were not searched.
	Unreadable []Problem `json:"unreadable,omitempty"`
}

var queryTerm = regexp.MustCompile(`"([^"]+)"|(\S+)`)

// Search finds up to limit sessions that have every word of the query somewhere in their title,
// messages, tool calls or transcript files. Case is ignored, and "quotes" make a phrase.
//
// There is no index to go stale or get lost: it reads the files, and parses only those that may match.
func (a Archive) Search(ctx context.Context, query string, limit int) (Findings, error) {
	var terms []string
	for _, match := range queryTerm.FindAllStringSubmatch(strings.ToLower(query), -1) {
		terms = append(terms, match[1]+match[2])
	}
	if len(terms) == 0 || limit < 1 {
		return Findings{}, fault.New(fault.Invalid, "archive: a search needs at least one word, and a limit of 1 or more")
	}
	c, err := a.catalogue()
	if err != nil {
		return Findings{}, err
	}
	slices.SortStableFunc(c.files, func(x, y file) int {
		return latestFirst(slices.MinFunc(x.Sessions, latestFirst), slices.MinFunc(y.Sessions, latestFirst))
	})

	var mu sync.Mutex
	byFile, failures, found := make([][]Match, len(c.files)), make([]error, len(c.files)), map[string]bool{}
	sieve := newSieve(terms)
	a.scan(ctx, c.files, func(n int, text []byte, err error) bool {
		if err == nil && sieve.passes(text) {
			byFile[n], err = searchFile(c.files[n], text, terms)
		}
		failures[n] = err
		mu.Lock()
		defer mu.Unlock()
		for _, match := range byFile[n] {
			found[match.ID] = true
		}
		return len(found) <= limit
	})

	findings := Findings{Matches: []Match{}, More: len(found) > limit, Unreadable: c.unreadable}
	for n, f := range c.files {
		if failures[n] != nil {
			findings.Unreadable = append(findings.Unreadable, Problem{File: f.name, Sessions: f.ids(), Error: damaged(failures[n])})
		}
		for _, match := range byFile[n] {
			if found[match.ID] && len(findings.Matches) < limit {
				findings.Matches, found[match.ID] = append(findings.Matches, match), false
			}
		}
	}
	return findings, context.Cause(ctx)
}

func latestFirst(a, b Session) int { return b.LastActiveAt.Compare(a.LastActiveAt) }

func searchFile(f file, text []byte, terms []string) ([]Match, error) {
	content, err := readContent(text)
	var matches []Match
	for _, s := range slices.SortedStableFunc(slices.Values(f.Sessions), latestFirst) {
		var passages []string
		for _, m := range content.messages[s.ID] {
			passages = append(passages, m.Text)
		}
		passages = append(passages, s.Title)
		for _, file := range content.files {
			if file.Name == s.ID+".jsonl" { // The one kind that can have messages which the store lacks.
				passages = append(passages, string(file.Content))
			}
		}
		if passage, ok := bestPassage(passages, terms); ok && err == nil {
			matches = append(matches, Match{Entry: f.entry(s), Snippet: snippet(secret.Mask(passage), terms)})
		}
	}
	return matches, err
}

// bestPassage returns the first passage with the most terms, and whether every term is in some passage.
func bestPassage(passages, terms []string) (best string, all bool) {
	seen, most := make([]bool, len(terms)), 0
	for _, passage := range passages {
		lower, count := strings.ToLower(passage), 0
		for n, term := range terms {
			if strings.Contains(lower, term) {
				seen[n], count = true, count+1
			}
		}
		if count > most {
			best, most = passage, count
		}
	}
	return best, !slices.Contains(seen, false)
}

func snippet(passage string, terms []string) string {
	const lead, length = 60, 200
	lower := strings.ToLower(passage)
	for _, term := range terms {
		// Lowering keeps the number of runes, but not of bytes.
		if before, _, ok := strings.Cut(lower, term); ok {
			if skip := utf8.RuneCountInString(before) - lead; skip > 0 {
				passage = "…" + string([]rune(passage)[skip:])
			}
			break
		}
	}
	return oneLine(passage, length)
}
