package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

// testdata/home-v1.zip is the ledger and engine file of the first release, stopped with work open, a
// change waiting and both schedules paused. home-v1.json is what its commands printed. Never
// replace them: a later format gets a pair of its own.
func TestAHomeFromTheFirstReleaseOpensWholeAndGoesOn(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	files, err := zip.OpenReader("testdata/home-v1.zip")
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(s.Home, files))
	require.NoError(t, files.Close())
	s.Set("session.idle_after", "36500d")
	upgraded := time.Now()
	s.Up()

	var printed map[string]any
	require.NoError(t, json.Unmarshal([]byte(testrig.ReadFile(t, "testdata/home-v1.json")), &printed))
	require.NotEmpty(t, printed)
	for command, then := range printed {
		assertHolds(t, command, then, stack.JSON[any](s, strings.Fields(command)...))
	}

	open := stack.JSON[[]starter.Work](s, "work", "list", "--open")
	require.Len(t, open, 1)
	assert.Equal(t, "finished", stack.JSON[starter.Work](s, "work", "finish", open[0].ID, "--outcome", "Done after the upgrade").State)
	waiting := stack.JSON[[]starter.Review](s, "review")
	require.Len(t, waiting, 1)
	s.OK("reject", waiting[0].Code)
	for _, id := range []string{open[0].ID, waiting[0].ID} {
		require.NoError(t, s.Temporal().GetWorkflow(t.Context(), id, "").Get(t.Context(), nil))
		assert.Less(t, s.History(id, "").GetEvents()[0].GetEventTime().AsTime(), upgraded, "the old run itself went on")
	}
}

// assertHolds lets a later release add JSON fields, and nothing else.
func assertHolds(t *testing.T, path string, then, now any) {
	t.Helper()
	switch then := then.(type) {
	case map[string]any:
		require.IsType(t, then, now, path)
		for name, value := range then {
			assertHolds(t, path+"."+name, value, now.(map[string]any)[name])
		}
	case []any:
		require.Len(t, now, len(then), path)
		for i, value := range then {
			assertHolds(t, fmt.Sprintf("%s[%d]", path, i), value, now.([]any)[i])
		}
	default:
		assert.Equal(t, then, now, path)
	}
}
