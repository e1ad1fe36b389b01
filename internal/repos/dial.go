package repos

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/plumbing/transport/client"
	githttp "github.com/go-git/go-git/v5/plumbing/transport/http"
	"golang.org/x/net/proxy"
)

const (
	connectLimit = 20 * time.Second
	// silenceLimit is how long a server may send nothing. Other clones are waiting their turn.
	silenceLimit = 3 * time.Minute
)

// go-git's SSH handshake ignores the context, and its only way to take a dialer is by the URL of
// a proxy. So each clone registers a dialer under such a URL.
const dialerScheme = "ngn-dialer"

var dialers sync.Map

// installTransports makes go-git, whose transports are global, give up on a silent server.
var installTransports = sync.OnceFunc(func() {
	proxy.RegisterDialerType(dialerScheme, func(u *url.URL, _ proxy.Dialer) (proxy.Dialer, error) {
		if d, ok := dialers.Load(u.Host); ok {
			return d.(proxy.Dialer), nil
		}
		return nil, errors.New("the clone has ended")
	})
	web := githttp.NewClient(&http.Client{Transport: &http.Transport{
		Proxy:             http.ProxyFromEnvironment,
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			// The request ends its own connection.
			return dial(context.WithoutCancel(ctx), new(net.Dialer).DialContext, network, address)
		},
	}})
	client.InstallProtocol("http", web)
	client.InstallProtocol("https", web)
})

func sshDialer(ctx context.Context) (options transport.ProxyOptions, release func()) {
	id := rand.Text()
	ctx, cancel := context.WithCancel(ctx)
	dialers.Store(id, dialer(func(network, address string) (net.Conn, error) { return dial(ctx, proxy.Dial, network, address) }))
	return transport.ProxyOptions{URL: dialerScheme + "://" + id}, func() {
		dialers.Delete(id)
		cancel()
	}
}

type dialer func(network, address string) (net.Conn, error)

func (d dialer) Dial(network, address string) (net.Conn, error) { return d(network, address) }

func (d dialer) DialContext(_ context.Context, network, address string) (net.Conn, error) {
	return d(network, address)
}

// dial returns a connection that breaks when ctx ends or the other side falls silent.
func dial(ctx context.Context, connect func(context.Context, string, string) (net.Conn, error), network, address string) (net.Conn, error) {
	connecting, cancel := context.WithTimeout(ctx, connectLimit)
	defer cancel()
	conn, err := connect(connecting, network, address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return impatient{conn}, nil
}

type impatient struct{ net.Conn }

func (c impatient) Read(p []byte) (int, error) {
	if err := c.SetReadDeadline(time.Now().Add(silenceLimit)); err != nil {
		return 0, err
	}
	return c.Conn.Read(p)
}
