package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"ngn/starter"
)

func (a *app) statusCommands() []*cobra.Command {
	return []*cobra.Command{{
		Use:   "status",
		Short: "Show whether ngn is up",
		Args:  cobra.NoArgs,
		RunE: a.run(func(ctx context.Context, _ []string) error {
			status, err := starter.ShowStatus.Call(ctx, a.cfg.Socket(), starter.None{})
			if err != nil {
				return err
			}
			if !status.Polling {
				return errors.New("the worker is not polling yet; try again in a moment")
			}
			return a.print(status, func(w io.Writer) { fmt.Fprintf(w, "ngn is up as %s.\n", status.Instance) })
		}),
	}}
}
