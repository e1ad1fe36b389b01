package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/faketelegram"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
	"ngn/workflows"
)

// memoryStack is a deployment in which only Hermes has been told where Hindsight is.
type memoryStack struct {
	*stack.Stack
	t      *testing.T
	server *hindsightrig.Server
	proxy  *hindsightrig.Proxy
	bank   string
	turns  int
}

func newMemoryStack(t *testing.T) *memoryStack {
	t.Helper()
	server := hindsightrig.Shared(t)
	m := &memoryStack{t: t, server: server, proxy: server.NewProxy(t), bank: hindsightrig.NewBank()}
	m.Stack = stack.New(t, stack.Options{Telegram: true, HermesYAML: "memory: {provider: hindsight}"})
	config, err := json.Marshal(map[string]any{
		"mode": "local_external", "api_url": m.proxy.URL, "apiKey": server.Key, "bank_id": m.bank,
		"auto_retain": true, "auto_recall": true, "memory_mode": "hybrid",
	})
	require.NoError(t, err)
	testrig.WriteFile(t, filepath.Join(m.HermesHome, "hindsight", "config.json"), string(config))
	// So that the brief waits for Hindsight however busy the machine is.
	m.Set("session.brief_timeout", "20s")
	return m
}

// turn has a person say text, lets the agent call these tools, and returns what the model was sent.
func (m *memoryStack) turn(person int64, text string, calls ...fakemodel.Reply) string {
	m.t.Helper()
	m.turns++
	text, reply := fmt.Sprintf("%s (%d)", text, m.turns), fmt.Sprintf("Reply number %d is here", m.turns)
	m.Model.On(text, append(calls, fakemodel.Say(reply))...)
	m.Telegram.Say(m.Bot, faketelegram.From{User: person, Chat: person}, text)
	m.Telegram.Await(m.t, person, reply)
	return m.Model.Turn(m.t, text).User()
}

func (m *memoryStack) newestWork() starter.Work {
	m.t.Helper()
	works, err := starter.ListWork.Call(m.t.Context(), m.Socket(), starter.WorkQuery{Limit: 1})
	require.NoError(m.t, err)
	require.Len(m.t, works, 1)
	return works[0]
}

func (m *memoryStack) document(id string) string { return m.server.Documents(m.t, m.bank)[id] }

func memoryFinish(outcome string) fakemodel.Reply {
	return fakemodel.Call("ngn_finish", map[string]any{"outcomes": []string{outcome}})
}

func TestHermessMemoryAndOursShareARealHindsight(t *testing.T) {
	t.Parallel()
	m := newMemoryStack(t)
	var summaryWrites atomic.Int32
	m.proxy.Inject(func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if strings.HasPrefix(r.UserAgent(), "Go-") && strings.HasSuffix(r.URL.Path, "/memories") {
			summaryWrites.Add(1)
		}
		upstream.ServeHTTP(w, r)
	})
	m.Up("--install")
	m.Gateway()

	t.Log("Hermes retains the transcript, and ngn the summary beside it.")
	token := "ghp_" + strings.Repeat("x7", 18)
	m.turn(stack.Owner, "Rotate the ingress certificate", memoryFinish("The ingress certificate now comes from the zebra issuer, with "+token))
	first := m.newestWork()
	testrig.Await(t, "both documents", func() bool { return m.document(first.SessionID) != "" && !m.newestWork().RetainPending })
	require.Contains(t, m.document(first.SessionID), "Reply number 1")
	require.Equal(t, strings.TrimSpace(first.Summary), m.document("ngn-summary:"+first.ID))
	require.NotContains(t, first.Summary, token)

	t.Log("Another chat's brief offers that work, and Hermes's own recall brings up what only the summary says.")
	brief := m.turn(stack.Colleague, "The ingress certificate needs rotating again")
	require.Contains(t, brief, first.ID)
	require.NotContains(t, brief, "ledger alone")
	testrig.Await(t, "Hermes to recall the summary", func() bool {
		sent := m.turn(stack.Colleague, "Which issuer does the ingress certificate come from?")
		return !strings.Contains(sent, first.ID) && strings.Contains(sent, "# Hindsight Memory") && strings.Contains(sent, "zebra issuer")
	})
	report, err := starter.RunReport.Call(t.Context(), m.Socket(), workflows.ReportInput{DryRun: true})
	require.NoError(t, err)
	require.Empty(t, report.Unread)

	t.Log("With Hindsight away, the brief says so, and the summary waits in the ledger through a crash.")
	m.proxy.Down()
	brief = m.turn(stack.Owner, "Rotate the ingress certificate in Frankfurt too", memoryFinish("Frankfurt has its new certificate."))
	require.Contains(t, brief, first.ID)
	require.Contains(t, brief, "Hindsight was unavailable")
	second := m.newestWork()
	require.Contains(t, second.Summary, "Frankfurt has")
	require.True(t, second.RetainPending)
	m.Sidecar.Await("hindsight: no answer")
	m.Sidecar.Kill()
	m.Up()

	t.Log("When Hindsight is back, the summary arrives, once.")
	m.proxy.Up(t)
	testrig.Await(t, "the second summary", func() bool { return !m.newestWork().RetainPending })
	require.Equal(t, strings.TrimSpace(second.Summary), m.document("ngn-summary:"+second.ID))
	require.EqualValues(t, 2, summaryWrites.Load())
	require.Contains(t, m.document(first.SessionID), "Reply number 1")
	for _, run := range m.Workflows("") {
		require.NotContains(t, m.History(run.GetExecution().GetWorkflowId(), run.GetExecution().GetRunId()).String(), m.server.Key)
	}
}
