// Package hermes reads and changes Hermes's session store through a Python bridge that runs under
// Hermes's own interpreter. Go never opens the store: another SQLite build damages its search index.
package hermes

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"ngn/internal/secret"
)

// Install is one Hermes profile on this machine.
type Install struct {
	// Home is the profile's HERMES_HOME.
	Home string
	// Python is the argv of Hermes's interpreter. If it is empty, every call discovers one afresh,
	// because Hermes updates itself.
	Python []string

	// scratch replaces the home for a rehearsal. It is a path as the interpreter sees it.
	scratch string
}

// Info describes Hermes and its store.
type Info struct {
	Version     string `json:"version"`
	Schema      int    `json:"schema"`
	SQLite      string `json:"sqlite"`
	JournalMode string `json:"journal_mode"`
	// Bytes is the store's size on disk.
	Bytes int64 `json:"bytes"`
}

// Interpreter returns the argv that imports Hermes. It fails with fault.NotConfigured if none is
// found, and with fault.Invalid if the configured one cannot.
func (i Install) Interpreter(ctx context.Context) ([]string, error) {
	b, err := i.connect(ctx, true)
	if err != nil {
		return nil, err
	}
	b.close()
	return b.python, nil
}

// Info describes Hermes and its store. Like every read, it fails with fault.NotConfigured if there
// is no store, and never creates one.
func (i Install) Info(ctx context.Context) (Info, error) {
	return ask[Info](ctx, i, "store.info", nil)
}

const runCLI = `import sys
sys.path[:] = [entry for entry in sys.path if entry]
sys.argv[0] = "hermes"
from hermes_cli.main import main
sys.exit(main())`

// Command prepares `hermes args...` for this profile. Its Env is set, and may be appended to.
func (i Install) Command(ctx context.Context, args ...string) (*exec.Cmd, error) {
	b, err := i.connect(ctx, false)
	if err != nil {
		return nil, err
	}
	b.close()
	// Given a root home, the CLI would switch to the profile that was last made active.
	if _, err := os.Stat(filepath.Join(i.Home, "active_profile")); err == nil {
		args = append([]string{"--profile", "default"}, args...)
	}
	return i.command(ctx, b.python, runCLI, args...), nil
}

func (i Install) command(ctx context.Context, python []string, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, python[0], slices.Concat(python[1:], []string{"-c", program}, args)...)
	cmd.Env = i.environ()
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

func (i Install) environ() []string { return append(secret.Environ(), "HERMES_HOME="+i.Home) }
