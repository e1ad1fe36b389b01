package install

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var enable = edit{File: "config.yaml", Key: "plugins.enabled", Op: addItem, Value: "ngn"}

func TestEnablingChangesOnlyWhatItMust(t *testing.T) {
	const section = "plugins:\n  enabled:\n    - ngn\n"
	for name, c := range map[string]struct{ before, after string }{
		"no file":            {"", section},
		"only comments":      {"# mine\n", "# mine\n" + section},
		"document marker":    {"---\n", "---\n" + section},
		"no section":         {"model: x # why\n\n# end\n", "model: x # why\n\n# end\n" + section},
		"document end":       {"a: 1\n...\n", section + "a: 1\n...\n"},
		"null section":       {"plugins: # later\nb: 1\n", "plugins: # later\n  enabled:\n    - ngn\nb: 1\n"},
		"tilde section":      {"plugins: ~ # later\n", "plugins: {enabled: [ngn]} # later\n"},
		"empty flow section": {"plugins: {}\n", "plugins: {enabled: [ngn]}\n"},
		"empty list section": {"plugins: []\n", "plugins: {enabled: [ngn]}\n"},
		"flow section":       {"plugins: {disabled: [a]}\n", "plugins: {enabled: [ngn], disabled: [a]}\n"},
		"other keys":         {"plugins:\n    # off\n    disabled: [a]\n", "plugins:\n    enabled:\n      - ngn\n    # off\n    disabled: [a]\n"},
		"null list":          {"plugins:\n  enabled:\n  # - old\nb: 1\n", "plugins:\n  enabled:\n    - ngn\n  # - old\nb: 1\n"},
		"the word null":      {"plugins:\n  enabled: null\n", "plugins:\n  enabled: [ngn]\n"},
		"empty string":       {"plugins:\n  enabled: ''\n", "plugins:\n  enabled: [ngn]\n"},
		"null in flow":       {"plugins: {enabled: }\n", "plugins: {enabled: [ngn] }\n"},
		"empty list":         {"plugins:\n  enabled: []  # none\n", "plugins:\n  enabled: [ngn]  # none\n"},
		"flow list":          {"plugins: {é: ü, enabled: [ä, \"b]\"]}\n", "plugins: {é: ü, enabled: [ä, \"b]\", ngn]}\n"},
		"long flow list":     {"plugins:\n  enabled: [\n    a, # one\n  ]\n", "plugins:\n  enabled: [\n    a, ngn, # one\n  ]\n"},
		"block list":         {"plugins:\n  enabled:\n    - a-b # one\n\nb: 1\n", "plugins:\n  enabled:\n    - a-b # one\n    - ngn\n\nb: 1\n"},
		"unindented list":    {"plugins:\n  enabled:\n  - a\n  x: 1\n", "plugins:\n  enabled:\n  - a\n  - ngn\n  x: 1\n"},
		"quoted keys":        {"\"plugins\":\n  'enabled' :\n", "\"plugins\":\n  'enabled' :\n    - ngn\n"},
		"JSON":               {`{"plugins": {"enabled": ["a"]}}`, `{"plugins": {"enabled": ["a", ngn]}}`},
		"repeated section":   {"plugins: {enabled: [ngn]}\nplugins: {enabled: [a]}\n", "plugins: {enabled: [ngn]}\nplugins: {enabled: [a, ngn]}\n"},
		"alias":              {"x: &l [a]\nplugins:\n  enabled: *l\n", "x: &l [a]\nplugins:\n  enabled: [a, ngn]\n"},
		"merge":              {"x: &p {enabled: [a]}\nplugins:\n  <<: *p\n", "x: &p {enabled: [a]}\nplugins:\n  enabled:\n    - a\n    - ngn\n  <<: *p\n"},
		"a look-alike":       {"prompt: |\n  plugins:\n    enabled: [ngn]\n", "prompt: |\n  plugins:\n    enabled: [ngn]\n" + section},
		"already there":      {"plugins:\n  enabled: ['ngn']\n", "plugins:\n  enabled: ['ngn']\n"},
	} {
		for saved, as := range map[string]func(string) string{
			"plainly":          func(s string) string { return s },
			"with CRLF, a BOM": func(s string) string { return byteOrderMark + strings.ReplaceAll(s, "\n", "\r\n") },
		} {
			if saved != "plainly" && c.before == "" {
				continue
			}
			t.Run(name+" saved "+saved, func(t *testing.T) {
				after, undo, err := enable.apply(as(c.before))
				require.NoError(t, err)
				assert.Equal(t, as(c.after), after)

				undone, _, err := undo.apply(after)
				require.NoError(t, err)
				_, settings, err := parseYAML(undone)
				require.NoError(t, err)
				items, _ := lookup(settings, enable.path()).([]any)
				assert.NotContains(t, items, "ngn")
			})
		}
	}
}

func TestAFileWithoutAFinalNewlineKeepsItsValues(t *testing.T) {
	for before, want := range map[string]string{
		"a: 1":                        "a: 1\nplugins:\n  enabled:\n    - ngn",
		"plugins:\n  enabled:\n  - a": "plugins:\n  enabled:\n  - a\n  - ngn",
		"a: |\n  text":                "plugins:\n  enabled:\n    - ngn\na: |\n  text",
	} {
		after, _, err := enable.apply(before)
		require.NoError(t, err)
		assert.Equal(t, want, after)
	}
}

func TestRemovingAnItemKeepsItsNeighbours(t *testing.T) {
	remove := edit{Key: "off", Op: removeItem, Value: "ngn"}
	for before, want := range map[string]string{
		"off: [ngn]":                   "off: []",
		"off: [ngn, a]":                "off: [a]",
		"off: [a, 'ngn', b, ngn] # c":  "off: [a, b] # c",
		"off:\n- a # c\n- ngn\n- b\n":  "off:\n- a # c\n- b\n",
		"off:\n  - ngn\n  - ngn\nb: 1": "off:\nb: 1",
		"off: ngn":                     "off: ngn",
	} {
		after, _, err := remove.apply(before)
		require.NoError(t, err)
		assert.Equal(t, want, after)
	}
}

func TestAConfigThatCannotBeEditedSafelyIsRefusedWithTheFix(t *testing.T) {
	for text, cause := range map[string]string{
		"plugins:\n\tenabled: []\n":            "line 2",
		"plugins: [a]\n":                       "not a section",
		"just words\n":                         "not a section",
		"plugins: {enabled: a}\n":              "not a list",
		"plugins: {enabled: &l [a]}\nb: *l\n":  "other settings",
		"a: &a [*a]\n":                         "refer to themselves",
		"plugins: {enabled: [a]} # caf\xe9 \n": "UTF-8",
	} {
		_, _, err := enable.apply(text)
		require.ErrorContains(t, err, cause)
		assert.ErrorContains(t, err, "add ngn to the list plugins.enabled yourself")
	}
}

func TestAnyTextIsEditedOnceOrRefused(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"plugins:", "\nplugins:\n  enabled:", " enabled:", "\n  - ", "\n", "\r\n", "\r", "  ", " [", "]", " {", "}", ", ", "ngn", "é", "'", `"`,
		" # note", " &a ", " *a", " |", " >-", " !!str ", "? ", ": ", "~", "---", "\u2028",
	})
	texts := rapid.Map(rapid.SliceOfN(pieces, 1, 8), func(parts []string) string { return "plugins:\n  enabled:" + strings.Join(parts, "") })
	edited := 0
	for seed := range 1000 {
		text := texts.Example(seed)
		for _, e := range []edit{enable, {Key: enable.Key, Op: removeItem, Value: "ngn"}, {Key: enable.Key, Op: setValue}} {
			after, _, err := e.apply(text)
			if err != nil {
				continue
			}
			edited++
			again, _, err := e.apply(after)
			require.NoError(t, err, "%q", text)
			require.Equal(t, after, again, "%q", text)
		}
	}
	assert.Greater(t, edited, 300)
}
