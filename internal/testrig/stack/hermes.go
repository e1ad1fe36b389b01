package stack

import (
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"ngn/internal/testrig"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/storerig"
)

// offline turns off all that Hermes would download or ask.
const offline = `
model: {provider: custom, default: %s, base_url: %q, api_key: unused, context_length: 128000}
security: {tirith_enabled: false, allow_lazy_installs: false}
model_catalog: {enabled: false}
approvals: {destructive_slash_confirm: false}
curator: {enabled: false}
`

func (s *Stack) setUpHermes(o Options) {
	t, python := s.t, s.python(o)
	s.Store = storerig.Store{Home: s.HermesHome, Python: python}
	s.Model = fakemodel.Start(t)
	s.Env["PATH"] = filepath.Dir(python) + ":" + s.Env["PATH"]
	s.Env["HERMES_DISABLE_LAZY_INSTALLS"], s.Env["AWS_EC2_METADATA_DISABLED"], s.Env["HERMES_TELEGRAM_DISABLE_FALLBACK_IPS"] = "1", "true", "1"
	s.forbidOtherHosts()

	text, env := fmt.Sprintf(offline, fakemodel.Name, s.Model.URL), ""
	if o.Telegram {
		// With no fallback address the gateway would look some up. This one is never dialled.
		text += fmt.Sprintf("platforms: {telegram: {extra: {base_url: %q, fallback_ips: [149.154.167.220]}}}\n", s.Telegram.URL+"/bot")
		env = fmt.Sprintf("TELEGRAM_BOT_TOKEN=%s\nTELEGRAM_HOME_CHANNEL=%d\nTELEGRAM_ALLOWED_USERS=%[2]d,%d\n", s.Bot, Owner, Colleague)
	}
	var settings, extra map[string]any
	require.NoError(t, yaml.Unmarshal([]byte(text), &settings))
	require.NoError(t, yaml.Unmarshal([]byte(o.HermesYAML), &extra))
	maps.Copy(settings, extra)
	merged, err := yaml.Marshal(settings)
	require.NoError(t, err)
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "config.yaml"), string(merged))
	testrig.WriteFile(t, filepath.Join(s.HermesHome, ".env"), env)
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "models_dev_cache.json"), `{"scripted":{"models":{}}}`)
	// Without this, every chat asks for a newer release.
	testrig.WriteFile(t, filepath.Join(s.HermesHome, ".update_check"), `{"ts": 1e12, "behind": 0, "rev": null, "ver": "`+testrig.HermesVersion+`"}`)
	// Without this, each new home gets a copy of Hermes's bundled skills.
	testrig.WriteFile(t, filepath.Join(s.HermesHome, ".no-bundled-skills"), "")
}

// forbidOtherHosts sends whatever is not for loopback to a proxy that refuses it and fails the test.
func (s *Stack) forbidOtherHosts() {
	var asked buffer
	direct := &httputil.ReverseProxy{Rewrite: func(*httputil.ProxyRequest) {}, ErrorLog: log.New(io.Discard, "", 0)}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Given a proxy, the gateway uses it for the Telegram stand-in too.
		if r.Method != http.MethodConnect && r.URL.Hostname() == "127.0.0.1" {
			direct.ServeHTTP(w, r)
			return
		}
		fmt.Fprintln(&asked, r.Method, r.Host)
		http.Error(w, "the rig is offline", http.StatusForbidden)
	}))
	s.t.Cleanup(func() {
		proxy.CloseClientConnections()
		proxy.Close()
		assert.Empty(s.t, asked.String(), "something called out of the rig")
	})
	s.Env["HTTP_PROXY"], s.Env["HTTPS_PROXY"] = proxy.URL, proxy.URL
	s.Env["NO_PROXY"] = "127.0.0.1,localhost"
}

// Hermes prepares `hermes args...`.
func (s *Stack) Hermes(args ...string) *exec.Cmd {
	return s.command(false, filepath.Join(filepath.Dir(s.Store.Python), "hermes"), args)
}

var sessionLine = regexp.MustCompile(`session_id: (\S+)`)

// Chat runs one turn of `hermes chat`, and returns the reply and the session's id.
func (s *Stack) Chat(text string, flags ...string) (reply, session string) {
	s.t.Helper()
	result := s.Start(s.Hermes(append([]string{"chat", "-Q", "-q", text}, flags...)...)).Wait()
	found := sessionLine.FindStringSubmatch(result.Stderr)
	require.True(s.t, result.Code == 0 && found != nil, "hermes chat exited with %d:\n%s%s", result.Code, result.Stdout, result.Stderr)
	return strings.TrimSpace(result.Stdout), found[1]
}

// Gateway starts Hermes's gateway and waits until it listens to Telegram.
func (s *Stack) Gateway() *Process {
	s.t.Helper()
	gateway := s.Start(s.Hermes("gateway", "run"))
	testrig.Await(s.t, "the gateway to poll", func() bool { return s.Telegram.Polled(s.Bot) || !gateway.Running() })
	require.True(s.t, gateway.Running(), gateway.Output())
	return gateway
}

// Terminal is Hermes's interactive CLI on a pseudo-terminal.
type Terminal struct {
	*Process
	keyboard io.Writer
}

// Terminal starts `hermes chat` and waits for its prompt.
func (s *Stack) Terminal(flags ...string) *Terminal {
	s.t.Helper()
	p := &Process{t: s.t, cmd: s.Hermes(append([]string{"chat"}, flags...)...), done: make(chan struct{})}
	screen, err := pty.StartWithSize(p.cmd, &pty.Winsize{Rows: 60, Cols: 160})
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = screen.Close() })
	p.watch()
	go func() { _, _ = io.Copy(&p.stdout, screen) }()
	p.Await("❯")
	return &Terminal{p, screen}
}

// Type enters a line. Hermes treats one typed during a turn as an interruption, so wait for the turn first.
func (t *Terminal) Type(line string) {
	_, err := io.WriteString(t.keyboard, line+"\r")
	require.NoError(t.t, err)
}
