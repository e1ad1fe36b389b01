package markup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// maxSpan bounds the cells that one merged cell can stand for.
const maxSpan = 50

// Readable renders the node as Markdown for reading. Text is not escaped, so that commands can be
// copied from it; it is never converted back and written.
func (n Node) Readable() string { return Clean(n.block()) }

func (n Node) block() string {
	switch n.Type {
	case paragraph:
		return strings.TrimSpace(inline(n.Content))
	case heading:
		return strings.Repeat("#", min(max(n.number("level", 1), 1), 6)) + " " + strings.TrimSpace(inline(n.Content))
	case codeBlock:
		text := inline(n.Content)
		fence := fenceFor(text, "```")
		return fence + strings.ReplaceAll(Line(n.attr("language")), "`", "") + "\n" + text + "\n" + fence
	case blockquote, "panel":
		return indent(blocks(n.Content, "\n\n"), "> ", "> ")
	case bulletList, orderedList, "taskList", "decisionList":
		return n.list()
	case rule:
		return "---"
	case table:
		return n.table()
	case "expand", "nestedExpand":
		return strings.TrimSpace(n.attr("title") + "\n\n" + blocks(n.Content, "\n\n"))
	}
	if len(n.Content) == 0 {
		return n.inline()
	}
	if slices.ContainsFunc(n.Content, func(child Node) bool { return child.Type == plainText }) {
		return inline(n.Content)
	}
	return blocks(n.Content, "\n\n")
}

func blocks(nodes []Node, separator string) string {
	var parts []string
	for _, node := range nodes {
		if text := node.block(); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, separator)
}

func (n Node) list() string {
	items := make([]string, len(n.Content))
	for i, item := range n.Content {
		bullet, text := "- ", ""
		if n.Type == orderedList {
			bullet = fmt.Sprintf("%d. ", n.number("order", 1)+i)
		}
		if item.Type == listItem {
			text = blocks(item.Content, "\n")
		} else {
			text = map[string]string{"TODO": "[ ] ", "DONE": "[x] "}[item.attr("state")] + item.block()
		}
		items[i] = indent(text, bullet, strings.Repeat(" ", len(bullet)))
	}
	return strings.Join(items, "\n")
}

// table leaves an empty cell wherever a merged one reaches, so that values stay under their heads.
func (n Node) table() string {
	var rows [][]string
	covered := map[[2]int]bool{}
	width := 0
	for y, row := range n.Content {
		var cells []string
		for _, cell := range row.Content {
			for covered[[2]int{y, len(cells)}] {
				cells = append(cells, "")
			}
			for dy := range min(cell.number("rowspan", 1), maxSpan) {
				for dx := range min(cell.number("colspan", 1), maxSpan) {
					covered[[2]int{y + dy, len(cells) + dx}] = true
				}
			}
			cells = append(cells, strings.NewReplacer("|", `\|`, "\n", "<br>").Replace(blocks(cell.Content, "\n")))
		}
		rows, width = append(rows, cells), max(width, len(cells))
	}
	var lines []string
	for y, cells := range rows {
		lines = append(lines, "| "+strings.Join(append(cells, make([]string, width-len(cells))...), " | ")+" |")
		if y == 0 {
			lines = append(lines, "|"+strings.Repeat(" --- |", width))
		}
	}
	return strings.Join(lines, "\n")
}

func inline(nodes []Node) string {
	var text strings.Builder
	for _, node := range nodes {
		text.WriteString(node.inline())
	}
	return text.String()
}

func (n Node) inline() string {
	switch n.Type {
	case plainText:
		return n.marked()
	case hardBreak:
		return "\n"
	case "date":
		return time.UnixMilli(int64(n.number("timestamp", 0))).UTC().Format(time.DateOnly)
	case "media", "mediaInline":
		return "[attachment: " + cmp.Or(n.attr("alt"), n.attr("url"), n.attr("id")) + "]"
	case "extension", "inlineExtension":
		return "[macro " + n.attr("extensionKey") + "]"
	default: // Mentions, emoji, statuses and cards.
		return cmp.Or(n.attr("text"), n.attr("url"), n.attr("shortName"), inline(n.Content))
	}
}

func (n Node) marked() string {
	core := strings.TrimSpace(n.Text)
	if core == "" {
		return n.Text
	}
	before, after, _ := strings.Cut(n.Text, core)
	for _, mark := range slices.Backward(n.Marks) {
		around := map[string]string{strong: "**", em: "*", strike: "~~"}[mark.Type]
		switch {
		case mark.Type == code && strings.Contains(core, "`"):
			around, core = fenceFor(core, "`"), " "+core+" "
		case mark.Type == code:
			around = "`"
		case mark.Type == link && mark.attr("href") != core:
			core = "[" + core + "](" + mark.attr("href") + ")"
		}
		core = around + core + around
	}
	return before + core + after
}

func fenceFor(text, shortest string) string {
	longest, run := len(shortest)-1, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", longest+1)
}

func indent(text, first, rest string) string {
	return first + strings.ReplaceAll(text, "\n", "\n"+rest)
}
