package repos

import (
	"cmp"
	"context"
	"net"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/agent"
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
