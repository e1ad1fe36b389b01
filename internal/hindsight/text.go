package hindsight

import (
	"strings"
	"unicode"

	"ngn/internal/secret"
)

// maxQuery is in bytes. The server refuses a query of over 500 tokens, and whichever tokenizer it
// has, a token is at least a byte.
const maxQuery = 490

// clean masks credentials and drops the control characters that the server would strip or choke
// on, so that what it stores can be compared with what was sent.
func clean(text string) string {
	return strings.TrimSpace(secret.Mask(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)))
}

// searchText fits a message into a query. It keeps both ends, since people paste logs before or
// after what they ask.
func searchText(text string) string {
	// The first cut bounds the work of masking, and is wide enough to leave a private key whole.
	text = strings.Join(strings.Fields(clean(ends(text, 32<<10))), " ")
	return ends(text, maxQuery)
}

func ends(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	head := limit * 2 / 3
	return strings.ToValidUTF8(text[:head]+" "+text[len(text)-(limit-head-1):], "")
}

// hasWord reports whether the server would accept text as a query.
func hasWord(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// excerpt makes another program's complaint fit for an error.
func excerpt(text string) string {
	const limit = 200
	line, _, _ := strings.Cut(clean(ends(text, 32<<10)), "\n")
	return strings.ToValidUTF8(line[:min(len(line), limit)], "")
}
