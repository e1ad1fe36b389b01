package hermes_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/testrig"
	"ngn/internal/testrig/storerig"
)

const day = 24 * time.Hour

func TestReadsAnswerFromBothHermesVersions(t *testing.T) {
	t.Parallel()
	for version, python := range map[string]func(testrig.T) string{
		testrig.HermesVersion: testrig.HermesPython, testrig.OldHermesVersion: testrig.OldHermesPython,
	} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			store := storerig.Store{Home: filepath.Join(t.TempDir(), "a home?#%"), Python: python(t)}
			long := make([]string, 700)
			for n := range long {
				long[n] = strconv.Itoa(n)
			}
			store.Add(t,
				storerig.Session{ID: "root", Title: "Move the ledger", Age: 60 * time.Hour, Messages: storerig.Chat("first", "ok")},
				storerig.Session{
					ID: "tip", Parent: "root", Link: hermes.LinkCompression, Source: "telegram", UserID: "7", Age: time.Hour,
					InputTokens: 12, OutputTokens: 3, CostUSD: 0.25, Messages: []storerig.Message{
						{Role: "user", Text: "yesterday", Age: 30 * time.Hour},
						{Role: "user", Text: "today " + strings.Repeat("é", 9000)},
						{Role: "assistant", Tool: "terminal", Arguments: `{"command":"ls"}`},
					},
				},
				storerig.Session{ID: "delegate", Parent: "tip", Age: 50 * time.Minute},
				storerig.Session{ID: "branch", Parent: "tip", Link: hermes.LinkBranch, Age: 40 * time.Minute},
				storerig.Session{ID: "reset", Parent: "branch", Link: hermes.LinkReset, Age: 30 * time.Minute},
				// Written last and dated first, as after an import.
				storerig.Session{ID: "long", Age: 40 * day, Messages: storerig.Chat(long...)},
			)
			install, ctx, now := store.Install(), t.Context(), time.Now()

			info, err := install.Info(ctx)
			require.NoError(t, err)
			assert.Equal(t, version, info.Version)
			assert.Equal(t, "wal", info.JournalMode)

			sessions, err := install.Sessions(ctx, now.Add(-day), now)
			require.NoError(t, err)
			var links []hermes.Link
			for _, s := range sessions {
				links = append(links, s.Link)
			}
			require.Equal(t, []hermes.Link{hermes.LinkCompression, hermes.LinkDelegate, hermes.LinkBranch, hermes.LinkReset}, links)
			tip := sessions[0]
			assert.Equal(t, []any{"tip", "telegram", "7", "root", "branched", 2, 3, int64(12), int64(3), 0.25},
				[]any{tip.ID, tip.Source, tip.UserID, tip.ParentID, tip.EndReason, tip.MessagesInWindow, tip.Messages, tip.InputTokens, tip.OutputTokens, tip.CostUSD})
			assert.Equal(t, "today "+strings.Repeat("é", 294), tip.Preview)
			assert.Equal(t, time.Second, tip.LastMessageAt.Sub(tip.FirstInWindow))
			assert.Zero(t, sessions[1].LastMessageAt)

			counts, err := install.SessionCounts(ctx, []time.Time{now.Add(-4 * day), now.Add(-3 * day), now.Add(-2 * day), now.Add(-day), now})
			require.NoError(t, err)
			assert.Equal(t, []int{0, 1, 1, 4}, counts)

			lineage, err := install.Lineage(ctx, "tip")
			require.NoError(t, err)
			require.Len(t, lineage, 2)
			assert.Equal(t, []any{"yesterday", "Move the ledger", hermes.LinkNone}, []any{lineage[0].Preview, lineage[1].Title, lineage[1].Link})
			lineage, err = install.Lineage(ctx, "TIP")
			require.NoError(t, err)
			assert.Empty(t, lineage)

			messages, err := install.Transcript(ctx, []string{"tip", "root"}, now.Add(-2*day))
			require.NoError(t, err)
			require.Len(t, messages, 3)
			assert.Len(t, []rune(messages[1].Text), 4000)
			assert.Equal(t, `terminal {"command":"ls"}`, messages[2].ToolCalls)
			messages, err = install.Transcript(ctx, []string{"long"}, time.Time{})
			require.NoError(t, err)
			require.Len(t, messages, 600)
			assert.Equal(t, []string{"0", "299", "400", "699"}, []string{messages[0].Text, messages[299].Text, messages[300].Text, messages[599].Text})
		})
	}
}

func TestTranscriptKeepsCompactedTurnsAndDropsUndoneOnes(t *testing.T) {
	t.Parallel()
	store := storerig.New(t)
	store.Eval(t, `
db.create_session("s", "cli")
db.append_message("s", "user", [{"type": "text", "text": "look"}, {"type": "image_url", "image_url": {"url": "data:"}}])
db.archive_and_compact("s", [{"role": "user", "content": "summary"}])
db.append_message("s", "tool", b"raw\xff")
db.rewind_to_message("s", db.append_message("s", "user", "undone"))`, nil, nil)

	messages, err := store.Install().Transcript(t.Context(), []string{"s"}, time.Time{})
	require.NoError(t, err)
	var texts []string
	for _, message := range messages {
		texts = append(texts, message.Text)
	}
	assert.Equal(t, []string{"look", "summary", "raw\uFFFD"}, texts)
}

func TestAMissingStoreIsNeverCreated(t *testing.T) {
	t.Parallel()
	store := storerig.New(t)
	_, err := store.Install().Info(t.Context())
	assert.Equal(t, fault.NotConfigured, fault.KindOf(err))
	require.ErrorContains(t, err, filepath.Join(store.Home, "state.db"))
	entries, err := os.ReadDir(store.Home)
	require.NoError(t, err)
	assert.Empty(t, entries)
}
