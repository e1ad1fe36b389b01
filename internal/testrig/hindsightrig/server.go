// Package hindsightrig runs the real Hindsight server on a real PostgreSQL. Its language model is
// Hindsight's own mock, which makes a fact of each sentence, and its embeddings are a stand-in.
package hindsightrig

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/pgrig"
	"ngn/internal/testrig/service"
)

// Version is the Hindsight release that the tests run on.
const Version = "1.1.0"

// Server is a running Hindsight.
type Server struct {
	URL string
	// Key is required on every request but those for health and version.
	Key string
}

var shared service.Shared[Server]

// Shared returns the test process's one server, since a start is slow. Give each test its own
// NewBank. TestMain must call service.StopShared.
func Shared(t testrig.T) *Server {
	t.Helper()
	return shared.Get(t, func(t testrig.T) *Server { return Start(t, WordEmbeddings(t)) })
}

// NewBank returns the name of a bank that does not exist yet.
func NewBank() string { return "bank-" + strings.ToLower(rand.Text()) }

// Python returns the interpreter that has the server and the embedded daemon's starter.
func Python(t testrig.T) string {
	t.Helper()
	return filepath.Join(testrig.Venv(t, "hindsight", "hindsight-api-slim=="+Version, "hindsight-embed=="+Version), "bin", "python")
}

// Start runs a server, with the OpenAI-style embeddings at the given URL, until the test ends.
func Start(t testrig.T, embeddingsURL string) *Server {
	t.Helper()
	port, dir := testrig.FreePort(t), t.TempDir()
	s := &Server{URL: fmt.Sprintf("http://127.0.0.1:%d", port), Key: rand.Text()}
	service.Start(t, service.Command{
		Argv: []string{Python(t), "-m", "hindsight_api.main"},
		Env: append(Env(port, pgrig.Shared(t).NewDatabase(t), embeddingsURL),
			"PATH="+os.Getenv("PATH"), "HOME="+dir,
			"HINDSIGHT_API_TENANT_EXTENSION=hindsight_api.extensions.builtin.tenant:ApiKeyTenantExtension",
			"HINDSIGHT_API_TENANT_API_KEY="+s.Key),
		Dir: dir,
		Ready: func() bool {
			response, err := http.Get(s.URL + "/health")
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		},
	})
	return s
}

// Env returns the settings of a server that calls nothing beyond this machine.
func Env(port int, databaseURL, embeddingsURL string) []string {
	return []string{
		"HINDSIGHT_API_HOST=127.0.0.1",
		fmt.Sprint("HINDSIGHT_API_PORT=", port),
		"HINDSIGHT_API_DATABASE_URL=" + databaseURL,
		"HINDSIGHT_EMBED_API_DATABASE_URL=" + databaseURL,
		"HINDSIGHT_API_LLM_PROVIDER=mock",
		"HINDSIGHT_API_LLM_API_KEY=unused",
		"HINDSIGHT_API_EMBEDDINGS_PROVIDER=openai",
		"HINDSIGHT_API_EMBEDDINGS_OPENAI_BASE_URL=" + embeddingsURL,
		"HINDSIGHT_API_EMBEDDINGS_OPENAI_API_KEY=unused",
		"HINDSIGHT_API_EMBEDDINGS_OPENAI_MODEL=local",
		"HINDSIGHT_API_RERANKER_PROVIDER=rrf",
		"HINDSIGHT_API_MCP_ENABLED=false",
		"HINDSIGHT_API_LOG_LEVEL=warning",
		"LITELLM_LOCAL_MODEL_COST_MAP=True",
		"HF_HUB_OFFLINE=1",
	}
}

// Call sends a request below a bank's path, and decodes a successful reply. body and reply may be nil.
func (s *Server) Call(t testrig.T, method, bank, path string, body, reply any) (status int) {
	t.Helper()
	content, err := json.Marshal(body)
	require.NoError(t, err)
	request, err := http.NewRequestWithContext(t.Context(), method, s.URL+"/v1/default/banks/"+bank+path, bytes.NewReader(content))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+s.Key)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err = io.ReadAll(response.Body)
	require.NoError(t, err)
	if reply != nil && response.StatusCode == http.StatusOK {
		require.NoError(t, json.Unmarshal(content, reply))
	}
	return response.StatusCode
}

// Documents returns the text of each document in a bank, by its id.
func (s *Server) Documents(t testrig.T, bank string) map[string]string {
	t.Helper()
	var list struct{ Items []struct{ ID string } }
	require.Contains(t, []int{http.StatusOK, http.StatusNotFound}, s.Call(t, http.MethodGet, bank, "/documents", nil, &list))
	texts := map[string]string{}
	for _, item := range list.Items {
		var doc struct {
			Text string `json:"original_text"`
		}
		require.Equal(t, http.StatusOK, s.Call(t, http.MethodGet, bank, "/documents/"+item.ID, nil, &doc))
		texts[item.ID] = doc.Text
	}
	return texts
}
