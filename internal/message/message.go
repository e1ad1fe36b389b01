// Package message holds rich text that can be stored as JSON, printed on a terminal and sent to
// Telegram. Text is never markup: whatever a span holds is what the reader sees.
//
//	m := message.New("Archive")
//	m.Paragraph(message.Bold("Kept")).Line(message.Text("• "), message.Code(id), message.Text(" is in use"))
//	m.Item(message.Textf("and %d more", rest))
package message

import "fmt"

// Message is a title, the items under it, and the buttons under those.
type Message struct {
	// Title is one short line. Split repeats it on every part.
	Title   string   `json:"title,omitempty"`
	Items   []Item   `json:"items,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
}

// Item is a run of lines that Split keeps together if one part can hold them.
type Item struct {
	// Gap puts a blank line above the item.
	Gap   bool   `json:"gap,omitempty"`
	Lines []Line `json:"lines"`
}

// Line is a run of spans, whose text may hold further line breaks.
type Line []Span

// Span is text in one style.
type Span struct {
	Text  string `json:"text"`
	Style Style  `json:"style,omitempty"`
	// URL is the target of a link.
	URL string `json:"url,omitempty"`
}

// Style is how a span is shown. The zero value is plain text.
type Style string

const (
	bold Style = "bold"
	code Style = "code"
	link Style = "link"
	pre  Style = "pre"
)

// Button is an inline button. Its taps go to whoever polls the bot that sent it.
type Button struct {
	Label string `json:"label"`
	// Data comes back with a tap. Telegram takes 1 to 64 bytes.
	Data string `json:"data"`
}

// Text is plain text.
func Text(text string) Span { return Span{Text: text} }

// Textf is plain text, formatted as by fmt.Sprintf.
func Textf(format string, args ...any) Span { return Text(fmt.Sprintf(format, args...)) }

// Bold is emphasised text.
func Bold(text string) Span { return Span{Text: text, Style: bold} }

// Code is inline monospaced text, which Telegram copies on a tap.
func Code(text string) Span { return Span{Text: text, Style: code} }

// Pre is a monospaced block. Give it a line of its own.
func Pre(text string) Span { return Span{Text: text, Style: pre} }

// Link is text that leads to a web address. With any other url it is shown as plain text.
func Link(text, url string) Span { return Span{Text: text, Style: link, URL: url} }

// New starts a message. The title may be empty.
func New(title string) *Message { return &Message{Title: title} }

// Item starts an item on the next line.
func (m *Message) Item(spans ...Span) *Message {
	m.Items = append(m.Items, Item{Lines: []Line{spans}})
	return m
}

// Paragraph starts an item after a blank line.
func (m *Message) Paragraph(spans ...Span) *Message {
	m.Items = append(m.Items, Item{Gap: true, Lines: []Line{spans}})
	return m
}

// Line adds a line to the last item.
func (m *Message) Line(spans ...Span) *Message {
	if len(m.Items) == 0 {
		return m.Item(spans...)
	}
	last := &m.Items[len(m.Items)-1]
	last.Lines = append(last.Lines, spans)
	return m
}

// Button adds an inline button to the row under the message.
func (m *Message) Button(label, data string) *Message {
	m.Buttons = append(m.Buttons, Button{Label: label, Data: data})
	return m
}
