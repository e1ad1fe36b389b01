package starter

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"

	"ngn/internal/fault"
	"ngn/internal/secret"
)

// MaxRequest is the largest request body that the socket takes.
const MaxRequest = 4 << 20

// Route is a path on the socket, to which a JSON In is posted and which answers a JSON Out.
type Route[In, Out any] string

// None is the body of a request or a reply that has nothing to say.
type None struct{}

// failure is the body of every reply but a 200.
type failure struct {
	Error string     `json:"error"`
	Kind  fault.Kind `json:"kind"`
}

// Serve makes the API answer the route with handle.
func (r Route[In, Out]) Serve(api *API, handle func(context.Context, In) (Out, error)) {
	api.mux.HandleFunc("POST "+string(r), func(w http.ResponseWriter, request *http.Request) {
		var in In
		if err := decode(w, request, &in); err != nil {
			refuse(w, err)
			return
		}
		out, err := handle(request.Context(), in)
		if err != nil {
			refuse(w, err)
			return
		}
		answer(w, http.StatusOK, out)
	})
}

func decode(w http.ResponseWriter, request *http.Request, in any) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, MaxRequest))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.Invalid, "the request is over the limit of %d MiB; send less at a time", MaxRequest>>20)
	}
	if err == nil && len(body) > 0 {
		err = json.Unmarshal(body, in)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return fault.New(fault.Invalid, "%s must be of type %s, and is of type %s", mistyped.Field, mistyped.Type.Kind(), mistyped.Value)
	}
	if err != nil {
		return fault.New(fault.Invalid, "the request is not a JSON object: %w", err)
	}
	return nil
}

func refuse(w http.ResponseWriter, err error) {
	kind := fault.KindOf(err)
	status, known := map[fault.Kind]int{
		fault.Invalid:     http.StatusBadRequest,
		fault.NotFound:    http.StatusNotFound,
		fault.Unavailable: http.StatusServiceUnavailable,
	}[kind]
	if !known {
		status = http.StatusConflict
	}
	answer(w, status, failure{secret.Redact(err.Error()), kind})
}

func answer(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(secret.Writer(w))
	encoder.SetEscapeHTML(false)
	// The plugin hangs up on a reply that it does not need.
	_ = encoder.Encode(body)
}

// ErrNotRunning is in the chain of Call's error when nothing listens on the socket.
var ErrNotRunning = errors.New("ngn is not running")

// Call asks the running ngn whose socket is at the path.
func (r Route[In, Out]) Call(ctx context.Context, socket string, in In) (out Out, err error) {
	body, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://ngn"+string(r), bytes.NewReader(body))
	if err != nil {
		return out, err
	}
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}}
	response, err := transport.RoundTrip(request)
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return out, fmt.Errorf("%w: nothing answers at %s. Start it with `ngn up`", ErrNotRunning, socket)
	}
	if err != nil {
		return out, fmt.Errorf("`ngn up` did not answer: %w. What it had begun goes on when it next runs", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		err = json.NewDecoder(response.Body).Decode(&out)
		return out, err
	}
	refusal := failure{"`ngn up` answered " + response.Status, fault.Unavailable}
	_ = json.NewDecoder(response.Body).Decode(&refusal)
	return out, fault.New(refusal.Kind, "%s", refusal.Error)
}

// Caller says where in Hermes a call came from. The plugin fills it in; the model cannot.
type Caller struct {
	SessionID string `json:"session_id"`
	// Platform is cli, tui, telegram, cron, subagent and so on.
	Platform string `json:"platform"`
	// Sender and Chat are the platform's ids, and empty at the host.
	Sender string `json:"sender"`
	Chat   string `json:"chat"`
}

// ToolCall is the body of a route under /v1/tools/, whose last part names a file in plugin/tools.
type ToolCall[Args any] struct {
	Caller Caller `json:"caller"`
	Args   Args   `json:"args"`
}

// Command is what a person typed after /ngn. In a gateway, Caller is the message's sender as the
// gateway dispatched it, or has the platform "gateway" if none was recorded. It has no session.
type Command struct {
	Caller Caller `json:"caller"`
	Text   string `json:"text"`
}

// CommandReply goes straight to the person.
type CommandReply struct {
	Text string `json:"text"`
}

// RunCommand handles /ngn.
const RunCommand Route[Command, CommandReply] = "/v1/command"
