package doctor

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"ngn/internal/config"
	"ngn/internal/install"
)

func checkApprovers(cfg *config.Config) Check {
	const name = "approvers"
	switch approvers := cfg.Approval.Approvers; {
	case len(approvers) > 0:
		return found(name, OK, "%s, and whoever is at this host", strings.Join(approvers, ", "))
	case cfg.Telegram.On() && (cfg.Jira.On() || cfg.Confluence.On()):
		return found(name, Warn, "none is listed, so no change can be approved from a chat").
			fix("Put your Telegram user id in approval.approvers")
	}
	return found(name, OK, "only whoever is at this host")
}

func checkMemory(s Subject) Check {
	const name, apply = "memory-settings", "Run `ngn install --only memory`"
	switch plan, err := install.Memory(s.Install); {
	case err != nil:
		return failed(name, err, apply)
	case len(plan.Steps) > 0:
		return found(name, Warn, "not as recommended. To do: %s", some(plan.Steps)).fix(apply)
	case len(plan.Notes) > 0 && s.Config.Hermes.Settings.Memory.Provider == "hindsight":
		return found(name, Warn, "not as recommended").fix("%s", some(plan.Notes))
	case len(plan.Notes) > 0:
		return found(name, Off, "Hermes does not use Hindsight").fix("%s", some(plan.Notes))
	}
	return found(name, OK, "as recommended")
}

func checkOlder(s Subject) Check {
	if older := install.Older(s.Install); len(older) > 0 {
		return found("older-skills", Warn, "these write to Jira or Confluence without approval: %s", some(older)).
			fix("Run `ngn install --only older` to retire them")
	}
	return found("older-skills", OK, "none bypasses approval")
}

var routines = []struct {
	does    string
	pattern *regexp.Regexp
}{
	{"reports", regexp.MustCompile(`(?i)daily[\W_]*(?:report|summary)|ngn[\W_]*report`)},
	{"archives", regexp.MustCompile(`(?i)(?:archiv|prun).{0,40}session|session.{0,40}(?:archiv|prun)|ngn[\W_]*archive`)},
}

type cronJob struct {
	ID, Name, Prompt, Script, Skill, State string
	Skills                                 []string
	Enabled                                *bool
}

func checkCronJobs(cfg *config.Config) Check {
	const name = "cron-jobs"
	path := filepath.Join(cfg.Hermes.Home, "cron", "jobs.json")
	jobs, err := readCronJobs(path)
	if err != nil {
		return found(name, Unknown, "%s cannot be read: %v", path, err).fix("Run `hermes cron list`, and pause any job that reports or archives")
	}
	var doubles, commands []string
	for _, job := range jobs {
		if job.State == "paused" || job.Enabled != nil && !*job.Enabled {
			continue
		}
		text := strings.Join(append([]string{job.Name, job.Prompt, job.Script, job.Skill}, job.Skills...), "\n")
		for _, routine := range routines {
			if routine.pattern.MatchString(text) {
				doubles = append(doubles, fmt.Sprintf("%q also %s", job.Name, routine.does))
				commands = append(commands, "`hermes cron pause "+job.ID+"`")
				break
			}
		}
	}
	if len(doubles) > 0 {
		return found(name, Warn, "%s", some(doubles)).fix("Run %s", strings.Join(commands, " and "))
	}
	return found(name, OK, "no job of Hermes's reports or archives too")
}

func readCronJobs(path string) ([]cronJob, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var file struct{ Jobs []cronJob }
	content = bytes.TrimSpace(bytes.TrimPrefix(content, []byte("\ufeff")))
	// Hermes also reads a bare list.
	if bytes.HasPrefix(content, []byte("[")) {
		err = json.Unmarshal(content, &file.Jobs)
	} else {
		err = json.Unmarshal(content, &file)
	}
	return file.Jobs, err
}
