// Package gitrig serves repositories with real git, over HTTP and SSH on loopback.
package gitrig

import (
	"io"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// Server holds bare repositories and serves them over HTTP.
type Server struct {
	// URL has no path: a repository is at URL + "/org/name".
	URL string

	root, git string

	mu       sync.Mutex
	password string
	hook     func(http.ResponseWriter, *http.Request) bool
	requests []Request
}

// Request is what the server saw of one HTTP request.
type Request struct{ Method, Path, UserAgent, Password string }

// Start runs a server until the test ends.
func Start(t testrig.T) *Server {
	t.Helper()
	git, err := exec.LookPath("git")
	testrig.Need(t, "git", err)
	s := &Server{root: t.TempDir(), git: git}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Add creates a repository, such as "acme/api", whose main branch has one commit of these files.
// Without files it has no commit.
func (s *Server) Add(t testrig.T, name string, files map[string]string) {
	t.Helper()
	bare := filepath.Join(s.root, name+".git")
	Git(t, s.root, "init", "--bare", "--initial-branch=main", "--template=", bare)
	if len(files) == 0 {
		return
	}
	tree := t.TempDir()
	for path, content := range files {
		testrig.WriteFile(t, filepath.Join(tree, path), content)
		if strings.HasPrefix(content, "#!") {
			require.NoError(t, os.Chmod(filepath.Join(tree, path), 0o700))
		}
	}
	Git(t, tree, "--git-dir="+bare, "--work-tree=.", "add", ".")
	Git(t, tree, "--git-dir="+bare, "--work-tree=.", "commit", "--message=Start")
}

// RequirePassword refuses every later HTTP request that lacks it.
func (s *Server) RequirePassword(password string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.password = password
}

// Intercept shows every later HTTP request to hook, which returns true if it has answered it.
func (s *Server) Intercept(hook func(http.ResponseWriter, *http.Request) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook = hook
}

// Requests returns the HTTP requests so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	_, given, _ := r.BasicAuth()
	s.mu.Lock()
	s.requests = append(s.requests, Request{r.Method, r.URL.Path, r.UserAgent(), given})
	password, hook := s.password, s.hook
	s.mu.Unlock()

	switch {
	case hook != nil && hook(w, r):
	case password != "" && given != password:
		w.Header().Set("WWW-Authenticate", `Basic realm="git"`)
		w.WriteHeader(http.StatusUnauthorized)
	default:
		env := []string{"GIT_PROJECT_ROOT=" + s.root, "GIT_HTTP_EXPORT_ALL=1"}
		(&cgi.Handler{Path: s.git, Args: []string{"http-backend"}, Env: env, Stderr: io.Discard}).ServeHTTP(w, r)
	}
}

// Git runs git in dir, without the config of whoever runs the test, and returns its output.
func Git(t testrig.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "maintenance.auto=false"}, args...)...)
	cmd.Dir = dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GIT_TERMINAL_PROMPT=0"}
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "git %v: %s", args, output)
	return strings.TrimSpace(string(output))
}
