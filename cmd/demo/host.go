package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/stretchr/testify/require"
)

// host gives the rig what a test would. As in a test, a failed step ends its goroutine.
type host struct {
	ctx    context.Context
	failed atomic.Bool

	mu       sync.Mutex
	cleanups []func()
}

func (h *host) Helper()                  {}
func (h *host) Context() context.Context { return h.ctx }
func (h *host) Failed() bool             { return h.failed.Load() }
func (h *host) FailNow()                 { runtime.Goexit() }

func (h *host) Logf(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// Errorf is silent after Ctrl-C, which reaches the programs that the steps wait for too.
func (h *host) Errorf(format string, args ...any) {
	if h.ctx.Err() == nil {
		h.failed.Store(true)
		h.Logf(format, args...)
	}
}

// Skipf fails, since no part of the tour is optional.
func (h *host) Skipf(format string, args ...any) {
	h.Errorf(format, args...)
	h.FailNow()
}

func (h *host) TempDir() string {
	dir, err := os.MkdirTemp("", "ngn-tour-")
	require.NoError(h, err)
	h.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func (h *host) Cleanup(cleanup func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.cleanups = append(h.cleanups, cleanup)
}

// close runs the cleanups, newest first, including any that an interrupted step adds meanwhile.
func (h *host) close() {
	for {
		h.mu.Lock()
		last := len(h.cleanups) - 1
		if last < 0 {
			h.mu.Unlock()
			return
		}
		cleanup := h.cleanups[last]
		h.cleanups = h.cleanups[:last]
		h.mu.Unlock()
		<-apart(cleanup)
	}
}

// apart runs a function that may end its goroutine.
func apart(do func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		do()
	}()
	return done
}
