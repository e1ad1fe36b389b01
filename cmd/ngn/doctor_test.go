package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"

	"ngn/internal/doctor"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
	"ngn/worker"
)

// diagnose runs `ngn doctor`, and checks what holds whatever it finds.
func diagnose(t *testing.T, s *stack.Stack) map[string]doctor.Check {
	t.Helper()
	result := s.Run("doctor", "--json")
	var printed struct{ Checks []doctor.Check }
	require.NoError(t, json.Unmarshal([]byte(result.Stdout), &printed), result.Stderr)
	assert.NotContains(t, result.Stdout, fakeatlassian.Token)
	checks := map[string]doctor.Check{}
	for _, check := range printed.Checks {
		assert.Equal(t, check.Status == doctor.OK, check.Fix == "", "%+v", check)
		checks[check.Name] = check
	}
	assert.Equal(t, slices.ContainsFunc(printed.Checks, func(c doctor.Check) bool { return c.Status == doctor.Fail }), result.Code != 0)
	return checks
}

func assertDiagnosis(t *testing.T, checks map[string]doctor.Check, status doctor.Status, names ...string) {
	t.Helper()
	for _, name := range names {
		assert.Equal(t, status, checks[name].Status, "%s: %s", name, checks[name].Detail)
	}
}

func filesBelow(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if files[path] = ""; err == nil && entry.Type().IsRegular() {
			files[path] = fmt.Sprintf("%x", sha256.Sum256([]byte(testrig.ReadFile(t, path))))
		}
		return err
	}))
	// SQLite makes these for any reader.
	maps.DeleteFunc(files, func(path, _ string) bool { return strings.HasSuffix(path, "-shm") || strings.HasSuffix(path, "-wal") })
	return files
}

func TestDoctorFindsEachFaultAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Telegram: true})
	site := fakeatlassian.Start(t)
	s.Set("jira.url", site.URL)
	s.Set("jira.email", fakeatlassian.Email)
	s.Set("jira.token", fakeatlassian.Token)
	s.Store.Add(t)

	before := filesBelow(t, s.UserHome)
	checks := diagnose(t, s)
	assert.Equal(t, before, filesBelow(t, s.UserHome))
	assertDiagnosis(t, checks, doctor.Fail, "plugin", "skills", "engine")
	assertDiagnosis(t, checks, doctor.Unknown, "worker", "schedules", "workflows", "hook-cli")
	assert.Contains(t, checks["hermes"].Detail, testrig.HermesVersion+", profile default")

	s.Up("--install")
	s.Chat("Rotate the staging certificates")
	checks = diagnose(t, s)
	assertDiagnosis(t, checks, doctor.OK, "hermes", "self-test", "plugin", "skills", "auto-prune", "engine", "worker", "schedules", "workflows",
		"alerts", "hook-cli", "telegram", "jira", "confluence", "approvers", "older-skills", "cron-jobs", "write-token", "workspace", "file-modes")
	assertDiagnosis(t, checks, doctor.Warn, "hook-gateway", "sandbox")
	assertDiagnosis(t, checks, doctor.Off, "hindsight", "memory-settings")
	assert.Empty(t, site.Writes())
	assert.Empty(t, s.Telegram.Messages(stack.Owner))

	config := filepath.Join(s.HermesHome, "config.yaml")
	testrig.WriteFile(t, config, testrig.ReadFile(t, config)+"sessions: {auto_prune: true, retention_days: 14}\nskills: {disabled: [ngn-session]}\n")
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "plugins", "ngn", "turns.py"), "import a_module_that_is_gone\n")
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "scripts", "ngn-jira"), "curl -X POST")
	testrig.WriteFile(t, filepath.Join(s.HermesHome, ".env"), "JIRA_API_TOKEN=an-older-token\n"+testrig.ReadFile(t, filepath.Join(s.HermesHome, ".env")))
	require.NoError(t, os.Chmod(s.Home, 0o755))
	site.SetToken("a-newer-token")
	s.Set("telegram.chat", "-100404")
	_, err := starter.BeginTurn.Call(t.Context(), s.Socket(), starter.Turn{Caller: starter.Caller{SessionID: "chat", Platform: "telegram", Sender: "1001"}, Text: "hi", First: true})
	require.NoError(t, err)
	_, err = s.Temporal().ExecuteWorkflow(t.Context(), client.StartWorkflowOptions{ID: "from-the-future", TaskQueue: "ngn-" + s.Config().Instance}, "NewerRoutine")
	require.NoError(t, err)
	testrig.Await(t, "the workflow to fail", func() bool {
		running, err := starter.Examine.Call(t.Context(), s.Socket(), starter.None{})
		return err == nil && len(running.Stuck) > 0
	})

	checks = diagnose(t, s)
	assertDiagnosis(t, checks, doctor.Fail, "plugin", "skills", "auto-prune", "workflows", "telegram", "jira", "confluence")
	assertDiagnosis(t, checks, doctor.Warn, "older-skills", "write-token", "file-modes")
	assertDiagnosis(t, checks, doctor.OK, "hook-gateway")
	assert.Contains(t, checks["plugin"].Detail, "a_module_that_is_gone")
	assert.Contains(t, checks["workflows"].Detail, "from-the-future: unable to find workflow type")
	assert.True(t, strings.HasPrefix(checks["file-modes"].Fix, "Run `chmod go-rwx "), checks["file-modes"].Fix)
}

func TestDoctorAnswersWithoutHermesAndWithWrongSettings(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Set("hermes.python", "/bin/false")
	checks := diagnose(t, s)
	assertDiagnosis(t, checks, doctor.Fail, "hermes")
	assertDiagnosis(t, checks, doctor.Unknown, "plugin", "self-test")

	s.Set("archive.stale_after", "soon")
	assert.Contains(t, diagnose(t, s)["settings"].Detail, "archive.stale_after")
}

func TestHindsightIsTriedWithHermessKeyAndNeverWoken(t *testing.T) {
	t.Parallel()
	server := hindsightrig.Shared(t)
	s := stack.New(t, stack.Options{HermesYAML: "memory: {provider: hindsight}"})
	try := func(config string, args ...any) doctor.Check {
		testrig.WriteFile(t, filepath.Join(s.HermesHome, "hindsight", "config.json"), fmt.Sprintf(config, args...))
		return doctor.Health(t.Context(), worker.Services(s.Config())[:1], testrig.Patience)[0]
	}
	const external = `{"mode": "local_external", "api_url": %q, "apiKey": %q}`
	assert.Equal(t, doctor.Check{Name: "hindsight", Status: doctor.OK, Detail: server.URL + ", bank hermes"}, try(external, server.URL, server.Key))
	assert.Equal(t, doctor.Fail, try(external, server.URL, "a-wrong-key").Status)

	s.Set("hermes.python", s.Store.Python)
	testrig.WriteFile(t, filepath.Join(s.UserHome, ".hindsight", "profiles", "hermes.env"), fmt.Sprintf("HINDSIGHT_API_PORT=%d\n", testrig.FreePort(t)))
	assert.Contains(t, try(`{"mode": "local_embedded"}`).Detail, "asleep")
}
