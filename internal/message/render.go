package message

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

const maxURLBytes = 2048

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace

// Plain renders the message for a terminal or a model, without buttons or a final line break.
// A link's address follows its text.
func (m *Message) Plain() string { return m.render(Span.plain) }

// HTML renders the message in Telegram's HTML. Call it on the parts that Split returns.
func (m *Message) HTML() string { return m.render(Span.html) }

func (m *Message) render(span func(Span) string) string {
	var lines []string
	if m.Title != "" {
		lines = append(lines, span(Bold(m.Title).clean()))
	}
	for _, item := range m.Items {
		if item.Gap && len(lines) > 0 {
			lines = append(lines, "")
		}
		for _, line := range item.Lines {
			var text strings.Builder
			for _, s := range line {
				text.WriteString(span(s.clean()))
			}
			lines = append(lines, text.String())
		}
	}
	return strings.Join(lines, "\n")
}

func (s Span) plain() string {
	if s.Style == link && s.Text != s.URL {
		return s.Text + " (" + s.URL + ")"
	}
	return s.Text
}

func (s Span) html() string {
	text := escape(s.Text)
	switch s.Style {
	case bold:
		return "<b>" + text + "</b>"
	case code:
		return "<code>" + text + "</code>"
	case pre:
		return "<pre>" + text + "</pre>"
	case link:
		return `<a href="` + escape(s.URL) + `">` + text + "</a>"
	default:
		return text
	}
}

// clean returns the span as it may be shown. Cleaning twice changes nothing more.
func (s Span) clean() Span {
	s.Text = visible(s.Text)
	if s.Text == "" || s.Style == link && !isWebAddress(s.URL) {
		return Text(s.Text)
	}
	return s
}

// visible spells out the characters that would drive a terminal, reorder the text around them or
// hide text from the person who approves it.
func visible(text string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(deceptive, r)) {
			fmt.Fprintf(&out, "[U+%04X]", r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// deceptive holds the line separators, the bidirectional overrides and isolates, and the tag characters.
var deceptive = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x2028, Hi: 0x202e, Stride: 1}, {Lo: 0x2066, Hi: 0x2069, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0xe0000, Hi: 0xe007f, Stride: 1}},
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" &&
		len(address) <= maxURLBytes && visible(address) == address
}
