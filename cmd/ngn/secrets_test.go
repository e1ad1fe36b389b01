package main

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/message"
	"ngn/internal/testrig"
	"ngn/internal/testrig/pgrig"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/temporalrig"
	"ngn/starter"
	"ngn/workflows"
)

// Every planted credential holds this word, and has no shape that masking would know it by.
const plantedWord = "PlantedWord"

// indiscreet stands in for every service at once. It fails each request in the current way, and
// quotes the request's credentials in each place where a service's words might be passed on.
type indiscreet struct {
	mu     sync.Mutex
	status int
	// heard holds the services that have sent their credential since the way was last set.
	heard map[string]bool
}

const resetConnection = -1

func (f *indiscreet) failWith(status int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.status, f.heard = status, map[string]bool{}
}

func (f *indiscreet) hasHeard(service string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.heard[service]
}

func (f *indiscreet) serve(service string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		fields := strings.Fields("none " + r.Header.Get("Authorization"))
		quote := strings.Join([]string{"saw", r.URL.Path, fields[len(fields)-1], user, password}, " ")
		f.mu.Lock()
		status := f.status
		f.heard[service] = f.heard[service] || strings.Contains(quote, plantedWord)
		f.mu.Unlock()
		if status == resetConnection {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Location", "/elsewhere?"+url.QueryEscape(quote))
		w.Header().Set("Retry-After", "1")
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		if status == http.StatusBadGateway || status == http.StatusOK {
			fmt.Fprintf(w, "<html>\n%s\n</html>\n", quote)
			return
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"description": quote, "errorMessages": []string{quote}, "message": quote, "detail": quote})
	}
}

func TestNoPlantedTokenLeavesTheWorker(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true, Telegram: true})
	services := &indiscreet{}
	services.failWith(http.StatusUnauthorized)
	at := func(handler http.Handler) string {
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		return server.URL
	}
	working, err := url.Parse(s.Telegram.URL)
	require.NoError(t, err)
	// A message for the heartbeat has to arrive; all else meets the failure.
	telegram := at(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := httputil.DumpRequest(r, true)
		if strings.Contains(string(request), "For the heartbeat") {
			r.URL.Path = "/bot" + s.Bot + "/sendMessage"
			httputil.NewSingleHostReverseProxy(working).ServeHTTP(w, r)
		} else if strings.HasSuffix(r.URL.Path, "getUpdates") {
			services.serve("approval bot")(w, r)
		} else {
			services.serve("telegram")(w, r)
		}
	}))
	planted := []string{plantedWord}
	for key, value := range map[string]string{
		"log.level": "debug", "telegram.api_url": telegram, "telegram.token": "11:" + plantedWord, "telegram.approval_token": "22:" + plantedWord,
		"approval.approvers": "1001",
		"jira.url":           at(services.serve("jira")), "jira.email": "me@example.com", "jira.token": plantedWord + "-jira",
		"confluence.url": at(services.serve("confluence")), "confluence.token": plantedWord + "-confluence", "confluence.space": "ENG",
		"hindsight.url": at(services.serve("hindsight")), "hindsight.key": plantedWord + "-hindsight",
		"report.heartbeat_url": at(services.serve("heartbeat")) + "/ping/" + plantedWord,
		"workspace.base_url":   at(services.serve("git")) + "/team", "workspace.token": plantedWord + "-git",
		"workspace.repos": "infra", "workspace.dir": filepath.Join(s.UserHome, "workspace"),
	} {
		s.Set(key, value)
		if strings.HasPrefix(value, plantedWord) {
			planted = append(planted, base64.StdEncoding.EncodeToString([]byte("me@example.com:"+value)))
		}
	}
	s.Up()
	l, temporal := s.Ledger(), &starter.Client{Temporal: s.Temporal(), Instance: s.Config().Instance}
	clean := func(where, text string) {
		for _, token := range planted {
			if at := strings.Index(text, token); at >= 0 {
				assert.Fail(t, "a token is in "+where, "%q", text[max(0, at-200):min(len(text), at+100)])
			}
		}
	}
	run := func(args ...string) string {
		result := s.Run(args...)
		clean("the output of "+args[0], result.Stdout+result.Stderr)
		return result.Stdout
	}

	for _, status := range []int{400, 401, 403, 404, 429, 500, 502, 302, 200, resetConnection} {
		services.failWith(status)
		work, err := starter.StartWork.Call(t.Context(), s.Socket(), starter.WorkText{Text: "Rotate the certificates"})
		require.NoError(t, err)
		report := temporal.NewID("report")
		require.NoError(t, temporal.Start(t.Context(), starter.Run{Workflow: workflows.ReportName, ID: report, Input: workflows.ReportInput{}}))
		require.NoError(t, l.QueueDelivery(t.Context(), ledger.Outgoing{ID: report + "-ping", Message: message.New("For the heartbeat"), Heartbeat: true}))
		require.NoError(t, temporal.Deliver(t.Context(), report+"-ping"))
		run("propose", "page", "--title", "Notes", "--body", "Text")
		_, err = starter.FinishWork.Call(t.Context(), s.Socket(), starter.WorkFinish{WorkRef: starter.WorkRef{ID: work.ID}})
		require.NoError(t, err)
		require.NoError(t, temporal.Result(t.Context(), report, nil))
		for _, service := range []string{"telegram", "jira", "confluence", "hindsight", "heartbeat", "git"} {
			testrig.Await(t, fmt.Sprintf("%s to meet failure %d", service, status), func() bool { return services.hasHeard(service) })
		}
	}
	require.Contains(t, run("report", "show"), "Jira is unavailable")
	run("report", "list")
	run("status")
	run("doctor")

	runs := s.Workflows("")
	require.Greater(t, len(runs), 40)
	for _, workflow := range runs {
		history, err := s.History(workflow.GetExecution().GetWorkflowId(), workflow.GetExecution().GetRunId()).Marshal()
		require.NoError(t, err)
		clean("the history of "+workflow.GetExecution().GetWorkflowId(), string(history))
	}
	s.Sidecar.Stop()
	require.Contains(t, s.Sidecar.Output(), "saw /bot[masked]", "the services' words must be passed on for this test to mean anything")
	clean("the log", s.Sidecar.Output())
	require.NoError(t, filepath.WalkDir(s.UserHome, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var content []byte
			content, err = os.ReadFile(path)
			clean(path, string(content))
		}
		return err
	}))
}

func TestNoPlantedPasswordIsInAStartUpError(t *testing.T) {
	t.Parallel()
	closed := fmt.Sprint("127.0.0.1:", testrig.FreePort(t))
	gate := temporalrig.StartGate(t, closed)
	database, err := url.Parse(pgrig.Shared(t).NewDatabase(t))
	require.NoError(t, err)
	database.User = url.UserPassword("stranger", plantedWord)
	type settings = map[string]string
	for _, c := range []struct {
		says string
		set  settings
	}{
		{"the role or the password", settings{"ledger.url": database.String()}},
		{"Start PostgreSQL", settings{"ledger.url": "postgres://me@" + closed + "/ngn?password=" + plantedWord}},
		{"ledger.url", settings{"ledger.url": "postgres://me:%" + plantedWord + "@" + closed + "/ngn"}},
		{"ledger.url", settings{"ledger.url": "postgres://me:" + plantedWord + "/#" + plantedWord + "@" + closed + "/ngn"}},
		{"Check that it is up", settings{"temporal.address": closed, "temporal.api_key": plantedWord}},
		{"temporal.api_key", settings{
			"temporal.address": gate.Address, "temporal.api_key": plantedWord,
			"temporal.tls_cert": gate.Cert, "temporal.tls_key": gate.Key, "temporal.tls_ca": gate.Cert, "temporal.tls_server_name": gate.ServerName,
		}},
	} {
		s := stack.New(t, stack.Options{NoHermes: true})
		s.Set("log.level", "debug")
		for key, value := range c.set {
			s.Set(key, value)
		}
		result := s.Run("up")
		assert.NotZero(t, result.Code, c.set)
		assert.Contains(t, result.Stderr, c.says, c.set)
		assert.NotContains(t, result.Stdout+result.Stderr, plantedWord, c.set)
	}
}
