package main

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

func onTerminal(t *testing.T, s *stack.Stack, args ...string) string {
	cmd := s.Command(args...)
	screen, err := pty.Start(cmd)
	require.NoError(t, err)
	defer screen.Close()
	shown, _ := io.ReadAll(screen) // Linux ends a terminal with an error.
	require.NoError(t, cmd.Wait(), "%s", shown)
	return string(shown)
}

func TestStatusIsOneScreen(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true, Telegram: true})
	down := s.Run("status")
	assert.Equal(t, exitFailed, down.Code)
	assert.Contains(t, down.Stderr, "ngn up")

	site := fakeatlassian.Start(t)
	s.Set("jira.url", site.URL)
	s.Set("jira.email", fakeatlassian.Email)
	s.Set("jira.token", fakeatlassian.Token)
	s.Up()
	s.OK("propose", "ticket", "--project", "OPS", "--summary", "Upgrade the clusters")
	code := stack.JSON[[]starter.Review](s, "review")[0].Code
	site.SetToken("a-newer-token")
	var newest starter.Work
	for _, task := range strings.Split("one two three four five six seven \x1b[2Jeight", " ") {
		var err error
		newest, err = starter.StartWork.Call(t.Context(), s.Socket(), starter.WorkText{Text: "Upgrade cluster " + task})
		require.NoError(t, err)
	}
	var screen string
	testrig.Await(t, "Telegram to be healthy", func() bool {
		screen = s.Run("status").Stdout
		return strings.Contains(screen, "the bot knows chat")
	})
	assert.Less(t, strings.Count(screen, "\n"), 36, screen)
	assert.NotContains(t, screen+s.OK("status", "--json"), code)
	assert.NotContains(t, screen, "\x1b")
	for _, line := range []string{`Open work: 8`, `Waiting changes: 1.*\n.*Upgrade the clusters \(pending`,
		`report +next .* no scheduled run yet`, `ok +telegram`, `fail +jira .*\n +→ .*NGN_JIRA_TOKEN`, `off +hindsight +not configured`} {
		assert.Regexp(t, line, screen)
	}
	page, err := http.Get(regexp.MustCompile(`http\S+` + newest.ID).FindString(screen))
	require.NoError(t, err)
	require.NoError(t, page.Body.Close())
	assert.Equal(t, http.StatusOK, page.StatusCode)

	t.Run("colour is for a terminal without NO_COLOR", func(t *testing.T) {
		assert.NotContains(t, onTerminal(t, s, "status"), "\x1b")
		delete(s.Env, "NO_COLOR")
		assert.Contains(t, onTerminal(t, s, "status"), "\x1b[31mfail")
		assert.NotContains(t, s.OK("status"), "\x1b")
	})
}
