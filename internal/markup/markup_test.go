package markup_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"ngn/internal/markup"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
)

func TestMain(m *testing.M) {
	// These are defaults: the command line is parsed afterwards.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.OneOf(rapid.StringN(0, 3, -1), rapid.SampledFrom([]string{
		"\n", "\n", "\n\n", " ", " ", "    ", "\t", "\r\n", "word", "word", "# ", "- ", "1. ", "> ", "```", "`", "*", "**", "_", "~~", "\\", "|", "\n|-|-|\n", "---",
		"[", "]", "![", "](https://example.com/?a=1&b=\"2\")", "](javascript:alert(1))", "https://example.com", "<a:b>", "<pod-name>", "]]>", "<!--", "&amp;", "&#27;",
		"</p>", `<ac:structured-macro ac:name="html">`, "\x1b[31m", "\x00", "\xff", "\u202e", "\uffff", "🔥", `"`, "'",
	}))
	return strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(t, "pieces"), "")
})

// viaBoth returns what a reader gets back from Jira and from Confluence, once each has accepted the text.
func viaBoth(t require.TestingT, markdown string) (jira, confluence markup.Node) {
	document := markup.FromMarkdown(markdown)
	adf, err := json.Marshal(document)
	require.NoError(t, err)
	require.NoError(t, fakeatlassian.CheckADF(adf), "%s", adf)
	require.NoError(t, json.Unmarshal(adf, &jira))
	require.NoError(t, fakeatlassian.CheckStorage(document.Storage()))
	confluence, err = markup.FromStorage(document.Storage())
	require.NoError(t, err)
	return jira, confluence
}

func text(node markup.Node) string {
	all := node.Text
	for _, child := range node.Content {
		all += text(child)
	}
	return all
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func TestAnyTextIsAcceptedByBothServicesAndReadsTheSameInEach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jira, confluence := viaBoth(t, awkward.Draw(t, "markdown"))
		require.Equal(t, squeezed(text(jira)), squeezed(text(confluence)))
	})
}

func TestNoWordIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var markdown string
		parts := rapid.SliceOfN(awkward, 1, 4).Draw(t, "parts")
		for i, part := range parts {
			markdown += fmt.Sprintf("%s kept%d ", part, i)
		}
		jira, _ := viaBoth(t, markdown)
		for i := range parts {
			require.Contains(t, jira.Readable(), fmt.Sprint("kept", i))
		}
	})
}

func TestEscapedTextMeansItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := markup.Line(awkward.Draw(t, "line"))
		jira, confluence := viaBoth(t, markup.Escape(line))
		require.Equal(t, line, text(jira))
		require.Equal(t, line, text(confluence))
	})
}

func TestMarksInNamesAndCommandsAreNotStyles(t *testing.T) {
	for _, line := range []string{"git diff HEAD~1..HEAD~3", "rm /var/log/*/old/*.gz", "pkg/__init__.py and __main__", "2*60*60 seconds", "*/5 and 0-23/*"} {
		jira, confluence := viaBoth(t, line)
		require.Equal(t, []string{line, line}, []string{text(jira), text(confluence)})
	}
	require.Equal(t, "<p><em>a</em> <em>b</em> <strong>/etc/</strong> <del>d</del></p>", markup.FromMarkdown("*a* _b_ **/etc/** ~~d~~").Storage())
}

func TestCodeComesBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code, fence := markup.Clean(awkward.Draw(t, "code")), strings.Repeat("`", 100)
		jira, confluence := viaBoth(t, fence+"\n"+code+"\n"+fence)
		require.Equal(t, code, text(jira))
		require.Equal(t, code, text(confluence))
	})
}

func TestATitleAlwaysFitsAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		given := strings.Repeat(awkward.Draw(t, "title"), rapid.IntRange(1, 20).Draw(t, "times"))
		title, body := markup.FitTitle(given, "")
		require.LessOrEqual(t, markup.Length(title), 255)
		require.True(t, utf8.ValidString(title))
		require.Contains(t, []string{title, text(markup.FromMarkdown(body))}, markup.Line(given))
	})
}

func TestMarkdownRendersProperly(t *testing.T) {
	markdown := testrig.ReadFile(t, "testdata/notes.md")
	jira, confluence := viaBoth(t, markdown)
	testrig.Golden(t, "notes.storage.golden", markup.FromMarkdown(markdown).Storage()+"\n")
	testrig.Golden(t, "notes.readable.golden", jira.Readable()+"\n")
	require.Equal(t, jira.Readable(), confluence.Readable())
}

func TestAPersonsPageKeepsItsCodeAndTables(t *testing.T) {
	page, err := markup.FromStorage(testrig.ReadFile(t, "testdata/page.xml"))
	require.NoError(t, err)
	testrig.Golden(t, "page.readable.golden", page.Readable()+"\n")

	_, err = markup.FromStorage(strings.Repeat("<div>", 1000))
	require.ErrorContains(t, err, "nested")
}

func TestWhatOnlyJirasEditorWritesIsReadable(t *testing.T) {
	var document markup.Node
	require.NoError(t, json.Unmarshal([]byte(`{"type":"doc","content":[
		{"type":"panel","content":[{"type":"paragraph","content":[
			{"type":"mention","attrs":{"text":"@oncall"}},{"type":"text","text":" by "},{"type":"date","attrs":{"timestamp":"1896048000000"}},
			{"type":"text","text":" "},{"type":"inlineCard","attrs":{"url":"https://example.com"}}]}]},
		{"type":"taskList","content":[{"type":"taskItem","attrs":{"state":"DONE"},"content":[{"type":"text","text":"Drain"}]}]},
		{"type":"mediaSingle","content":[{"type":"media","attrs":{"alt":"graph.png"}}]}]}`), &document))
	require.Equal(t, "> @oncall by 2030-01-31 https://example.com\n\n- [x] Drain\n\n[attachment: graph.png]", document.Readable())
}

func TestPagingKeepsCodeAndTablesReadableInEachPart(t *testing.T) {
	require.Equal(t, []string{"```sh\nline 1\nline 2\n```", "```sh\nline 3\n```"}, markup.Pages("```sh\nline 1\nline 2\nline 3\n```", 20))
	require.Equal(t, []string{"| h |\n| - |\n| 1 |", "| h |\n| - |\n| 2 |"}, markup.Pages("| h |\n| - |\n| 1 |\n| 2 |", 20))
	long := strings.Repeat("é🔥", 100)
	require.Equal(t, long, strings.Join(markup.Pages(long, 20), ""))
}
