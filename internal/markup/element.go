package markup

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxDepth is far beyond any real page, and keeps the cost of rendering a strange one bounded.
const maxDepth = 200

// element is an XML element, or text when it has no name. Names keep their prefix, as in ac:link.
type element struct {
	name     string
	attrs    map[string]string
	text     string
	children []*element
}

func parseElements(storage string) (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader("<page>" + Clean(storage) + "</page>"))
	decoder.Strict = false
	decoder.Entity = xml.HTMLEntity
	// The stock list would also close ac:link, as it ignores prefixes.
	decoder.AutoClose = []string{"br", "hr", "img", "col"}
	open := []*element{{}}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], nil
		}
		if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, fmt.Errorf("elements are nested more than %d deep", maxDepth)
			}
			child := &element{name: strings.TrimPrefix(token.Name.Space+":"+token.Name.Local, ":"), attrs: map[string]string{}}
			for _, attr := range token.Attr {
				child.attrs[attr.Name.Local] = attr.Value
			}
			parent.children, open = append(parent.children, child), append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.children = append(parent.children, &element{text: string(token)})
		}
	}
}

// child returns the first child with that name, or an empty element.
func (e *element) child(name string) *element {
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return &element{}
}

func (e *element) allText() string {
	if e.name == "br" {
		return "\n"
	}
	var text strings.Builder
	text.WriteString(e.text)
	for _, child := range e.children {
		text.WriteString(child.allText())
	}
	return text.String()
}

// resource names the page, file, address or person that a link, image or parameter points to.
func (e *element) resource() string {
	for _, child := range e.children {
		for _, name := range []string{"content-title", "filename", "value", "space-key", "account-id"} {
			if value := child.attrs[name]; value != "" && strings.HasPrefix(child.name, "ri:") {
				return value
			}
		}
	}
	return ""
}
