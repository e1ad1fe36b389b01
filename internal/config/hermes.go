package config

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// HermesSettings is what ngn reads of Hermes's config.yaml.
type HermesSettings struct {
	Timezone string `yaml:"timezone"`
	Terminal struct {
		// Backend is "local" when the agent's commands run on the host.
		Backend       string   `yaml:"backend"`
		Cwd           string   `yaml:"cwd"`
		DockerVolumes []string `yaml:"docker_volumes"`
		Persistent    bool     `yaml:"container_persistent"`
		MountCwd      bool     `yaml:"docker_mount_cwd_to_workspace"`
	} `yaml:"terminal"`
	Memory struct {
		Provider string `yaml:"provider"`
	} `yaml:"memory"`
	Platforms struct {
		Telegram struct {
			Token       string `yaml:"token"`
			HomeChannel struct {
				Chat   string `yaml:"chat_id"`
				Thread string `yaml:"thread_id"`
			} `yaml:"home_channel"`
			Extra struct {
				BaseURL string `yaml:"base_url"`
			} `yaml:"extra"`
		} `yaml:"telegram"`
	} `yaml:"platforms"`
	// HomeChannel is where some releases save the answer to /sethome.
	HomeChannel string `yaml:"TELEGRAM_HOME_CHANNEL"`
}

// Getenv returns a variable as Hermes sees it: its .env overrides the process environment.
func (h Hermes) Getenv(name string) string { return cmp.Or(h.Env[name], h.processEnv[name]) }

var profileName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// resolveHermes follows Hermes's own rules for choosing a profile.
func (l *loader) resolveHermes() (home, profile string) {
	root := l.path(cmp.Or(l.values["hermes.home"].text, strings.TrimSpace(l.env["HERMES_HOME"]), "~/.hermes"))
	profile = l.cfg.sources.Profile
	if parent := filepath.Dir(root); filepath.Base(parent) == "profiles" {
		root, profile = filepath.Dir(parent), cmp.Or(profile, filepath.Base(root))
	}
	if profile == "" {
		active, _ := readText(filepath.Join(root, "active_profile"))
		profile = strings.TrimSpace(active)
	}
	if profile == "" || profile == "default" {
		return root, "default"
	}
	return filepath.Join(root, "profiles", profile), profile
}

func (l *loader) readHermes() {
	h := &l.cfg.Hermes
	home, profile := l.resolveHermes()
	if _, err := os.Stat(home); profile != "default" && (err != nil || !profileName.MatchString(profile)) {
		l.problem("Hermes has no profile %q; `hermes profile list` shows the names", profile)
	}
	l.values["hermes.home"] = value{home, "Hermes"}
	h.Profile, h.processEnv = profile, l.env

	// Like Hermes, pass over the lines that cannot be read.
	var err error
	if h.Env, _, err = readDotenv(filepath.Join(home, ".env"), l.env); err != nil {
		l.problem("%v", err)
	}
	l.readHermesYAML(filepath.Join(home, "config.yaml"))
	for _, key := range l.keys {
		for _, name := range key.hermes {
			l.offer(key.Name, l.hermesVariable(name), name)
		}
	}
	l.inheritTelegram()
}

// hermesVariable also looks in ngn's own .env, because people move a line there as it is.
func (l *loader) hermesVariable(name string) string {
	return strings.TrimSpace(cmp.Or(l.ownEnv[name], l.cfg.Hermes.Getenv(name)))
}

func (l *loader) readHermesYAML(path string) {
	h := &l.cfg.Hermes
	terminal := &h.Settings.Terminal
	terminal.Persistent = true
	text, err := readText(path)
	if err == nil {
		err = UnmarshalHermes([]byte(text), &h.Settings)
	}
	// Hermes owns this file, so a value of a shape that ngn does not know is left unread.
	if _, mistyped := errors.AsType[*yaml.TypeError](err); err != nil && !mistyped {
		l.problem("Hermes's %s cannot be read (%v); mend it first", path, err)
	}
	terminal.Backend = cmp.Or(terminal.Backend, h.Getenv("TERMINAL_ENV"), "local")
	terminal.Cwd = expand(terminal.Cwd, h.Env, l.env)
	for i, volume := range terminal.DockerVolumes {
		terminal.DockerVolumes[i] = expand(volume, h.Env, l.env)
	}
}

func (l *loader) inheritTelegram() {
	const origin = "Hermes's Telegram settings"
	h := l.cfg.Hermes
	telegram := h.Settings.Platforms.Telegram
	l.offer("telegram.token", expand(telegram.Token, h.Env, l.env), origin)
	l.offer("telegram.api_url", strings.TrimSuffix(strings.TrimRight(telegram.Extra.BaseURL, "/"), "/bot"), origin)

	// As in Hermes's delivery targets, the bare word means the home channel.
	if l.values["telegram.chat"].text == "telegram" {
		delete(l.values, "telegram.chat")
	}
	chat, thread := cmp.Or(l.hermesVariable("TELEGRAM_HOME_CHANNEL"), h.Settings.HomeChannel), l.hermesVariable("TELEGRAM_HOME_CHANNEL_THREAD_ID")
	if chat == "" {
		chat, thread = telegram.HomeChannel.Chat, telegram.HomeChannel.Thread
	}
	if chat != "" && thread != "" {
		chat += ":" + thread
	}
	l.offer("telegram.chat", chat, "TELEGRAM_HOME_CHANNEL")

	users := slices.DeleteFunc(splitList(l.hermesVariable("TELEGRAM_ALLOWED_USERS")), func(user string) bool { return !telegramUser.MatchString(user) })
	l.offer("approval.approvers", strings.Join(users, ","), "TELEGRAM_ALLOWED_USERS")
}

// defaultTimezone is Hermes's zone, then the machine's. Like Hermes, it passes over a bad name.
func (l *loader) defaultTimezone() *time.Location {
	link, _ := os.Readlink("/etc/localtime")
	_, linked, _ := strings.Cut(link, "zoneinfo/")
	named, _ := readText("/etc/timezone")
	h := l.cfg.Hermes
	for _, name := range []string{h.Getenv("HERMES_TIMEZONE"), h.Settings.Timezone, strings.TrimPrefix(l.env["TZ"], ":"), linked, named} {
		if zone, err := parseZone(strings.TrimSpace(name)); err == nil {
			return zone
		}
	}
	return time.UTC
}
