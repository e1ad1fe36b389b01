package archive

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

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
		return !slices.ContainsFunc(spellings, func(spelling []byte) bool { return inValue(lower, spelling) })
	}
	return !slices.ContainsFunc(s, lacks) || bytes.Contains(text, []byte(`"text_base64"`))
}

// inValue reports whether word occurs in JSON other than in a column's name, such as role.
func inValue(text, word []byte) bool {
	for {
		_, after, found := bytes.Cut(text, word)
		if !found || !bytes.HasPrefix(bytes.TrimLeft(after, "abcdefghijklmnopqrstuvwxyz_"), []byte(`":`)) {
			return found
		}
		text = after
	}
}

var asciiLower = func() (table [256]byte) {
	for b := range table {
		if table[b] = byte(b); 'A' <= b && b <= 'Z' {
			table[b] += 'a' - 'A'
		}
	}
	return table
}()
