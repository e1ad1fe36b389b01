package similar

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// words splits text into lower-case runs of letters and digits, without accents. A run in a
// script that has no spaces is never joined to one in a script that has.
func words(text string) []string {
	var spaced strings.Builder
	var wasUnspaced bool
	for _, r := range norm.NFKD.String(text) {
		switch {
		case r < utf8.RuneSelf && unicode.IsLetter(r) && !wasUnspaced:
			spaced.WriteRune(unicode.ToLower(r)) // The usual case, spared the tables below.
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

var (
	unspacedRun = regexp.MustCompile(`[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}ー]+`)
	// loanWord is a run of katakana, which is one word.
	loanWord = regexp.MustCompile(`[\p{Katakana}ー]{2,}`)
)

// setApart puts spaces around each run in a script that has none, which frees the names within it.
func setApart(text string) string {
	if !strings.ContainsFunc(text, unspaced) {
		return text
	}
	return unspacedRun.ReplaceAllString(norm.NFKC.String(text), " $0 ")
}

// unspacedWords stands in for a dictionary: neighbouring characters that two texts share are mostly
// a shared word. Hiragana is mostly grammar, so it is left out.
func unspacedWords(run string) []string {
	found := loanWord.FindAllString(run, -1)
	run = unspacedFiller.Replace(loanWord.ReplaceAllString(run, " "))
	for piece := range strings.FieldsFuncSeq(run, func(r rune) bool { return r == ' ' || unicode.Is(unicode.Hiragana, r) }) {
		runes := []rune(piece)
		for i := 1; i < len(runes); i++ {
			found = append(found, string(runes[i-1:i+1]))
		}
	}
	return found
}
