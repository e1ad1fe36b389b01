package markup

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// deliberate keeps as text the marks that belong to a name or a command, as in HEAD~1..HEAD~3,
// /var/*/old/* or __init__.py. Markdown would take them for styles, and drop them from what was approved.
type deliberate struct{ parser.InlineParser }

func (d deliberate) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	rest := bytes.TrimLeft(line, string(line[:1]))
	run := string(line[:len(line)-len(rest)])
	after, _ := utf8.DecodeRune(rest)
	if !literal(reader.PrecendingCharacter(), run, after) {
		return d.InlineParser.Parse(parent, reader, context)
	}
	reader.Advance(len(run))
	return ast.NewTextSegment(segment.WithStop(segment.Start + len(run)))
}

func literal(before rune, run string, after rune) bool {
	// Only ASCII counts, as some scripts put no space around a styled word.
	inWord := func(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	switch run {
	case "~", "__":
		return true
	case "*":
		return before == '/' || after == '/' || inWord(before) && inWord(after)
	default:
		return false
	}
}
