package stack

import (
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// Process is a program that the stack started.
type Process struct {
	t              testrig.T
	cmd            *exec.Cmd
	stdout, stderr buffer
	done           chan struct{}
}

// Result is how a program ended. Code is -1 after a signal.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Start runs a command in the background, and kills it when the test ends.
func (s *Stack) Start(cmd *exec.Cmd) *Process {
	s.t.Helper()
	p := &Process{t: s.t, cmd: cmd, done: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &p.stdout, &p.stderr, time.Second
	require.NoError(s.t, cmd.Start())
	p.watch()
	return p
}

func (p *Process) watch() {
	go func() {
		_ = p.cmd.Wait()
		close(p.done)
	}()
	p.t.Cleanup(func() {
		lingering := p.Running()
		p.Kill()
		if output := p.Output(); p.t.Failed() && lingering {
			p.t.Logf("%s printed:\n%s", p.cmd, output[max(0, len(output)-6000):])
		}
	})
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Output returns stdout and then stderr, so far.
func (p *Process) Output() string { return p.stdout.String() + p.stderr.String() }

// Running reports whether the process has yet to end.
func (p *Process) Running() bool {
	select {
	case <-p.done:
		return false
	default:
		return true
	}
}

// Await waits until the process has printed the text, and fails if it ends first.
func (p *Process) Await(text string) {
	p.t.Helper()
	testrig.Await(p.t, "the output "+text, func() bool { return strings.Contains(p.Output(), text) || !p.Running() })
	require.Contains(p.t, p.Output(), text)
}

// Wait waits for the process to end.
func (p *Process) Wait() Result {
	p.t.Helper()
	select {
	case <-p.done:
	case <-time.After(testrig.Patience):
		require.Fail(p.t, "gave up waiting for "+p.cmd.String())
	}
	return Result{p.stdout.String(), p.stderr.String(), p.cmd.ProcessState.ExitCode()}
}

// Signal sends a signal to the process, if it is running.
func (p *Process) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Stop sends SIGTERM and waits.
func (p *Process) Stop() Result {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	return p.Wait()
}

// Kill sends SIGKILL and waits.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.done
}

type buffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
