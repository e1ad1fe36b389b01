package faketelegram

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

type parsed struct {
	text     string
	links    []string
	entities int
}

// parse turns markup into what a person sees, and applies Telegram's limits. Telegram would drop
// the entities past its limit silently; refusing them lets a test notice.
func parse(markup, mode string) (p parsed, err error) {
	switch strings.ToLower(mode) {
	case "":
		p.text = markup
	case "html":
		p, err = parseHTML(markup)
	case "markdownv2":
		p, err = parseMarkdown(markup, "_*[]()~`>#+-=|{}.!")
	case "markdown":
		p, err = parseMarkdown(markup, "")
	default:
		return p, errors.New("unsupported parse_mode")
	}
	p.text = strings.TrimSpace(p.text)
	switch {
	case err != nil:
		return p, fmt.Errorf("can't parse entities: %w", err)
	case !utf8.ValidString(markup):
		return p, errors.New("text must be encoded in UTF-8")
	case p.text == "":
		return p, errors.New("message text is empty")
	case len(markup) > 32768 || len(utf16.Encode([]rune(p.text))) > 4096:
		return p, errors.New("message is too long")
	case p.entities > 100:
		return p, errors.New("ENTITIES_TOO_LONG")
	}
	return p, nil
}

var (
	htmlTags   = strings.Fields("a b strong i em s strike del u ins span pre code blockquote tg-spoiler tg-emoji tg-time")
	htmlTag    = regexp.MustCompile(`^<(/?)([\w-]*)((?:\s+[\w-]+(?:="[^"]*")?)*)\s*>`)
	htmlHref   = regexp.MustCompile(`href="([^"]*)"`)
	htmlEntity = regexp.MustCompile(`&(?:lt|gt|amp|quot|#\d+|#x[[:xdigit:]]+);`)
)

func unescape(text string) string { return htmlEntity.ReplaceAllStringFunc(text, html.UnescapeString) }

func parseHTML(markup string) (p parsed, err error) {
	var open []string
	for {
		at := strings.IndexByte(markup, '<')
		if at < 0 {
			break
		}
		p.text += unescape(markup[:at])
		tag := htmlTag.FindStringSubmatch(markup[at:])
		switch {
		case tag == nil || !slices.Contains(htmlTags, tag[2]):
			return p, fmt.Errorf("unsupported start tag at %.20q", markup[at:])
		case tag[1] == "":
			open = append(open, tag[2])
			p.entities++
			if href := htmlHref.FindStringSubmatch(tag[3]); href != nil {
				p.links = append(p.links, unescape(href[1]))
			}
		case len(open) == 0 || open[len(open)-1] != tag[2]:
			return p, fmt.Errorf("unmatched end tag %q", tag[2])
		default:
			open = open[:len(open)-1]
		}
		markup = markup[at+len(tag[0]):]
	}
	if len(open) > 0 {
		return p, fmt.Errorf("can't find end tag corresponding to start tag %q", open[0])
	}
	p.text += unescape(markup)
	return p, nil
}

var (
	markdownEscape = regexp.MustCompile(`\\([\x01-\x7e])`)
	markdownToken  = regexp.MustCompile(`(?sm)\\[\x01-\x7e]|` + "```(?:\\w*\n)?((?:\\\\.|[^\\\\])*?)```|`((?:\\\\.|[^\\\\`])*)`" +
		`|\]\(((?:\\.|[^\\)])*)\)|^(?:\*\*)?>|__|\|\||.`)
)

func parseMarkdown(markup, reserved string) (p parsed, err error) {
	open := map[string]bool{}
	for _, match := range markdownToken.FindAllStringSubmatch(markup, -1) {
		switch token := match[0]; {
		case len(token) == 2 && token[0] == '\\':
			p.text += token[1:]
		case len(token) > 1 && token[0] == '`':
			p.text += markdownEscape.ReplaceAllString(match[1]+match[2], "$1")
		case strings.HasPrefix(token, "](") && open["["]:
			open["["] = false
			p.links = append(p.links, markdownEscape.ReplaceAllString(match[3], "$1"))
		case slices.Contains([]string{"*", "_", "__", "~", "||", "["}, token):
			open[token] = !open[token]
		case strings.HasSuffix(token, ">") && (p.text == "" || strings.HasSuffix(p.text, "\n")):
		case strings.ContainsAny(token, reserved):
			return p, fmt.Errorf("character '%c' is reserved and must be escaped with the preceding '\\'", token[0])
		default:
			p.text += token
		}
	}
	for token, unclosed := range open {
		if unclosed {
			return p, fmt.Errorf("can't find end of the entity starting with %q", token)
		}
	}
	return p, nil
}
