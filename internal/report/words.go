package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// clip puts text on one line, so that it cannot pass for a heading or an entry, and cuts it at a word.
func clip(text string, limit int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= limit {
		return string(letters)
	}
	head := string(letters[:limit])
	if at := strings.LastIndexByte(head, ' '); at > len(head)*2/3 {
		head = head[:at]
	}
	return strings.TrimRight(head, " ,.;:") + "…"
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func capital(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
