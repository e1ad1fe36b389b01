// Package fakemodel is a scripted, OpenAI-compatible language model on loopback.
package fakemodel

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"

	"ngn/internal/testrig"
)

// Name is the model's name.
const Name = "scripted-model"

// Reply is one answer: words, a tool call, or a failure.
type Reply struct {
	Text string
	Tool string
	Args any
	// Status, unless zero, is an HTTP error to answer with.
	Status int
}

// Say answers in words, which ends the turn.
func Say(text string) Reply { return Reply{Text: text} }

// Call answers with a tool call.
func Call(tool string, args any) Reply { return Reply{Tool: tool, Args: args} }

// Server is a running model. Where no rule applies it says "Done."
type Server struct {
	// URL ends in /v1.
	URL string

	mu       sync.Mutex
	rules    []func(Request) (Reply, bool)
	requests []Request
}

// Start serves the model until the test ends.
func Start(t testrig.T) *Server {
	s := &Server{}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", s.complete)
	mux.HandleFunc("GET /v1/models", func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, object{"object": "list", "data": []object{{"id": Name, "object": "model", "context_length": 128000}}})
	})
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL + "/v1"
	return s
}

// On gives the replies, in order, within each turn of the agent whose typed text holds the words.
func (s *Server) On(words string, replies ...Reply) {
	s.Rule(func(r Request) (Reply, bool) {
		if step := len(r.ToolResults()); len(r.Tools) > 0 && strings.Contains(r.Typed(), words) && step < len(replies) {
			return replies[step], true
		}
		return Reply{}, false
	})
}

// Rule adds a rule. The newest one that applies gives the reply; it may block.
func (s *Server) Rule(rule func(Request) (Reply, bool)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rules = append(s.rules, rule)
}

// Requests returns every request so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Turn waits for a turn of the agent whose typed text holds the words, and returns its newest request.
func (s *Server) Turn(t testrig.T, words string) (turn Request) {
	t.Helper()
	testrig.Await(t, "the model to be asked "+words, func() bool {
		for _, turn = range slices.Backward(s.Requests()) {
			if len(turn.Tools) > 0 && strings.Contains(turn.Typed(), words) {
				return true
			}
		}
		return false
	})
	return turn
}

func (s *Server) complete(w http.ResponseWriter, r *http.Request) {
	request, err := parse(r.Body)
	if err != nil {
		refuse(w, http.StatusBadRequest, err.Error())
		return
	}
	s.mu.Lock()
	s.requests = append(s.requests, request)
	rules := slices.Clone(s.rules)
	s.mu.Unlock()
	reply := Say("Done.")
	for _, rule := range slices.Backward(rules) {
		if ruled, applies := rule(request); applies {
			reply = ruled
			break
		}
	}
	if reply.Status != 0 {
		refuse(w, reply.Status, http.StatusText(reply.Status))
		return
	}
	answer(w, reply, request.stream)
}

type object = map[string]any

func writeJSON(w http.ResponseWriter, body any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body)
}
