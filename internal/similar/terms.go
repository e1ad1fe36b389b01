package similar

import (
	"path"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// term is one thing that a text mentions: a word, a phrase from the vocabulary, a name such as
// "audit-ledger", or an address. Counted by its words, a long name would pass for several things
// in common.
type term struct {
	text string
	// parts are the words of a phrase or a name, or of the last step of an address.
	parts []string
	// pairs are the term joined to each of its neighbours. That finds "fluentbit" for "Fluent Bit".
	pairs []string
}

// token is a word or a name, as it stands in a text.
type token struct {
	stem  string
	parts []string
	// telling is false for filler, which matters only within a phrase such as "out of memory".
	telling bool
	plural  bool
}

// maxWord leaves out hashes.
const maxWord = 32

var (
	// address is a URL or a path of two steps or more.
	address = regexp.MustCompile(`(?i)\bhttps?://[!#-&*-;=?-~]+|\B/[\w.-]+/[\w./-]+`)
	// hump is where the words of "maxSurge" or "pg16" meet.
	hump = regexp.MustCompile(`(\p{Ll})(\p{Lu}|\d\d$)`)
)

// terms returns the distinct terms of text.
func terms(text string) []term {
	var all []term
	if strings.Contains(text, "/") {
		text = address.ReplaceAllStringFunc(text, func(found string) string {
			all = append(all, addressTerm(found))
			return " "
		})
	}
	all = append(all, phrases(tokens(text))...)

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

// addressTerm ignores the host and the folders, which all of a company's links share.
func addressTerm(written string) term {
	written, _, _ = strings.Cut(strings.ToLower(written), "?")
	written = strings.TrimRight(written, "/.,:;!")
	return term{text: written, parts: parts(words(path.Base(written)))}
}

func tokens(text string) []token {
	var found []token
	for written := range strings.FieldsFuncSeq(setApart(text), betweenNames) {
		switch its := words(written); {
		case strings.ContainsFunc(written, unspaced):
			for _, word := range unspacedWords(strings.Join(its, "")) {
				found = append(found, token{stem: word, telling: true})
			}
		case len(its) > 1 || hump.MatchString(written):
			name := token{stem: joined(its), parts: parts(words(hump.ReplaceAllString(written, "$1 $2")))}
			name.telling = len(name.parts) > 0 || known(name.stem)
			found = append(found, name)
		case len(its) == 1:
			found = append(found, token{stem: stem(its[0]), telling: telling(its[0]), plural: strings.HasSuffix(its[0], "s")})
		}
	}
	return found
}

func betweenNames(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && !strings.ContainsRune("-_'’", r)
}

// phrases makes a term of each known phrase, and of each telling token outside one.
func phrases(tokens []token) []term {
	var found []term
	for i, n := 0, 0; i < len(tokens); i += n {
		var text string
		if text, n = longestKnown(tokens[i:]); n == 1 && !tokens[i].telling {
			continue
		}
		t := term{text: usual(text)}
		for _, inside := range tokens[i : i+n] {
			t.parts = append(t.parts, inside.parts...)
			if n > 1 && inside.telling && inside.parts == nil {
				t.parts = append(t.parts, usual(inside.stem))
			}
		}
		if i > 0 && tokens[i-1].telling {
			t.pairs = append(t.pairs, tokens[i-1].stem+tokens[i].stem)
		}
		if next := i + n; next < len(tokens) && tokens[next].telling {
			t.pairs = append(t.pairs, tokens[next-1].stem+tokens[next].stem)
		}
		found = append(found, t)
	}
	return found
}

// longestKnown returns the longest known phrase that the tokens start with, or else the first of them.
func longestKnown(tokens []token) (text string, length int) {
	text, length = tokens[0].stem, 1
	// "Logs in staging" are no login.
	if tokens[0].plural && len(tokens) > 1 && tokens[1].stem == "in" {
		return text, length
	}
	phrase := text
	for n := 2; n <= min(longestPhrase, len(tokens)); n++ {
		if phrase += tokens[n-1].stem; known(phrase) {
			text, length = phrase, n
		}
	}
	return text, length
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
