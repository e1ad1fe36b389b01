package main

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/pgrig"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/temporalrig"
	"ngn/starter"
	"ngn/workflows"
)

// teamMember is an instance with its own homes, on the team's Temporal and PostgreSQL.
type teamMember struct {
	*stack.Stack
	name, ledgerURL string
	work            starter.Work
}

func newTeam(t testrig.T, size int, options stack.Options) []*teamMember {
	t.Helper()
	cluster, database := temporalrig.Start(t, "team"), pgrig.Shared(t).NewDatabase(t)
	team := make([]*teamMember, size)
	for i := range team {
		name := fmt.Sprint("ops-", i)
		m := &teamMember{Stack: stack.New(t, options), name: name, ledgerURL: pgrig.NewInstance(t, database, name)}
		m.Set("instance", name)
		m.Set("temporal.address", cluster)
		m.Set("temporal.namespace", "team")
		m.Set("ledger.url", m.ledgerURL)
		team[i] = m
	}
	return team
}

func (m *teamMember) task() string { return "Renew the certificate of " + m.name }

func (m *teamMember) startWork(t testrig.T) {
	t.Helper()
	var err error
	m.work, err = starter.StartWork.Call(t.Context(), m.Socket(), starter.WorkText{Text: m.task()})
	require.NoError(t, err)
}

func (m *teamMember) finishWork(t testrig.T) {
	t.Helper()
	finished, err := starter.FinishWork.Call(t.Context(), m.Socket(), starter.WorkFinish{
		WorkRef: starter.WorkRef{ID: m.work.ID}, Finish: ledger.Finish{Outcomes: []string{"Renewed."}},
	})
	require.NoError(t, err)
	require.Equal(t, "finished", finished.State)
}

// reportAtOnce has every member send a report, and checks that each got its own, once.
func reportAtOnce(t testrig.T, team []*teamMember) (took time.Duration) {
	t.Helper()
	before := map[*teamMember]int{}
	var reports errgroup.Group
	began := time.Now()
	for _, m := range team {
		socket := m.Socket()
		before[m] = len(m.Telegram.Messages(stack.Owner))
		reports.Go(func() error {
			_, err := starter.RunReport.Call(t.Context(), socket, workflows.ReportInput{Since: began.Add(-time.Hour)})
			return err
		})
	}
	require.NoError(t, reports.Wait())
	for _, m := range team {
		testrig.Await(t, "the report of "+m.name, func() bool { return len(m.Telegram.Messages(stack.Owner)) > before[m] })
	}
	took = time.Since(began)
	for _, m := range team {
		sent := m.Telegram.Messages(stack.Owner)[before[m]:]
		require.Len(t, sent, 1)
		for _, other := range team {
			require.Equal(t, other == m, strings.Contains(sent[0].Text, other.task()), "%s was sent:\n%s", m.name, sent[0].Text)
		}
	}
	return took
}

// requireOwnWorkers checks, by the process ids in history, that each member ran its workflows and no others.
func requireOwnWorkers(t testrig.T, team []*teamMember) {
	t.Helper()
	for _, m := range team {
		var tasks int
		for _, run := range m.Workflows(fmt.Sprintf("WorkflowId STARTS_WITH '%s-'", m.name)) {
			for _, event := range m.History(run.GetExecution().GetWorkflowId(), run.GetExecution().GetRunId()).GetEvents() {
				worker := event.GetWorkflowTaskStartedEventAttributes().GetIdentity() + event.GetActivityTaskStartedEventAttributes().GetIdentity()
				if worker != "" {
					tasks++
					require.True(t, strings.HasPrefix(worker, fmt.Sprint(m.Sidecar.PID(), "@")), "%s ran a task of %s", worker, run.GetExecution())
				}
			}
		}
		require.Positive(t, tasks)
	}
}

func TestTwoInstancesShareTemporalAndPostgreSQL(t *testing.T) {
	t.Parallel()
	team := newTeam(t, 2, stack.Options{Telegram: true})
	one, other := team[0], team[1]
	site := fakeatlassian.Start(t)
	for _, m := range team {
		m.Set("jira.url", site.URL)
		m.Set("jira.email", fakeatlassian.Email)
		m.Set("jira.token", fakeatlassian.Token)
		m.Up()
		m.startWork(t)
	}

	t.Run("no engine or ledger file is made", func(t *testing.T) {
		_, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", one.Config().Temporal.Port))
		require.Error(t, err)
		require.NoFileExists(t, one.Home+"/ledger.db")
	})

	t.Run("status has the instance's own schedules", func(t *testing.T) {
		schedules := stack.JSON[starter.Status](one.Stack, "status").Schedules
		require.Len(t, schedules, 2)
		for _, schedule := range schedules {
			require.Equal(t, one.name+"-"+schedule.Name, schedule.ID)
		}
	})

	t.Run("neither sees or finishes the other's work", func(t *testing.T) {
		listed := stack.JSON[[]starter.Work](other.Stack, "work", "list")
		require.Len(t, listed, 1)
		require.Equal(t, other.work.ID, listed[0].ID)
		require.Equal(t, 1, other.Run("work", "finish", one.work.ID).Code)
		for _, m := range team {
			m.finishWork(t)
		}
	})

	t.Run("each gets its own report", func(t *testing.T) { reportAtOnce(t, team) })

	t.Run("neither approves the other's change", func(t *testing.T) {
		one.OK("propose", "ticket", "--project", "OPS", "--summary", "Renew it every month")
		pending := stack.JSON[[]starter.Review](one.Stack, "review")
		require.Len(t, pending, 1)
		id, code := pending[0].ID, pending[0].Code

		require.Empty(t, stack.JSON[[]starter.Review](other.Stack, "review"))
		require.NotZero(t, other.Run("approve", code).Code)
		// The shared cluster does let a colleague signal the change's workflow.
		require.NoError(t, other.Temporal().SignalWorkflow(t.Context(), id, "", workflows.WakeSignal, map[string]any{"verdict": "approve", "code": code}))
		testrig.Await(t, "the workflow to wait again", func() bool {
			events := one.History(id, "").GetEvents()
			return events[len(events)-1].GetTimerStartedEventAttributes() != nil
		})
		require.Equal(t, pending, stack.JSON[[]starter.Review](one.Stack, "review"))
		require.Empty(t, site.Writes())

		one.OK("approve", code)
		require.NoError(t, one.Temporal().GetWorkflow(t.Context(), id, "").Get(t.Context(), nil))
		require.Len(t, site.Issues(), 1)
	})

	t.Run("neither runs the other's workflows", func(t *testing.T) {
		testrig.Await(t, "the Web UI's filter to find both", func() bool { return len(one.Workflows("WorkflowType = 'Session' AND NgnPhase IS NOT NULL")) == 2 })
		requireOwnWorkers(t, team)
	})

	t.Run("neither role reads or writes the other's ledger", func(t *testing.T) {
		for _, statement := range []string{
			"SELECT record FROM %s.work", "UPDATE %s.work SET wake_due = wake_due", "DELETE FROM %s.marks WHERE name = 'absent'",
			"INSERT INTO %s.marks VALUES ('note', 'text')", "CREATE TABLE %s.extra ()",
		} {
			for i, m := range team {
				require.NoError(t, pgrig.Exec(t, m.ledgerURL, fmt.Sprintf(statement, fmt.Sprint("ngn_ops_", i))))
				require.ErrorContains(t, pgrig.Exec(t, m.ledgerURL, fmt.Sprintf(statement, fmt.Sprint("ngn_ops_", 1-i))), "permission denied")
			}
		}
	})
}

// BenchmarkTenInstancesReportAtOnce fails if a report is lost, repeated or crossed. Its time is
// from asking all ten to the last delivery.
func BenchmarkTenInstancesReportAtOnce(b *testing.B) {
	team := newTeam(b, 10, stack.Options{Telegram: true})
	for _, m := range team {
		m.Up()
		m.startWork(b)
		m.finishWork(b)
	}
	var total time.Duration
	for b.Loop() {
		total += reportAtOnce(b, team)
	}
	requireOwnWorkers(b, team)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()/float64(b.N), "s/round")
	b.ReportMetric(float64(b.N*len(team)), "delivered")
}
