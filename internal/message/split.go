package message

import (
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Telegram takes 4,096 characters, 100 entities and 32,768 bytes of markup. A part's items get
// less, which leaves room for its title and number.
var (
	partSize  = size{units: 3900, entities: 90, bytes: 30000}
	titleSize = size{units: 160, entities: 1, bytes: 2000}
	lineBreak = size{units: 1, bytes: 1}
)

// Split returns the message as parts that each fit one Telegram message, and none if it is blank.
// It breaks between items, and inside one only if no part could hold it; no text is lost. Several
// parts are numbered in their titles, and the last one has the buttons.
func (m *Message) Split() []*Message {
	if strings.TrimSpace(m.Plain()) == "" {
		return nil
	}
	var p packer
	p.nextPart()
	title := m.Title
	if !Bold(title).clean().size().within(titleSize) {
		p.addItem(Item{Lines: []Line{{Bold(title)}}})
		title = ""
	}
	for _, item := range m.Items {
		p.addItem(item)
	}
	for i, part := range p.parts {
		part.Title = title
		if len(p.parts) > 1 {
			part.Title = strings.TrimSpace(fmt.Sprintf("%s (%d/%d)", title, i+1, len(p.parts)))
		}
	}
	p.part().Buttons = m.Buttons
	return p.parts
}

// size counts text in UTF-16 units, which is never less than Telegram's count of characters.
type size struct{ units, entities, bytes int }

func (s size) plus(t size) size {
	return size{s.units + t.units, s.entities + t.entities, s.bytes + t.bytes}
}

func (s size) within(limit size) bool {
	return s.units <= limit.units && s.entities <= limit.entities && s.bytes <= limit.bytes
}

func (s Span) size() size {
	total := size{bytes: len(s.html())}
	for _, r := range s.Text {
		total.units += utf16.RuneLen(r)
	}
	if s.Style != "" {
		total.entities = 1
	}
	return total
}

func (l Line) size() size {
	total := lineBreak
	for _, span := range l {
		total = total.plus(span.clean().size())
	}
	return total
}

type packer struct {
	parts []*Message
	used  size
}

func (p *packer) part() *Message { return p.parts[len(p.parts)-1] }

func (p *packer) nextPart() {
	p.parts = append(p.parts, &Message{})
	p.used = size{}
}

// mustBreak reports whether something is better off whole in the next part.
func (p *packer) mustBreak(need size) bool {
	return !p.used.plus(need).within(partSize) && need.within(partSize)
}

func (p *packer) addItem(item Item) {
	need := lineBreak
	for _, line := range item.Lines {
		need = need.plus(line.size())
	}
	if p.mustBreak(need) || p.mustBreak(lineBreak) {
		p.nextPart()
	}
	p.part().Items = append(p.part().Items, Item{Gap: item.Gap})
	p.used = p.used.plus(lineBreak)
	for _, line := range item.Lines {
		if p.mustBreak(line.size()) || p.mustBreak(lineBreak) {
			p.nextPart()
		}
		p.nextLine()
		for _, span := range line {
			p.addSpan(span.clean())
		}
	}
}

func (p *packer) nextLine() {
	p.part().Line()
	p.used = p.used.plus(lineBreak)
}

func (p *packer) addSpan(span Span) {
	for span.Text != "" {
		head := span
		head.Text = p.fitting(span)
		if head.Text != "" {
			lines := p.part().Items[len(p.part().Items)-1].Lines
			lines[len(lines)-1] = append(lines[len(lines)-1], head)
			p.used = p.used.plus(head.size())
		}
		if span.Text = span.Text[len(head.Text):]; span.Text != "" {
			p.nextPart()
			p.nextLine()
		}
	}
}

// fitting returns the start of the span's text that belongs in the current part: all of it, none
// if the next part can hold it whole, or else up to a line break or a space where there is one.
func (p *packer) fitting(span Span) string {
	used := p.used.plus(Span{Style: span.Style, URL: span.URL}.size())
	for i, r := range span.Text {
		used = used.plus(size{units: utf16.RuneLen(r), bytes: max(utf8.RuneLen(r), len(escape(string(r))))})
		if used.within(partSize) {
			continue
		}
		if len(span.Text) <= partSize.bytes && span.size().plus(lineBreak).within(partSize) {
			return ""
		}
		for _, separator := range []string{"\n", " "} {
			if at := strings.LastIndex(span.Text[:i], separator); at > i/2 {
				return span.Text[:at+1]
			}
		}
		return span.Text[:i]
	}
	return span.Text
}
