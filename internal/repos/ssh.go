package repos

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/go-git/go-git/v5/plumbing/transport"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/agent"
	"golang.org/x/net/proxy"
)

const (
	connectLimit = 20 * time.Second
	// silenceLimit is how long a server may send nothing.
	silenceLimit = 3 * time.Minute
)

// keys offers what ssh offers by default: the agent's keys, then the key files that have no
// passphrase. go-git alone tries only the agent.
type keys struct {
	user    string
	signers []ssh.Signer
}

func sshKeys(ctx context.Context, user string) (auth keys, closeAgent func()) {
	auth, closeAgent = keys{user: cmp.Or(user, os.Getenv("USER"))}, func() {}
	if conn, err := dial(ctx, new(net.Dialer).DialContext, "unix", os.Getenv("SSH_AUTH_SOCK")); err == nil {
		closeAgent = func() { _ = conn.Close() }
		auth.signers, _ = agent.NewClient(conn).Signers()
	}
	for _, name := range []string{"id_rsa", "id_ecdsa", "id_ed25519"} {
		if content, err := os.ReadFile(filepath.Join(expandHome("~/.ssh"), name)); err == nil {
			if signer, err := ssh.ParsePrivateKey(content); err == nil {
				auth.signers = append(auth.signers, signer)
			}
		}
	}
	return auth, closeAgent
}

func (keys) Name() string { return "ssh-keys" }

func (k keys) String() string { return k.Name() }

// ClientConfig sets no HostKeyCallback, because only then does go-git both check known_hosts and
// ask the server for a kind of key that is listed there.
func (k keys) ClientConfig() (*ssh.ClientConfig, error) {
	return &ssh.ClientConfig{User: k.user, Auth: []ssh.AuthMethod{ssh.PublicKeys(k.signers...)}, Timeout: connectLimit}, nil
}

// go-git's SSH handshake ignores the context, and its only way to take a dialer is by the URL of
// a proxy. So each clone registers a dialer under such a URL.
const dialerScheme = "ngn-dialer"

var (
	dialers          sync.Map
	registerDialType = sync.OnceFunc(func() {
		proxy.RegisterDialerType(dialerScheme, func(u *url.URL, _ proxy.Dialer) (proxy.Dialer, error) {
			if d, ok := dialers.Load(u.Host); ok {
				return d.(proxy.Dialer), nil
			}
			return nil, errors.New("the clone has ended")
		})
	})
)

func sshDialer(ctx context.Context) (options transport.ProxyOptions, release func()) {
	registerDialType()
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
