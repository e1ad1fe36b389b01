package config

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"ngn/internal/fault"
)

func (l *loader) userHome() string {
	if home := l.env["HOME"]; home != "" {
		return home
	}
	if current, err := user.Current(); err == nil {
		return current.HomeDir
	}
	return ""
}

func (l *loader) findHome() {
	home := "~/.ngn"
	if _, profile := l.resolveHermes(); profile != "default" {
		home += "/profiles/" + profile
	}
	l.cfg.Home = l.path(cmp.Or(strings.TrimSpace(l.env["NGN_HOME"]), home))
}

// EnsureHome makes the home folder, for its owner alone.
func (c *Config) EnsureHome() error {
	err := os.MkdirAll(c.Home, 0o700)
	if err == nil {
		err = os.Chmod(c.Home, 0o700)
	}
	if err != nil {
		return fault.New(fault.Invalid, "%w. Set NGN_HOME to a folder that you own", err)
	}
	return nil
}

// macOS allows a socket's path 103 bytes, and Linux 107.
const maxSocketPath = 103

// Socket returns the path of the socket. It is in the home folder unless that would be too long.
func (c *Config) Socket() string {
	if path := filepath.Join(c.Home, "ngn.sock"); len(path) <= maxSocketPath {
		return path
	}
	digest := sha256.Sum256([]byte(c.Home))
	return fmt.Sprintf("/tmp/ngn-%d/%x.sock", os.Getuid(), digest[:8])
}

var (
	instanceName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,39}$`)
	notInName    = regexp.MustCompile(`[^a-z0-9]+`)
)

func (l *loader) readInstance() {
	path := filepath.Join(l.cfg.Home, "instance")
	name, err := readText(path)
	if err != nil {
		l.problem("%v", err)
	}
	l.offer("instance", name, path)
}

// EnsureInstance makes and keeps a name, such as deploy-k7m2, when the settings give none.
func (c *Config) EnsureInstance() error {
	if c.Instance != "" {
		return nil
	}
	owner := ""
	if current, err := user.Current(); err == nil {
		owner = notInName.ReplaceAllString(strings.ToLower(current.Username), "")
	}
	c.Instance = fmt.Sprintf("%.16s-%.4s", cmp.Or(owner, "ngn"), strings.ToLower(rand.Text()))
	return WriteFile(filepath.Join(c.Home, "instance"), []byte(c.Instance+"\n"))
}

// WriteFile replaces a private file whole, and clears away the drafts of earlier tries that were killed.
func WriteFile(path string, content []byte) error {
	dir, name := filepath.Split(path)
	drafts, _ := fs.Glob(os.DirFS(dir), "."+name+"[0-9]*")
	for _, draft := range drafts {
		_ = os.Remove(filepath.Join(dir, draft))
	}
	return renameio.WriteFile(path, content, 0o600, renameio.WithTempDir(dir))
}

// Weaknesses lists what would let the model reach a write token or approve its own change.
func (c *Config) Weaknesses() []string {
	var found []string
	if !c.Jira.On() && !c.Confluence.On() {
		return nil
	}
	if c.Hermes.Settings.Terminal.Backend == "local" {
		found = append(found, "the agent's terminal runs on this host as you, so it can read ngn's tokens and approve its own changes. Set terminal.backend to docker in Hermes's config.yaml")
	}
	if relative, err := filepath.Rel(c.Hermes.Home, c.Home); err == nil && filepath.IsLocal(relative) {
		found = append(found, "NGN_HOME is inside Hermes's home, where a skill can mount any file. Move it out, to ~/.ngn")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Hermes.Env)) {
		if token := c.Hermes.Env[name]; token != "" && (token == c.Jira.Token || token == c.Confluence.Token) {
			found = append(found, name+" is in Hermes's .env, where a skill can hand it to the model. Run `ngn install` to move it")
		}
	}
	return found
}
