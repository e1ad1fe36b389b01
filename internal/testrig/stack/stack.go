// Package stack is a whole deployment in a temporary home: the ngn binary with its Temporal, a real
// Hermes, and stand-ins for the language model and Telegram.
package stack

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"

	"ngn/internal/config"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/faketelegram"
	"ngn/internal/testrig/storerig"
)

// Owner is the Telegram user whose private chat is the home channel. Colleague may talk to Hermes too.
const (
	Owner     = 1001
	Colleague = 1002
)

// Options chooses what the deployment has. The zero value is Hermes without Telegram.
type Options struct {
	// Binary is the ngn to run. By default it is the test binary, which must call Main.
	Binary   string
	NoHermes bool
	// Python is Hermes's interpreter; by default the current release's.
	Python   string
	Telegram bool
	// Profile is a Hermes profile to make and activate.
	Profile string
	// HermesYAML is added to Hermes's config.yaml. Its top-level keys replace the rig's.
	HermesYAML string
}

// Stack is a deployment in which nothing runs yet.
type Stack struct {
	// UserHome is $HOME, which holds HermesHome and Home (NGN_HOME) at their default places.
	UserHome, HermesHome, Home string
	// Env is the whole environment of every process. Change it before starting one.
	Env   map[string]string
	Model *fakemodel.Server
	// Telegram and Bot, Hermes's token, are set with Options.Telegram.
	Telegram *faketelegram.Server
	Bot      string
	Store    storerig.Store
	// Sidecar is the newest `ngn up`.
	Sidecar *Process

	t      testrig.T
	binary string
}

// Main runs main if this process is the test binary started as ngn. Call it first in TestMain.
// Linking the command into the tests keeps its long compile outside their timeout.
func Main(main func()) {
	if filepath.Base(os.Args[0]) == "ngn" {
		main()
		os.Exit(0)
	}
}

// New prepares a deployment. Whatever it later starts is stopped when the test ends.
func New(t testrig.T, o Options) *Stack {
	t.Helper()
	home := t.TempDir()
	s := &Stack{t: t, binary: o.Binary, UserHome: home, HermesHome: filepath.Join(home, ".hermes"), Home: filepath.Join(home, ".ngn")}
	s.Env = map[string]string{"HOME": home, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "TZ": "UTC", "TERM": "xterm", "NO_COLOR": "1"}
	s.Set("temporal.port", strconv.Itoa(testrig.FreePort(t)))
	s.Set("temporal.ui_port", strconv.Itoa(testrig.FreePort(t)))
	if s.binary == "" {
		self, err := os.Executable()
		require.NoError(t, err)
		s.binary = filepath.Join(home, "ngn")
		require.NoError(t, os.Symlink(self, s.binary))
	}
	if o.Profile != "" {
		testrig.WriteFile(t, filepath.Join(s.HermesHome, "active_profile"), o.Profile+"\n")
		s.HermesHome, s.Home = filepath.Join(s.HermesHome, "profiles", o.Profile), filepath.Join(s.Home, "profiles", o.Profile)
	}
	if o.Telegram {
		s.Telegram = faketelegram.Start(t)
		s.Bot = s.Telegram.NewBot()
	}
	if !o.NoHermes {
		s.setUpHermes(o)
	} else if o.Telegram {
		s.Set("telegram.token", s.Bot)
		s.Set("telegram.chat", strconv.Itoa(Owner))
		s.Set("telegram.api_url", s.Telegram.URL)
	}
	return s
}

// Set gives ngn a setting, such as session.idle_after, through the environment.
func (s *Stack) Set(key, value string) { s.Env[config.Key{Name: key}.Variable()] = value }

// Config returns the settings as ngn would read them now.
func (s *Stack) Config() *config.Config {
	s.t.Helper()
	cfg, err := config.Load(config.Sources{Environ: s.environ(true)})
	require.NoError(s.t, err)
	return cfg
}

// Socket returns the path of ngn's socket.
func (s *Stack) Socket() string { return s.Config().Socket() }

// Command prepares `ngn args...`.
func (s *Stack) Command(args ...string) *exec.Cmd {
	return s.command(true, s.binary, args)
}

func (s *Stack) command(settings bool, name string, args []string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = s.environ(settings), s.UserHome
	return cmd
}

// environ leaves ngn's settings, which hold tokens, out of Hermes's environment.
func (s *Stack) environ(settings bool) []string {
	var environ []string
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		if settings || name == "NGN_INTERNAL" || !strings.HasPrefix(name, "NGN_") {
			environ = append(environ, name+"="+s.Env[name])
		}
	}
	return environ
}

func (s *Stack) python(o Options) string {
	if o.Python == "" {
		return testrig.HermesPython(s.t)
	}
	return o.Python
}
