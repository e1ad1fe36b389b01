package config

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// Sources is what Load is given; it reads the files itself.
type Sources struct {
	// Environ is the process environment, as os.Environ returns it.
	Environ []string
	// Flags maps key names to values.
	Flags map[string]string
	// Profile is the Hermes profile asked for, or empty for the active one.
	Profile string
}

// value is a setting as it was written, and where.
type value struct{ text, origin string }

type loader struct {
	cfg      *Config
	keys     []Key
	env      map[string]string
	ownEnv   map[string]string // $NGN_HOME/.env
	values   map[string]value
	problems []string
}

// Load reads the settings and reports all that is wrong with them in one error. It writes nothing,
// and registers every credential with package secret.
func Load(sources Sources) (*Config, error) {
	l := &loader{cfg: &Config{sources: sources}, keys: Keys(), env: map[string]string{}, values: map[string]value{}}
	for _, entry := range sources.Environ {
		name, text, _ := strings.Cut(entry, "=")
		l.env[name] = text
	}
	for name, text := range sources.Flags {
		l.offer(name, text, "--"+name)
	}
	l.readVariables(l.env, "the environment", false)
	l.findHome()
	l.readOwnFiles()
	l.readHermes()
	l.readInstance()
	for _, key := range l.keys {
		l.offer(key.Name, key.Default, "the defaults")
		l.decode(key)
	}
	l.derive()
	l.crossCheck()
	if len(l.problems) > 0 {
		slices.Sort(l.problems)
		return nil, fault.New(fault.Invalid, "these settings need fixing:\n  %s", secret.Redact(strings.Join(l.problems, "\n  ")))
	}
	return l.cfg, nil
}

// Reload reads the files again, so that a replaced token needs no restart. While they are
// unreadable it returns the settings in force.
func (c *Config) Reload() *Config {
	fresh, err := Load(c.sources)
	if err != nil {
		return c
	}
	return fresh
}

// offer sets a key unless a source of higher rank has. An empty value counts as not set.
func (l *loader) offer(name, text, origin string) {
	if _, taken := l.values[name]; !taken && strings.TrimSpace(text) != "" {
		l.values[name] = value{strings.TrimSpace(text), origin}
	}
}

func (l *loader) problem(format string, args ...any) {
	l.problems = append(l.problems, fmt.Sprintf(format, args...))
}

func (l *loader) unknown(name, origin string, known []string) {
	if guess := closest(name, known); guess != "" {
		l.problem("%s (in %s) is not a setting; did you mean %s?", name, origin, guess)
		return
	}
	l.problem("%s (in %s) is not a setting; remove it, or find its name in docs/configuration.md", name, origin)
}

// readVariables takes the NGN_ variables. The process environment is shared with other programs,
// so there an unknown name is a problem only when it looks like one of ours.
func (l *loader) readVariables(variables map[string]string, origin string, strict bool) {
	var known, sections []string
	for _, key := range l.keys {
		known = append(known, key.Variable())
		if section, _, ok := strings.Cut(key.Name, "."); ok {
			sections = append(sections, "NGN_"+strings.ToUpper(section)+"_")
		}
		l.offer(key.Name, variables[key.Variable()], key.Variable()+" in "+origin)
	}
	for name := range variables {
		if !strings.HasPrefix(name, "NGN_") || slices.Contains(known, name) {
			continue
		}
		inSection := slices.ContainsFunc(sections, func(s string) bool { return strings.HasPrefix(name, s) })
		if strict || inSection || closest(name, known) != "" {
			l.unknown(name, origin, known)
		}
	}
}

func (l *loader) readOwnFiles() {
	path := filepath.Join(l.cfg.Home, ".env")
	var skipped []int
	var err error
	if l.ownEnv, skipped, err = readDotenv(path, l.env); err != nil {
		l.problem("%v", err)
	}
	for _, line := range skipped {
		l.problem("%s, line %d, is not NAME=value; close its quotes, or start it with # to make it a comment", path, line)
	}
	l.readVariables(l.ownEnv, path, true)
	l.readYAML(filepath.Join(l.cfg.Home, "config.yaml"))
}

var plainWord = regexp.MustCompile(`^[a-z]{1,16}$`)

func (l *loader) decode(key Key) {
	given, ok := l.values[key.Name]
	if !ok {
		return
	}
	shown := fmt.Sprintf("%q", given.text)
	if key.Secret {
		secret.Register(given.text)
		shown = "the value"
	} else if u, err := url.Parse(given.text); err == nil {
		password, _ := u.User.Password()
		for _, password := range []string{password, u.Query().Get("password")} {
			// A word such as "postgres" is hidden only where it is a password, or it would vanish from summaries.
			if plainWord.MatchString(password) {
				secret.Register(":"+password+"@", "password="+password)
			} else {
				secret.Register(password)
			}
		}
	}
	// A URL that is refused may be too malformed for its password to be found in it.
	if strings.Contains(given.text, ":") && strings.Contains(given.text, "@") {
		shown = "the value"
	}
	field := reflect.ValueOf(l.cfg).Elem().FieldByIndex(key.field).Addr().Interface()
	if err := l.parse(field, key.format, given.text); err != nil {
		l.problem("%s (from %s): %s %v", key.Name, given.origin, secret.Mask(shown), err)
	}
}

// derive fills in the defaults that depend on other settings.
func (l *loader) derive() {
	c := l.cfg
	c.Ledger.URL = cmp.Or(c.Ledger.URL, filepath.Join(c.Home, "ledger.db"))
	c.Archive.Dir = cmp.Or(c.Archive.Dir, filepath.Join(c.Hermes.Home, "archive", "sessions"))
	c.Confluence.URL = strings.TrimSuffix(cmp.Or(c.Confluence.URL, c.Jira.URL), "/wiki")
	c.Confluence.Email = cmp.Or(c.Confluence.Email, c.Jira.Email)
	c.Confluence.Token = cmp.Or(c.Confluence.Token, c.Jira.Token)
	if c.Timezone == nil {
		c.Timezone = l.defaultTimezone()
	}
	if c.Temporal.Address == "" {
		c.Temporal.UIURL = cmp.Or(c.Temporal.UIURL, fmt.Sprintf("http://127.0.0.1:%d", c.Temporal.UIPort))
	}
}

func (l *loader) crossCheck() {
	c := l.cfg
	if c.Temporal.Port == c.Temporal.UIPort && c.Temporal.Port != 0 {
		l.problem("temporal.port and temporal.ui_port are both %d; give them different ports", c.Temporal.Port)
	}
	if (c.Temporal.TLSCert == "") != (c.Temporal.TLSKey == "") {
		l.problem("temporal.tls_cert and temporal.tls_key go together; set both or neither")
	}
	if c.Telegram.ApprovalToken != "" && slices.Contains([]string{c.Telegram.Token, c.Hermes.Getenv("TELEGRAM_BOT_TOKEN")}, c.Telegram.ApprovalToken) {
		l.problem("telegram.approval_token is Hermes's own bot, and polling it would knock Hermes off Telegram; make a second bot with @BotFather")
	}
	if c.Instance != "" && !instanceName.MatchString(c.Instance) {
		l.problem("instance (from %s): %q is not a name; use up to 40 lowercase letters, digits and hyphens", l.values["instance"].origin, c.Instance)
	}
}
