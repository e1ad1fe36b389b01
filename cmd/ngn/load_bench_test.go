package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/ledger"
	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
	"ngn/starter"
)

func BenchmarkLoadStart(b *testing.B) {
	var fresh, again []time.Duration
	for range 5 {
		s := stack.New(b, stack.Options{})
		s.Store.Add(b)
		for _, took := range []*[]time.Duration{&fresh, &again} {
			began := time.Now()
			s.Sidecar = s.Start(s.Command("up", "--install"))
			for socket := s.Socket(); ; time.Sleep(10 * time.Millisecond) {
				require.True(b, s.Sidecar.Running(), s.Sidecar.Output())
				if status, _ := starter.ShowStatus.Call(b.Context(), socket, starter.None{}); status.Polling {
					break
				}
			}
			*took = append(*took, time.Since(began))
			s.Sidecar.Stop()
		}
	}
	b.ReportMetric(slices.Max(fresh).Seconds(), "new-home-max-s")
	b.ReportMetric(slices.Max(again).Seconds(), "restart-max-s")
	b.ReportMetric(0, "ns/op")
}

// processUsage reads a process's resident megabytes, and its and its ended children's CPU seconds.
func processUsage(b *testing.B, pid int) (megabytes, seconds float64) {
	_, stat, _ := strings.Cut(testrig.ReadFile(b, fmt.Sprintf("/proc/%d/stat", pid)), ") ")
	field := func(n int) float64 {
		value, err := strconv.ParseFloat(strings.Fields(stat)[n-3], 64)
		require.NoError(b, err)
		return value
	}
	return field(24) * 4096 / 1e6, (field(14) + field(15) + field(16) + field(17)) / 100
}

func BenchmarkLoadIdle(b *testing.B) {
	s := stack.New(b, stack.Options{Telegram: true})
	s.Store.Add(b)
	pid := s.Up("--install").PID()
	time.Sleep(15 * time.Second)
	_, before := processUsage(b, pid)
	const period = 2 * time.Minute
	time.Sleep(period)
	megabytes, after := processUsage(b, pid)
	b.ReportMetric(megabytes, "resident-MB")
	b.ReportMetric(100*(after-before)/period.Seconds(), "%core")
	b.ReportMetric(0, "ns/op")
}

func BenchmarkLoadFinishedSessions(b *testing.B) {
	s := stack.New(b, stack.Options{NoHermes: true})
	pid, socket := s.Up().PID(), s.Socket()
	for thousand := range 5 {
		var callers sync.WaitGroup
		for caller := range 4 {
			callers.Go(func() {
				for i := range 250 {
					session := fmt.Sprint(thousand, "-", caller, "-", i)
					takeTurn(b, socket, session, "Look into the backlog of queue "+session)
					finish := starter.WorkFinish{WorkRef: starter.WorkRef{ID: session}, Finish: ledger.Finish{Outcomes: []string{"Drained"}}}
					work, err := starter.FinishWork.Call(b.Context(), socket, finish)
					require.NoError(b, err)
					require.Equal(b, "finished", work.State)
				}
			})
		}
		callers.Wait()
		time.Sleep(3 * time.Second)
		status, err := starter.ShowStatus.Call(b.Context(), socket, starter.None{})
		require.NoError(b, err)
		megabytes, _ := processUsage(b, pid)
		b.ReportMetric(megabytes, fmt.Sprintf("%dk-MB", thousand+1))
		b.ReportMetric(float64(status.Goroutines), fmt.Sprintf("%dk-goroutines", thousand+1))
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkLoadTurnsDuringAnArchiveRun(b *testing.B) {
	s := stack.New(b, stack.Options{})
	require.NoError(b, os.Rename(filepath.Join(storerig.Large(b, 10_000).Home, "state.db"), filepath.Join(s.HermesHome, "state.db")))
	s.Up("--install")
	run := s.Start(s.Command("archive", "run"))
	testrig.Await(b, "the first archive file", func() bool {
		files, _ := filepath.Glob(filepath.Join(s.Config().Archive.Dir, "*.json.gz"))
		return len(files) > 0
	})
	load := pluginTurns{Sessions: 200, Turns: 6000, Rate: 50}
	took, bare := timeInPlugin(b, s, load)
	require.True(b, run.Running(), "the archive run must outlast the turns")
	time.Sleep(time.Second)
	recorded := 0
	for _, work := range allWork(b, s) {
		recorded += work.Turns
	}
	reportPercentiles(b, "turn", took)
	b.ReportMetric(float64(load.Sessions+load.Turns-recorded), "turns-lost")
	b.ReportMetric(float64(bare), "turns-without-context")
}
