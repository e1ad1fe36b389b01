package faketelegram

import (
	"fmt"
	"net/http"
	"strings"
)

// Failure is a way for a request to go wrong.
type Failure int

const (
	// BadGateway answers with a proxy's HTML page, which quotes the request's path and so its token.
	BadGateway Failure = iota
	// Flood answers 429 with the fault's RetryAfter.
	Flood
	// Revoked answers 401, as for a token that was withdrawn.
	Revoked
	// Reset closes the connection without acting on the request.
	Reset
	// LostReply acts on the request and then closes the connection.
	LostReply
	// Hang never answers.
	Hang
	// Conflict answers 409, as when another program polls the same bot.
	Conflict
)

// Fault makes some requests fail.
type Fault struct {
	With Failure
	// Method is the one that fails; empty means sendMessage.
	Method string
	// Containing limits the fault to requests whose text holds this.
	Containing string
	// Times is how many requests fail; zero means all of them until Heal.
	Times int
	// RetryAfter is the wait that Flood asks for, in seconds.
	RetryAfter int
}

// Fail adds a fault. The oldest one that matches a request applies.
func (s *Server) Fail(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if fault.Method == "" {
		fault.Method = "sendMessage"
	}
	s.faults = append(s.faults, &fault)
}

// Heal removes every fault.
func (s *Server) Heal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
}

// record notes the call and returns the fault that it meets, if any.
func (s *Server) record(call Call) *Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, call)
	for i, fault := range s.faults {
		if fault.Method != call.Method || !strings.Contains(call.Params["text"], fault.Containing) {
			continue
		}
		if fault.Times--; fault.Times == 0 {
			s.faults = append(s.faults[:i], s.faults[i+1:]...)
		}
		return fault
	}
	return nil
}

func (s *Server) inject(fault *Fault, w http.ResponseWriter, r *http.Request, call Call) {
	switch fault.With {
	case BadGateway:
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(http.StatusBadGateway)
		_, _ = fmt.Fprintf(w, "<html><body><h1>502 Bad Gateway</h1>No upstream for /bot%s/%s</body></html>", call.Token, call.Method)
	case Flood:
		out := refuse(http.StatusTooManyRequests, fmt.Sprintf("Too Many Requests: retry after %d", fault.RetryAfter))
		out.Parameters = object{"retry_after": fault.RetryAfter}
		out.write(w)
	case Revoked:
		refuse(http.StatusUnauthorized, "Unauthorized").write(w)
	case Conflict:
		conflict.write(w)
	case LostReply:
		s.answer(r, call)
		panic(http.ErrAbortHandler)
	case Reset:
		panic(http.ErrAbortHandler)
	case Hang:
		select {
		case <-r.Context().Done():
		case <-s.done:
		}
		panic(http.ErrAbortHandler)
	}
}
