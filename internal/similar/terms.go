package similar

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// term is a unit of meaning.
type term struct {
	text string
	// weight is how much it tells about a task, before any document is seen.
	weight float64
	kind   kind
}

type kind int

const (
	plain kind = iota
	// guess is another way to spell what was written. It counts if it matches, and costs nothing if not.
	guess
	ticket
)

const (
	// maxText is how much of a text is read, half from each end: people paste logs before or
	// after what they ask.
	maxText = 8 << 10
	// maxWord leaves out hashes and encoded data.
	maxWord = 32

	// A telling word weighs 1.
	characterPairWeight = 0.7
	everydayWeight      = 0.4
	guessWeight         = 0.5
)

var (
	ticketKey = regexp.MustCompile(`\b[A-Z][A-Z0-9]+-\d+(?:-\d+)?\b`)
	standard  = regexp.MustCompile(`^(?:UTF|SHA|AES|RSA|ISO|RFC|TLS|HTTP|SOC|GPT)-`)
	camelCase = regexp.MustCompile(`\b[A-Za-z]*[a-z][A-Z][A-Za-z]*`)
	hump      = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
)

// terms returns the distinct terms of text.
func terms(text string) []term {
	if len(text) > maxText {
		text = text[:maxText/2] + " " + text[len(text)-maxText/2:]
	}
	var tickets []term
	// A key is taken out, as its parts would match every other ticket of its project.
	text = ticketKey.ReplaceAllStringFunc(text, func(key string) string {
		if standard.MatchString(key) {
			return key
		}
		tickets = append(tickets, term{text: key, kind: ticket})
		return " "
	})
	written, guesses := wordTerms(words(text))
	for _, name := range camelCase.FindAllString(text, -1) {
		parts, _ := wordTerms(words(strings.Join(hump.FindAllString(name, -1), " ")))
		for _, part := range parts {
			guesses = append(guesses, term{part.text, part.weight * guessWeight, guess})
		}
	}
	var distinct []term
	seen := map[string]bool{}
	for _, t := range slices.Concat(tickets, written, guesses) {
		if !seen[t.text] {
			seen[t.text] = true
			t.text = strings.Clone(t.text) // Or the index would keep the whole text alive.
			distinct = append(distinct, t)
		}
	}
	return distinct
}

// wordTerms also guesses that neighbours are one word. That finds "Fluent Bit" for "fluentbit",
// and rates a shared phrase above its words apart.
func wordTerms(words []string) (written, guesses []term) {
	var previous string
	for _, word := range words {
		var stem string
		switch first, _ := utf8.DecodeRuneInString(word); {
		case unspaced(first):
			for _, pair := range characterPairs(word) {
				written = append(written, term{text: pair, weight: characterPairWeight})
			}
		case particles[word] && previous != "":
			guesses = append(guesses, term{usual(previous + word), guessWeight, guess})
		case len(word) > 1 && utf8.RuneCountInString(word) <= maxWord && !stopWords[word]:
			stem = english.Stem(word, true)
			t := term{text: usual(stem), weight: 1}
			if everyday[t.text] || strings.Trim(word, "0123456789") == "" {
				t.weight = everydayWeight
			}
			written = append(written, t)
			if previous != "" {
				guesses = append(guesses, term{usual(previous + stem), guessWeight * t.weight, guess})
			}
		}
		previous = stem
	}
	return written, guesses
}

// words splits text into lower-case runs of letters and digits, without accents. A run in a
// script that has no spaces is never joined to one in a script that has.
func words(text string) []string {
	var spaced strings.Builder
	var wasUnspaced bool
	for _, r := range norm.NFKD.String(text) {
		switch {
		case unicode.Is(unicode.Inherited, r) && !wasUnspaced, r == '\'', r == '’':
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !unicode.Is(unicode.Variation_Selector, r):
			if now := unspaced(r) || unicode.Is(unicode.Inherited, r); now != wasUnspaced {
				wasUnspaced = now
				spaced.WriteByte(' ')
			}
			spaced.WriteRune(unicode.ToLower(r))
		default:
			wasUnspaced = false
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(norm.NFC.String(spaced.String()))
}

func unspaced(r rune) bool {
	return r > unicode.MaxLatin1 &&
		(r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai))
}

// characterPairs stands in for a dictionary: neighbouring characters that two texts share are mostly a
// shared word. Hiragana is mostly grammar, so it is left out.
func characterPairs(run string) []string {
	var found []string
	runes := []rune(run)
	for i := 1; i < len(runes); i++ {
		if !unicode.Is(unicode.Hiragana, runes[i-1]) && !unicode.Is(unicode.Hiragana, runes[i]) {
			found = append(found, string(runes[i-1:i+1]))
		}
	}
	return found
}
