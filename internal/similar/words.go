package similar

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// words splits text into lower-case runs of letters and digits, without accents. A run in a
// script that has no spaces is never joined to one in a script that has.
func words(text string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r), r == voiced, r == semiVoiced:
			return unicode.ToLower(r)
		case unicode.Is(unicode.Inherited, r), r == '\'', r == '’':
			return -1
		case unicode.IsMark(r):
			return r
		}
		return ' '
	}, norm.NFKD.String(setApart(text)))
	return strings.Fields(norm.NFC.String(plain))
}

// These marks on kana are no accents: they make another letter.
const voiced, semiVoiced = '\u3099', '\u309a'

func unspaced(r rune) bool {
	return r > unicode.MaxLatin1 &&
		(r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai))
}

// loanWord is a run of katakana, which is one word.
var loanWord = regexp.MustCompile(`[\p{Katakana}ー]{2,}`)

// setApart puts spaces around each run in a script that has none, which frees the names within it.
func setApart(text string) string {
	if !strings.ContainsFunc(text, unspaced) {
		return text
	}
	var spaced strings.Builder
	var wasUnspaced bool
	for _, r := range norm.NFKC.String(text) {
		if unspaced(r) != wasUnspaced {
			wasUnspaced = !wasUnspaced
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	return spaced.String()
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
