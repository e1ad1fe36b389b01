package markup

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	xmlSpace     = regexp.MustCompile(`[ \t\n\x{A0}]+`)
	storageMarks = map[string]string{"strong": strong, "b": strong, "em": em, "i": em, "del": strike, "s": strike, "code": code, "tt": code}
	// storageBlocks maps elements that hold other blocks to their nodes.
	storageBlocks = map[string]string{
		"blockquote": blockquote, "ul": bulletList, "ol": orderedList, "li": listItem, "ac:task-list": "taskList",
		"table": table, "tr": tableRow, "th": tableHeader, "td": tableCell,
		"p": doc, "div": doc, "dt": doc, "dd": doc, "ac:layout-cell": doc, "ac:rich-text-body": doc, "ac:adf-content": doc,
	}
)

// FromStorage reads Confluence's storage XML. A macro that it cannot render is named in brackets.
func FromStorage(storage string) (Node, error) {
	root, err := parseElements(storage)
	if err != nil {
		return Node{}, fmt.Errorf("the page's markup cannot be read: %w", err)
	}
	return Node{Type: doc, Version: 1, Content: root.blocks()}, nil
}

// blocks converts the children, gathering loose text into paragraphs.
func (e *element) blocks() []Node {
	var blocks, run []Node
	flush := func() {
		if strings.TrimSpace(inline(run)) != "" {
			blocks = append(blocks, Node{Type: paragraph, Content: run})
		}
		run = nil
	}
	for _, node := range e.content(nil) {
		if node.Type == plainText || node.Type == hardBreak {
			run = append(run, node)
		} else {
			flush()
			blocks = append(blocks, node)
		}
	}
	flush()
	return blocks
}

func (e *element) content(marks []Node) []Node {
	var nodes []Node
	for _, child := range e.children {
		nodes = append(nodes, child.nodes(marks)...)
	}
	return nodes
}

func (e *element) nodes(marks []Node) []Node {
	if mark, ok := storageMarks[e.name]; ok {
		return e.content(withMark(marks, Node{Type: mark}))
	}
	if kind, ok := storageBlocks[e.name]; ok {
		attrs := map[string]any{"order": e.attrs["start"], "colspan": e.attrs["colspan"], "rowspan": e.attrs["rowspan"]}
		return []Node{{Type: kind, Attrs: attrs, Content: e.blocks()}}
	}
	switch e.name {
	case "":
		if slices.ContainsFunc(marks, func(mark Node) bool { return mark.Type == code }) {
			return texts(e.text, marks)
		}
		return texts(xmlSpace.ReplaceAllString(e.text, " "), marks)
	case "h1", "h2", "h3", "h4", "h5", "h6":
		return []Node{{Type: heading, Attrs: map[string]any{"level": e.name[1:]}, Content: e.content(nil)}}
	case "br":
		return []Node{{Type: hardBreak}}
	case "hr":
		return []Node{{Type: rule}}
	case "pre":
		return []Node{newCodeBlock("", e.allText())}
	case "a":
		return e.content(withMark(marks, newLink(e.attrs["href"])))
	case "time":
		return texts(e.attrs["datetime"], marks)
	case "img", "ac:image":
		return texts("[image: "+cmp.Or(e.resource(), e.attrs["alt"], e.attrs["src"])+"]", marks)
	case "ac:emoticon":
		return texts(cmp.Or(e.attrs["emoji-fallback"], ":"+e.attrs["name"]+":"), marks)
	case "ac:link":
		return texts(strings.TrimSpace(Line(e.allText())+" [link: "+cmp.Or(e.resource(), e.attrs["anchor"])+"]"), marks)
	case "ac:task":
		state := "TODO"
		if e.child("ac:task-status").allText() == "complete" {
			state = "DONE"
		}
		return []Node{{Type: "taskItem", Attrs: map[string]any{"state": state}, Content: e.child("ac:task-body").blocks()}}
	case "ac:structured-macro", "ac:macro":
		return e.macro(marks)
	case "ac:placeholder", "ac:adf-attribute", "ac:adf-fallback":
		return nil
	default:
		return e.content(marks)
	}
}

func (e *element) macro(marks []Node) []Node {
	name := e.attrs["name"]
	label, language := "[macro "+name, ""
	for _, child := range e.children {
		if child.name != "ac:parameter" {
			continue
		}
		value := cmp.Or(Line(child.allText()), child.resource(), child.child("ac:link").resource())
		label += " " + strings.TrimPrefix(child.attrs["name"]+"="+value, "=")
		if child.attrs["name"] == "language" {
			language = value
		}
	}
	nodes := texts(label+"]", marks)
	plain, rich := e.child("ac:plain-text-body"), e.child("ac:rich-text-body")
	switch {
	case name == "anchor":
		return nil
	case (name == "code" || name == "noformat") && !strings.Contains(label, " title="):
		return []Node{newCodeBlock(language, plain.allText())}
	case plain.name != "":
		return append(nodes, newCodeBlock(language, plain.allText()))
	case rich.name != "":
		return append(nodes, rich.nodes(nil)...)
	default:
		return nodes
	}
}
