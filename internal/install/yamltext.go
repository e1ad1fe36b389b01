package install

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

var (
	lineBreak = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	quoted    = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	nextComma = regexp.MustCompile(`^\s*,[ \t]*`)
	lastComma = regexp.MustCompile(`,\s*$`)
)

// source is YAML text, with the means to find a parsed node in it.
type source struct {
	text    string
	newline string
	lines   []int // where each line starts
}

func newSource(text string) source {
	s := source{text: text, newline: cmp.Or(lineBreak.FindString(text), "\n"), lines: []int{0}}
	for _, match := range lineBreak.FindAllStringIndex(text, -1) {
		s.lines = append(s.lines, match[1])
	}
	return s
}

// guesses returns texts that may hold the wanted settings, the neatest first.
func (s source) guesses(root *yaml.Node, wanted any, e edit) []string {
	path := e.path()
	var key *yaml.Node
	node := root
	for depth, name := range path {
		if node == nil || node.Kind != yaml.MappingNode {
			return s.replace(key, node, lookup(wanted, path[:depth]))
		}
		at := -1
		for i := 0; i < len(node.Content); i += 2 {
			if node.Content[i].Value == name {
				at = i
			}
		}
		if at < 0 {
			return s.insertKey(key, node, map[string]any{name: lookup(wanted, path[:depth+1])})
		}
		key, node = node.Content[at], node.Content[at+1]
	}
	switch {
	case node.Kind == yaml.SequenceNode && e.Op == addItem:
		return s.appendItem(node, flow(e.Value))
	case node.Kind == yaml.SequenceNode && e.Op == removeItem:
		return []string{s.removeItems(node, e.Value)}
	case e.Op == setValue && e.Value == nil:
		withoutLine := s.text[:s.lineStart(key.Line-1)] + s.text[s.lineStart(key.Line):]
		return append([]string{withoutLine}, s.replace(key, node, nil)...)
	default:
		return s.replace(key, node, lookup(wanted, path))
	}
}

// replace puts value in place of a scalar, an alias or nothing. The root has no key.
func (s source) replace(key, node *yaml.Node, value any) []string {
	if node == nil {
		return []string{s.insertLines(len(s.lines), block(value, 0))}
	}
	start, end := s.start(node), s.end(node)
	if start < end {
		return []string{s.text[:start] + flow(value) + s.text[end:]}
	}
	if key == nil {
		return []string{s.insertLines(len(s.lines), block(value, 0)), s.insertLines(node.Line-1, block(value, 0))}
	}
	colon := s.end(key) + strings.Index(s.text[s.end(key):], ":") + 1
	inline := s.text[:colon] + " " + flow(value) + s.text[colon:]
	switch value.(type) {
	case map[string]any, []any:
		return []string{s.insertLines(key.Line, block(value, key.Column+1)), inline}
	default:
		return []string{inline}
	}
}

func (s source) insertKey(parent, section *yaml.Node, entry map[string]any) []string {
	if section.Style&yaml.FlowStyle != 0 {
		at, text := s.inside(section, "{"), flow(entry)
		text = text[1 : len(text)-1]
		if len(section.Content) > 0 {
			text += ", "
		}
		return []string{s.text[:at] + text + s.text[at:]}
	}
	first := section.Content[0]
	lines := block(entry, first.Column-1)
	preferred := len(s.lines)
	if parent != nil {
		preferred = parent.Line
	}
	return []string{s.insertLines(preferred, lines), s.insertLines(first.Line-1, lines)}
}

func (s source) appendItem(list *yaml.Node, item string) []string {
	if len(list.Content) == 0 {
		at := s.inside(list, "[")
		return []string{s.text[:at] + item + s.text[at:]}
	}
	last := list.Content[len(list.Content)-1]
	if list.Style&yaml.FlowStyle != 0 {
		return []string{s.text[:s.end(last)] + ", " + item + s.text[s.end(last):]}
	}
	dash := strings.LastIndex(s.text[:s.start(last)], "-")
	indent := s.text[strings.LastIndexAny(s.text[:dash+1], "\r\n")+1 : max(dash, 0)]
	return []string{s.insertLines(last.Line, []string{indent + "- " + item})}
}

func (s source) removeItems(list *yaml.Node, item any) string {
	text := s.text
	for _, node := range slices.Backward(list.Content) {
		if node.Value != item {
			continue
		}
		before, after := text[:s.start(node)], text[s.end(node):]
		switch {
		case list.Style&yaml.FlowStyle == 0:
			text = text[:s.lineStart(node.Line-1)] + text[min(s.lineStart(node.Line), len(text)):]
		case nextComma.MatchString(after):
			text = before + nextComma.ReplaceAllString(after, "")
		default:
			text = lastComma.ReplaceAllString(before, "") + after
		}
	}
	return text
}

// insertLines adds lines after the first count lines.
func (s source) insertLines(count int, lines []string) string {
	at := s.lineStart(count)
	text := strings.Join(lines, s.newline)
	if at > 0 && !slices.Contains(s.lines, at) {
		return s.text + s.newline + text
	}
	return s.text[:at] + text + s.newline + s.text[at:]
}

// lineStart counts lines from zero, where nodes count from one.
func (s source) lineStart(line int) int {
	if line >= len(s.lines) {
		return len(s.text)
	}
	return s.lines[line]
}

func (s source) start(node *yaml.Node) int {
	at := s.lineStart(node.Line - 1)
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[at:])
		at += size
	}
	return at
}

// end is right for a scalar on one line, an alias and an empty list.
func (s source) end(node *yaml.Node) int {
	at := s.start(node)
	switch {
	case node.Kind == yaml.SequenceNode:
		return s.inside(node, "]")
	case node.Kind == yaml.AliasNode:
		return at + len("*") + len(node.Value)
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return at + len(quoted.FindString(s.text[at:]))
	default:
		return at + max(strings.Index(s.text[at:], node.Value), 0) + len(node.Value)
	}
}

// inside returns the offset just past the node's first bracket.
func (s source) inside(node *yaml.Node, bracket string) int {
	return s.start(node) + strings.Index(s.text[s.start(node):], bracket) + 1
}

// block renders a section or a list as indented lines.
func block(value any, indent int) []string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if encoder.Encode(value) != nil {
		return nil
	}
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.Repeat(" ", indent)+strings.TrimSuffix(line, "\n"))
	}
	return lines
}
