package starter

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"ngn/internal/fault"
)

// API is the socket's server. Its handlers write inputs to the ledger and then wake a workflow.
// Register every route and sweep before Listen.
type API struct {
	mux    *http.ServeMux
	sweeps []func(ctx context.Context, full bool) error
	server *http.Server

	background sync.WaitGroup
	stop       context.CancelFunc
}

// NewAPI returns a server with no routes.
func NewAPI() *API {
	api := &API{mux: http.NewServeMux()}
	api.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		refuse(w, fault.New(fault.NotFound, "%s %.100s is not a route of the running ngn. If ngn was upgraded, restart `ngn up`", r.Method, r.URL.Path))
	})
	return api
}

// OnSweep adds a function that re-sends the wake-ups that a crash may have lost. It runs every
// minute. At start and every hour full is true, and it must then restart all that the ledger has
// open, as the engine may have lost its file.
func (a *API) OnSweep(sweep func(ctx context.Context, full bool) error) {
	a.sweeps = append(a.sweeps, sweep)
}

// Listen serves the socket and runs the sweeps until Close. The caller holds the home's lock, so a
// file already at the path is left over from a crash.
func (a *API) Listen(socket string) error {
	listener, err := listenPrivately(socket)
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w", socket, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	a.stop = stop
	a.server = &http.Server{
		Handler:           a.mux,
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	a.background.Go(func() {
		if err := a.server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			slog.Error("the socket stopped", "error", err)
		}
	})
	for _, sweep := range a.sweeps {
		a.background.Go(func() { repeat(ctx, sweep) })
	}
	return nil
}

// Close stops listening and gives the requests under way a moment to record their inputs.
func (a *API) Close() {
	a.stop()
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if a.server.Shutdown(ctx) != nil {
		_ = a.server.Close()
	}
	a.background.Wait()
}

func repeat(ctx context.Context, sweep func(context.Context, bool) error) {
	var lastFull time.Time
	for tick := time.Tick(time.Minute); ; {
		full := time.Since(lastFull) > time.Hour
		if err := sweep(ctx, full); err != nil && ctx.Err() == nil {
			slog.Warn("a sweep failed and will run again", "error", err)
		} else if full {
			lastFull = time.Now()
		}
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}

func listenPrivately(socket string) (net.Listener, error) {
	// Only the folder's owner may change its mode, so this also refuses another user's folder.
	dir := filepath.Dir(socket)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.Chmod(dir, 0o700), os.RemoveAll(socket)); err != nil {
		return nil, err
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(socket, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}
