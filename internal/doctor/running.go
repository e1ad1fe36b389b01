package doctor

import (
	"context"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
)

// Running is what only a running ngn knows.
type Running struct {
	// Engine says in words which Temporal it uses.
	Engine    string     `json:"engine"`
	Polling   bool       `json:"polling"`
	Schedules []Schedule `json:"schedules"`
	// Examined counts the running workflows that were looked at, and Stuck lists those in trouble.
	Examined int     `json:"examined"`
	Stuck    []Stuck `json:"stuck"`
	// HeardCLI and HeardGateway are when the plugin last told of a person's turn, or zero.
	HeardCLI     time.Time `json:"heard_cli"`
	HeardGateway time.Time `json:"heard_gateway"`
	Alerts       []Alert   `json:"alerts"`
}

// Alert is a fault that a routine has met.
type Alert struct {
	Name  string    `json:"name"`
	Cause string    `json:"cause"`
	Since time.Time `json:"since"`
}

func (a Alert) String() string {
	return fmt.Sprintf("%s began failing %s: %s", a.Name, humanize.Time(a.Since), a.Cause)
}

// Schedule is the state of the report's or the archive's schedule.
type Schedule struct {
	Name    string    `json:"name"`
	Paused  bool      `json:"paused"`
	NextRun time.Time `json:"next_run"`
	// LastFailed says that its newest run ended without completing.
	LastFailed bool `json:"last_failed"`
}

// Stuck is a workflow that is not getting on.
type Stuck struct {
	ID string `json:"id"`
	// Broken means that its code fails or cannot replay its history. Otherwise a step keeps failing.
	Broken bool   `json:"broken"`
	Cause  string `json:"cause"`
}

func checkRunning(ctx context.Context, s Subject) []Check {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	running, err := s.Ask(ctx)
	if err != nil {
		engine := failed("engine", err, "Restart `ngn up`, and read its log")
		return append([]Check{engine}, unknown("only a running ngn can tell", engine.Fix, "worker", "schedules", "workflows", "alerts", "hook-cli", "hook-gateway")...)
	}
	worker := found("worker", OK, "it polls for tasks")
	if !running.Polling {
		worker = found("worker", Fail, "it does not poll for tasks").fix("Restart `ngn up`, and read its log")
	}
	gateway := checkHeard("hook-gateway", running.HeardGateway, "Run `hermes gateway restart`, then send Hermes a message")
	if h := s.Config.Hermes; gateway.Status != OK && h.Getenv("TELEGRAM_BOT_TOKEN") == "" && h.Settings.Platforms.Telegram.Token == "" {
		gateway.Status = Off
	}
	return []Check{
		found("engine", OK, "%s", running.Engine), worker, checkSchedules(running.Schedules), checkWorkflows(running), checkAlerts(running.Alerts),
		checkHeard("hook-cli", running.HeardCLI, "Start a new `hermes chat` and say something"), gateway,
	}
}

func checkSchedules(schedules []Schedule) Check {
	const name = "schedules"
	var next []string
	for _, s := range schedules {
		if s.LastFailed {
			return found(name, Fail, "the last %s failed", s.Name).fix("Follow its link in `ngn status` to see why")
		}
		next = append(next, fmt.Sprintf("next %s %s", s.Name, humanize.Time(s.NextRun)))
	}
	for _, s := range schedules {
		if s.Paused {
			return found(name, Warn, "the %s is paused", s.Name).fix("Run `ngn schedule resume %s`", s.Name)
		}
	}
	return found(name, OK, "%s", some(next))
}

func checkWorkflows(running Running) Check {
	const name = "workflows"
	var broken, retrying []string
	for _, w := range running.Stuck {
		if line := w.ID + ": " + w.Cause; w.Broken {
			broken = append(broken, line)
		} else {
			retrying = append(retrying, line)
		}
	}
	switch {
	case len(broken) > 0:
		return found(name, Fail, "these cannot replay or run: %s", some(broken)).
			fix("Run the ngn that started them; or terminate them in the Web UI and restart `ngn up`, which starts them again from the ledger")
	case len(retrying) > 0:
		return found(name, Warn, "these keep retrying a step: %s", some(retrying)).fix("Mend the cause, and they go on by themselves")
	}
	return found(name, OK, "%d running, none stuck", running.Examined)
}

func checkAlerts(alerts []Alert) Check {
	var lines []string
	for _, alert := range alerts {
		lines = append(lines, alert.String())
	}
	if len(lines) > 0 {
		return found("alerts", Warn, "%s", some(lines)).fix("Mend the cause. An alert closes when that part next works")
	}
	return found("alerts", OK, "none is open")
}

func checkHeard(name string, at time.Time, fix string) Check {
	if at.IsZero() {
		return found(name, Warn, "no turn has come yet").fix("%s", fix)
	}
	return found(name, OK, "the last turn came %s", humanize.Time(at))
}
