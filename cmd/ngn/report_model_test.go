package main

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
	"ngn/starter"
	"ngn/workflows"
)

// This plugin writes down the environment of the Hermes that loads it.
const environmentProbe = `import os, pathlib
def register(ctx):
    pathlib.Path(os.environ["HOME"], "environment").write_text(repr(dict(os.environ)))
`

func TestHermessModelWritesHighlightsAndReadsReports(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{HermesYAML: "plugins: {enabled: [probe]}"})
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "plugins/probe/plugin.yaml"), "name: probe\nkind: standalone\n")
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "plugins/probe/__init__.py"), environmentProbe)
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "memories/MEMORY.md"), "The user's favourite bird is the wren.")
	s.Store.Add(t, storerig.Session{ID: "chat", Title: "Close OPS-7", Age: time.Hour, Messages: storerig.Chat("hello")})
	s.Set("report.highlights", "true")
	s.Set("workspace.token", "planted-workspace-token")
	s.Env["GIT_TOKEN"] = "planted-workspace-token"
	s.Up("--install")
	answered := func(reply fakemodel.Reply) starter.Report {
		s.Model.Rule(func(fakemodel.Request) (fakemodel.Reply, bool) { return reply, true })
		return runReport(t, s, workflows.ReportInput{Since: time.Now().Add(-24 * time.Hour)})
	}

	report := answered(fakemodel.Say("<highlights>You closed OPS-7.</highlights>"))
	require.Empty(t, report.NoHighlights)
	assert.Contains(t, report.Text, "\n\nHighlights (written by the model)\nYou closed OPS-7.\n\nWork done")
	require.Len(t, s.Model.Requests(), 1)
	request := s.Model.Requests()[0]
	assert.Empty(t, request.Tools)
	assert.NotContains(t, request.Body, "wren")
	assert.Contains(t, request.User(), "## Highlights")
	assert.Contains(t, request.User(), "• Close OPS-7")
	environment, err := os.ReadFile(filepath.Join(s.UserHome, "environment"))
	require.NoError(t, err)
	assert.Contains(t, string(environment), "NGN_INTERNAL")
	assert.NotContains(t, string(environment), "planted-workspace-token")

	for reason, reply := range map[string]fakemodel.Reply{
		"named OPS-8":    fakemodel.Say("<highlights>You closed OPS-7 and OPS-8.</highlights>"),
		"gave no answer": {Status: http.StatusUnauthorized},
	} {
		report := answered(reply)
		assert.Contains(t, report.NoHighlights, reason)
		assert.NotContains(t, report.Text, "Highlights")
		assert.Contains(t, report.Text, "Work done\n• Close OPS-7 (cli, 1 message)\n\n", "ngn's own chats are not listed")
	}
	works, err := starter.ListWork.Call(t.Context(), s.Socket(), starter.WorkQuery{})
	require.NoError(t, err)
	for _, work := range works {
		assert.Equal(t, "chat", work.SessionID, "ngn's own chats start no work")
	}

	s.Model.Rule(func(fakemodel.Request) (fakemodel.Reply, bool) { return fakemodel.Say("Done."), true })
	s.Model.On("What was in my report", fakemodel.Call("ngn_report", map[string]string{}), fakemodel.Say("You closed OPS-7."))
	s.Chat("What was in my report?", "--skills", "ngn-daily-report")
	turn := s.Model.Turn(t, "What was in my report")
	assert.Contains(t, turn.Messages[0].Text, "Call `ngn_report`")
	require.Len(t, turn.ToolResults(), 1)
	assert.Contains(t, turn.ToolResults()[0], "Close OPS-7")
}
