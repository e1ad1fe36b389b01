// Package fakeatlassian is a stateful stand-in for an Atlassian Cloud site, on loopback. It refuses
// what Jira and Confluence refuse, and fails on demand. When NGN_API_SPECS names a folder with the
// vendor's specs, every request and response must also agree with them.
package fakeatlassian

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	"ngn/internal/atlassian"
	"ngn/internal/testrig"
)

// The one account on the site, and its token until SetToken replaces it.
const (
	Email   = "engineer@example.com"
	Account = "Test Engineer"
	Token   = "stand-in-atlassian-token"

	accountID = "5b10ac8d82e05b22cc7d4ef5"
	cloudID   = "1f0c6a52-7d0e-4c4b-9d57-0b6f3f1c2a90"
)

// Site is a running stand-in. It starts with the project OPS and the space ENG, both empty.
type Site struct {
	// URL is the site's address. It also serves the gateway's paths for scoped tokens.
	URL string

	t      testrig.T
	routes *http.ServeMux
	specs  *specs

	mu         sync.Mutex
	token      string
	scoped     bool
	dataCenter bool
	quiet      bool
	lagging    bool
	faults     []*Fault
	requests   []Request
	projects   map[string]*Project
	issues     []*Issue
	pages      []*Page
}

// Request is one request that reached the site, whatever came of it.
type Request struct {
	Op   Op
	At   time.Time
	Body string
}

// call is a request as a handler sees it. Handlers run with the site locked.
type call struct {
	*http.Request
	body     []byte
	signedIn bool
}

type answer struct {
	status int
	// body is sent as it is if it is a string, and otherwise as JSON.
	body any
}

type object = map[string]any

// Start runs a site until the test ends.
func Start(t testrig.T) *Site {
	t.Helper()
	s := &Site{t: t, routes: http.NewServeMux(), specs: loadSpecs(t), token: Token, projects: map[string]*Project{}}
	s.AddProject(Project{Key: "OPS"})
	s.routeJira()
	s.routeConfluence()
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL
	return s
}

// Options returns client options that hold the site's first token.
func (s *Site) Options() atlassian.Options {
	return atlassian.Options{URL: s.URL, Credentials: func() atlassian.Credentials { return atlassian.Credentials{Email: Email, Token: Token} }}
}

// SetToken revokes the current token and accepts this classic one.
func (s *Site) SetToken(token string) { s.locked(func() { s.token, s.scoped = token, false }) }

// SetScopedToken revokes the current token and accepts this one, at the gateway only.
func (s *Site) SetScopedToken(token string) { s.locked(func() { s.token, s.scoped = token, true }) }

// HideLoginFailures leaves out the header by which Jira admits that it served a visitor.
func (s *Site) HideLoginFailures() { s.locked(func() { s.quiet = true }) }

// BecomeDataCenter makes the site answer as a self-hosted one.
func (s *Site) BecomeDataCenter() { s.locked(func() { s.dataCenter = true }) }

// Requests returns the requests for these operations so far.
func (s *Site) Requests(ops ...Op) (requests []Request) {
	s.locked(func() {
		for _, request := range s.requests {
			if slices.Contains(ops, request.Op) {
				requests = append(requests, request)
			}
		}
	})
	return requests
}

// Writes returns every attempt to write so far, applied or not.
func (s *Site) Writes() []Request {
	return s.Requests(CreateIssue, AddComment, MoveIssue, CreatePage, UpdatePage, AddLabel)
}

func (s *Site) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	var dataCenter bool
	s.locked(func() { dataCenter = s.dataCenter })
	switch {
	case r.URL.Path == "/rest/api/2/serverInfo":
		send(w, answer{http.StatusOK, object{"deploymentType": map[bool]string{true: "Server", false: "Cloud"}[dataCenter]}})
	case dataCenter:
		send(w, answer{http.StatusNotFound, "<html><body>Not found</body></html>"})
	case r.URL.Path == "/_edge/tenant_info":
		send(w, answer{http.StatusOK, object{"cloudId": cloudID}})
	default:
		product := "jira"
		if strings.Contains(r.URL.Path, "/wiki/") {
			product = "confluence"
		}
		r.URL.Path = strings.TrimPrefix(r.URL.Path, "/ex/"+product+"/"+cloudID)
		s.routes.ServeHTTP(w, r)
	}
}

// route serves an operation that takes only the listed query parameters.
func (s *Site) route(op Op, handler func(call) answer, parameters ...string) {
	s.routes.HandleFunc(string(op), func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		s.locked(func() { s.requests = append(s.requests, Request{Op: op, At: time.Now(), Body: string(body)}) })
		s.withFault(op, w, r, func() answer {
			reply := s.answer(w.Header(), call{Request: r, body: body}, handler, parameters)
			if err := s.specs.check(r, body, reply); err != nil {
				s.t.Errorf("%s departs from the vendor's spec: %v", op, err)
			}
			return reply
		})
	})
}

func (s *Site) answer(header http.Header, c call, handler func(call) answer, parameters []string) answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	email, token, offered := c.BasicAuth()
	atGateway := strings.HasPrefix(c.RequestURI, "/ex/")
	c.signedIn = email == Email && token == s.token && (atGateway || !s.scoped)
	switch {
	case !c.signedIn && atGateway:
		return answer{http.StatusUnauthorized, object{"code": http.StatusUnauthorized, "message": "Unauthorized"}}
	case !c.signedIn && strings.HasPrefix(c.URL.Path, "/wiki/"):
		return answer{http.StatusForbidden, object{"statusCode": http.StatusForbidden, "message": "Current user not permitted to use Confluence"}}
	case !c.signedIn && offered && !s.quiet:
		header.Set("X-Seraph-LoginReason", "AUTHENTICATED_FAILED")
	}
	if len(c.body) > 0 && !strings.HasPrefix(c.Header.Get("Content-Type"), "application/json") {
		return answer{http.StatusUnsupportedMediaType, ""}
	}
	for name := range c.URL.Query() {
		if !slices.Contains(parameters, name) {
			return jiraError(http.StatusBadRequest, "Unknown query parameter "+name)
		}
	}
	return handler(c)
}

// decode refuses members that into does not have.
func (c call) decode(into any) error { return decodeStrictly(c.body, into) }

func decodeStrictly(content []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

func (a answer) encode() (contentType string, content []byte) {
	if text, ok := a.body.(string); ok {
		return "text/html", []byte(text)
	}
	content, err := json.Marshal(a.body)
	if err != nil {
		panic(err)
	}
	return "application/json", content
}

func send(w http.ResponseWriter, a answer) {
	contentType, content := a.encode()
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(a.status)
	_, _ = w.Write(content) // A client that has gone is its own test's concern.
}
