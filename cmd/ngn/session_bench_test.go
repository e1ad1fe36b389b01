package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/testrig/stack"
)

func reportPercentiles(b *testing.B, name string, took []time.Duration) {
	slices.Sort(took)
	for _, p := range []int{50, 95} {
		b.ReportMetric(took[len(took)*p/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, p))
	}
	b.ReportMetric(0, "ns/op")
}

// pluginTurns describes turns for testdata/turns.py to send through the installed plugin.
type pluginTurns struct {
	Sessions int     `json:"sessions"`
	Turns    int     `json:"turns"`
	Rate     float64 `json:"rate"`
}

// timeInPlugin returns what each ordinary turn spent in the plugin's two hooks, and how many got no context.
func timeInPlugin(b *testing.B, s *stack.Stack, load pluginTurns) (took []time.Duration, bare int) {
	given, err := json.Marshal(load)
	require.NoError(b, err)
	output, err := exec.Command(s.Store.Python, "testdata/turns.py", filepath.Join(s.HermesHome, "plugins"), string(given)).Output()
	require.NoError(b, err)
	var result struct {
		Took []time.Duration
		Bare int
	}
	require.NoError(b, json.Unmarshal(output, &result))
	return result.Took, result.Bare
}

func BenchmarkSessionTurn(b *testing.B) {
	s := stack.New(b, stack.Options{})
	s.Up("--install")
	load := pluginTurns{Sessions: 1, Turns: 1000, Rate: 100}
	took, bare := timeInPlugin(b, s, load)
	require.Zero(b, bare)
	reportPercentiles(b, "up", took)
	s.Sidecar.Stop()
	took, _ = timeInPlugin(b, s, load)
	reportPercentiles(b, "down", took)
}

// madeUpTask draws on a small vocabulary, so that every query shares words with thousands of summaries.
func madeUpTask(random *rand.Rand) string {
	pick := func(words string) string {
		choices := strings.Fields(words)
		return choices[random.IntN(len(choices))]
	}
	return fmt.Sprintf("%s the %s %s for service-%d in %s", pick("Rotate Upgrade Migrate Tune Debug Audit Scale Retire"),
		pick("ingress Kafka Postgres Redis Vault Terraform Prometheus Argo"), pick("certificates alerts backups timeouts permissions dashboards"),
		random.IntN(500), pick("staging production sandbox"))
}

func BenchmarkSessionBrief(b *testing.B) {
	s := stack.New(b, stack.Options{NoHermes: true})
	random := rand.New(rand.NewPCG(1, 2))
	require.NoError(b, s.Ledger().Atomically(b.Context(), func(l *ledger.Ledger) error {
		for i := range 10_000 {
			at := time.Now().Add(-time.Duration(i+10) * 100 * time.Second)
			done := &ledger.Summary{Outcomes: []string{madeUpTask(random), madeUpTask(random)}, Decisions: []string{madeUpTask(random)}}
			if err := l.AddWork(b.Context(), ledger.Work{ID: fmt.Sprint("w", i), Task: madeUpTask(random), StartedAt: at, FinishedAt: at, Summary: done}); err != nil {
				return err
			}
		}
		return nil
	}))
	s.Up()
	socket := s.Socket()
	var took []time.Duration
	for i := range 200 {
		began := time.Now()
		brief := takeTurn(b, socket, fmt.Sprint("s", i), madeUpTask(random))
		took = append(took, time.Since(began))
		require.Contains(b, brief, "Similar recent work")
		time.Sleep(50 * time.Millisecond)
	}
	reportPercentiles(b, "brief", took)
}
