package hermes

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"ngn/internal/fault"
)

// connect starts a bridge under the first interpreter that has Hermes. With load it must import
// Hermes, which takes several times as long as finding it and which reads do not need.
func (i Install) connect(ctx context.Context, load bool) (*bridge, error) {
	if len(i.Python) > 0 {
		b, err := i.start(ctx, i.Python, load)
		if err != nil && ctx.Err() == nil {
			return nil, fault.New(fault.Invalid, "hermes: %s cannot import Hermes: %w. Set hermes.python to the interpreter that Hermes runs under, or unset it",
				strings.Join(i.Python, " "), err)
		}
		return b, err
	}
	rejected := ""
	for python := range i.interpreters(ctx) {
		b, err := i.start(ctx, python, load)
		if err == nil || ctx.Err() != nil {
			return b, err
		}
		if rejected == "" {
			rejected = " (" + python[0] + ": " + err.Error() + ")"
		}
	}
	return nil, fault.New(fault.NotConfigured, "hermes: no Hermes installation was found%s. Put `hermes` on PATH, or set hermes.python", rejected)
}

// interpreters yields argvs to try. The launcher is asked last, as that starts all of an older Hermes.
func (i Install) interpreters(ctx context.Context) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, python := range i.candidates() {
			if !yield([]string{python}) {
				return
			}
		}
		if python := i.managedRuntime(ctx); python != nil {
			yield(python)
		}
	}
}

// managedRuntime asks a Hermes that manages its own Python how it runs. The answer is an argv whose
// program sets up the import path and then starts the CLI; ours runs `-c PROGRAM` there instead.
func (i Install) managedRuntime(ctx context.Context) []string {
	const setUp, runNext = "import hermes_bootstrap", "\nimport sys; _program = sys.argv[2]; del sys.argv[1:3]; exec(_program)"
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, "hermes", "--print-runtime-command")
	var output lastWords
	cmd.Env, cmd.Stdout, cmd.WaitDelay = i.environ(), &output, time.Second
	var argv []string
	if cmd.Run() != nil || json.Unmarshal([]byte(output.String()), &argv) != nil {
		return nil
	}
	program := slices.Index(argv, "-c") + 1
	if program < 2 || program == len(argv) {
		return nil
	}
	start, _, found := strings.Cut(argv[program], setUp)
	if !found {
		return nil
	}
	return append(argv[:program], start+setUp+runNext)
}

// candidates lists the interpreters that exist where Hermes's installers put one. Their symlinks
// stay unresolved: a virtual environment's python is itself only through its own path.
func (i Install) candidates() []string {
	root := i.Home
	if filepath.Base(filepath.Dir(root)) == "profiles" {
		root = filepath.Dir(filepath.Dir(root))
	}
	paths := []string{os.Getenv("HERMES_PYTHON"), filepath.Join(root, "hermes-agent", "venv", "bin", "python")}
	if launcher, err := exec.LookPath("hermes"); err == nil {
		paths = append(paths, behindLauncher(launcher, maxWrappers)...)
	}
	paths = append(paths, "/usr/local/lib/hermes-agent/venv/bin/python", "/opt/hermes/.venv/bin/python")

	var found []string
	for _, path := range paths {
		if path, err := exec.LookPath(path); err == nil && !slices.Contains(found, path) {
			found = append(found, path)
		}
	}
	return found
}

const (
	maxWrappers     = 3
	maxLauncherSize = 64 << 10
)

var (
	// launcherWord matches a quoted or bare word of a shebang or a shell script.
	launcherWord = regexp.MustCompile(`"([^"\n]*)"|'(/[^'\n]*)'|([^\s"'=!#]+)`)
	pythonName   = regexp.MustCompile(`^python[\d.]*$`)
)

// behindLauncher finds interpreters in a hermes command: pip and uv name one in the shebang, and
// the installer and Nix write a shell script that runs one, or that runs another launcher.
func behindLauncher(launcher string, depth int) []string {
	file, err := os.Open(launcher)
	if err != nil {
		return nil
	}
	defer file.Close()
	script, err := io.ReadAll(io.LimitReader(file, maxLauncherSize))
	if err != nil || !strings.HasPrefix(string(script), "#!") {
		return nil
	}
	var paths []string
	for _, match := range launcherWord.FindAllStringSubmatch(string(script), -1) {
		word := os.ExpandEnv(match[1] + match[2] + match[3])
		switch name := filepath.Base(word); {
		case pythonName.MatchString(name):
			paths = append(paths, word)
		case name == "hermes" && filepath.IsAbs(word) && depth > 0:
			paths = append(paths, behindLauncher(word, depth-1)...)
		}
	}
	if target, err := filepath.EvalSymlinks(launcher); err == nil {
		paths = append(paths, filepath.Join(filepath.Dir(target), "python"))
	}
	return paths
}
