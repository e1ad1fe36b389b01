package stack

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/api/workflow/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"

	"ngn/internal/ledger"
)

// Up runs `ngn up args...` and waits until it is ready.
func (s *Stack) Up(args ...string) *Process {
	s.t.Helper()
	sidecar := s.Start(s.Command(append([]string{"up"}, args...)...))
	s.Sidecar = sidecar
	sidecar.Await("ngn is up")
	s.t.Cleanup(func() { s.record(sidecar) })
	return sidecar
}

// Run runs `ngn args...` to its end.
func (s *Stack) Run(args ...string) Result {
	s.t.Helper()
	return s.Start(s.Command(args...)).Wait()
}

// OK runs `ngn args...`, which must succeed, and returns its stdout.
func (s *Stack) OK(args ...string) string {
	s.t.Helper()
	result := s.Run(args...)
	require.Zero(s.t, result.Code, "ngn %q:\n%s%s", args, result.Stdout, result.Stderr)
	return result.Stdout
}

// JSON runs `ngn --json args...`, which must succeed, and decodes its result.
func JSON[T any](s *Stack, args ...string) (result T) {
	s.t.Helper()
	require.NoError(s.t, json.Unmarshal([]byte(s.OK(append([]string{"--json"}, args...)...)), &result))
	return result
}

// Ledger opens ngn's ledger until the test ends.
func (s *Stack) Ledger() *ledger.Ledger {
	s.t.Helper()
	cfg := s.Config()
	require.NoError(s.t, cfg.EnsureHome())
	require.NoError(s.t, cfg.EnsureInstance())
	l, err := ledger.Open(s.t.Context(), cfg.Ledger.URL, cfg.Instance)
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = l.Close() })
	return l
}

// Temporal connects to ngn's Temporal, as any program on the host could, until the test ends.
func (s *Stack) Temporal() client.Client {
	s.t.Helper()
	settings := s.Config().Temporal
	c, err := client.NewLazyClient(client.Options{
		HostPort:  cmp.Or(settings.Address, fmt.Sprintf("127.0.0.1:%d", settings.Port)),
		Namespace: settings.Namespace,
		Logger:    log.NewStructuredLogger(slog.New(slog.DiscardHandler)),
	})
	require.NoError(s.t, err)
	s.t.Cleanup(c.Close)
	return c
}

// Workflows lists the runs that match a Web UI query; an empty one matches all. The list lags a little.
func (s *Stack) Workflows(query string) []*workflow.WorkflowExecutionInfo {
	s.t.Helper()
	c := s.Temporal()
	defer c.Close()
	listed, err := c.ListWorkflow(context.Background(), &workflowservice.ListWorkflowExecutionsRequest{Query: query})
	require.NoError(s.t, err)
	return listed.GetExecutions()
}

// History returns a run's events so far. An empty run means the newest.
func (s *Stack) History(workflowID, runID string) *history.History {
	s.t.Helper()
	c := s.Temporal()
	defer c.Close()
	var all history.History
	for events := c.GetWorkflowHistory(context.Background(), workflowID, runID, false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
		event, err := events.Next()
		require.NoError(s.t, err)
		all.Events = append(all.Events, event)
	}
	return &all
}
