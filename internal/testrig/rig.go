// Package testrig runs the real components that ngn works with, in temporary homes and on free
// loopback ports. Tests and the demo use it; the ngn binary never does.
package testrig

import (
	"context"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/stretchr/testify/require"
)

// T is the part of testing.TB that the rig needs, so that the demo can use the rig too.
type T interface {
	require.TestingT
	Helper()
	Cleanup(func())
	Context() context.Context
	Logf(format string, args ...any)
	Skipf(format string, args ...any)
	Failed() bool
	TempDir() string
}

// Need skips the test when a real component cannot be had, and fails it instead when CI=true.
func Need(t T, component string, err error) {
	t.Helper()
	if err == nil {
		return
	}
	if os.Getenv("CI") == "true" {
		require.NoError(t, err, "%s is required in CI", component)
	}
	t.Skipf("%s is not available: %v", component, err)
}

var givenPorts sync.Map

// FreePort returns a loopback port that nothing listens on. It is below the range from which the
// system gives ports to outgoing connections, so it stays free while its server restarts.
func FreePort(t T) int {
	t.Helper()
	for range 1000 {
		port := 12000 + rand.IntN(20000)
		if _, given := givenPorts.LoadOrStore(port, true); given {
			continue
		}
		if listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}); err == nil {
			require.NoError(t, listener.Close())
			return port
		}
	}
	require.Fail(t, "no free port on loopback")
	return 0
}

// Patience bounds every wait. It is a guard against hanging on a busy machine, never a speed target.
const Patience = 2 * time.Minute

// Await polls until done returns true.
func Await(t T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := 10 * time.Millisecond; !done(); pause = min(2*pause, 400*time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "gave up waiting for %s", what)
		time.Sleep(pause)
	}
}

// WriteFile writes a private file and the folders above it.
func WriteFile(t T, path, content string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
}

// ReadFile returns a file's content.
func ReadFile(t T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}
