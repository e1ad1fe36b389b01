package similar_test

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"ngn/internal/hindsight"
	"ngn/internal/similar"
	"ngn/internal/testrig"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/service"
)

// question is a first message and the work that it should bring up, or "" for none.
type question struct {
	text, want string
	heldOut    bool
	// bySymptom marks a message that avoids the words of the task.
	bySymptom bool
}

func labelledSet(t testrig.T) (docs []similar.Doc, questions []question) {
	var set struct {
		Work []struct {
			Task, Summary string
			Asks          []string
		}
		Unrelated []string
	}
	require.NoError(t, yaml.Unmarshal([]byte(testrig.ReadFile(t, "testdata/work.yaml")), &set))
	for i, work := range set.Work {
		docs = append(docs, similar.Doc{ID: fmt.Sprint("w", i), Text: work.Task + "\n" + work.Summary})
		for j, ask := range work.Asks {
			questions = append(questions, question{ask, docs[i].ID, i%2 == 1, j > 0})
		}
	}
	for i, text := range set.Unrelated {
		questions = append(questions, question{text, "", i%2 == 1, false})
	}
	return docs, questions
}

// accuracy returns, for one half of the questions, the percentage of related ones with the right
// work in the top three, and of unrelated ones with nothing offered.
func accuracy(index *similar.Index, questions []question, heldOut bool, recalled map[string][]similar.Recalled) (found, silent float64) {
	var related, unrelated float64
	for _, q := range questions {
		if q.heldOut != heldOut {
			continue
		}
		offered := index.Match(q.text, recalled[q.text], 3)
		if q.want == "" {
			unrelated++
		} else {
			related++
		}
		if slices.Contains(offered, q.want) {
			found++
		} else if q.want == "" && len(offered) == 0 {
			silent++
		}
	}
	return 100 * found / related, 100 * silent / unrelated
}

func report(b *testing.B, recalled map[string][]similar.Recalled) {
	docs, questions := labelledSet(b)
	index := indexOf(docs...)
	for name, heldOut := range map[string]bool{"tuning": false, "held-out": true} {
		found, silent := accuracy(index, questions, heldOut, recalled)
		b.ReportMetric(found, name+"-top3-%")
		b.ReportMetric(silent, name+"-silent-%")
	}
	for name, bySymptom := range map[string]bool{"reworded": false, "symptom": true} {
		some := slices.DeleteFunc(slices.Clone(questions), func(q question) bool { return q.bySymptom != bySymptom })
		found, _ := accuracy(index, some, true, recalled)
		b.ReportMetric(found, "held-out-"+name+"-%")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkAccuracy wants -benchtime=1x. NGN_BENCH_MODEL names another embedding model.
func BenchmarkAccuracy(b *testing.B) {
	b.Run("ledger", func(b *testing.B) { report(b, nil) })
	b.Run("hindsight", func(b *testing.B) {
		server := hindsightrig.Start(b, realEmbeddings(b, cmp.Or(os.Getenv("NGN_BENCH_MODEL"), "Xenova/all-MiniLM-L6-v2")))
		// No language model can run here, so its facts are bracketed: a summary whole, and each
		// of its sentences apart.
		for name, mode := range map[string]string{"whole": "chunks", "sentences": "concise"} {
			b.Run(name, func(b *testing.B) { report(b, recallAll(b, server, mode)) })
		}
	})
}

func recallAll(b *testing.B, server *hindsightrig.Server, mode string) map[string][]similar.Recalled {
	bank, now := hindsightrig.NewBank(), time.Now()
	config := map[string]any{"retain_extraction_mode": mode, "enable_observations": false}
	require.Equal(b, http.StatusOK, server.Call(b, http.MethodPut, bank, "", config, nil))
	client := hindsight.New(hindsight.Settings{URL: server.URL, Key: server.Key, Bank: bank})
	docs, questions := labelledSet(b)
	for i, doc := range docs {
		require.NoError(b, client.RetainSummary(b.Context(), hindsight.Summary{WorkID: doc.ID, Text: doc.Text, Day: now.AddDate(0, 0, -i%14)}))
	}
	recalled := map[string][]similar.Recalled{}
	for _, q := range questions {
		var err error
		recalled[q.text], err = client.SimilarWork(b.Context(), q.text, now.AddDate(0, 0, -14), now)
		require.NoError(b, err)
	}
	return recalled
}

func realEmbeddings(b *testing.B, model string) (url string) {
	script, err := filepath.Abs("testdata/embed.py")
	require.NoError(b, err)
	port := strconv.Itoa(testrig.FreePort(b))
	service.Start(b, service.Command{
		Argv: []string{hindsightrig.Python(b), script, model, port},
		Env:  os.Environ(),
		Dir:  b.TempDir(),
		Ready: func() bool {
			conn, err := net.Dial("tcp", "127.0.0.1:"+port)
			return err == nil && conn.Close() == nil
		},
	})
	return "http://127.0.0.1:" + port + "/v1"
}

// The floors are a little under what the tuning half scores; they catch a change that breaks ranking.
func TestLedgerAloneKeepsItsAccuracy(t *testing.T) {
	docs, questions := labelledSet(t)
	found, silent := accuracy(indexOf(docs...), questions, false, nil)
	require.GreaterOrEqual(t, found, 70.0)
	require.GreaterOrEqual(t, silent, 90.0)
}
