package message_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"ngn/internal/message"
)

func TestTextIsNeverMarkup(t *testing.T) {
	m := message.New("Q&A").
		Paragraph(message.Bold("<b>"), message.Text(" List<String> "), message.Code(`"x"`)).
		Line(message.Link("OPS-1", `https://jira.example/?a=1&b="2"`), message.Link(" tap", "tg://user?id=1")).
		Item(message.Pre("a\r\n\x1b[2J\u202e\xff</pre>")).
		Button("Approve", "yes")
	stored, err := json.Marshal(m)
	require.NoError(t, err)
	var loaded message.Message
	require.NoError(t, json.Unmarshal(stored, &loaded))

	for _, m := range []*message.Message{m, &loaded} {
		require.Equal(t, "<b>Q&amp;A</b>\n\n<b>&lt;b&gt;</b> List&lt;String&gt; <code>&quot;x&quot;</code>\n"+
			`<a href="https://jira.example/?a=1&amp;b=&quot;2&quot;">OPS-1</a> tap`+
			"\n<pre>a\n[U+001B][2J[U+202E]\ufffd&lt;/pre&gt;</pre>", m.HTML())
		require.Equal(t, "Q&A\n\n<b> List<String> \"x\"\nOPS-1 (https://jira.example/?a=1&b=\"2\") tap\na\n[U+001B][2J[U+202E]\ufffd</pre>", m.Plain())
		require.Len(t, m.Split(), 1)
		require.Equal(t, m.HTML(), m.Split()[0].HTML())
	}
}

func TestPartsAreNumberedAndBreakBetweenItems(t *testing.T) {
	m := message.New("Report").Button("Approve", "yes")
	for i := range 9 {
		m.Item(message.Textf("item %d", i)).Line(message.Text(strings.Repeat("x", 1000)))
	}
	parts := m.Split()
	require.Len(t, parts, 3)
	for i, part := range parts {
		require.Equal(t, fmt.Sprintf("Report (%d/3)", i+1), part.Title)
		require.Equal(t, m.Items[3*i:3*i+3], part.Items)
		require.Equal(t, i == 2, len(part.Buttons) == 1)
	}
}

func TestABlankMessageHasNoParts(t *testing.T) {
	require.Empty(t, message.New("").Item(message.Text(" \n")).Split())
}

func TestSplitLosesNothingAndKeepsTheLimits(t *testing.T) {
	span := rapid.Custom(func(t *rapid.T) message.Span {
		word := rapid.SampledFrom([]string{"a", "word ", "😀", `"`, "&<", "line\n", "界"}).Draw(t, "word")
		text := strings.Repeat(word, rapid.SampledFrom([]int{0, 1, 1, 1, 3, 40, 1949, 3899, 5000}).Draw(t, "times"))
		return rapid.SampledFrom([]message.Span{
			message.Text(text), message.Bold(text), message.Pre(text),
			message.Link(text, "https://example.com/"+strings.Repeat("&", 2000)),
		}).Draw(t, "span")
	})
	property := func(t *rapid.T) {
		m := message.New("Title")
		for _, line := range rapid.SliceOfN(rapid.SliceOfN(span, 0, 3), 1, 5).Draw(t, "lines") {
			rapid.SampledFrom([]func(...message.Span) *message.Message{m.Item, m.Paragraph, m.Line}).Draw(t, "as")(line...)
		}
		for range rapid.IntRange(0, 150).Draw(t, "entities") {
			m.Line(message.Code("c"))
		}
		var joined strings.Builder
		for _, part := range m.Split() {
			text, breaks := spanText(part)
			joined.WriteString(text)
			require.LessOrEqual(t, len(utf16.Encode([]rune(part.Title+text)))+breaks, 4096)
			require.LessOrEqual(t, len(part.HTML()), 32768)
			require.LessOrEqual(t, strings.Count(part.HTML(), "</"), 100)
		}
		whole, _ := spanText(m)
		require.Equal(t, whole, joined.String())
	}
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, property)
}

func spanText(m *message.Message) (text string, breaks int) {
	var out strings.Builder
	for _, item := range m.Items {
		breaks += 1 + len(item.Lines)
		for _, line := range item.Lines {
			for _, span := range line {
				out.WriteString(span.Text)
			}
		}
	}
	return out.String(), breaks
}
