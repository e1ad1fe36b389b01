package similar

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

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
