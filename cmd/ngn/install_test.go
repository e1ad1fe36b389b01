package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
)

func answering(s *stack.Stack, answers string, args ...string) stack.Result {
	cmd := s.Command(args...)
	cmd.Stdin = strings.NewReader(answers)
	return s.Start(cmd).Wait()
}

func TestInstallAsksFirstAndUninstallUndoesIt(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{})
	config, env := filepath.Join(s.HermesHome, "config.yaml"), filepath.Join(s.HermesHome, ".env")
	older := filepath.Join(s.HermesHome, "skills", "jira", "SKILL.md")
	testrig.WriteFile(t, config, "# My settings.\n"+testrig.ReadFile(t, config))
	testrig.WriteFile(t, env, "JIRA_API_TOKEN=the-write-token\n")
	testrig.WriteFile(t, older, "---\nname: jira\ndescription: Writes tickets\n---\n")
	before := testrig.ReadFile(t, config)

	planned := s.OK("install", "--dry-run")
	assert.Contains(t, planned, "Add ngn to plugins.enabled")
	assert.Contains(t, planned, "Move JIRA_API_TOKEN")
	assert.NotContains(t, planned, "the-write-token")
	unanswered := s.Run("install")
	assert.Equal(t, exitUsage, unanswered.Code)
	assert.Contains(t, unanswered.Stderr, "--yes")
	assert.Contains(t, answering(s, "n\n\nmaybe\n", "install").Stdout, "Nothing was changed")
	assert.Equal(t, exitUsage, s.Run("install", "--yes", "--only", "plugins").Code)
	assert.Equal(t, before, testrig.ReadFile(t, config))
	assert.NoDirExists(t, s.Home)

	assert.Equal(t, exitPartial, answering(s, "Y\r\nn\n", "install").Code, "the answers ran out after one part was made")
	assert.FileExists(t, older)
	s.OK("install", "--yes", "--service")
	assert.NoFileExists(t, older)
	assert.NotContains(t, testrig.ReadFile(t, env), "the-write-token")
	assert.Equal(t, "the-write-token", s.Config().Jira.Token)
	assert.Contains(t, s.OK("install", "--service"), "Nothing to do")

	unit := filepath.Join(s.UserHome, ".config", "systemd", "user", "ngn.service")
	if verifier, err := exec.LookPath("systemd-analyze"); err == nil && runtime.GOOS == "linux" {
		complaints, err := exec.Command(verifier, "verify", unit).CombinedOutput()
		require.NoError(t, err, "%s", complaints)
		assert.NotContains(t, string(complaints), "ngn.service")
	}

	s.OK("uninstall", "--yes", "--only", "older")
	assert.FileExists(t, older)
	assert.DirExists(t, filepath.Join(s.HermesHome, "plugins", "ngn"))

	s.Ledger()
	archived := filepath.Join(s.Config().Archive.Dir, "family.jsonl.gz")
	testrig.WriteFile(t, archived, "history")
	s.OK("uninstall", "--yes")
	assert.Equal(t, before, testrig.ReadFile(t, config))
	assert.Equal(t, "JIRA_API_TOKEN=the-write-token\n", testrig.ReadFile(t, env))
	assert.NoDirExists(t, filepath.Join(s.HermesHome, "plugins"))
	assert.NoDirExists(t, filepath.Join(s.HermesHome, "skills", "ngn-agent"))
	assert.NoFileExists(t, unit)
	assert.FileExists(t, archived)
	assert.FileExists(t, s.Config().Ledger.URL)
}

func TestCtrlCEndsAQuestion(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	require.NoError(t, os.Mkdir(s.HermesHome, 0o700))
	keys, keyboard, err := os.Pipe()
	require.NoError(t, err)
	defer keys.Close()
	defer keyboard.Close()
	cmd := s.Command("install")
	cmd.Stdin = keys
	asking := s.Start(cmd)
	asking.Await("Go ahead?")

	asking.Signal(syscall.SIGINT)
	assert.Equal(t, exitFailed, asking.Wait().Code)
	assert.NoDirExists(t, filepath.Join(s.HermesHome, "plugins"))
}
