package recall_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/recall"
)

const day = 24 * time.Hour

type history struct {
	t      *testing.T
	ledger *ledger.Ledger
	finder *recall.Finder
}

func newHistory(t *testing.T) history {
	l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), "test")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, l.Close()) })
	return history{t, l, recall.New(l, nil, 14*day)}
}

func (h history) finish(w ledger.Work, summary ledger.Summary) ledger.Work {
	w.StartedAt, w.FinishedAt, w.Summary = time.Now(), time.Now(), &summary
	require.NoError(h.t, h.ledger.AddWork(h.t.Context(), w))
	return w
}

func (h history) offered(message string) (ids []string) {
	found, err := h.finder.InLedger(h.t.Context(), message)
	require.NoError(h.t, err)
	for _, work := range found.Matches {
		ids = append(ids, work.ID)
	}
	return ids
}

func TestWorkIsOfferedFromItsFinishUntilThePeriodEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHistory(t)
		require.Empty(t, h.offered("kafka brokers"))
		h.finish(ledger.Work{ID: "w", Task: "Resize the Kafka brokers"}, ledger.Summary{})
		time.Sleep(14*day - time.Second)
		require.Equal(t, []string{"w"}, h.offered("kafka brokers"))
		time.Sleep(2 * time.Second)
		require.Empty(t, h.offered("kafka brokers"))
	})
}

func TestWorkIsFoundByEachPartOfItsSummary(t *testing.T) {
	h := newHistory(t)
	h.finish(ledger.Work{ID: "w", Task: "Have a look", Ticket: "OPS-7"}, ledger.Summary{
		Outcomes:  []string{"Found it. Fixed it. Compacted the etcd journal"},
		Decisions: []string{"Keep the Ceph monitors"},
		Repos:     []ledger.RepoState{{Name: "tollgate"}, {Name: "keyward"}},
	})
	for _, message := range []string{"OPS-7", "etcd journal", "Ceph monitors", "tollgate and keyward"} {
		assert.Equal(t, []string{"w"}, h.offered(message), message)
	}
}

func TestResumedWorkIsOfferedOnceAsItsNewestPiece(t *testing.T) {
	h := newHistory(t)
	h.finish(ledger.Work{ID: "other", Task: "Rotate the production certificates"}, ledger.Summary{})
	last := h.finish(ledger.Work{ID: "first", Task: "Rotate the staging certificates"}, ledger.Summary{Outcomes: []string{"DigiCert pins the intermediate"}})
	for i := range 4 {
		next := ledger.Work{ID: fmt.Sprint("resumed-", i)}
		next.Resume(last)
		last = h.finish(next, ledger.Summary{})
	}
	h.finish(ledger.Work{ID: "next in the chat", Task: "Size the Redis cache", Continues: last.ID}, ledger.Summary{})

	assert.Equal(t, []string{"resumed-3", "other"}, h.offered("rotate the certificates"))
	assert.Equal(t, []string{"resumed-3"}, h.offered("the DigiCert intermediate"))
}

func TestAnAutomaticSummaryIsFoundByItsGistAndNotByTheAgentsOffers(t *testing.T) {
	h := newHistory(t)
	h.finish(ledger.Work{ID: "w", Task: "can you take a look?"}, ledger.Summary{Automatic: true, Outcomes: []string{
		"I read the logs. The checkout pods ran out of memory. You may also want a Grafana dashboard, and a larger Terraform node pool.",
		"There is no similar work. Would you like a Jira ticket? Should I load any Confluence pages?",
	}})
	h.finish(ledger.Work{ID: "greeting", Task: "cheers, mate"}, ledger.Summary{Automatic: true})

	assert.Equal(t, []string{"w"}, h.offered("checkout is OOMKilled again"))
	for _, message := range []string{"add a Grafana dashboard", "create a Jira ticket", "load the Confluence pages", "cheers, mate"} {
		assert.Empty(t, h.offered(message), message)
	}
}
