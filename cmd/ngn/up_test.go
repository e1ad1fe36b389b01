package main

import (
	"database/sql"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

// schedulesOf waits, because Temporal applies a change to a schedule a moment after accepting it.
func schedulesOf(t *testing.T, s *stack.Stack, settled func(report, archive starter.ScheduleStatus) bool) (report, archive starter.ScheduleStatus) {
	t.Helper()
	testrig.Await(t, "the schedules", func() bool {
		status, err := starter.ShowStatus.Call(t.Context(), s.Socket(), starter.None{})
		require.NoError(t, err)
		require.Len(t, status.Schedules, 2)
		report, archive = status.Schedules[0], status.Schedules[1]
		return settled(report, archive)
	})
	return report, archive
}

func TestUpRunsEverythingWithoutHermesOrSettings(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Env["TZ"] = "Asia/Tokyo"
	up := s.Up("--install")
	cfg := s.Config()
	for _, want := range []string{cfg.Temporal.UIURL, "09:00 JST", "06:00 JST", "there is no Hermes in " + s.HermesHome, "off: set telegram.token"} {
		assert.Contains(t, up.Output(), want)
	}
	assert.NoDirExists(t, s.HermesHome)
	s.OK("status")

	report, archive := schedulesOf(t, s, func(_, _ starter.ScheduleStatus) bool { return true })
	assert.Equal(t, "report 09:00 +0900", report.Name+report.NextRun.Format(" 15:04 -0700"))
	assert.Equal(t, "archive Sun 06:00 +0900", archive.Name+archive.NextRun.Format(" Mon 15:04 -0700"))
	namespace, err := s.Temporal().WorkflowService().DescribeNamespace(t.Context(), &workflowservice.DescribeNamespaceRequest{Namespace: "default"})
	require.NoError(t, err)
	assert.Equal(t, 30*24*time.Hour, namespace.GetConfig().GetWorkflowExecutionRetentionTtl().AsDuration())

	t.Run("the Web UI answers its own name only", func(t *testing.T) {
		for _, path := range []string{"/", "/api/v1/namespaces/default/schedules"} {
			for host, want := range map[string]int{"": http.StatusOK, "localhost:1": http.StatusOK, "rebound.example": http.StatusForbidden} {
				request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, cfg.Temporal.UIURL+path, nil)
				require.NoError(t, err)
				request.Host = host
				response, err := http.DefaultClient.Do(request)
				require.NoError(t, err)
				require.NoError(t, response.Body.Close())
				assert.Equal(t, want, response.StatusCode, host+path)
			}
		}
	})
	t.Run("it listens on loopback only", func(t *testing.T) {
		addresses := listeningAddresses(t, up.PID())
		assert.Len(t, addresses, 5, "four services and the Web UI")
		for _, address := range addresses {
			assert.Regexp(t, `^0100007F:`, address)
		}
	})
	t.Run("its files are private", func(t *testing.T) {
		for _, path := range []string{s.Socket(), s.Home + "/ledger.db", s.Home + "/engine.db"} {
			info, err := os.Stat(path)
			require.NoError(t, err)
			assert.Equal(t, os.FileMode(0o600), info.Mode().Perm(), path)
		}
	})

	second := s.Run("up")
	assert.Equal(t, 1, second.Code)
	assert.Contains(t, second.Stderr, "already running on "+s.Home)
	s.OK("status")

	stopped := up.Stop()
	assert.Zero(t, stopped.Code)
	assert.NotRegexp(t, `WARN|ERROR`, stopped.Stderr)
	assert.NoFileExists(t, s.Socket())
}

func TestUnderNohupUpOutlivesItsTerminal(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	command := s.Command("up")
	command.Path, command.Args = "/usr/bin/nohup", []string{"nohup", command.Path, "up"}
	up := s.Start(command)
	up.Await("ngn is up")
	up.Signal(syscall.SIGHUP)
	s.OK("status")
	assert.NotContains(t, up.Output(), "stopping")
}

func listeningAddresses(t *testing.T, pid int) (addresses []string) {
	descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	if len(descriptors) == 0 {
		t.Skip("needs /proc")
	}
	own := map[string]bool{}
	for _, descriptor := range descriptors {
		target, _ := os.Readlink(descriptor)
		own[target] = true
	}
	for _, name := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		table, _ := os.ReadFile(name)
		for line := range strings.Lines(string(table)) {
			if fields := strings.Fields(line); fields[3] == "0A" && own["socket:["+fields[9]+"]"] {
				addresses = append(addresses, fields[1])
			}
		}
	}
	return addresses
}

func TestAChangedScheduleAppliesAndAPauseStays(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Up()
	report, archive := schedulesOf(t, s, func(_, _ starter.ScheduleStatus) bool { return true })
	schedules := s.Temporal().ScheduleClient()
	require.NoError(t, schedules.GetHandle(t.Context(), report.ID).Pause(t.Context(), client.SchedulePauseOptions{}))
	schedulesOf(t, s, func(report, _ starter.ScheduleStatus) bool { return report.Paused })
	s.Sidecar.Stop()

	s.Set("report.schedule", "30 7 * * 1-5")
	assert.Contains(t, s.Up().Output(), "paused")
	report, _ = schedulesOf(t, s, func(report, _ starter.ScheduleStatus) bool { return report.NextRun.Format("15:04") == "07:30" })
	assert.True(t, report.Paused)
	unchanged, err := schedules.GetHandle(t.Context(), archive.ID).Describe(t.Context())
	require.NoError(t, err)
	assert.False(t, unchanged.Info.LastUpdateAt.After(unchanged.Info.CreatedAt), "an update would drop the runs missed while ngn was down")
}

func TestBadInputGetsOneMessageAndChangesNothing(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = taken.Close() })
	_, port, _ := net.SplitHostPort(taken.Addr().String())
	for _, c := range []struct {
		args []string
		code int
		want []string
	}{
		{[]string{"up", "--install", "--report.schedule=daily", "--timezone=Mars"}, 2, []string{"report.schedule", "0 9 * * 1-5", "timezone", "Europe/Berlin"}},
		{[]string{"up", "--install", "--temporal.port", port}, 2, []string{"port " + port + " is in use", "temporal.port"}},
		{[]string{"up", "--install", "--temporal.ui_port", port}, 2, []string{"temporal.ui_port"}},
		{[]string{"up", "--install", "--hermes.python=/bin/false"}, 2, []string{"hermes.python"}},
		{[]string{"status"}, 1, []string{"not running", "`ngn up`"}},
		{[]string{"work", "list"}, 1, []string{"not running", "`ngn up`"}},
		{[]string{"work", "finsh"}, 2, []string{"did you mean finish", "ngn work --help"}},
		{[]string{"work", "finish"}, 2, []string{"ngn work finish --help"}},
		{[]string{"up", "--nope"}, 2, []string{"--nope"}},
	} {
		s := stack.New(t, stack.Options{NoHermes: true})
		require.NoError(t, os.Mkdir(s.HermesHome, 0o700))
		result := s.Run(c.args...)
		assert.Equal(t, c.code, result.Code, c.args)
		assert.Empty(t, result.Stdout, c.args)
		assert.Equal(t, 1, strings.Count("\n"+result.Stderr, "\nngn: "), result.Stderr)
		for _, want := range c.want {
			assert.Contains(t, result.Stderr, want)
		}
		assert.NoDirExists(t, s.Home, c.args)
		written, err := os.ReadDir(s.HermesHome)
		require.NoError(t, err)
		assert.Empty(t, written, c.args)
	}
}

func TestOpenWorkOutlivesTheEnginesFileAndNewerFilesAreRefused(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Env["NGN_HOME"] = filepath.Join(s.UserHome, "it's 100% odd? #1", strings.Repeat("long", 30))
	s.Home = s.Env["NGN_HOME"]
	s.Up()
	work := stack.JSON[starter.Work](s, "work", "start", "Drain", "the", "old", "nodes")
	s.Sidecar.Kill()

	testrig.WriteFile(t, s.Home+"/engine.version", "9.0.0\n")
	assert.Contains(t, s.Run("up").Stderr, "written by Temporal 9.0.0")

	require.NoError(t, os.Remove(s.Home+"/engine.db"))
	s.Set("session.idle_after", "1s")
	s.Up()
	assert.Contains(t, awaitFinished(t, s, work.ID).Summary, "Task: Drain the old nodes")
	s.Sidecar.Stop()

	require.NoError(t, os.RemoveAll(s.Home+"/engine.db-wal"))
	testrig.WriteFile(t, s.Home+"/engine.db", strings.Repeat("damaged ", 100))
	assert.Contains(t, s.Run("up").Stderr, "If the file is damaged, delete it")
	assert.Regexp(t, `ledger: .*/engine\.db cannot be read .* restore it from a backup`, s.Run("up", "--ledger.url", s.Home+"/engine.db").Stderr)

	newer := filepath.Join(s.UserHome, "newer.db")
	s.Set("ledger.url", newer)
	require.NoError(t, s.Ledger().Close())
	db, err := sql.Open("sqlite", newer)
	require.NoError(t, err)
	_, err = db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	require.NoError(t, err)
	require.NoError(t, db.Close())
	refused := s.Run("up")
	assert.Equal(t, 1, refused.Code)
	assert.Contains(t, refused.Stderr, "a newer ngn wrote it")
}
