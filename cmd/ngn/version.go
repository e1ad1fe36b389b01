package main

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by a release build.
var version string

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  ngn version --json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			number := version
			if info, ok := debug.ReadBuildInfo(); ok && number == "" {
				number = info.Main.Version
			}
			return a.print(map[string]string{"version": number, "go": runtime.Version()}, func(w io.Writer) {
				fmt.Fprintf(w, "ngn %s, built with %s\n", number, runtime.Version())
			})
		},
	}
}
