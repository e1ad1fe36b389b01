package markup

import (
	"fmt"
	"html"
	"strings"
)

var storageTags = map[string]string{
	paragraph: "p", blockquote: "blockquote", bulletList: "ul", listItem: "li",
	tableRow: "tr", tableHeader: "th", tableCell: "td",
	strong: "strong", em: "em", strike: "del", code: "code",
}

// Storage renders a document from FromMarkdown as Confluence's storage XML.
func (n Node) Storage() string {
	if n.Type == codeBlock {
		return n.codeMacro()
	}
	var content strings.Builder
	content.WriteString(html.EscapeString(n.Text))
	for _, child := range n.Content {
		content.WriteString(child.Storage())
	}
	xml := n.wrap(content.String())
	for i := range n.Marks {
		xml = n.Marks[len(n.Marks)-1-i].wrap(xml)
	}
	return xml
}

func (n Node) wrap(xml string) string {
	switch n.Type {
	case doc, plainText:
		return xml
	case hardBreak:
		return "<br />"
	case rule:
		return "<hr />"
	case heading:
		return fmt.Sprintf("<h%[1]d>%[2]s</h%[1]d>", n.number("level", 1), xml)
	case orderedList:
		return fmt.Sprintf(`<ol start="%d">%s</ol>`, n.number("order", 1), xml)
	case table:
		return "<table><tbody>" + xml + "</tbody></table>"
	case link:
		return `<a href="` + html.EscapeString(n.attr("href")) + `">` + xml + "</a>"
	default:
		return fmt.Sprintf("<%[1]s>%[2]s</%[1]s>", storageTags[n.Type], xml)
	}
}

func (n Node) codeMacro() string {
	var language string
	if name := n.attr("language"); name != "" {
		language = `<ac:parameter ac:name="language">` + html.EscapeString(name) + "</ac:parameter>"
	}
	text := strings.ReplaceAll(inline(n.Content), "]]>", "]]]]><![CDATA[>")
	return `<ac:structured-macro ac:name="code">` + language + "<ac:plain-text-body><![CDATA[" + text + "]]></ac:plain-text-body></ac:structured-macro>"
}

// Anchor is storage XML that shows nothing and, unlike a comment, survives Confluence's rewriting.
func Anchor(name string) string {
	return `<p><ac:structured-macro ac:name="anchor"><ac:parameter ac:name="">` + html.EscapeString(name) + "</ac:parameter></ac:structured-macro></p>"
}
