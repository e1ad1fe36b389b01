// Package doctor examines an installation. It changes nothing, and gives a fix for each finding.
package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/internal/install"
	"ngn/internal/secret"
)

// Status is the outcome of a check.
type Status string

const (
	// OK means that all is well.
	OK Status = "ok"
	// Warn means that ngn works, but something could go wrong.
	Warn Status = "warn"
	// Fail means that something does not work, or that a promise does not hold.
	Fail Status = "fail"
	// Off means that an optional part is not configured.
	Off Status = "off"
	// Unknown means that the check could not be made.
	Unknown Status = "unknown"
)

// Check is one line of the examination.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	// Fix is empty only when the status is OK.
	Fix string `json:"fix"`
}

// Subject is what is examined.
type Subject struct {
	Config   *config.Config
	Install  install.Options
	Services []Service
	// Ask gets the running ngn's account of itself.
	Ask func(context.Context) (Running, error)
}

// Run makes every check. The same settings give the same names in the same order.
func Run(ctx context.Context, s Subject) []Check {
	return together(
		func() []Check { return checkHermes(ctx, s) },
		func() []Check { return checkRunning(ctx, s) },
		func() []Check { return Health(ctx, s.Services, 20*time.Second) },
		func() []Check {
			return []Check{checkApprovers(s.Config), checkMemory(s), checkOlder(s), checkCronJobs(s.Config)}
		},
		func() []Check { return checkSecurity(ctx, s) },
	)
}

// together runs the groups at once, since most of them wait on a process or a server.
func together(groups ...func() []Check) []Check {
	results := make([][]Check, len(groups))
	var running sync.WaitGroup
	for i, group := range groups {
		running.Go(func() { results[i] = group() })
	}
	running.Wait()
	return slices.Concat(results...)
}

func found(name string, status Status, format string, args ...any) Check {
	return Check{Name: name, Status: status, Detail: printable(fmt.Sprintf(format, args...))}
}

func (c Check) fix(format string, args ...any) Check {
	c.Fix = printable(fmt.Sprintf(format, args...))
	return c
}

// failed takes the fix from the error's last sentence, when it has more than one.
func failed(name string, err error, fallback string) Check {
	status, detail, fix := Fail, strings.TrimPrefix(err.Error(), name+": "), ""
	if fault.Is(err, fault.NotConfigured) {
		status = Off
	}
	if at := strings.LastIndex(detail, ". "); at >= 0 {
		detail, fix = detail[:at], detail[at+2:]
	}
	return found(name, status, "%s", detail).fix("%s", cmp.Or(fix, fallback))
}

// printable also covers names that the agent chose, which could hold terminal escapes.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, secret.Redact(text))
}

// some lists the first few.
func some(items []string) string {
	const shown = 5
	if len(items) <= shown {
		return strings.Join(items, "; ")
	}
	return fmt.Sprintf("%s; and %d more", strings.Join(items[:shown], "; "), len(items)-shown)
}
