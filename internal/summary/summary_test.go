package summary_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"ngn/internal/hermes"
	"ngn/internal/ledger"
	"ngn/internal/summary"
	"ngn/internal/testrig"
)

var transcript = []hermes.Message{
	{Role: "user", Text: "Upgrade the ingress. Have we decided on a version?"},
	{Role: "assistant", Text: "Looking.", ToolCalls: `terminal {"command": "cd /workspace/infra && helm list"}`},
	{Role: "tool", Text: "The vendor decided nothing."},
	{Role: "assistant", Text: "Staging is on 4.9."},
	{Role: "user", Text: "Fine. Let's go with 4.11.2 on staging first."},
	{Role: "assistant", Text: "Upgraded staging,\nusing TOKEN=abcdef123456."},
	{Role: "user", Text: "thanks!"},
	{Role: "assistant", Text: "Any time."},
}

func TestTheAgentsSummaryHoldsAllThatTheWorkSettled(t *testing.T) {
	work := ledger.Work{
		Task: "Upgrade the ingress", Ticket: "OPS-7", TicketURL: "https://acme.example/browse/OPS-7", Continues: "team-work-earlier",
		Decisions: []string{"Stay on nginx"}, Pages: []ledger.Page{{Title: "Ingress runbook", URL: "https://acme.example/wiki/1"}},
		Finish: &ledger.Finish{Outcomes: []string{"Staging runs 4.11.2"}, Decisions: []string{"Stay on nginx", "Staging first"}},
	}
	built := summary.Build(work, transcript, []ledger.RepoState{
		{Name: "infra", Branch: "ingress", Uncommitted: true, Unpushed: true}, {Name: "charts", Branch: "main"}, {Name: "docs", Unchecked: "no checkout"},
	})
	assert.False(t, built.Automatic)
	testrig.Golden(t, "supplied.txt", built.Text)
}

func TestAnAutomaticSummaryQuotesAnswersAndDecisionsButNotSmallTalk(t *testing.T) {
	built := summary.Build(ledger.Work{Task: "Upgrade the ingress"}, transcript, nil)
	assert.True(t, built.Automatic)
	assert.Equal(t, []string{"Upgraded staging, using TOKEN=[masked]", "Staging is on 4.9."}, built.Outcomes)
	assert.Equal(t, []string{"Let's go with 4.11.2 on staging first"}, built.Decisions)
}

func TestARepoIsTouchedOnlyByItsWholeName(t *testing.T) {
	assert.True(t, summary.Touched(transcript, "infra"))
	assert.False(t, summary.Touched(transcript, "inf"))
	assert.False(t, summary.Touched(transcript, "helm"))
}

func TestTheCutNeverLeavesHalfAToken(t *testing.T) {
	assert.Equal(t, "use [masked] a…", summary.Clean("use ghp_"+strings.Repeat("x", 36)+" and then \x1b[31m more", 15))
	assert.Equal(t, "会话…", summary.Clean(strings.Repeat("会话", 1<<19), 3))
}

func TestALongTaskKeepsBothEndsAndNoPartOfAKey(t *testing.T) {
	key := "-----BEGIN PRIVATE KEY-----\n" + strings.Repeat("MIIEvQIBADANBg\n", 200) + "-----END PRIVATE KEY-----\n"
	for _, lines := range []int{400, 1 << 17} {
		task := summary.Task("Look:\n" + strings.Repeat("会话 timed out\n", lines) + key + "why is Kafka lagging?")
		assert.Len(t, []rune(task), summary.MaxText)
		assert.True(t, strings.HasPrefix(task, "Look:\n会话"))
		assert.True(t, strings.HasSuffix(task, "timed out\n[masked]\nwhy is Kafka lagging?"))
	}
	assert.Contains(t, summary.Task(strings.Repeat("[1,2]", 1<<18)), "[1,2]", "a message without a space")
	assert.Equal(t, "token=[masked]", summary.Task(" token=abcdef "))
}

func TestWhereverALongTaskIsCutNoSecretIsLeftAndTheRequestIs(t *testing.T) {
	key := "-----BEGIN RSA PRIVATE KEY-----\n" + strings.Repeat(strings.Repeat("Zq", 32)+"\n", 50) + "-----END RSA PRIVATE KEY-----\n"
	token := "eyJ" + strings.Repeat("Zq", 20) + "." + strings.Repeat("Zq", 400) + "." + strings.Repeat("Zq", 100) + "\n"
	for _, secrets := range []string{strings.Repeat(key, 20), strings.Repeat(token, 60)} {
		for shift := 0; shift < 3000; shift += 300 {
			padding := strings.Repeat(".", shift) + "\n"
			task := summary.Task(padding + secrets + padding + "which is stale?")
			assert.NotContains(t, task, "Zq", shift)
			assert.True(t, strings.HasSuffix(task, "which is stale?"), shift)
		}
	}
}
