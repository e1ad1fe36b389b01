package doctor

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os/exec"
	"path"
	"slices"
	"strings"
	"time"

	"ngn/internal/config"
	"ngn/internal/install"
	"ngn/internal/secret"
)

//go:embed probe.py
var probeSource string

// probed is probe.py's answer. A problem is empty when there is none.
type probed struct {
	Version       string            `json:"version"`
	Plugin        string            `json:"plugin"`
	Skills        map[string]string `json:"skills"`
	AutoPrune     bool              `json:"auto_prune"`
	RetentionDays float64           `json:"retention_days"`
}

func probe(ctx context.Context, python []string, o install.Options) (answer probed, err error) {
	args := slices.Concat(python[1:], []string{"-c", probeSource, o.HermesHome, install.PluginName})
	manifests, _ := fs.Glob(o.Skills, "*/SKILL.md") // The pattern is well formed.
	for _, manifest := range manifests {
		args = append(args, path.Dir(manifest))
	}
	var stdout, stderr lastLine
	cmd := exec.CommandContext(ctx, python[0], args...)
	cmd.Env = secret.Environ()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	if err := cmd.Run(); err != nil {
		return answer, fmt.Errorf("%w: %s", err, stderr.line())
	}
	err = json.Unmarshal(stdout.line(), &answer)
	return answer, err
}

// lastLine keeps the end of a process's output.
type lastLine struct{ tail []byte }

func (w *lastLine) Write(p []byte) (int, error) {
	const keep = 64 << 10
	w.tail = append(w.tail, p...)
	w.tail = w.tail[max(0, len(w.tail)-keep):]
	return len(p), nil
}

func (w *lastLine) line() []byte {
	text := bytes.TrimSpace(w.tail)
	return text[bytes.LastIndexByte(text, '\n')+1:]
}

func checkLoaded(ctx context.Context, python []string, s Subject) (checks []Check, version string) {
	answer, err := probe(ctx, python, s.Install)
	if err != nil {
		return unknown(fmt.Sprintf("Hermes could not be asked: %v", err), "Run `hermes doctor`", "plugin", "skills", "auto-prune"), "an unknown version"
	}
	return []Check{checkPlugin(answer, s.Install), checkSkills(answer), checkAutoPrune(answer, s.Config.Archive)}, answer.Version
}

func checkPlugin(answer probed, o install.Options) Check {
	const name, reinstall = "plugin", "Run `ngn install`, then restart Hermes's gateway"
	plan, err := install.Essentials(o)
	switch {
	case err != nil:
		return failed(name, err, reinstall)
	case answer.Plugin != "":
		return found(name, Fail, "Hermes does not load it: %s", answer.Plugin).fix(reinstall)
	case len(plan.Steps) > 0:
		return found(name, Warn, "it loads, but the installation is not this release's. To do: %s", some(plan.Steps)).fix(reinstall)
	}
	return found(name, OK, "Hermes loads it")
}

func checkSkills(answer probed) Check {
	names := slices.Sorted(maps.Keys(answer.Skills))
	var problems []string
	for _, name := range names {
		if problem := answer.Skills[name]; problem != "" {
			problems = append(problems, name+": "+problem)
		}
	}
	if len(problems) > 0 {
		return found("skills", Fail, "%s", some(problems)).
			fix("Run `ngn install`, take them off skills.disabled, and remove any other skill of the same name")
	}
	return found("skills", OK, "Hermes loads %s", strings.Join(names, ", "))
}

func checkAutoPrune(answer probed, archive config.Archive) Check {
	const name, turnOff, day = "auto-prune", "Set sessions.auto_prune to false in Hermes's config.yaml", 24 * time.Hour
	if !answer.AutoPrune {
		return found(name, OK, "off, so Hermes deletes no session by itself")
	}
	next := archive.Schedule.Times.Next(time.Now())
	latest := slices.Max(append(slices.Collect(maps.Values(archive.StaleAfterBySource)), archive.StaleAfter)) + archive.Schedule.Times.Next(next).Sub(next)
	if days := float64(latest) / float64(day); answer.RetentionDays <= days {
		return found(name, Fail, "Hermes deletes sessions after %g days, and ngn may take %.0f to archive them", answer.RetentionDays, days).fix(turnOff)
	}
	return found(name, Warn, "after %g days Hermes deletes, with no copy, the ended sessions that the archive has kept back", answer.RetentionDays).fix(turnOff)
}

func unknown(why, fix string, names ...string) []Check {
	var checks []Check
	for _, name := range names {
		checks = append(checks, found(name, Unknown, "%s", why).fix("%s", fix))
	}
	return checks
}
