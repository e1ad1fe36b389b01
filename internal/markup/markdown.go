package markup

import (
	"bytes"
	"reflect"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdownParser knows no HTML and no link definitions, both of which would swallow text such as
// <pod-name> or "[ERROR]: timeout".
var markdownParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(deliberate{parser.NewEmphasisParser()}, 500),
		util.Prioritized(deliberate{extension.NewStrikethroughParser()}, 500),
		util.Prioritized(extension.NewLinkifyParser(extension.WithLinkifyEmailRegexp(matchNothing), extension.WithLinkifyWWWRegexp(matchNothing)), 999),
	),
	parser.WithParagraphTransformers(util.Prioritized(wholeTables{extension.NewTableParagraphTransformer()}, 200)),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
)

var (
	matchNothing = regexp.MustCompile(`^\b\B`)
	safeLink     = regexp.MustCompile(`^(?i:https?://|mailto:)\S+$`)
	languageName = regexp.MustCompile(`^[\w+#.-]+$`)
	delimiterRow = regexp.MustCompile(`^[\s|:]*-[\s|:-]*$`)
)

// wholeTables leaves a table as text if a row is wider than its head, as the extra cells would be dropped.
type wholeTables struct{ parser.ParagraphTransformer }

func (w wholeTables) Transform(node *ast.Paragraph, reader text.Reader, context parser.Context) {
	columns := 0
	for _, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
		line := strings.ReplaceAll(strings.TrimSpace(string(segment.Value(reader.Source()))), `\|`, "x")
		cells := 1 + strings.Count(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
		if columns > 0 && cells > columns {
			return
		}
		if columns == 0 && delimiterRow.MatchString(line) {
			columns = cells
		}
	}
	w.ParagraphTransformer.Transform(node, reader, context)
}

// FromMarkdown reads Markdown with tables, strikethrough and bare links. Line breaks are kept.
func FromMarkdown(markdown string) Node {
	from := source(Clean(markdown))
	return Node{Type: doc, Version: 1, Content: append([]Node{}, from.blocks(markdownParser.Parse(text.NewReader(from)))...)}
}

type source []byte

func (s source) blocks(parent ast.Node) []Node {
	var nodes []Node
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(nodes, s.block(child))
	}
	return nodes
}

func (s source) block(node ast.Node) Node {
	switch node := node.(type) {
	case *ast.Heading:
		return Node{Type: heading, Attrs: map[string]any{"level": node.Level}, Content: s.inlines(node, nil)}
	case *ast.FencedCodeBlock:
		if node.Info != nil && !languageName.Match(node.Info.Value(s)) { // The code starts on the fence's own line.
			return newCodeBlock("", strings.TrimSuffix(string(node.Info.Value(s))+"\n"+s.lines(node), "\n"))
		}
		return newCodeBlock(string(node.Language(s)), s.lines(node))
	case *ast.CodeBlock:
		return newCodeBlock("", s.lines(node))
	case *ast.ThematicBreak:
		return Node{Type: rule}
	case *ast.Blockquote:
		return Node{Type: blockquote, Content: nested(s.blocks(node))}
	case *ast.List:
		if node.IsOrdered() {
			return Node{Type: orderedList, Attrs: map[string]any{"order": node.Start}, Content: s.blocks(node)}
		}
		return Node{Type: bulletList, Content: s.blocks(node)}
	case *ast.ListItem:
		return Node{Type: listItem, Content: nested(s.blocks(node))}
	case *east.Table:
		return Node{Type: table, Content: s.blocks(node)}
	case *east.TableHeader, *east.TableRow:
		return Node{Type: tableRow, Content: s.blocks(node)}
	case *east.TableCell:
		cell := Node{Type: tableCell, Content: []Node{{Type: paragraph, Content: s.inlines(node, nil)}}}
		if node.Parent().Kind() == east.KindTableHeader {
			cell.Type = tableHeader
		}
		return cell
	default:
		return Node{Type: paragraph, Content: s.inlines(node, nil)}
	}
}

func (s source) lines(node ast.Node) string {
	return strings.TrimSuffix(string(node.Lines().Value(s)), "\n")
}

// nested rewrites blocks as the few kinds that ADF allows in a list item or a quote.
func nested(blocks []Node) []Node {
	var allowed []Node
	for _, block := range blocks {
		switch block.Type {
		case heading:
			allowed = append(allowed, Node{Type: paragraph, Content: block.Content})
		case blockquote:
			allowed = append(allowed, block.Content...)
		case table, rule:
			allowed = append(allowed, newCodeBlock("", block.Readable()))
		default:
			allowed = append(allowed, block)
		}
	}
	if len(allowed) == 0 {
		return []Node{{Type: paragraph}}
	}
	return allowed
}

func (s source) inlines(parent ast.Node, marks []Node) []Node {
	var nodes []Node
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		for _, node := range s.inline(child, marks) {
			if last := len(nodes) - 1; last >= 0 && node.Type == plainText && nodes[last].Type == plainText && reflect.DeepEqual(node.Marks, nodes[last].Marks) {
				nodes[last].Text += node.Text
			} else {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

func (s source) inline(node ast.Node, marks []Node) []Node {
	switch node := node.(type) {
	case *ast.Text:
		if node.IsRaw() {
			return texts(string(bytes.ReplaceAll(node.Value(s), []byte("\n"), []byte(" "))), marks)
		}
		nodes := texts(unescape(node.Value(s)), marks)
		if node.SoftLineBreak() || node.HardLineBreak() {
			nodes = append(nodes, Node{Type: hardBreak})
		}
		return nodes
	case *ast.CodeSpan:
		return s.inlines(node, withMark(marks, Node{Type: code}))
	case *ast.Emphasis:
		if node.Level == 2 {
			return s.inlines(node, withMark(marks, Node{Type: strong}))
		}
		return s.inlines(node, withMark(marks, Node{Type: em}))
	case *east.Strikethrough:
		return s.inlines(node, withMark(marks, Node{Type: strike}))
	case *ast.Link:
		return s.link(node, unescape(node.Destination), unescape(node.Title), marks)
	case *ast.Image:
		return s.link(node, unescape(node.Destination), unescape(node.Title), marks)
	case *ast.AutoLink:
		label := string(node.Label(s))
		if safeLink.MatchString(label) {
			return texts(label, withMark(marks, newLink(label)))
		}
		if at := node.Pos(); at >= 0 && s[at] == '<' { // Such as <namespace:pod>.
			label = "<" + label + ">"
		}
		return texts(label, marks)
	default:
		return s.inlines(node, marks)
	}
}

// link keeps as text whatever only looks like a link, such as handlers[name](request).
func (s source) link(node ast.Node, href, title string, marks []Node) []Node {
	if title != "" {
		title = ` "` + title + `"`
	}
	if !safeLink.MatchString(href) {
		opening := "["
		if node.Kind() == ast.KindImage {
			opening = "!["
		}
		return append(append(texts(opening, marks), s.inlines(node, marks)...), texts("]("+href+title+")", marks)...)
	}
	linked := withMark(marks, newLink(href))
	label := s.inlines(node, linked)
	if len(label) == 0 {
		label = texts(href, linked)
	}
	return append(label, texts(title, marks)...)
}

func unescape(markdown []byte) string { return string(util.UnescapePunctuations(markdown)) }
