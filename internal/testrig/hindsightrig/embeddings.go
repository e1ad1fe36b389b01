package hindsightrig

import (
	"encoding/json"
	"hash/crc32"
	"net/http"
	"net/http/httptest"
	"strings"
	"unicode"

	"ngn/internal/testrig"
)

// WordEmbeddings serves stand-in embeddings, in which texts are close when they share words, and
// returns their base URL.
func WordEmbeddings(t testrig.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Input []string }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		var data []any
		for i, text := range request.Input {
			data = append(data, map[string]any{"object": "embedding", "index": i, "embedding": embed(text)})
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]any{"object": "list", "model": "local", "data": data})
	}))
	t.Cleanup(server.Close)
	return server.URL + "/v1"
}

func embed(text string) []float32 {
	const width = 384
	vector := make([]float32, width)
	// As with a real model, any two texts are a little alike.
	vector[0] = 1
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		vector[crc32.ChecksumIEEE([]byte(word))%width] = 1
	}
	return vector
}
