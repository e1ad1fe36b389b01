// Package engine runs the real Temporal server and its Web UI inside this process, on a SQLite
// file and on loopback only. It is the only package that imports the server.
package engine

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"

	"go.temporal.io/server/temporal"

	"ngn/internal/fault"
)

const loopback = "127.0.0.1"

// Options says where the engine keeps its file and listens.
type Options struct {
	Dir       string
	Port      int
	UIPort    int
	Namespace string
	// Keywords are the search attributes that a new file's namespace gets.
	Keywords []string
}

// Address returns where clients connect.
func (o Options) Address() string { return address(o.Port) }

// Check reports, without changing anything, what would stop Start: a port in use, or a file that
// another version of the server wrote.
func (o Options) Check() error {
	return errors.Join(checkPort("temporal.port", o.Port), checkPort("temporal.ui_port", o.UIPort), checkVersion(o.Dir))
}

// Engine is a running server and its Web UI.
type Engine struct {
	server temporal.Server
	ui     *http.Server
}

// Start creates the file if need be and starts the server and the Web UI.
func Start(o Options) (*Engine, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	var server temporal.Server
	err := ensureFile(o)
	if err == nil {
		server, err = newServer(o)
	}
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("engine: cannot start on %s: %w. If the file is damaged, delete it: ngn restarts open work from the ledger", File(o.Dir), err)
	}
	ui, err := serveUI(o)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("engine: cannot start the Web UI: %w", err), server.Stop())
	}
	return &Engine{server: server, ui: ui}, nil
}

// Stop ends the Web UI and the server. Stop the workers first.
func (e *Engine) Stop() {
	if err := errors.Join(e.ui.Close(), e.server.Stop()); err != nil {
		slog.Warn("the engine did not stop cleanly", "error", err)
	}
}

func address(port int) string { return net.JoinHostPort(loopback, strconv.Itoa(port)) }

// The server exits the process when it cannot listen, so the ports are tried first.
func checkPort(key string, port int) error {
	listener, err := net.Listen("tcp", address(port))
	if err != nil {
		return fault.New(fault.Invalid, "port %d is in use or not allowed (%w). Stop what listens there, or set %s to a free port", port, errors.Unwrap(err), key)
	}
	return listener.Close()
}
