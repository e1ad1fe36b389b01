package summary

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ngn/internal/secret"
)

// MaxText is how many characters of a task, an outcome or a decision are kept.
const MaxText = 4000

// Clean makes text fit to store: masked, free of control characters, and cut to limit characters.
func Clean(text string, limit int) string {
	// Masking comes before the cut, which could leave half a token; the margin bounds its cost.
	runes := []rune(masked(text[:min(len(text), 8*limit+4096)]))
	if len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return string(runes)
}

func masked(text string) string {
	return strings.TrimSpace(secret.Mask(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))))
}

// cutOff matches what may be the rest of a credential, at the start of a masked text that began
// at a cut: all up to the end of a private key, or else the first word.
var cutOff = regexp.MustCompile(`^(?:(?s:.*)-----END [A-Z ]*PRIVATE KEY-----|[!-~]*)`)

// Task is Clean for a request. Of a long one it keeps both ends, as people ask before or after what they paste.
func Task(text string) string {
	const margin, gap, tail = 4 * MaxText, "\n…\n", MaxText / 4
	if len(text) > 2*margin {
		// Each end loses the word at its cut, where half a token no longer looks like one.
		head := masked(text[:margin])
		head = cmp.Or(strings.TrimRightFunc(head, func(r rune) bool { return r > ' ' && r <= '~' }), head)
		text = strings.TrimSpace(head + gap + cutOff.ReplaceAllString(masked(text[len(text)-margin:]), ""))
	} else {
		text = masked(text)
	}
	runes := []rune(text)
	if len(runes) <= MaxText {
		return text
	}
	return string(runes[:MaxText-tail-utf8.RuneCountInString(gap)]) + gap + string(runes[len(runes)-tail:])
}

// Line is Clean on one line.
func Line(text string, limit int) string {
	return strings.Join(strings.Fields(Clean(text, limit)), " ")
}
