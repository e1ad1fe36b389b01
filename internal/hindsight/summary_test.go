package hindsight_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hindsight"
)

func summary(id, text string) hindsight.Summary {
	return hindsight.Summary{WorkID: id, Text: text, Day: time.Now()}
}

func TestSummaryIsRetainedOnceAndLeavesTheTranscriptAlone(t *testing.T) {
	m := newMemory(t)
	const id = "20260101_090000_abc123"
	m.transcript(t, id, "User asked to rotate the ingress certificate.", time.Now())

	for range 2 {
		require.NoError(t, m.RetainSummary(t.Context(), summary(id, "Rotated the ingress certificate.")))
	}

	require.Equal(t, 1, m.writes())
	require.Equal(t, map[string]string{
		id:                  "User asked to rotate the ingress certificate.",
		"ngn-summary:" + id: "Rotated the ingress certificate.",
	}, m.server.Documents(t, m.bank))

	require.NoError(t, m.RetainSummary(t.Context(), summary(id, "Rotated both certificates.")))
	require.Equal(t, "Rotated both certificates.", m.server.Documents(t, m.bank)["ngn-summary:"+id])
}

func TestSummaryIsMaskedAndSurvivesAwkwardText(t *testing.T) {
	m := newMemory(t)
	text := " 証明書 🎉 \x00\x1b[1m\x7f\r\nbad \xff byte, token ghp_" + strings.Repeat("a1", 18) + "\n"

	require.NoError(t, m.RetainSummary(t.Context(), summary("w1", text)))

	require.Equal(t, "証明書 🎉 [1m\nbad � byte, token [masked]", m.server.Documents(t, m.bank)["ngn-summary:w1"])
	require.NoError(t, m.RetainSummary(t.Context(), summary("team/a?b#c d", "An id that is no path.")))
	require.Equal(t, fault.Invalid, fault.KindOf(m.RetainSummary(t.Context(), summary("w2", " \x00 "))))
}

func TestSummaryWhoseReplyWasLostIsNotWrittenAgain(t *testing.T) {
	m := newMemory(t)
	m.proxy.Inject(func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if r.Method == http.MethodPost {
			upstream.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		upstream.ServeHTTP(w, r)
	})
	s := summary("w1", "Moved the registry to a new bucket.")

	require.Equal(t, fault.Unavailable, fault.KindOf(m.RetainSummary(t.Context(), s)))
	require.NoError(t, m.RetainSummary(t.Context(), s))

	require.Equal(t, 1, m.writes())
}

func TestSuccessThatStoredNothingIsNotBelieved(t *testing.T) {
	m := newMemory(t)
	m.proxy.Inject(func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if r.Method == http.MethodPost {
			_, _ = w.Write([]byte(`{"success": true, "items_count": 1}`))
			return
		}
		upstream.ServeHTTP(w, r)
	})

	err := m.RetainSummary(t.Context(), summary("w1", "Moved the registry to a new bucket."))

	require.Equal(t, fault.Unavailable, fault.KindOf(err))
	require.ErrorContains(t, err, "does not read back")
}

func TestSummaryWithoutFactsIsDoubtedOnlyOnAnOldServerAndForADay(t *testing.T) {
	m := newMemory(t)
	for _, c := range []struct {
		version string
		age     time.Duration
		want    fault.Kind
	}{{"0.6.1", time.Hour, fault.Unavailable}, {"0.6.1", 25 * time.Hour, ""}, {"0.10.0", time.Hour, ""}} {
		m.proxy.Inject(func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
			recorded := httptest.NewRecorder()
			r.Header.Del("Accept-Encoding")
			upstream.ServeHTTP(recorded, r)
			var reply map[string]any
			_ = json.Unmarshal(recorded.Body.Bytes(), &reply)
			reply["api_version"], reply["memory_unit_count"], reply["created_at"] = c.version, 0, time.Now().Add(-c.age)
			w.WriteHeader(recorded.Code)
			_ = json.NewEncoder(w).Encode(reply)
		})
		require.Equal(t, c.want, fault.KindOf(m.RetainSummary(t.Context(), summary("w1", "Looked around a little."))), c)
	}
}

func TestDocumentsComeBackExactlyAndStayOutOfHermessBank(t *testing.T) {
	m := newMemory(t)
	_, err := m.GetDocument(t.Context(), "epics/PLAT")
	require.Equal(t, fault.NotFound, fault.KindOf(err))

	for _, text := range []string{strings.Repeat(`{"key":"PLAT-1","summary":"Überwachung 監視"}`+"\n", 200), "", " \x00\x1b\x7f\xff\r\n"} {
		require.NoError(t, m.PutDocument(t.Context(), "epics/PLAT", text))
		doc, err := m.GetDocument(t.Context(), "epics/PLAT")
		require.NoError(t, err)
		require.Equal(t, text, doc.Text)
		require.WithinDuration(t, time.Now(), doc.UpdatedAt, time.Hour)
	}
	require.Empty(t, m.server.Documents(t, m.bank))
}
