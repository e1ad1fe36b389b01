package doctor

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"go.yaml.in/yaml/v3"

	"ngn/internal/config"
	"ngn/internal/install"
)

// sandbox is what Hermes hands to the agent's terminal.
type sandbox struct {
	Forwarded   []string          `yaml:"docker_forward_env"`
	Passthrough []string          `yaml:"env_passthrough"`
	Env         map[string]string `yaml:"docker_env"`
	Volumes     []string          `yaml:"docker_volumes"`
	ExtraArgs   []string          `yaml:"docker_extra_args"`
	MountCwd    bool              `yaml:"docker_mount_cwd_to_workspace"`

	mounts []mount
}

type mount struct {
	source, target string
	readOnly       bool
}

var (
	volumeFlag = regexp.MustCompile(`(?m)^(?:-v|--volume)[\n =](.+)`)
	mountFlag  = regexp.MustCompile(`(?m)^--mount[\n =](.+)`)
	envFlag    = regexp.MustCompile(`(?m)^(?:-e|--env)[\n =](.+)`)
)

func readSandbox(h config.Hermes) sandbox {
	box := readTerminalSettings(h)
	if h.Settings.Terminal.Backend == "local" {
		return box
	}
	args := os.Expand(strings.Join(box.ExtraArgs, "\n"), h.Getenv)
	for _, match := range envFlag.FindAllStringSubmatch(args, -1) {
		if variable, value, given := strings.Cut(match[1], "="); given {
			box.Env[variable] = value
		} else {
			box.Forwarded = append(box.Forwarded, variable)
		}
	}
	volumes := box.Volumes
	for _, match := range volumeFlag.FindAllStringSubmatch(args, -1) {
		volumes = append(volumes, match[1])
	}
	for _, volume := range volumes {
		parts := append(strings.Split(strings.TrimSpace(os.Expand(volume, h.Getenv)), ":"), "", "")
		box.mounts = append(box.mounts, mount{parts[0], parts[1], slices.Contains(strings.Split(parts[2], ","), "ro")})
	}
	for _, match := range mountFlag.FindAllStringSubmatch(args, -1) {
		box.mounts = append(box.mounts, parseMount(match[1]))
	}
	return box
}

// readTerminalSettings takes each setting from config.yaml, or else from its variable.
func readTerminalSettings(h config.Hermes) sandbox {
	var file struct{ Terminal sandbox }
	box := &file.Terminal
	for name, setting := range map[string]any{
		"FORWARD_ENV": &box.Forwarded, "ENV": &box.Env, "VOLUMES": &box.Volumes, "EXTRA_ARGS": &box.ExtraArgs, "MOUNT_CWD_TO_WORKSPACE": &box.MountCwd,
	} {
		// Hermes starts no sandbox with a value that it cannot read.
		_ = yaml.Unmarshal([]byte(h.Getenv("TERMINAL_DOCKER_"+name)), setting)
	}
	// Loading the settings has already refused a file that cannot be read.
	text, _ := os.ReadFile(filepath.Join(h.Home, "config.yaml"))
	_ = config.UnmarshalHermes(text, &file)
	if box.Env == nil {
		box.Env = map[string]string{}
	}
	return *box
}

func parseMount(fields string) (m mount) {
	for field := range strings.SplitSeq(fields, ",") {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "source", "src":
			m.source = value
		case "target", "destination", "dst":
			m.target = value
		case "readonly", "ro":
			m.readOnly = value != "false" && value != "0"
		}
	}
	return m
}

func checkSecurity(ctx context.Context, s Subject) []Check {
	box := readSandbox(s.Config.Hermes)
	return []Check{
		checkReach(s.Config, box), checkWriteToken(s, box), checkMounts(box),
		checkWorkspace(ctx, s.Config, box), checkModes(s.Config),
	}
}

// checkReach looks for ways from the agent's terminal to ngn's socket and secrets.
func checkReach(cfg *config.Config, box sandbox) Check {
	const name = "sandbox"
	terminal := cfg.Hermes.Settings.Terminal
	if contains(cfg.Hermes.Home, cfg.Home) {
		return found(name, Fail, "NGN_HOME is inside Hermes's home, where a skill can mount any file").fix("Move %s to ~/.ngn", cfg.Home)
	}
	if terminal.Backend == "local" {
		return found(name, Warn, "the agent's terminal runs on this host as you, so it can read NGN_HOME and approve its own changes").
			fix("Set terminal.backend to docker in Hermes's config.yaml")
	}
	var holes []string
	for _, m := range box.mounts {
		switch {
		case contains(m.source, cfg.Home), contains(cfg.Home, m.source), contains(m.source, cfg.Socket()):
			holes = append(holes, m.source+" puts NGN_HOME within its reach")
		case strings.HasSuffix(m.source, "docker.sock"):
			holes = append(holes, m.source+" lets it mount any folder")
		case !m.readOnly && contains(m.source, filepath.Join(cfg.Hermes.Home, "plugins")):
			holes = append(holes, m.source+" lets it change plugins, which run on the host")
		}
	}
	switch {
	case len(holes) > 0:
		return found(name, Fail, "the agent's terminal is not contained: %s", some(holes)).
			fix("Take these out of terminal.docker_volumes or docker_extra_args, and mount only what the agent works on")
	case box.MountCwd && (!filepath.IsAbs(terminal.Cwd) || contains(terminal.Cwd, cfg.Home)):
		return found(name, Warn, "Hermes mounts the folder that it starts in, which can hold NGN_HOME").
			fix("Set terminal.docker_mount_cwd_to_workspace to false, or terminal.cwd to a folder of repos")
	}
	return found(name, OK, "the agent's %s terminal cannot reach NGN_HOME", terminal.Backend)
}

func checkWriteToken(s Subject, box sandbox) Check {
	const name = "write-token"
	if exposed := install.ExposedTokens(s.Install); len(exposed) > 0 {
		return found(name, Warn, "a skill can hand the model %s from Hermes's .env", strings.Join(exposed, ", ")).
			fix("Run `ngn install --only token` to move it")
	}
	h, passed := s.Config.Hermes, s.Install
	passed.HermesEnv = map[string]string{}
	for _, variable := range slices.Concat(box.Forwarded, box.Passthrough) {
		passed.HermesEnv[variable] = h.Getenv(variable)
	}
	for variable, value := range box.Env {
		passed.HermesEnv[variable] = os.Expand(value, h.Getenv)
	}
	if exposed := install.ExposedTokens(passed); len(exposed) > 0 {
		return found(name, Fail, "Hermes passes %s to the agent's terminal", strings.Join(exposed, ", ")).
			fix("Take it out of terminal.docker_forward_env, docker_env, docker_extra_args and env_passthrough in Hermes's config.yaml")
	}
	if h.Getenv("JIRA_API_TOKEN") != "" {
		return found(name, Warn, "JIRA_API_TOKEN is in your shell's environment, which Hermes inherits and a skill can draw on").
			fix("Stop exporting it, and put it in %s as NGN_JIRA_TOKEN", filepath.Join(s.Config.Home, ".env"))
	}
	return found(name, OK, "Hermes holds none")
}

var credentialPath = regexp.MustCompile(`(?i)/(?:\.(?:aws|azure|docker|env|git-credentials|gnupg|kube|netrc|npmrc|oci|ssh|terraformrc|terraform\.d|vault-token)|` +
	`\.config/(?:gcloud|gh|glab-cli|argocd)|\.?(?:credentials|secrets?|kubeconfig)[^/]*|[^/]*\.(?:pem|key|p12))(?:/|$)`)

func checkMounts(box sandbox) Check {
	var writable []string
	for _, m := range box.mounts {
		if !m.readOnly && filepath.IsAbs(m.source) && (credentialPath.MatchString(m.source) || credentialPath.MatchString(m.target)) {
			writable = append(writable, m.source)
		}
	}
	if len(writable) > 0 {
		return found("credential-mounts", Warn, "the agent can overwrite %s", some(writable)).fix("End each of these lines of terminal.docker_volumes with :ro")
	}
	return found("credential-mounts", OK, "none is writable")
}

func checkModes(cfg *config.Config) Check {
	var loose, paths []string
	for _, path := range []string{
		cfg.Home, filepath.Join(cfg.Home, ".env"), cfg.Ledger.URL, cfg.Socket(), cfg.Archive.Dir,
		filepath.Join(cfg.Hermes.Home, ".env"), filepath.Join(cfg.Hermes.Home, "auth.json"),
	} {
		if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 {
			loose = append(loose, fmt.Sprintf("%s (%04o)", path, info.Mode().Perm()))
			paths = append(paths, path)
		}
	}
	if len(loose) > 0 {
		return found("file-modes", Warn, "other users have access to %s", some(loose)).fix("Run `chmod go-rwx %s`", shellquote.Join(paths...))
	}
	return found("file-modes", OK, "secrets, the ledger and the archive are yours alone")
}

// contains reports whether path is dir or lies below it, through symlinks too.
func contains(dir, path string) bool {
	relative, err := filepath.Rel(resolve(dir), resolve(path))
	return err == nil && filepath.IsAbs(dir) && filepath.IsLocal(relative)
}

// resolve follows the symlinks in as much of the path as exists.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}
