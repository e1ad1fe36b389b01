package similar_test

import (
	"cmp"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/hindsight"
	"ngn/internal/ledger"
	"ngn/internal/recall"
	"ngn/internal/testrig"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/service"
)

// rate counts how often something went right.
type rate struct{ right, all float64 }

func (r *rate) add(right bool) {
	r.all++
	if right {
		r.right++
	}
}

func (r *rate) percent() float64 { return 100 * r.right / r.all }

// accuracy has the right work in the top three for each kind of related message, and nothing
// offered for an unrelated one.
type accuracy struct{ reworded, symptom, silent rate }

// trial says how the sets are searched.
type trial struct {
	// size is how many of a set's summaries are in one ledger. Zero means all.
	size int
	// memory returns an empty bank. Nil means the ledger alone.
	memory func() *hindsight.Client
	// dress changes each message. Nil leaves it as it is.
	dress func(string) string
}

// run searches as a brief does, on a real ledger.
func (r trial) run(t testing.TB, sets []labelledSet) (a accuracy) {
	for _, set := range sets {
		size := cmp.Or(r.size, len(set.Work))
		for part := range slices.Chunk(set.Work, size) {
			offer := r.finder(t, labelledSet{Work: part}.finished())
			for i, work := range part {
				a.reworded.add(slices.Contains(offer(work.Reworded), workID(i)))
				a.symptom.add(slices.Contains(offer(work.Symptom), workID(i)))
			}
			for _, text := range set.Unrelated {
				a.silent.add(len(offer(text)) == 0)
			}
		}
	}
	return a
}

func (r trial) finder(t testing.TB, works []ledger.Work) (offer func(string) []string) {
	book, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), "accuracy")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, book.Close()) })
	var memory *hindsight.Client
	if r.memory != nil {
		memory = r.memory()
	}
	for _, work := range works {
		require.NoError(t, book.AddWork(t.Context(), work))
		if memory != nil {
			require.NoError(t, memory.RetainSummary(t.Context(), hindsight.Summary{WorkID: work.ID, Text: work.Summary.Text, Day: work.FinishedAt}))
		}
	}
	finder := recall.New(book, memory, 14*24*time.Hour)
	return func(text string) (ids []string) {
		if r.dress != nil {
			text = r.dress(text)
		}
		found, err := finder.Everywhere(t.Context(), text)
		require.NoError(t, err)
		require.Empty(t, found.Problem)
		for _, work := range found.Matches {
			ids = append(ids, work.ID)
		}
		return ids
	}
}

// buried surrounds each message, in one of four ways, with text that has no bearing on any work.
func buried(t testing.TB) func(string) string {
	log := testrig.ReadFile(t, "testdata/pasted.txt")
	around := [][2]string{
		{"Morning team!\n", "\n\n" + log},
		{log, "\nCan you investigate?"},
		{"", " https://chat.example.com/archives/C024BE91L/p1709456042118"},
		{"This came up over lunch and my manager has taken it to the director. ", ". Sales has a demo in Lisbon, and the board meets soon after."},
	}
	return func(text string) string {
		way := around[len(text)%len(around)]
		return way[0] + text + way[1]
	}
}

// bench reports on each group of sets.
func (r trial) bench(b *testing.B) {
	for _, group := range []string{"tuning", "held-out"} {
		b.Run(group, func(b *testing.B) {
			a := r.run(b, labelledSets(b, group))
			b.ReportMetric(a.reworded.percent(), "reworded-%")
			b.ReportMetric(a.symptom.percent(), "symptom-%")
			b.ReportMetric(a.silent.percent(), "silent-%")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkAccuracy wants -benchtime=1x. NGN_BENCH_MODEL names another embedding model.
func BenchmarkAccuracy(b *testing.B) {
	b.Run("ledger", func(b *testing.B) {
		b.Run("all", trial{}.bench)
		b.Run("eight", trial{size: 8}.bench)
		b.Run("buried", trial{dress: buried(b)}.bench)
	})
	b.Run("hindsight", func(b *testing.B) {
		server := hindsightrig.Start(b, realEmbeddings(b, cmp.Or(os.Getenv("NGN_BENCH_MODEL"), "Xenova/all-MiniLM-L6-v2")))
		bank := func(extraction string) func() *hindsight.Client {
			return func() *hindsight.Client {
				name := hindsightrig.NewBank()
				config := map[string]any{"retain_extraction_mode": extraction, "enable_observations": false}
				require.Equal(b, http.StatusOK, server.Call(b, http.MethodPut, name, "", config, nil))
				return hindsight.New(hindsight.Settings{URL: server.URL, Key: server.Key, Bank: name})
			}
		}
		// No language model extracts the facts, so they are bracketed: a summary whole, and each
		// of its sentences apart.
		b.Run("whole", trial{memory: bank("chunks")}.bench)
		b.Run("sentences", trial{memory: bank("concise")}.bench)
		b.Run("eight", trial{memory: bank("chunks"), size: 8}.bench)
		b.Run("buried", trial{memory: bank("chunks"), dress: buried(b)}.bench)
	})
}

func realEmbeddings(b *testing.B, model string) (url string) {
	script, err := filepath.Abs("testdata/embed.py")
	require.NoError(b, err)
	venv := testrig.Venv(b, "embeddings", "onnxruntime==1.32.0", "tokenizers==0.23.3", "huggingface-hub==2.8.0")
	port := strconv.Itoa(testrig.FreePort(b))
	service.Start(b, service.Command{
		Argv: []string{filepath.Join(venv, "bin", "python"), script, model, port},
		Env:  os.Environ(),
		Dir:  b.TempDir(),
		Ready: func() bool {
			conn, err := net.Dial("tcp", "127.0.0.1:"+port)
			return err == nil && conn.Close() == nil
		},
	})
	return "http://127.0.0.1:" + port + "/v1"
}

func TestLedgerAloneMeetsTheTargets(t *testing.T) {
	for name, r := range map[string]trial{"as typed": {}, "buried": {dress: buried(t)}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := r.run(t, labelledSets(t, "tuning"))
			require.GreaterOrEqual(t, a.reworded.percent(), 90.0)
			require.GreaterOrEqual(t, a.silent.percent(), 90.0)
		})
	}
}
