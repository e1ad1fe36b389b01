package similar

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// term is a unit of meaning, with how much it tells about a task before any document is seen.
type term struct {
	text   string
	weight float64
}

const (
	// maxText is how much of a text is read, half from each end: people paste logs before or
	// after what they ask.
	maxText = 8 << 10
	// maxWord leaves out hashes and encoded data.
	maxWord = 32

	ticketWeight   = 4
	everydayWeight = 0.35
	pairWeight     = 0.6
)

var (
	ticketKey = regexp.MustCompile(`\b[A-Z][A-Z0-9]+-\d+(?:-\d+)?\b`)
	standard  = regexp.MustCompile(`^(?:UTF|SHA|AES|RSA|ISO|RFC|TLS|HTTP|SOC|GPT)-`)
)

// terms returns the distinct terms of text, in order of appearance.
func terms(text string) []term {
	if len(text) > maxText {
		text = text[:maxText/2] + " " + text[len(text)-maxText/2:]
	}
	var found []term
	seen := map[string]bool{}
	add := func(text string, weight float64) {
		if !seen[text] {
			seen[text] = true
			found = append(found, term{strings.Clone(text), weight})
		}
	}
	for _, key := range ticketKey.FindAllString(text, -1) {
		if !standard.MatchString(key) {
			add(key, ticketWeight)
		}
	}
	for _, word := range words(text) {
		if first, _ := utf8.DecodeRuneInString(word); unspaced(first) {
			for _, pair := range pairs(word) {
				add(pair, pairWeight)
			}
		} else if len(word) > 1 && utf8.RuneCountInString(word) <= maxWord && !stopWords[word] {
			add(root(word))
		}
	}
	return found
}

// root gives the inflections and the usual abbreviations of a word one spelling.
func root(word string) (text string, weight float64) {
	text = english.Stem(word, true)
	if usual, ok := synonyms[text]; ok {
		text = usual
	}
	if everyday[text] || strings.Trim(text, "0123456789") == "" {
		return text, everydayWeight
	}
	return text, 1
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

// pairs stands in for a dictionary: neighbouring characters that two texts share are mostly a
// shared word. Hiragana is mostly grammar, so it is left out.
func pairs(run string) []string {
	var found []string
	runes := []rune(run)
	for i := 1; i < len(runes); i++ {
		if !unicode.Is(unicode.Hiragana, runes[i-1]) && !unicode.Is(unicode.Hiragana, runes[i]) {
			found = append(found, string(runes[i-1:i+1]))
		}
	}
	return found
}
