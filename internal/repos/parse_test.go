package repos_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"ngn/internal/fault"
	"ngn/internal/repos"
)

func TestParseTakesReposAsPeopleTypeThem(t *testing.T) {
	const acme = "https://git.example.com/acme"
	for _, c := range []struct {
		list, base string
		want       []string
	}{
		{"", acme, nil},
		{"\uFEFFapi, web;docs\r\n- infra.git/  api,", acme + "/", []string{
			"api " + acme + "/api", "web " + acme + "/web", "docs " + acme + "/docs", "infra " + acme + "/infra.git",
		}},
		{`["api", '.github']`, "git.example.com/acme", []string{"api " + acme + "/api", ".github " + acme + "/.github"}},
		{"other/api group/sub/web", acme, []string{"api https://git.example.com/other/api", "web https://git.example.com/group/sub/web"}},
		{"api other/web", "git@example.com:acme", []string{"api git@example.com:acme/api", "web git@example.com:other/web"}},
		{"acme/api web gitlab.com/acme/docs", "", []string{"api https://github.com/acme/api", "web ", "docs https://gitlab.com/acme/docs"}},
		{"git@example.com:acme/api.git ssh://git@example.com:7999/acme/web https://example.com/acme/docs?tab=readme", acme, []string{
			"api git@example.com:acme/api.git", "web ssh://git@example.com:7999/acme/web", "docs https://example.com/acme/docs",
		}},
		{"https://example.com/acme/api/tree/main/cmd https://example.com/acme/sub/web/-/merge_requests", "", []string{
			"api https://example.com/acme/api", "web https://example.com/acme/sub/web",
		}},
	} {
		parsed, err := repos.Parse(c.list, c.base)
		require.NoError(t, err, c.list)
		var got []string
		for _, repo := range parsed {
			got = append(got, repo.Name+" "+repo.URL)
		}
		require.Equal(t, c.want, got)
	}
}

func TestParseNamesEachBadEntryAndKeepsTheRest(t *testing.T) {
	for _, bad := range []string{
		"..", ".git", "acme/..", "../api2", "/srv/web", "~/web", "file:///srv/web", "ext::sh", "--upload-pack=x", "ssh://-oProxyCommand=x/web",
		"https://example.com", "ftp://example.com/web", ".ngn-whole-api", "other/API",
	} {
		parsed, err := repos.Parse("api "+bad+" docs", "https://example.com/acme")
		require.Equal(t, fault.Invalid, fault.KindOf(err), bad)
		require.ErrorContains(t, err, bad)
		require.Len(t, parsed, 2, bad)
	}
}

func TestPasswordTypedInAURLIsShownNowhere(t *testing.T) {
	parsed, err := repos.Parse("https://me:pw1@example.com/a/api ssh://git:pw1@example.com/a/web https://pw1@example.com/.. docs", "https://me:pw1@example.com/a")
	require.Error(t, err)
	require.Len(t, parsed, 3)
	encoded, _ := json.Marshal(parsed)
	require.NotContains(t, fmt.Sprintf("%s %+v %v", encoded, parsed, err), "pw1")
}

func TestNoEntryLeavesTheWorkspaceOrBecomesAnOption(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", "b.c", "/", "..", ".", ":", "@", "-", "https://", "ssh://", "%2f", "%2e", ".git", " ", "\x00", `\`})
	rapid.Check(t, func(t *rapid.T) {
		var list string
		for _, piece := range rapid.SliceOfN(pieces, 1, 12).Draw(t, "list") {
			list += piece
		}
		parsed, _ := repos.Parse(list, rapid.SampledFrom([]string{"", "https://h/o", "git@h:o"}).Draw(t, "base"))
		for _, repo := range parsed {
			require.Equal(t, "/w", filepath.Dir(filepath.Join("/w", repo.Name)))
			require.NotRegexp(t, `^-|^\w+::|\x00`, repo.URL)
		}
	})
}
