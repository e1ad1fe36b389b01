package archive

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"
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

// sieve rules out most files by their raw JSON. For each piece of the query it holds the spellings
// of which a matching file must have one: Hermes stores some text as JSON within the JSON.
type sieve [][][]byte

var plainPiece = regexp.MustCompile(`[a-z0-9_.-]+|[^\x00-\x7f]`)

func newSieve(terms []string) sieve {
	var s sieve
	for _, piece := range plainPiece.FindAllString(strings.Join(terms, " "), -1) {
		spellings := [][]byte{[]byte(piece)}
		if first, _ := utf8.DecodeRuneInString(piece); first >= utf8.RuneSelf {
			for r := unicode.SimpleFold(first); ; r = unicode.SimpleFold(r) {
				escaped := fmt.Sprintf(`\u%04x`, utf16.AppendRune(nil, r)[0])
				if spellings = append(spellings, []byte(string(r)), []byte(escaped)); r == first {
					break
				}
			}
		}
		s = append(s, spellings)
	}
	return s
}

var scratchText = sync.Pool{New: func() any { return new([]byte) }}

func (s sieve) passes(text []byte) bool {
	buffer := scratchText.Get().(*[]byte)
	defer scratchText.Put(buffer)
	lower := slices.Grow((*buffer)[:0], len(text))[:len(text)]
	*buffer = lower
	for i, b := range text {
		lower[i] = asciiLower[b]
	}
	lacks := func(spellings [][]byte) bool {
		return !slices.ContainsFunc(spellings, func(spelling []byte) bool { return bytes.Contains(lower, spelling) })
	}
	return !slices.ContainsFunc(s, lacks) || bytes.Contains(text, []byte(`"text_base64"`))
}

var asciiLower = func() (table [256]byte) {
	for b := range table {
		if table[b] = byte(b); 'A' <= b && b <= 'Z' {
			table[b] += 'a' - 'A'
		}
	}
	return table
}()
