// Package markup turns Markdown into Jira's document format (ADF) and Confluence's storage XML,
// and both back into text that a person or a model can read. Every conversion goes through Node.
// Nothing in the input is ever taken for HTML, XML or a macro.
package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

var (
	terminalEscape = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)`)
	// Tag characters are invisible, except where they spell a flag.
	tagCharacters = regexp.MustCompile(`(\x{1F3F4}[\x{E0061}-\x{E007A}]{5}\x{E007F})|[\x{E0000}-\x{E007F}]`)
	lineEnds      = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")
)

// Clean removes what XML cannot hold and what could make a preview differ from the text itself:
// terminal escapes, control characters, direction overrides and invisible tags.
func Clean(text string) string {
	text = terminalEscape.ReplaceAllString(strings.ToValidUTF8(text, "\uFFFD"), "")
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case unicode.IsControl(r), r == '\uFEFF', r == '\uFFFE', r == '\uFFFF', '\u202A' <= r && r <= '\u202E', '\u2066' <= r && r <= '\u2069':
			return -1
		}
		return r
	}, lineEnds.Replace(text))
	return tagCharacters.ReplaceAllString(text, "$1")
}

// Line cleans text and puts it on one line.
func Line(text string) string { return strings.Join(strings.Fields(Clean(text)), " ") }

// Length counts as Atlassian's limits do, in UTF-16 units.
func Length(text string) int {
	length := 0
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length
}

// Shorten cuts text to a Length of at most limit, ending a cut text with an ellipsis.
func Shorten(text string, limit int) string {
	if Length(text) <= limit {
		return text
	}
	room := limit - 1
	for i, r := range text {
		if room -= utf16.RuneLen(r); room < 0 {
			text = text[:i]
			break
		}
	}
	return strings.TrimRight(text, " ") + "…"
}

// maxTitle is the longest summary in Jira and the longest title in Confluence.
const maxTitle = 255

// FitTitle cleans a title and its Markdown body. A title that is too long is shortened, and moves
// whole to the top of the body so that nothing is lost.
func FitTitle(title, body string) (fitted, fittedBody string) {
	title, body = Line(title), Body(body)
	fitted = Shorten(title, maxTitle)
	if fitted != title {
		body = Body(Escape(title) + "\n\n" + body)
	}
	return fitted, body
}

// Body cleans Markdown and drops the blank lines around it.
func Body(markdown string) string {
	return strings.TrimRightFunc(strings.TrimLeft(Clean(markdown), "\n"), unicode.IsSpace)
}

var markdownSyntax = regexp.MustCompile("[\\\\`*_~<\\[\\]|#]|^[-+>]|^\\d+[.)]")

// Escape makes one line of plain text mean itself in Markdown.
func Escape(line string) string {
	return markdownSyntax.ReplaceAllStringFunc(line, func(syntax string) string {
		last := len(syntax) - 1
		return syntax[:last] + `\` + syntax[last:]
	})
}

// Pages splits readable text into parts of about size bytes, between lines where it can. A code
// block that spans parts is closed and reopened, and a table repeats its head.
func Pages(text string, size int) []string {
	var pages []string
	var page strings.Builder
	var fence, opening string
	var table []string
	for line := range strings.Lines(text) {
		for piece := line; piece != ""; {
			cut := len(piece)
			if cut > size {
				cut = len(strings.ToValidUTF8(piece[:size], ""))
			}
			if page.Len() > 0 && page.Len()+cut > size {
				pages = append(pages, strings.TrimRight(strings.TrimSuffix(page.String(), "\n")+"\n"+fence, "\n"))
				page.Reset()
				page.WriteString(opening)
				if len(table) == 2 && strings.HasPrefix(line, "|") {
					page.WriteString(table[0] + table[1])
				}
			}
			page.WriteString(piece[:cut])
			piece = piece[cut:]
		}
		switch trimmed := strings.TrimSpace(line); {
		case fence != "":
			if trimmed == fence {
				fence, opening = "", ""
			}
		case strings.HasPrefix(trimmed, "```") && !strings.Contains(strings.TrimLeft(trimmed, "`"), "`"):
			fence, opening, table = strings.TrimSuffix(trimmed, strings.TrimLeft(trimmed, "`")), line, nil
		case !strings.HasPrefix(line, "|"):
			table = nil
		case len(table) < 2:
			table = append(table, line)
		}
	}
	return append(pages, page.String())
}
