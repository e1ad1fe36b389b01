package epics_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/epics"
	"ngn/internal/fault"
	"ngn/internal/jira"
	"ngn/internal/ledger"
	"ngn/internal/testrig/fakeatlassian"
)

func TestEpicsAreRefreshedAfterADayOrOnRequest(t *testing.T) {
	site := fakeatlassian.Start(t)
	client, err := jira.New(site.Options())
	require.NoError(t, err)
	l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), "test")
	require.NoError(t, err)
	defer l.Close()
	cache := epics.Cache{Ledger: l, Jira: client}
	get := func(refresh bool) epics.Result {
		result, err := cache.Get(t.Context(), "ops", refresh)
		require.NoError(t, err)
		return result
	}
	age := func(by time.Duration) time.Time {
		list := get(false).EpicList
		list.FetchedAt = time.Now().Add(-by).UTC()
		require.NoError(t, l.SetEpics(t.Context(), list, false))
		return list.FetchedAt
	}

	site.Fail(fakeatlassian.Fault{Op: fakeatlassian.Search, Status: 503})
	_, err = cache.Get(t.Context(), "OPS", false)
	require.Equal(t, fault.Unavailable, fault.KindOf(err), "an outage is not a project without epics")

	require.Empty(t, get(false).Epics)
	site.AddIssue(fakeatlassian.Issue{Type: "Epic"})
	age(23 * time.Hour)
	require.Empty(t, get(false).Epics)
	require.Len(t, get(true).Epics, 1)

	site.AddIssue(fakeatlassian.Issue{Type: "Epic"})
	fetched := age(25 * time.Hour)
	site.Fail(fakeatlassian.Fault{Op: fakeatlassian.Search, Status: 503})
	stale := get(false)
	require.ErrorContains(t, stale.Stale, "HTTP 503")
	require.Equal(t, fetched, stale.FetchedAt)
	require.Len(t, stale.Epics, 1)
	require.Len(t, get(false).Epics, 2)
}
