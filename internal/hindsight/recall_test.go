package hindsight_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/hindsight"
)

const day = 24 * time.Hour

func TestSimilarWorkIsOurSummariesWithinTheWindow(t *testing.T) {
	m := newMemory(t)
	now := time.Now()
	similarTo := func(query string) map[string]float64 {
		recalled, err := m.SimilarWork(t.Context(), query, now.Add(-14*day), now)
		require.NoError(t, err)
		scores := map[string]float64{}
		for _, r := range recalled {
			require.NotContains(t, scores, r.ID)
			scores[r.ID] = r.Semantic
		}
		return scores
	}
	require.Empty(t, similarTo("rotate the ingress certificate"), "the bank does not exist yet")

	m.transcript(t, "s1", "Please rotate the ingress certificate.", now)
	for _, s := range []hindsight.Summary{
		{WorkID: "today", Text: "Rotate the ingress certificate.\nIt was about to expire.", Day: now},
		{WorkID: "edge", Text: "Shrink Kafka log retention.", Day: now.Add(-14 * day)},
		{WorkID: "old", Text: "Rotate the ingress certificate again.", Day: now.Add(-16 * day)},
	} {
		require.NoError(t, m.RetainSummary(t.Context(), s))
	}

	scores := similarTo("rotate the ingress certificate")
	require.Len(t, scores, 2)
	require.Greater(t, scores["today"], scores["edge"])
	require.Positive(t, scores["edge"], "unrelated work is scored too, as the background")

	for _, query := range []string{"", "🎉🎉", "?!", "\x00"} {
		require.Empty(t, similarTo(query))
	}
	for _, query := range []string{strings.Repeat("certificate 🎉 ", 1<<16), strings.Repeat("龘", 1<<18), "a\x00b \xff'\"\\ & | !(:*"} {
		require.NotEmpty(t, similarTo(query))
	}
}

func TestFactsAreRecentFromAnySessionAndNeverOurSummaries(t *testing.T) {
	m := newMemory(t)
	now := time.Now().Truncate(time.Second)
	facts := func(query string, limit int) (texts []string) {
		found, err := m.Facts(t.Context(), query, now.Add(-day), limit)
		require.NoError(t, err)
		for _, fact := range found {
			require.WithinDuration(t, now, fact.At, day)
			texts = append(texts, fact.SessionID+": "+fact.Text)
		}
		return texts
	}
	require.Empty(t, facts("", 5), "the bank does not exist yet")

	m.wholeFacts(t)
	m.transcript(t, "s1", "The staging cluster is frozen until Friday.", now.Add(-2*time.Hour))
	m.transcript(t, "s2", "Vault opens with password=hunter2hunter2", now.Add(-time.Hour))
	m.transcript(t, "s3", "The staging cluster was frozen last month.", now.Add(-30*day))
	require.NoError(t, m.RetainSummary(t.Context(), summary("w1", "Froze the staging cluster.")))

	require.Equal(t, []string{"s2: Vault opens with password=[masked]", "s1: The staging cluster is frozen until Friday."}, facts("", 5))
	require.Equal(t, []string{"s1: The staging cluster is frozen until Friday."}, facts("is the staging cluster frozen", 1))
	require.NotContains(t, strings.Join(facts("staging cluster", 5), "\n"), "Froze the")
}
