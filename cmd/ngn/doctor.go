package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"ngn/internal/doctor"
	"ngn/starter"
	"ngn/worker"
)

func (a *app) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "doctor",
		Short:   "Check the installation, and give a fix for each finding",
		Long:    "Check the installation, and give a fix for each finding.\n\nIt changes nothing. It exits 1 if a check fails, and 0 if there are only warnings.",
		Example: "  ngn doctor\n  ngn doctor --json | jq '.checks[] | select(.status != \"ok\")'",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := a.load(command); err != nil {
				wrong := doctor.Check{Name: "settings", Status: doctor.Fail, Detail: err.Error(), Fix: "Mend them, then run `ngn doctor` again"}
				if a.json {
					_ = a.printChecks([]doctor.Check{wrong})
				}
				return err
			}
			return a.doctor(command.Context())
		},
	}
}

func (a *app) doctor(ctx context.Context) error {
	checks := doctor.Run(ctx, doctor.Subject{
		Config: a.cfg, Install: a.allInstallOptions(), Services: worker.Services(a.cfg),
		Ask: func(ctx context.Context) (doctor.Running, error) {
			return starter.Examine.Call(ctx, a.cfg.Socket(), starter.None{})
		},
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := a.printChecks(checks); err != nil {
		return err
	}
	var failed []string
	for _, check := range checks {
		if check.Status == doctor.Fail {
			failed = append(failed, check.Name)
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("these checks failed: %s", strings.Join(failed, ", "))
	}
	return nil
}

func (a *app) printChecks(checks []doctor.Check) error {
	return a.print(map[string]any{"checks": checks}, func(w io.Writer) {
		said := map[string]bool{"": true}
		writeChecks(w, checks, func(c doctor.Check) bool {
			defer func() { said[c.Fix] = true }()
			return !said[c.Fix] || c.Status == doctor.Fail
		})
	})
}

var statusStyles = map[doctor.Status]style{doctor.OK: green, doctor.Warn: yellow, doctor.Fail: red, doctor.Off: faint, doctor.Unknown: faint}

func writeChecks(w io.Writer, checks []doctor.Check, showFix func(doctor.Check) bool) {
	var rows [][]string
	for _, c := range checks {
		rows = append(rows, []string{"  " + paint(statusStyles[c.Status], string(c.Status)), c.Name, c.Detail})
		if showFix(c) {
			rows = append(rows, []string{paint(faint, ""), "", "→ " + c.Fix})
		}
	}
	table(w, rows...)
}
