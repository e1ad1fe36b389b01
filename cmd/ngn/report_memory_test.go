package main

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/stack"
	"ngn/workflows"
)

func TestTheReportRecallsFromRealHindsight(t *testing.T) {
	t.Parallel()
	server, bank := hindsightrig.Shared(t), hindsightrig.NewBank()
	proxy := server.NewProxy(t)
	var items []map[string]any
	for session, text := range map[string]string{
		"earlier": "The ingress certificates are renewed through the legacy vault account.",
		"today":   "We rotated the ingress certificates in staging.",
	} {
		items = append(items, map[string]any{"content": text, "document_id": session, "tags": []string{"session:" + session}, "timestamp": time.Now().Add(-48 * time.Hour)})
	}
	require.Equal(t, http.StatusOK, server.Call(t, http.MethodPost, bank, "/memories", map[string]any{"items": items}, nil))
	s := stack.New(t, stack.Options{NoHermes: true})
	s.Set("hindsight.url", proxy.URL)
	s.Set("hindsight.key", server.Key)
	s.Set("hindsight.bank", bank)
	finish := func(id string) {
		require.NoError(t, s.Ledger().AddWork(t.Context(), ledger.Work{
			ID: id, Task: "Rotate the ingress certificates", StartedAt: time.Now(), FinishedAt: time.Now(),
			Summary: &ledger.Summary{Outcomes: []string{"Done in staging"}},
		}))
	}
	finish("first")
	s.Up()

	text := runReport(t, s, workflows.ReportInput{}).Text
	assert.Regexp(t, `From memory\n• The ingress certificates are renewed through the legacy vault account`, text)
	assert.NotContains(t, text, "We rotated")
	finish("second")
	assert.NotContains(t, runReport(t, s, workflows.ReportInput{}).Text, "legacy vault")
	proxy.Down()
	assert.Contains(t, runReport(t, s, workflows.ReportInput{}).Text, "Hindsight is unavailable: ")
}
