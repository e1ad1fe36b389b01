package repos

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// sandboxRoot is where Hermes's containers keep their work.
const sandboxRoot = "/workspace"

// Options describe Hermes's terminal, from the terminal section of its config, and how to clone.
type Options struct {
	HermesHome string
	// Backend is terminal.backend. Default: local.
	Backend string
	// Cwd is terminal.cwd. It counts only if it is absolute or starts with ~.
	Cwd string
	// Volumes is terminal.docker_volumes, with variables already expanded.
	Volumes []string
	// Persistent is terminal.container_persistent, whose default in Hermes is true.
	Persistent bool
	// MountCwd is terminal.docker_mount_cwd_to_workspace.
	MountCwd bool
	// SandboxDir is TERMINAL_SANDBOX_DIR. Default: sandboxes in HermesHome.
	SandboxDir string
	// Dir is workspace.dir: the host folder behind /workspace, in place of the one worked out.
	Dir string

	// BaseURL is the one given to Parse.
	BaseURL string
	// Token is an optional password for HTTPS, or user:password. Only BaseURL's host gets it.
	Token string
	// TempDir is a folder out of the agent's reach. Default: the system's.
	TempDir string
}

// Workspace is where the agent works on repos. It is safe for concurrent use, also by several
// processes.
type Workspace struct {
	options Options
	mounts  []mount
}

type mount struct{ source, target string }

// NewWorkspace returns the workspace that the options describe. It touches no file.
func NewWorkspace(options Options) *Workspace {
	_, password := splitToken(options.Token)
	secret.Register(password)
	options.TempDir = cmp.Or(options.TempDir, os.TempDir())
	options.SandboxDir = cmp.Or(options.SandboxDir, filepath.Join(options.HermesHome, "sandboxes"))
	options.Dir, options.Cwd = expandHome(options.Dir), expandHome(options.Cwd)
	if !filepath.IsAbs(options.Cwd) {
		options.Cwd = ""
	}
	w := &Workspace{options: options}
	for _, volume := range options.Volumes {
		if parts := strings.Split(strings.TrimSpace(volume), ":"); len(parts) > 1 {
			w.mounts = append(w.mounts, mount{filepath.Clean(parts[0]), path.Clean(parts[1])})
		}
	}
	return w
}

func expandHome(dir string) string {
	if home, err := os.UserHomeDir(); err == nil && (dir == "~" || strings.HasPrefix(dir, "~/")) {
		return filepath.Join(home, dir[1:])
	}
	return dir
}

// Place is where a repo is, or will be once cloned.
type Place struct {
	// Host is its folder on this machine.
	Host string
	// Agent is the same folder as the agent's terminal sees it.
	Agent string
	// Volume is the line that terminal.docker_volumes lacks. It is set only beside Locate's error.
	Volume string
}

// Locate returns a repo's place. If the agent's terminal cannot see any folder on this machine
// for it, the error is fault.NotConfigured and says what to add to which setting.
func (w *Workspace) Locate(repo Repo) (Place, error) {
	o := w.options
	switch {
	case !folderName.MatchString(repo.Name):
		return Place{}, fault.New(fault.Invalid, "repos: %q cannot be a folder's name", repo.Name)
	case o.Backend == "docker":
		return w.inDocker(repo.Name)
	case o.Backend == "" || o.Backend == "local":
		dir := filepath.Join(cmp.Or(o.Dir, o.Cwd, filepath.Join(o.HermesHome, "workspace")), repo.Name)
		return Place{Host: dir, Agent: dir}, nil
	case o.Dir != "":
		return under(o.Dir, repo.Name), nil
	}
	return Place{}, fault.New(fault.NotConfigured, "%s cannot be placed: Hermes's %s terminal shares no folder with this machine. If it does, set workspace.dir to the one behind %s",
		repo.Name, o.Backend, sandboxRoot)
}

func under(dir, name string) Place {
	return Place{Host: filepath.Join(dir, name), Agent: path.Join(sandboxRoot, name)}
}

func (w *Workspace) inDocker(name string) (Place, error) {
	o := w.options
	if m, ok := w.ownMount(name); ok {
		return Place{Host: m.source, Agent: m.target}, m.onHost(name)
	}
	sandbox := filepath.Join(o.SandboxDir, "docker", "default", "workspace")
	// Any volume whose target starts like this switches Hermes's own mount off.
	var explicit bool
	var neighbours string
	for _, m := range w.mounts {
		switch {
		case m.target == sandboxRoot && o.Dir != "":
			return under(o.Dir, name), nil
		case m.target == sandboxRoot:
			return under(m.source, name), m.onHost(name)
		case neighbours == "" && path.Dir(m.target) == sandboxRoot && filepath.IsAbs(m.source) && isCheckout(m.source):
			neighbours = filepath.Dir(m.source)
		}
		explicit = explicit || strings.HasPrefix(m.target, sandboxRoot)
	}
	switch {
	case explicit:
	case o.Dir != "":
		return under(o.Dir, name), nil
	case o.MountCwd && o.Cwd != "":
		return under(o.Cwd, name), nil
	case o.Persistent && !o.MountCwd:
		return under(sandbox, name), nil
	}
	place := under(cmp.Or(o.Dir, neighbours, sandbox), name)
	place.Volume = place.Host + ":" + place.Agent
	return place, fault.New(fault.NotConfigured, "%s is not mounted in the agent's sandbox. Add this line to terminal.docker_volumes in Hermes's config.yaml: - %q", name, place.Volume)
}

// ownMount finds the volume that mounts just this repo, also under another name or path.
func (w *Workspace) ownMount(name string) (mount, bool) {
	for _, m := range w.mounts {
		if m.target == path.Join(sandboxRoot, name) {
			return m, true
		}
	}
	for _, m := range w.mounts {
		if filepath.Base(m.source) == name && (strings.HasPrefix(m.target, sandboxRoot+"/") || filepath.IsAbs(m.source) && isCheckout(m.source)) {
			return m, true
		}
	}
	return mount{}, false
}

// onHost refuses a named volume, and a path that Docker would not take: it does not expand ~.
func (m mount) onHost(name string) error {
	if filepath.IsAbs(m.source) {
		return nil
	}
	return fault.New(fault.NotConfigured, "%s cannot be placed: terminal.docker_volumes mounts %q on %s. Put an absolute path on this machine there", name, m.source, m.target)
}

// Ready reports whether the repo has a checkout that the agent can see. It costs a stat or two.
func (w *Workspace) Ready(repo Repo) bool {
	place, err := w.Locate(repo)
	return err == nil && isCheckout(place.Host)
}

// isCheckout looks no further than .git, which is the last thing that a clone puts in place.
func isCheckout(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}
