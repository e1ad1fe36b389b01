// Package pgrig runs a real PostgreSQL, with pgvector, on a loopback port.
package pgrig

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/service"
)

// Server is a running PostgreSQL. Every role needs its password.
type Server struct {
	// Bin is the folder of its programs, psql among them.
	Bin string

	port     int
	password string
}

var shared service.Shared[Server]

// Shared returns the test process's one server. TestMain must call service.StopShared.
func Shared(t testrig.T) *Server {
	t.Helper()
	return shared.Get(t, Start)
}

// Start runs a server until the test ends.
func Start(t testrig.T) *Server {
	t.Helper()
	bin := filepath.Join(testrig.Conda(t, "postgres", "postgresql=18.6", "pgvector=0.8.1"), "bin")
	s := &Server{Bin: bin, port: testrig.FreePort(t), password: rand.Text()}
	// Not the test's own folder, which another user cannot enter.
	dir, err := os.MkdirTemp("", "ngn-postgres-")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	as := unprivileged(t, bin, dir)

	initdb := as.command(filepath.Join(bin, "initdb"), "--pgdata=data", "--username=postgres", "--encoding=UTF8",
		"--locale=C", "--auth=scram-sha-256", "--pwfile=password", "--no-sync")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "password"), []byte(s.password), 0o644))
	initdb.Dir = dir
	output, err := initdb.CombinedOutput()
	require.NoError(t, err, "%s", output)

	service.Start(t, service.Command{
		Argv: as.command(filepath.Join(bin, "postgres"), "-D", "data", "-h", "127.0.0.1", "-p", strconv.Itoa(s.port),
			"-c", "unix_socket_directories=", "-c", "fsync=off", "-c", "shared_buffers=32MB", "-c", "max_connections=300").Args,
		Env:    []string{"PATH=" + os.Getenv("PATH"), "LC_ALL=C"},
		Dir:    dir,
		User:   as.user,
		Signal: "QUIT",
		Ready: func() bool {
			conn, err := pgx.Connect(t.Context(), s.url("postgres"))
			return err == nil && conn.Close(t.Context()) == nil
		},
	})
	return s
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://postgres:%s@127.0.0.1:%d/%s?sslmode=disable", s.password, s.port, database)
}

// NewDatabase creates an empty database and returns the superuser's URL for it.
func (s *Server) NewDatabase(t testrig.T) string {
	t.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	require.NoError(t, Exec(t, s.url("postgres"), "CREATE DATABASE "+name+" STRATEGY file_copy"))
	return s.url(name)
}

// NewInstance gives an instance of ngn a role and a schema, as docs/teams.md says to, and returns
// its ledger.url. The role has no other right.
func NewInstance(t testrig.T, databaseURL, instance string) string {
	t.Helper()
	// Roles belong to the whole server, which other tests share.
	role, password := "role_"+strings.ToLower(rand.Text()), rand.Text()
	require.NoError(t, Exec(t, databaseURL, fmt.Sprintf("CREATE ROLE %s LOGIN PASSWORD '%s'; CREATE SCHEMA ngn_%s AUTHORIZATION %[1]s",
		role, password, strings.ReplaceAll(instance, "-", "_"))))
	u, err := url.Parse(databaseURL)
	require.NoError(t, err)
	u.User = url.UserPassword(role, password)
	return u.String()
}

// Exec runs statements on a connection of their own. Only the statements may fail.
func Exec(t testrig.T, databaseURL, statements string) error {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), databaseURL)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), statements)
	return err
}

// identity is a way to run PostgreSQL, which refuses to run as root.
type identity struct {
	prefix []string
	user   *syscall.Credential
}

func (i identity) command(argv ...string) *exec.Cmd {
	argv = slices.Concat(i.prefix, argv)
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: i.user}
	return cmd
}

func unprivileged(t testrig.T, bin, dir string) identity {
	t.Helper()
	if os.Geteuid() != 0 {
		return identity{}
	}
	const nobody = 65534
	postgres := filepath.Join(bin, "postgres")
	if as := (identity{user: &syscall.Credential{Uid: nobody, Gid: nobody}}); as.command(postgres, "--version").Run() == nil {
		require.NoError(t, os.Chown(dir, nobody, nobody))
		return as
	}
	// The cache is in root's home. A user namespace gives root another id and leaves it its files.
	as := identity{prefix: []string{"unshare", "--user", fmt.Sprint("--map-user=", nobody), fmt.Sprint("--map-group=", nobody)}}
	testrig.Need(t, "PostgreSQL as root (set NGN_TEST_CACHE to a folder that all can read)", as.command(postgres, "--version").Run())
	return as
}
