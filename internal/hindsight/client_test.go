package hindsight_test

import (
	"bytes"
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hindsight"
)

// everyCall returns the error of each of the client's methods.
func everyCall(ctx context.Context, c *hindsight.Client) map[string]error {
	errs := map[string]error{
		"Health":        c.Health(ctx),
		"RetainSummary": c.RetainSummary(ctx, summary("w1", "Rotated the certificate.")),
		"PutDocument":   c.PutDocument(ctx, "epics", "[]"),
	}
	_, errs["GetDocument"] = c.GetDocument(ctx, "epics")
	_, errs["SimilarWork"] = c.SimilarWork(ctx, "certificate", time.Now().Add(-day), time.Now())
	_, errs["Facts"] = c.Facts(ctx, "certificate", time.Time{}, 3)
	_, errs["newest Facts"] = c.Facts(ctx, "", time.Time{}, 3)
	return errs
}

func requireEveryCall(t *testing.T, c *hindsight.Client, want fault.Kind, says string) {
	t.Helper()
	for name, err := range everyCall(t.Context(), c) {
		require.Equal(t, want, fault.KindOf(err), "%s: %v", name, err)
		require.ErrorContains(t, err, says, name)
	}
}

func TestFailureIsNeverAnEmptyAnswer(t *testing.T) {
	m := newMemory(t)
	answer := func(status int, body []byte) {
		m.proxy.Inject(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("Location", "/login")
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(status)
			_, _ = w.Write(body)
		})
	}
	require.NoError(t, m.Health(t.Context()))

	requireEveryCall(t, hindsight.New(hindsight.Settings{}), fault.NotConfigured, "not configured")
	requireEveryCall(t, hindsight.New(hindsight.Settings{URL: "localhost:1"}), fault.Invalid, "hindsight.url")
	requireEveryCall(t, hindsight.New(hindsight.Settings{URL: m.server.URL, Key: "not-the-key"}), fault.Unauthorized, "HINDSIGHT_API_KEY")
	requireEveryCall(t, hindsight.New(hindsight.Settings{URL: m.server.URL + "/v1", Key: m.server.Key}), fault.Unavailable, "does not answer as Hindsight")

	answer(http.StatusOK, []byte("<html>Sign in</html>"))
	requireEveryCall(t, m.Client, fault.Unavailable, "does not answer as Hindsight")
	answer(http.StatusFound, nil)
	requireEveryCall(t, m.Client, fault.Unavailable, "does not answer as Hindsight")
	answer(http.StatusInternalServerError, []byte(`{"detail": "no model for `+m.server.Key+`\nTraceback"}`))
	requireEveryCall(t, m.Client, fault.Unavailable, "500: no model for [masked]")
	answer(http.StatusUnprocessableEntity, []byte(`{"detail": [{"input": "private"}]}`))
	requireEveryCall(t, m.Client, fault.Refused, "422: Unprocessable Entity")
	answer(http.StatusTooManyRequests, nil)
	require.Equal(t, 7*time.Second, fault.RetryAfter(m.Health(t.Context())))
	answer(http.StatusOK, bytes.Repeat([]byte(" "), 17<<20))
	require.ErrorContains(t, m.Health(t.Context()), "over 16 MiB")

	m.proxy.Inject(nil)
	m.proxy.Down()
	requireEveryCall(t, m.Client, fault.Unavailable, "no answer")
	m.proxy.Up(t)
	require.NoError(t, m.Health(t.Context()))
}

func TestHangingServerHoldsACallOnlyUntilItsContextEnds(t *testing.T) {
	m := newMemory(t)
	ctx, cancel := context.WithCancel(t.Context())
	m.proxy.Inject(func(http.ResponseWriter, *http.Request, http.Handler) {
		cancel()
		<-t.Context().Done()
	})

	_, err := m.SimilarWork(ctx, "certificate", time.Now().Add(-day), time.Now())

	require.ErrorIs(t, err, context.Canceled)
	require.Equal(t, fault.Unavailable, fault.KindOf(err))
}
