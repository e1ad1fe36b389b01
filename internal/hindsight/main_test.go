package hindsight_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/hindsight"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/service"
)

func TestMain(m *testing.M) {
	defer service.StopShared()
	m.Run()
}

// memory is a client with a bank of its own on the real server, behind a proxy.
type memory struct {
	*hindsight.Client
	server *hindsightrig.Server
	proxy  *hindsightrig.Proxy
	bank   string
}

func newMemory(t *testing.T) memory {
	t.Helper()
	t.Parallel()
	server := hindsightrig.Shared(t)
	m := memory{server: server, proxy: server.NewProxy(t), bank: hindsightrig.NewBank()}
	m.Client = hindsight.New(hindsight.Settings{URL: m.proxy.URL + "/", Key: server.Key, Bank: m.bank})
	return m
}

// wholeFacts makes each text one fact. The mock language model would also make facts of its prompt.
func (m memory) wholeFacts(t *testing.T) {
	t.Helper()
	config := map[string]any{"retain_extraction_mode": "chunks", "enable_observations": false}
	require.Equal(t, http.StatusOK, m.server.Call(t, http.MethodPut, m.bank, "", config, nil))
}

// transcript retains text as Hermes does a session's turns.
func (m memory) transcript(t *testing.T, session, text string, at time.Time) {
	t.Helper()
	item := map[string]any{"document_id": session, "content": text, "timestamp": at, "tags": []string{"session:" + session}}
	require.Equal(t, http.StatusOK, m.server.Call(t, http.MethodPost, m.bank, "/memories", map[string]any{"items": []any{item}}, nil))
}

func (m memory) writes() (n int) {
	for _, request := range m.proxy.Requests() {
		if request == "POST /v1/default/banks/"+m.bank+"/memories" {
			n++
		}
	}
	return n
}
