package testrig

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// The Hermes releases that the tests run on.
const (
	HermesVersion    = "0.19.0"
	OldHermesVersion = "0.13.0"
)

// HermesPython returns the interpreter of a complete Hermes; its hermes command is beside it.
func HermesPython(t T) string {
	t.Helper()
	venv := Venv(t, "hermes", "hermes-agent[hindsight]=="+HermesVersion, "python-telegram-bot[webhooks]==22.6", "aiohttp==3.14.1")
	return filepath.Join(venv, "bin", "python")
}

// OldHermesPython returns the interpreter of the oldest Hermes, whose store has schema 11.
func OldHermesPython(t T) string {
	t.Helper()
	return filepath.Join(Venv(t, "old-hermes", "hermes-agent=="+OldHermesVersion), "bin", "python")
}

// Venv returns a virtual environment that holds the requirements, installing it on first use.
func Venv(t T, name string, requirements ...string) string {
	t.Helper()
	return Cached(t, name, requirements, func(dir string) error {
		python, err := findPython()
		if err != nil {
			return err
		}
		if err := run(python, "-m", "venv", dir); err != nil {
			return err
		}
		return run(filepath.Join(dir, "bin", "python"), append([]string{"-m", "pip", "install", "--quiet"}, requirements...)...)
	})
}

// Conda returns an environment that holds these conda-forge packages, installing it on first use.
func Conda(t T, name string, packages ...string) string {
	t.Helper()
	return Cached(t, name, packages, func(dir string) error {
		return run("micromamba", append([]string{"create", "--yes", "--quiet", "--prefix", dir, "--override-channels", "--channel", "conda-forge"}, packages...)...)
	})
}

// Cached returns a folder that build has filled, once for each key and across test processes.
// The cache is NGN_TEST_CACHE, or ngn-test in the user's cache folder.
func Cached(t T, name string, key []string, build func(dir string) error) string {
	t.Helper()
	digest := sha256.Sum256([]byte(strings.Join(key, "\n")))
	dir, err := cached(fmt.Sprintf("%s-%x", name, digest[:4]), build)
	Need(t, name, err)
	return dir
}

func cached(name string, build func(dir string) error) (string, error) {
	root := os.Getenv("NGN_TEST_CACHE")
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", err
		}
		root = filepath.Join(user, "ngn-test")
	}
	if err := os.MkdirAll(root, 0o755); err != nil {
		return "", err
	}
	dir := filepath.Join(root, name)
	lock := flock.New(dir + ".lock")
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()
	// Environments record their own path, so they are built in place and marked when whole.
	done := filepath.Join(dir, ".complete")
	if _, err := os.Stat(done); err == nil {
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := build(dir); err != nil {
		return "", err
	}
	return dir, os.WriteFile(done, nil, 0o644)
}

func findPython() (string, error) {
	const supported = "import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))"
	for _, name := range []string{"python3", "python3.13", "python3.12", "python3.11"} {
		if run(name, "-c", supported) == nil {
			return name, nil
		}
	}
	return "", fmt.Errorf("no Python 3.11 to 3.13 on PATH, which Hermes %s needs", HermesVersion)
}

func run(name string, args ...string) error {
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, output)
	}
	return nil
}
