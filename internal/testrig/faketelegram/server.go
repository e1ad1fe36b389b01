// Package faketelegram is a strict, stateful stand-in for the Telegram Bot API. It serves ngn and
// Hermes's gateway side by side, and lets a test play the people in the chats.
//
// When NGN_API_SPECS names a folder that holds telegram-bot-api.json, requests and replies are
// checked against that file too.
package faketelegram

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ngn/internal/testrig"
)

const maxRequestBytes = 1 << 20

// Server is a running stand-in. A chat with a positive id is private and always exists; groups
// are made by AddGroup.
type Server struct {
	// URL is the API's root. Hermes wants it with "/bot" appended.
	URL string

	t    testrig.T
	spec *spec
	done chan struct{}

	mu       sync.Mutex
	bots     map[string]*bot
	groups   map[int64]*group
	messages []*Message
	taps     map[string]*tap
	calls    []Call
	faults   []*Fault
	lastID   int
}

// Call is a request that the server received, whatever became of it.
type Call struct {
	Token  string
	Method string
	Params map[string]string
}

type bot struct {
	id      int64
	token   string
	updates []object
	// wake is closed when an update arrives or a newer poll begins.
	wake    chan struct{}
	polls   int
	allowed []string
	blocked map[int64]bool
}

type object = map[string]any

// Start serves the Bot API on loopback until the test ends.
func Start(t testrig.T) *Server {
	t.Helper()
	s := &Server{
		t: t, spec: loadSpec(t), done: make(chan struct{}),
		bots: map[string]*bot{}, groups: map[int64]*group{}, taps: map[string]*tap{},
	}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = server.URL
	t.Cleanup(func() {
		close(s.done)
		server.Close()
	})
	return s
}

// NewBot makes a bot and returns its token. Any other token is refused.
func (s *Server) NewBot() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := int64(7000000001 + len(s.bots))
	token := fmt.Sprintf("%d:AA%s", id, (rand.Text() + rand.Text())[:33])
	s.bots[token] = &bot{id: id, token: token, wake: make(chan struct{}), blocked: map[int64]bool{}}
	return token
}

// Calls returns the requests for a method so far, or all of them for "".
func (s *Server) Calls(method string) []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.calls), func(c Call) bool { return method != "" && c.Method != method })
}

// Polled reports whether anyone has called getUpdates with the token.
func (s *Server) Polled(token string) bool {
	return slices.ContainsFunc(s.Calls("getUpdates"), func(c Call) bool { return c.Token == token })
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	path, found := strings.CutPrefix(r.URL.Path, "/bot")
	token, method, _ := strings.Cut(path, "/")
	r.Body = http.MaxBytesReader(w, r.Body, maxRequestBytes)
	params, err := readParams(r)
	call := Call{Token: token, Method: method, Params: params}
	switch fault := s.record(call); {
	case !found:
		refuse(http.StatusNotFound, "Not Found").write(w)
	case err != nil:
		badRequest("%v", err).write(w)
	case fault != nil:
		s.inject(fault, w, r, call)
	default:
		s.answer(r, call).write(w)
	}
}

func (s *Server) answer(r *http.Request, call Call) reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	b, handle := s.bots[call.Token], methods[call.Method]
	switch {
	case b == nil:
		return refuse(http.StatusUnauthorized, "Unauthorized")
	case handle == nil:
		return refuse(http.StatusNotFound, "Not Found")
	}
	if err := s.spec.checkRequest(call); err != nil {
		s.t.Errorf("faketelegram: %s: %v", call.Method, err)
		return badRequest("%v", err)
	}
	out := handle(s, request{Call: call, bot: b, gone: r.Context().Done()})
	if out.OK {
		if err := s.spec.checkResult(call.Method, out.Result); err != nil {
			s.t.Errorf("faketelegram: its own reply to %s: %v", call.Method, err)
		}
	}
	return out
}

// readParams gives every value as Telegram reads it: a string, with JSON inside for objects.
func readParams(r *http.Request) (map[string]string, error) {
	params := map[string]string{}
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") {
		err := r.ParseForm()
		for name := range r.Form {
			params[name] = r.Form.Get(name)
		}
		return params, err
	}
	var raw map[string]json.RawMessage
	if err := json.NewDecoder(r.Body).Decode(&raw); err != nil {
		return params, err
	}
	for name, value := range raw {
		var text string
		if json.Unmarshal(value, &text) != nil {
			text = string(value)
		}
		params[name] = text
	}
	// The server notices that a client has gone only once its body has been read to the end.
	_, err := io.Copy(io.Discard, r.Body)
	return params, err
}

type request struct {
	Call
	bot  *bot
	gone <-chan struct{}
}

func (r request) number(name string) int64 {
	n, _ := strconv.ParseInt(r.Params[name], 10, 64)
	return n
}

type reply struct {
	OK          bool   `json:"ok"`
	Result      any    `json:"result,omitempty"`
	Code        int    `json:"error_code,omitempty"`
	Description string `json:"description,omitempty"`
	Parameters  object `json:"parameters,omitempty"`
}

func result(value any) reply { return reply{OK: true, Result: value} }

func refuse(code int, description string) reply { return reply{Code: code, Description: description} }

func badRequest(format string, args ...any) reply {
	return refuse(http.StatusBadRequest, "Bad Request: "+fmt.Sprintf(format, args...))
}

func (r reply) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(max(r.Code, http.StatusOK))
	_ = json.NewEncoder(w).Encode(r)
}
