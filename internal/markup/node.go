package markup

import (
	"fmt"
	"strconv"
)

// Node is a document or a part of one. Its JSON form is ADF.
type Node struct {
	Type    string         `json:"type"`
	Version int            `json:"version,omitzero"`
	Attrs   map[string]any `json:"attrs,omitempty"`
	Content []Node         `json:"content,omitzero"`
	Text    string         `json:"text,omitempty"`
	// Marks style a text node. A mark has only Type and Attrs.
	Marks []Node `json:"marks,omitempty"`
}

// ADF's names for the nodes and marks that ngn writes.
const (
	doc         = "doc"
	paragraph   = "paragraph"
	heading     = "heading"
	codeBlock   = "codeBlock"
	blockquote  = "blockquote"
	bulletList  = "bulletList"
	orderedList = "orderedList"
	listItem    = "listItem"
	rule        = "rule"
	table       = "table"
	tableRow    = "tableRow"
	tableHeader = "tableHeader"
	tableCell   = "tableCell"
	plainText   = "text"
	hardBreak   = "hardBreak"

	strong = "strong"
	em     = "em"
	strike = "strike"
	code   = "code"
	link   = "link"
)

func (n Node) attr(name string) string {
	switch value := n.Attrs[name].(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return fmt.Sprint(value)
	}
}

func (n Node) number(name string, fallback int) int {
	if number, err := strconv.Atoi(n.attr(name)); err == nil {
		return number
	}
	return fallback
}

// texts is no node at all for empty text, which ADF forbids.
func texts(text string, marks []Node) []Node {
	if text == "" {
		return nil
	}
	return []Node{{Type: plainText, Text: text, Marks: marks}}
}

// withMark returns marks plus one. ADF allows each kind once, and only a link beside code.
func withMark(marks []Node, mark Node) []Node {
	var result []Node
	for _, other := range marks {
		if other.Type != mark.Type && (mark.Type != code || other.Type == link) {
			result = append(result, other)
		}
	}
	return append(result, mark)
}

func newCodeBlock(language, text string) Node {
	block := Node{Type: codeBlock, Content: texts(text, nil)}
	if language != "" {
		block.Attrs = map[string]any{"language": language}
	}
	return block
}

func newLink(href string) Node { return Node{Type: link, Attrs: map[string]any{"href": href}} }
