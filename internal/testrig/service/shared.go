package service

import (
	"context"
	"os"
	"slices"
	"sync"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// Shared is something that the first test to ask for it starts, and StopShared stops.
type Shared[V any] struct {
	mu    sync.Mutex
	value *V
}

// Get returns the value, which start makes on first use.
func (s *Shared[V]) Get(t testrig.T, start func(testrig.T) *V) *V {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.value == nil {
		s.value = start(lasting{t})
	}
	return s.value
}

var cleanups struct {
	sync.Mutex
	list []func()
}

// StopShared stops everything that is shared. Call it from TestMain, after the tests have run.
func StopShared() {
	cleanups.Lock()
	defer cleanups.Unlock()
	for _, cleanup := range slices.Backward(cleanups.list) {
		cleanup()
	}
	cleanups.list = nil
}

// lasting is a test whose resources last until StopShared.
type lasting struct{ testrig.T }

func (lasting) Cleanup(cleanup func()) {
	cleanups.Lock()
	defer cleanups.Unlock()
	cleanups.list = append(cleanups.list, cleanup)
}

func (l lasting) Context() context.Context { return context.WithoutCancel(l.T.Context()) }

func (l lasting) TempDir() string {
	dir, err := os.MkdirTemp("", "ngn-shared-")
	require.NoError(l, err)
	l.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
