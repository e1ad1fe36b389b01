// Command demo is a guided run of ngn's three routines: the real binary and a real Hermes, in a
// temporary home, against stand-ins for the services.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

func main() {
	binary := flag.String("ngn", "", "the ngn binary to run (default: build this checkout's)")
	stay := flag.Bool("stay", term.IsTerminal(int(os.Stdout.Fd())), "leave ngn and its Web UI running until Ctrl-C (default on a terminal)")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()

	h := &host{ctx: ctx}
	finished := make(chan struct{})
	select {
	case <-ctx.Done():
	case <-apart(func() {
		ui := takeTour(h, *binary)
		close(finished)
		if *stay {
			fmt.Printf("\nEvery workflow of this tour is in the Web UI: %s\nCtrl-C stops ngn and deletes the temporary home.\n", ui)
			<-ctx.Done()
		}
	}):
	}
	h.close()
	select {
	case <-finished:
		if !h.Failed() {
			return
		}
	default:
	}
	fmt.Fprintln(os.Stderr, "demo: the tour did not finish")
	os.Exit(1)
}
