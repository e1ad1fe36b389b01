package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/sdk/v1"

	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
	"ngn/starter"
)

func hostCaller(session string) starter.Caller {
	return starter.Caller{SessionID: session, Platform: "cli"}
}

// takeTurn calls the socket as the plugin does for one turn, and returns the context.
func takeTurn(t testing.TB, socket, session, text string) string {
	t.Helper()
	told, err := starter.BeginTurn.Call(t.Context(), socket, starter.Turn{Caller: hostCaller(session), Text: text, First: true})
	require.NoError(t, err)
	if told.BriefWithin > 0 {
		told, err = starter.AwaitBrief.Call(t.Context(), socket, hostCaller(session))
		require.NoError(t, err)
	}
	_, err = starter.EndTurn.Call(t.Context(), socket, starter.TurnEnd{Caller: hostCaller(session), Receipts: told.Receipts})
	require.NoError(t, err)
	return told.Context
}

func useWorkTool(t testing.TB, s *stack.Stack, tool, session string, args map[string]any) (map[string]any, error) {
	route := starter.Route[starter.ToolCall[any], map[string]any]("/v1/tools/" + tool)
	return route.Call(t.Context(), s.Socket(), starter.ToolCall[any]{Caller: hostCaller(session), Args: args})
}

func workOf(t testing.TB, s *stack.Stack, ref string) starter.Work {
	t.Helper()
	work, err := starter.ShowWork.Call(t.Context(), s.Socket(), starter.WorkRef{ID: ref})
	require.NoError(t, err)
	return work
}

func allWork(t testing.TB, s *stack.Stack) []starter.Work {
	t.Helper()
	works, err := starter.ListWork.Call(t.Context(), s.Socket(), starter.WorkQuery{})
	require.NoError(t, err)
	return works
}

func awaitFinished(t testing.TB, s *stack.Stack, ref string) (work starter.Work) {
	t.Helper()
	testrig.Await(t, ref+" to finish", func() bool {
		work = workOf(t, s, ref)
		return work.State == "finished"
	})
	return work
}

// patientStack lets a brief take as long as a busy machine needs.
func patientStack(t testing.TB, options stack.Options) *stack.Stack {
	s := stack.New(t, options)
	s.Set("session.brief_timeout", "1m")
	return s
}

func TestWorkByHandIsSummarizedOnceAndOfferedAgain(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{NoHermes: true})
	s.Up()
	assert.JSONEq(t, `[]`, s.OK("work", "list", "--json"))
	work := stack.JSON[starter.Work](s, "work", "start", "Rotate the staging TLS certificates")
	token := "ghp_" + strings.Repeat("k", 36)
	finish := []string{"work", "finish", work.ID, "--outcome", "Rotated, with " + token, "--decision", "Keep 90 days, not 30"}
	assert.Equal(t, "Task: Rotate the staging TLS certificates\nOutcomes:\n- Rotated, with [masked]\nDecisions:\n- Keep 90 days, not 30\n", stack.JSON[starter.Work](s, finish...).Summary)
	s.OK(finish...)
	assert.Contains(t, s.Run("work", "finish", work.ID, "--outcome", "Something else").Stderr, "has already finished")
	assert.Contains(t, s.OK("work", "show", work.ID[len(work.ID)-8:]), "Keep 90 days")
	assert.NotContains(t, s.History(work.ID, "").String(), "90 days")

	similar := stack.JSON[starter.Similar](s, "work", "similar", "rotating certificates on staging")
	require.Len(t, similar.Matches, 1)
	assert.Equal(t, work.ID, similar.Matches[0].ID)
	assert.JSONEq(t, `{"matches": [], "hindsight": "not_configured"}`, s.OK("work", "similar", "--json", "Size the Kafka brokers"))
	assert.Equal(t, 1, s.Run("work", "show", "nope").Code)
	assert.Equal(t, 2, s.Run("work", "start", " ").Code)
}

func TestResumingCarriesOverAndEachOfferIsMadeOnce(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{NoHermes: true})
	s.Set("jira.url", "http://127.0.0.1:1")
	s.Set("jira.email", "you@example.com")
	s.Set("jira.token", "never-used")
	pages := []ledger.Page{{ID: "1", Title: "Certificates"}}
	for id, age := range map[string]int{"recent": 13, "too-old": 15} {
		at := time.Now().AddDate(0, 0, -age)
		require.NoError(t, s.Ledger().AddWork(t.Context(), ledger.Work{
			ID: id, Task: "Rotate the staging TLS certificates", Ticket: "OPS-7", Pages: pages, StartedAt: at, LastTurnAt: at, FinishedAt: at,
			Summary: &ledger.Summary{Outcomes: []string{"Rotated four"}, Decisions: []string{"Keep 90 days"}, Text: "the whole summary"},
		}))
	}
	assert.Contains(t, s.Up().Output(), "approval can be bypassed")
	socket := s.Socket()

	assert.Contains(t, takeTurn(t, socket, "s", "hello"), "Similar recent work: none.")
	brief := takeTurn(t, socket, "s", "Finish rotating the TLS certificates on staging")
	assert.Regexp(t, `- recent: "Rotate the staging TLS certificates" \(.*, OPS-7\) "Rotated four`, brief)
	assert.NotContains(t, brief, "too-old")
	assert.Contains(t, brief, "once each: resume, ticket, docs.")
	work := workOf(t, s, "s")
	listed := func(query string) func() bool {
		return func() bool { return len(s.Workflows(query+" AND WorkflowId = '"+work.ID+"'")) == 1 }
	}
	testrig.Await(t, "the phase", listed(`NgnPhase = 'offering'`))
	answer, err := s.Temporal().QueryWorkflow(t.Context(), work.ID, "", "__temporal_workflow_metadata")
	require.NoError(t, err)
	var shown sdk.WorkflowMetadata
	require.NoError(t, answer.Get(&shown))
	assert.Contains(t, shown.GetCurrentDetails(), "Waiting for answers to the offers")

	_, err = useWorkTool(t, s, "ngn_work", "s", map[string]any{"answered": "docs"})
	require.NoError(t, err)
	line := takeTurn(t, socket, "s", "No docs")
	assert.Contains(t, line, "once each: resume, ticket.")
	assert.NotContains(t, line, "\n")
	_, err = useWorkTool(t, s, "ngn_work", "s", map[string]any{"answered": []string{"lunch"}})
	assert.ErrorContains(t, err, "The offers are resume, ticket and docs")

	reply, err := useWorkTool(t, s, "ngn_work", "s", map[string]any{"resume": "recent"})
	require.NoError(t, err)
	assert.Equal(t, "the whole summary", reply["resumed"])
	assert.Contains(t, takeTurn(t, socket, "s", "Go on"), "with ticket OPS-7. No offers are left")
	testrig.Await(t, "the ticket", listed(`NgnPhase = 'working' AND NgnTicket = 'OPS-7'`))

	done := stack.JSON[starter.Work](s, "work", "finish", "s", "--outcome", "Rotated the fifth", "--decision", "Alert at 14 days")
	assert.Equal(t, []any{"Rotate the staging TLS certificates", "recent", pages, []string{"Keep 90 days", "Alert at 14 days"}}, []any{done.Task, done.Continues, done.Pages, done.Decisions})
	assert.Empty(t, takeTurn(t, socket, "s", "thanks! 👍"))
	assert.Len(t, allWork(t, s), 3, "small talk after a finish leaves no record")
	for range 2 {
		_, err = useWorkTool(t, s, "ngn_finish", "s", map[string]any{"outcomes": "Also set the alert"})
		require.NoError(t, err)
	}
	assert.Equal(t, done.ID, workOf(t, s, "s").Continues, "a further summary is saved as linked work")
	assert.Len(t, allWork(t, s), 4, "and saved once")
	assert.Contains(t, takeTurn(t, socket, "s", "Now size the Kafka brokers"), "[ngn brief]")
	assert.Empty(t, workOf(t, s, "s").Continues)

	brief = takeTurn(t, socket, "later", "Rotate the staging certificates")
	offered := regexp.MustCompile(`(?m)^- (\S+): `).FindAllStringSubmatch(brief, -1)
	require.Len(t, offered, 1, "three pieces of one task")
	reply, err = useWorkTool(t, s, "ngn_work", "later", map[string]any{"resume": offered[0][1]})
	require.NoError(t, err)
	assert.Regexp(t, `(?s)Also set the alert.*Before that:.*Rotated the fifth.*Before that:\nthe whole summary$`, reply["resumed"])
}

func TestIdleWorkIsSummarizedFromTheStoreAndLinkedToWhatFollows(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{})
	s.Up()
	takeTurn(t, s.Socket(), "s", "Tune the ingress timeouts")
	heard := workOf(t, s, "s")
	s.Sidecar.Stop()
	s.Store.Add(t, storerig.Session{ID: "s", Messages: []storerig.Message{{Role: "assistant", Text: "The read timeout is now 120 s."}}})

	s.Set("session.idle_after", "1ms")
	s.Up()
	idle := awaitFinished(t, s, heard.ID)
	assert.True(t, idle.Automatic)
	assert.Equal(t, []string{"The read timeout is now 120 s."}, idle.Outcomes)
	assert.True(t, idle.LastTurnAt.After(heard.LastTurnAt), "the timer looks in the store first")
	s.Sidecar.Stop()

	s.Set("session.idle_after", "4h")
	s.Up()
	assert.Contains(t, takeTurn(t, s.Socket(), "s", "And for the admin host?"), "resume it:\n- "+idle.ID)
	assert.Equal(t, idle.ID, workOf(t, s, "s").Continues)
}

func TestWhatFollowsAnEndGetsARecordOnlyIfItIsWork(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{NoHermes: true})
	s.Set("workspace.repos", "ftp://example.com/infra")
	at := time.Now().Add(-5 * time.Hour)
	for session, task := range map[string]string{"asked": "Upgrade the ingress", "greeted": "hello"} {
		require.NoError(t, s.Ledger().AddWork(t.Context(), ledger.Work{
			ID: session, Sessions: []string{session}, Task: task, Ticket: "OPS-7", StartedAt: at, LastTurnAt: at, FinishedAt: at.Add(4 * time.Hour),
			Summary: &ledger.Summary{Automatic: true},
		}))
	}
	s.Up()

	assert.Empty(t, takeTurn(t, s.Socket(), "asked", "ok"))
	for range 2 {
		_, err := useWorkTool(t, s, "ngn_finish", "asked", map[string]any{"outcomes": "Upgraded"})
		require.NoError(t, err, "the agent went on with work that had gone idle")
	}
	assert.Contains(t, workOf(t, s, "asked").Summary, "Task: Upgrade the ingress\nTicket: OPS-7\nContinues: asked\nOutcomes:\n- Upgraded\n")
	assert.Empty(t, takeTurn(t, s.Socket(), "asked", "[IMPORTANT: Background process proc_1 completed (exit code 0).]"))
	assert.Len(t, allWork(t, s), 3)

	told := takeTurn(t, s.Socket(), "greeted", "Size the Kafka brokers")
	assert.NotContains(t, told, "resume", "a greeting is nothing to resume")
	assert.Contains(t, told, "Some repos are unavailable")
}

func TestSessionsMissedWhileDownAreRecordedOnceAndNeverInTheFuture(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{})
	at := time.Now().Add(-20 * time.Minute)
	for _, mark := range []string{"first ran", "sessions caught up to"} {
		require.NoError(t, s.Ledger().SetMark(t.Context(), mark, at.Format(time.RFC3339)))
	}
	s.Store.Add(t, storerig.Session{ID: "s", Messages: []storerig.Message{
		{Role: "user", Text: "Renew the domain", Age: 10 * time.Minute}, {Role: "user", Text: "From a wrong clock", Age: -24 * time.Hour},
	}})
	s.Set("session.idle_after", "1s")
	s.Up()
	testrig.Await(t, "the catch-up", func() bool { return len(allWork(t, s)) == 1 })
	assert.Equal(t, 1, awaitFinished(t, s, "s").Turns)
	// After /compress, Hermes stores the turns that it keeps again, with new times.
	s.Store.Eval(t, `db.archive_and_compact("s", given)`, []map[string]string{
		{"role": "user", "content": "Renew the domain"}, {"role": "assistant", "content": "[CONTEXT COMPACTION] Earlier turns"},
	}, nil)
	// A tool call from a session with no work catches up again.
	_, err := useWorkTool(t, s, "ngn_work", "no-such-session", nil)
	require.ErrorContains(t, err, "no piece of work")
	assert.Len(t, allWork(t, s), 1)
}

func TestABriefDoesNotWaitForHindsightAndTheRestComesNextTurn(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	hung := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		select {
		case <-release:
		case <-r.Context().Done():
		}
		w.WriteHeader(http.StatusBadGateway)
	}))
	t.Cleanup(hung.Close)
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Set("hindsight.url", hung.URL)
	s.Up()
	earlier := stack.JSON[starter.Work](s, "work", "start", "hi")
	_, err := starter.FinishWork.Call(t.Context(), s.Socket(), starter.WorkFinish{
		WorkRef: starter.WorkRef{ID: earlier.ID}, Finish: ledger.Finish{Task: "Rotate the staging TLS certificates", Outcomes: []string{"Done"}},
	})
	require.NoError(t, err)

	told := takeTurn(t, s.Socket(), "s", "Rotate staging's TLS certificates again")
	assert.Contains(t, told, "still running")
	testrig.Await(t, "the ledger's matches", func() bool {
		told += takeTurn(t, s.Socket(), "s", "Well?")
		return strings.Contains(told, "Hindsight has not answered yet")
	})
	assert.Contains(t, told, "- "+earlier.ID)
	close(release)
	testrig.Await(t, "the late part", func() bool {
		told = takeTurn(t, s.Socket(), "s", "Well?")
		return strings.Contains(told, "Hindsight was unavailable")
	})
	assert.Contains(t, told, "- "+earlier.ID)
	assert.NotContains(t, takeTurn(t, s.Socket(), "s", "Go on"), "\n")
	assert.True(t, workOf(t, s, earlier.ID).RetainPending)
}

func TestOddMessagesAndRequestsHarmNothing(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{NoHermes: true})
	s.Up()
	socket := s.Socket()
	for i, text := range []string{"", "🚀🔥", "ステージングの証明書を更新して", strings.Repeat("log line 0x1f\n", 80_000), "a\x00b \x1b[31m"} {
		assert.Contains(t, takeTurn(t, socket, fmt.Sprint("odd-", i), text), "Similar recent work: none.", i)
	}
	takeTurn(t, socket, "skill", "[IMPORTANT: The user has invoked the \"x\" skill.] Body. The user has provided the following instruction alongside the skill invocation: Fix DNS")
	assert.Equal(t, "Fix DNS", workOf(t, s, "skill").Task)

	for body, want := range map[string]string{
		`{"caller": `: "not a JSON object",
		`[]`:          "not a JSON object",
		`{"text": 7}`: "text must be of type string",
		`{}`:          "session_id must be",
		strings.Repeat(" ", starter.MaxRequest+1): "over the limit of 4 MiB",
	} {
		conn, err := net.Dial("unix", socket)
		require.NoError(t, err)
		_, _ = fmt.Fprintf(conn, "POST /v1/turn HTTP/1.1\r\nHost: ngn\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(t, err)
		refusal, _ := io.ReadAll(response.Body)
		assert.Equal(t, http.StatusBadRequest, response.StatusCode)
		assert.Contains(t, string(refusal), want)
		_, _ = response.Body.Close(), conn.Close()
	}

	for _, turn := range []starter.Turn{
		{Caller: starter.Caller{Platform: "api_server", Sender: "1"}}, {Caller: starter.Caller{Platform: "webhook", Sender: "1"}},
		{Caller: starter.Caller{Platform: "telegram"}}, {Caller: starter.Caller{Platform: "cli"}, Thread: "ThreadPoolExecutor-2_0"},
	} {
		turn.Caller.SessionID, turn.Text, turn.First = "unattended", "Check the disks", true
		told, err := starter.BeginTurn.Call(t.Context(), socket, turn)
		require.NoError(t, err)
		assert.Zero(t, told)
	}
	assert.Len(t, allWork(t, s), 6)
	assert.Len(t, stack.JSON[[]starter.Work](s, "work", "list", "--open", "--limit", "2"), 2)
}

func TestFiveThousandTurnsKeepHistoryShort(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{NoHermes: true})
	s.Up()
	socket := s.Socket()
	takeTurn(t, socket, "long", "Migrate every service to the new cluster")
	for range 4999 {
		_, err := starter.BeginTurn.Call(t.Context(), socket, starter.Turn{Caller: hostCaller("long"), Text: "And the next one"})
		require.NoError(t, err)
	}
	work := stack.JSON[starter.Work](s, "work", "finish", "long")
	assert.Equal(t, 5000, work.Turns)
	assert.Less(t, len(s.History(work.ID, "").GetEvents()), 60)
}

func TestAnUnreadableHindsightConfigIsAFailureAndSummariesWait(t *testing.T) {
	t.Parallel()
	s := patientStack(t, stack.Options{NoHermes: true})
	testrig.WriteFile(t, s.HermesHome+"/config.yaml", "memory: {provider: hindsight}")
	testrig.WriteFile(t, s.HermesHome+"/hindsight/config.json", `{"mode": "local_external",`)
	s.Up()
	assert.Contains(t, takeTurn(t, s.Socket(), "s", "Drain the old nodes"), "Hindsight was unavailable")
	assert.True(t, stack.JSON[starter.Work](s, "work", "finish", "s", "--outcome", "Drained").RetainPending)
	report := s.Run("report", "--dry-run").Stdout
	assert.Contains(t, report, "config.json")
	assert.NotRegexp(t, "Not configured.*Hindsight", report)
}
