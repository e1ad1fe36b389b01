package doctor

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ngn/internal/config"
)

const (
	maxScannedFile  = 1 << 20
	maxScannedFiles = 200_000
	// A shorter token of ngn's own could be an ordinary word.
	minTokenLength = 12
)

type shape struct {
	what    string
	pattern *regexp.Regexp
}

// Each pattern starts with fixed text, which lets the search skip through a file. They are
// narrower than those that mask text: a finding here has to be worth a person's time.
var shapes = []shape{
	{"a private key", regexp.MustCompile(`PRIVATE KEY-----(?:\s|\\n)+[\w+/]{60}`)},
	{"an AWS key", regexp.MustCompile(`AKIA[A-Z2-7]{16}\b`)},
	{"an Atlassian token", regexp.MustCompile(`ATATT[\w=-]{40,}`)},
	{"a GitHub token", regexp.MustCompile(`gh[pousr]_[A-Za-z0-9]{36}\b`)},
	{"a GitHub token", regexp.MustCompile(`github_pat_\w{60,}`)},
	{"a GitLab token", regexp.MustCompile(`glpat-[\w-]{20,}`)},
	{"a Slack token", regexp.MustCompile(`xox[abp]-\d+-[\w-]{20,}`)},
	{"a Vault token", regexp.MustCompile(`hvs\.[\w-]{24,}`)},
}

var remoteCredential = regexp.MustCompile(`(?i)https?://(?:[^/\s:@]*:[^/\s@]+|\w{20,})@|extraheader\s*=.*authorization`)

// Other people's code is full of sample keys.
var dependencies = []string{"node_modules", "vendor", ".terraform", ".venv", "venv", "site-packages"}

func checkWorkspace(ctx context.Context, cfg *config.Config, box sandbox) Check {
	const name = "workspace"
	scan := scanner{shapes: slices.Clone(shapes)}
	for _, token := range []string{cfg.Jira.Token, cfg.Confluence.Token, cfg.Telegram.Token, cfg.Telegram.ApprovalToken, cfg.Workspace.Token, cfg.Hindsight.Key} {
		if len(token) >= minTokenLength {
			scan.shapes = slices.Insert(scan.shapes, 0, shape{"one of ngn's own tokens", regexp.MustCompile(regexp.QuoteMeta(strings.ToValidUTF8(token, "")))})
		}
	}
	for _, root := range workspaceRoots(cfg, box) {
		scan.walk(ctx, root)
	}
	switch {
	case len(scan.findings) > 0:
		return found(name, Warn, "the agent can read credentials: %s", some(scan.findings)).
			fix("Remove and replace each one. For a remote, run `git remote set-url` with the bare address")
	case len(scan.unreadable) > 0:
		return found(name, Unknown, "no credential in %d files, but these cannot be read: %s", scan.files, some(scan.unreadable)).
			fix("Make them yours with chown, and set terminal.docker_run_as_host_user in Hermes's config.yaml")
	case scan.cutShort:
		return found(name, Unknown, "no credential in the first %d files, and there are more", scan.files).fix("Set workspace.dir to a folder that holds only the agent's repos")
	}
	return found(name, OK, "no credential in its %d files and git remotes", scan.files)
}

// workspaceRoots returns the host's folders that the agent works in, none inside another.
func workspaceRoots(cfg *config.Config, box sandbox) []string {
	h := cfg.Hermes
	sandboxes := cmp.Or(h.Getenv("TERMINAL_SANDBOX_DIR"), filepath.Join(h.Home, "sandboxes"))
	candidates := []string{cfg.Workspace.Dir, filepath.Join(h.Home, "workspace"), filepath.Join(sandboxes, "docker", "default", "workspace")}
	// A terminal that starts in the home folder has no workspace of its own.
	if cwd := h.Settings.Terminal.Cwd; (box.MountCwd || h.Settings.Terminal.Backend == "local") && !contains(cwd, h.Home) {
		candidates = append(candidates, cwd)
	}
	for _, m := range box.mounts {
		if strings.HasPrefix(m.target, "/workspace") {
			candidates = append(candidates, m.source)
		}
	}
	slices.Sort(candidates)
	var roots []string
	for _, dir := range candidates {
		if filepath.IsAbs(dir) && !slices.ContainsFunc(roots, func(root string) bool { return contains(root, dir) }) {
			roots = append(roots, resolve(dir))
		}
	}
	return roots
}

type scanner struct {
	shapes   []shape
	files    int
	cutShort bool
	findings []string
	// unreadable files are common, since the agent is root in its sandbox.
	unreadable []string
}

// walk follows no symlink and opens only regular files, because the agent made them.
func (s *scanner) walk(ctx context.Context, root string) {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		inGit := filepath.Base(filepath.Dir(path)) == ".git"
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case entry == nil, errors.Is(err, fs.ErrPermission):
			s.unreadable = append(s.unreadable, path)
		case ctx.Err() != nil || s.files >= maxScannedFiles:
			s.cutShort = true
			return fs.SkipAll
		case entry.IsDir() && (inGit || slices.Contains(dependencies, entry.Name())):
			return fs.SkipDir
		case entry.Type().IsRegular() && (!inGit || entry.Name() == "config"):
			if what := s.read(path, entry, inGit); what != "" {
				s.findings = append(s.findings, what+" in "+path)
			}
		}
		return nil
	})
}

// read names the first credential in a file.
func (s *scanner) read(path string, entry fs.DirEntry, gitConfig bool) string {
	if info, err := entry.Info(); err != nil || info.Size() > maxScannedFile {
		return ""
	}
	content, err := os.ReadFile(path)
	if err != nil {
		s.unreadable = append(s.unreadable, path)
		return ""
	}
	s.files++
	if (gitConfig || entry.Name() == ".git-credentials") && remoteCredential.Match(content) {
		return "a git remote's password"
	}
	for _, shape := range s.shapes {
		for _, match := range shape.pattern.FindAll(content, -1) {
			if !strings.Contains(string(match), "EXAMPLE") {
				return shape.what
			}
		}
	}
	return ""
}
