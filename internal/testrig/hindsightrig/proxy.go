package hindsightrig

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"sync"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

// Fault handles a request in place of the server, which it can reach through upstream.
type Fault func(w http.ResponseWriter, r *http.Request, upstream http.Handler)

// Proxy stands between one test and the server, to take the server away or spoil its answers.
type Proxy struct {
	URL string

	address  string
	upstream http.Handler

	mu       sync.Mutex
	listener net.Listener
	server   *http.Server
	fault    Fault
	requests []string
}

// NewProxy returns a proxy that is up and passes everything on.
func (s *Server) NewProxy(t testrig.T) *Proxy {
	t.Helper()
	target, err := url.Parse(s.URL)
	require.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog = log.New(io.Discard, "", 0)
	address := fmt.Sprintf("127.0.0.1:%d", testrig.FreePort(t))
	p := &Proxy{URL: "http://" + address, address: address, upstream: forward}
	p.Up(t)
	t.Cleanup(p.Down)
	return p
}

// Up listens again after Down.
func (p *Proxy) Up(t testrig.T) {
	t.Helper()
	listener, err := net.Listen("tcp", p.address)
	require.NoError(t, err)
	server := &http.Server{Handler: http.HandlerFunc(p.serve), ReadHeaderTimeout: testrig.Patience}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.server = server
	p.listener = listener
	go func() { _ = server.Serve(listener) }()
}

// Down breaks open connections and refuses new ones.
func (p *Proxy) Down() {
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = p.listener.Close()
	_ = p.server.Close()
}

// Inject hands all further requests to fault, or to the server again if it is nil.
func (p *Proxy) Inject(fault Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = fault
}

// Requests returns the method and path of each request so far, as in "GET /health".
func (p *Proxy) Requests() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return append([]string(nil), p.requests...)
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	p.requests = append(p.requests, r.Method+" "+r.URL.Path)
	fault := p.fault
	p.mu.Unlock()
	if fault != nil {
		fault(w, r, p.upstream)
		return
	}
	p.upstream.ServeHTTP(w, r)
}
