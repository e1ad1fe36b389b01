package repos_test

import (
	"context"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/agent"

	"ngn/internal/fault"
	"ngn/internal/repos"
	"ngn/internal/testrig"
	"ngn/internal/testrig/gitrig"
)

// withSSH also points the real ssh at the desk's home, since it does not go by HOME.
func (d *desk) withSSH() *gitrig.SSH {
	openSSH, err := exec.LookPath("ssh")
	testrig.Need(d, "ssh", err)
	d.writeSSH("config", "UserKnownHostsFile "+d.home+"/.ssh/known_hosts\nIdentityFile "+d.home+"/.ssh/work_key\n")
	bin := d.TempDir()
	script := "#!/bin/sh\nexec " + openSSH + " -F " + d.home + "/.ssh/config \"$@\"\n"
	require.NoError(d, os.WriteFile(filepath.Join(bin, "ssh"), []byte(script), 0o700))
	d.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	return d.server.StartSSH(d)
}

func (d *desk) writeSSH(name, content string) {
	testrig.WriteFile(d, filepath.Join(d.home, ".ssh", name), content)
}

func (d *desk) startAgent(privateKey string) {
	key, err := ssh.ParseRawPrivateKey([]byte(privateKey))
	require.NoError(d, err)
	keys := agent.NewKeyring()
	require.NoError(d, keys.Add(agent.AddedKey{PrivateKey: key}))
	// A relative path, since the test's folder may be too long for a socket's.
	d.Chdir(d.home)
	listener, err := net.Listen("unix", "agent")
	require.NoError(d, err)
	d.Cleanup(func() { _ = listener.Close() })
	d.Setenv("SSH_AUTH_SOCK", "agent")
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_ = agent.ServeAgent(keys, conn)
		}
	}()
}

func TestCloneOverSSHFindsTheUsersKey(t *testing.T) {
	for name, c := range map[string]struct {
		install func(d *desk, key string)
		client  string
	}{
		"in the usual file":     {func(d *desk, key string) { d.writeSSH("id_ed25519", key) }, "SSH-2.0-Go"},
		"in the agent":          {(*desk).startAgent, "SSH-2.0-Go"},
		"named in ssh's config": {func(d *desk, key string) { d.writeSSH("work_key", key) }, "OpenSSH"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			remote := d.withSSH()
			d.writeSSH("known_hosts", remote.KnownHosts)
			c.install(d, remote.PrivateKey)

			require.NoError(t, d.clone(remote.URL+"/acme/api.git"))

			d.requireCloned()
			require.Contains(t, remote.LastClient(), c.client)
		})
	}
}

func TestSSHFailureSaysWhyAndAsksNothing(t *testing.T) {
	d := newDesk(t)
	remote := d.withSSH()
	prompt, prompted := d.tripwire()
	t.Setenv("SSH_ASKPASS", prompt)
	t.Setenv("SSH_ASKPASS_REQUIRE", "force")
	d.writeSSH("id_ed25519", remote.PrivateKey)

	err := d.clone(remote.URL + "/acme/api")
	require.Equal(t, fault.Refused, fault.KindOf(err))
	require.ErrorContains(t, err, "SSH key is unknown")

	d.writeSSH("known_hosts", remote.KnownHosts)
	d.writeSSH("id_ed25519", "")
	require.Equal(t, fault.Unauthorized, fault.KindOf(d.clone(remote.URL+"/acme/api")))

	d.writeSSH("work_key", remote.PrivateKey)
	require.Equal(t, fault.NotFound, fault.KindOf(d.clone(remote.URL+"/acme/absent")))
	require.False(t, prompted())
}

func TestSilentSSHServerIsLeftWhenTheContextEnds(t *testing.T) {
	for _, command := range []string{"", "ssh"} {
		d := newDesk(t)
		d.writeSSH("known_hosts", d.withSSH().KnownHosts)
		if command != "" {
			d.configure("core.sshCommand", command)
		}
		silent, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		ctx, cancel := context.WithTimeout(t.Context(), testrig.Patience)
		hungUp := make(chan struct{})
		go func() {
			if conn, err := silent.Accept(); err == nil {
				cancel()
				_, _ = io.Copy(io.Discard, conn)
				close(hungUp)
			}
		}()
		done := make(chan error, 1)

		go func() {
			err := repos.NewWorkspace(d.options).Clone(ctx, repos.Repo{Name: "api", URL: "ssh://git@" + silent.Addr().String() + "/api"})
			<-hungUp
			done <- err
		}()

		testrig.Await(t, "the clone to hang up", func() bool { return len(done) > 0 })
		require.ErrorIs(t, <-done, context.Canceled)
		require.NoError(t, silent.Close())
		cancel()
	}
}
