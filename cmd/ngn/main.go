// Command ngn runs beside Hermes Agent and makes its session, report and archive routines durable.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// The exit codes other than 0.
const (
	exitFailed  = 1
	exitUsage   = 2
	exitPartial = 3
)

// partial is the error of a command that did some of what it was asked.
type partial struct{ error }

func main() {
	stoppers := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Listening for an ignored hang-up would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		stoppers = append(stoppers, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stoppers...)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	a := &app{}
	command, err := a.root().ExecuteContextC(ctx)
	if err == nil {
		return
	}
	if !a.parsed {
		err = fault.New(fault.Invalid, "%w\nSee `%s --help`", err, command.CommandPath())
	}
	fmt.Fprintln(os.Stderr, "ngn:", secret.Redact(err.Error()))
	os.Exit(exitCode(err))
}

func exitCode(err error) int {
	if _, ok := errors.AsType[partial](err); ok {
		return exitPartial
	}
	if fault.Is(err, fault.Invalid) {
		return exitUsage
	}
	return exitFailed
}
