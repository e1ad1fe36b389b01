package gitrig

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/pem"
	"io"
	"net"
	"os/exec"
	"path/filepath"
	"sync/atomic"

	server "github.com/gliderlabs/ssh"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"ngn/internal/testrig"
)

// SSH serves a Server's repositories to the holder of one key.
type SSH struct {
	// URL has no path: a repository is at URL + "/org/name".
	URL string
	// PrivateKey is the content of the user's key file.
	PrivateKey string
	// KnownHosts lists one of the server's two keys, as a user's file does after a first visit.
	KnownHosts string

	client atomic.Value
}

// LastClient returns the version string of the last client that ran a command.
func (s *SSH) LastClient() string {
	version, _ := s.client.Load().(string)
	return version
}

// StartSSH serves the repositories over SSH too, until the test ends.
func (s *Server) StartSSH(t testrig.T) *SSH {
	t.Helper()
	_, userKey, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	_, listedKey, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	otherKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	user, listed := signer(t, userKey), signer(t, listedKey)
	keyFile, err := ssh.MarshalPrivateKey(userKey, "")
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)

	remote := &SSH{
		URL:        "ssh://git@" + listener.Addr().String(),
		PrivateKey: string(pem.EncodeToMemory(keyFile)),
		KnownHosts: knownhosts.Line([]string{listener.Addr().String()}, listed.PublicKey()) + "\n",
	}
	daemon := &server.Server{
		HostSigners:      []server.Signer{signer(t, otherKey), listed},
		PublicKeyHandler: func(_ server.Context, key server.PublicKey) bool { return server.KeysEqual(key, user.PublicKey()) },
		Handler: func(session server.Session) {
			remote.client.Store(session.Context().ClientVersion())
			status := 0
			if !s.uploadPack(session) {
				status = 1
			}
			_ = session.Exit(status)
		},
	}
	go func() { _ = daemon.Serve(listener) }()
	t.Cleanup(func() { _ = daemon.Close() })
	return remote
}

func signer(t testrig.T, key any) ssh.Signer {
	t.Helper()
	signer, err := ssh.NewSignerFromKey(key)
	require.NoError(t, err)
	return signer
}

func (s *Server) uploadPack(session server.Session) bool {
	argv := session.Command()
	if len(argv) != 2 || argv[0] != "git-upload-pack" {
		return false
	}
	cmd := exec.CommandContext(session.Context(), s.git, "upload-pack", filepath.Join(s.root, filepath.Clean("/"+argv[1])))
	cmd.Stdout, cmd.Stderr = session, session.Stderr()
	// Through a pipe, so that the command's end does not wait for the client to close its side.
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return false
	}
	go func() {
		_, _ = io.Copy(stdin, session)
		_ = stdin.Close()
	}()
	return cmd.Run() == nil
}
