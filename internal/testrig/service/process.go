// Package service runs the rig's slow servers: each as a process that cannot outlive its test, and
// once for all the tests of a package.
package service

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// Command is a server to run.
type Command struct {
	Argv []string
	// Env is the whole environment.
	Env []string
	// Dir is its working folder, which also gets its log.
	Dir string
	// Signal is the name, without SIG, of the signal that stops it. Default: KILL.
	Signal string
	// User is whom to run it as. Default: the current user.
	User *syscall.Credential
	// Ready reports whether it answers.
	Ready func() bool
}

// tether signals the server's process group when standard input closes, which also happens when
// the test is killed.
const tether = `exec 3<&0; (read -r _ <&3; kill -s "$0" 0) & exec "$@" 3<&- </dev/null`

// Start runs a server and waits until it is ready. It stops with the test, or by the function returned.
func Start(t testrig.T, c Command) (stop func()) {
	t.Helper()
	if c.Signal == "" {
		c.Signal = "KILL"
	}
	log, err := os.CreateTemp(c.Dir, "*.log")
	require.NoError(t, err)
	defer log.Close()
	cmd := exec.Command("/bin/sh", append([]string{"-c", tether, c.Signal}, c.Argv...)...)
	cmd.Env, cmd.Dir, cmd.Stdout, cmd.Stderr = c.Env, c.Dir, log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: c.User}
	stdin, err := cmd.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())

	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // A server that was signalled has no status worth reading.
		close(exited)
	}()
	stop = sync.OnceFunc(func() {
		_ = stdin.Close()
		<-exited
	})
	t.Cleanup(stop)
	testrig.Await(t, filepath.Base(c.Argv[0])+" to start", func() bool {
		select {
		case <-exited:
			require.FailNow(t, "the server exited", "%v\n%s", c.Argv, testrig.ReadFile(t, log.Name()))
		default:
		}
		return c.Ready()
	})
	return stop
}
