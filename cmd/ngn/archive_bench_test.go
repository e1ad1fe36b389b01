package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/archive"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
)

// plainArchive is the recipe that ngn replaces: export, write and delete, with no sync or check.
const plainArchive = `
import json, os, time
from pathlib import Path
from hermes_state import SessionDB
home = Path(os.environ["HERMES_HOME"])
(home / "plain").mkdir()
db = SessionDB(home / "state.db")
for row in db.search_sessions(limit=10_000_000):
    if time.time() - row["last_active"] > 30 * 86400:
        (home / "plain" / (row["id"] + ".json")).write_text(json.dumps(db.export_session(row["id"]), indent=2))
        db.delete_session(row["id"])
db.close()`

// busyHermes appends a message ten times a second, and gives the longest that one took.
const busyHermes = `
import threading
done, result = threading.Event(), 0
def write():
    global result
    while not done.wait(0.1):
        began = time.monotonic()
        db.append_message("live", "user", "Still here.")
        result = max(result, time.monotonic() - began)
chat("live", days=0)
writer = threading.Thread(target=write)
writer.start()
hold()
assert writer.is_alive()
done.set()
writer.join()`

// BenchmarkArchive archives copies of one store through the ngn binary, self-test included. Each
// part runs once, so use -benchtime=1x. A ratio appears when the part that it compares with has run.
func BenchmarkArchive(b *testing.B) {
	wall := map[int]time.Duration{}
	for _, sessions := range []int{200, 1000, 10000} {
		b.Run(fmt.Sprintf("sessions=%d", sessions), func(b *testing.B) {
			var plain archiveMeasure
			b.Run("plain", func(b *testing.B) { plain = benchPlainArchive(b, sessions) })
			b.Run("ngn", func(b *testing.B) {
				s := archiveBenchStack(b, sessions)
				wall[sessions] = benchArchiveRun(b, s, sessions, plain)
				if sessions > 1000 && wall[1000] > 0 {
					b.ReportMetric(wall[sessions].Seconds()/wall[1000].Seconds(), "time/1000-sessions")
				}
				s.Sidecar.Stop()
				// A word that is nowhere makes it read every file; a rare one, parse some as well.
				for metric, word := range map[string]string{"search-absent-s": "xylophonist", "search-rare-s": "Frobenius", "search-common-s": "the"} {
					began := time.Now()
					s.OK("archive", "search", word)
					b.ReportMetric(time.Since(began).Seconds(), metric)
				}
			})
			b.Run("ngn-beside-hermes", func(b *testing.B) {
				s := archiveBenchStack(b, sessions)
				stop := s.Store.Hold(b, busyHermes)
				benchArchiveRun(b, s, sessions, plain)
				var longest float64
				require.NoError(b, json.Unmarshal([]byte(stop()), &longest), "a write by Hermes failed")
				b.ReportMetric(longest, "hermes-longest-write-s")
			})
		})
	}
}

type archiveMeasure struct {
	wall  time.Duration
	bytes int64
}

func benchPlainArchive(b *testing.B, sessions int) (m archiveMeasure) {
	store := storerig.Large(b, sessions)
	script := exec.Command(store.Python, "-c", plainArchive)
	script.Env = append(os.Environ(), "HERMES_HOME="+store.Home)
	_, m.wall = timeArchiveCommand(b, script)
	files, err := os.ReadDir(filepath.Join(store.Home, "plain"))
	require.NoError(b, err)
	require.Len(b, files, sessions)
	for _, file := range files {
		info, err := file.Info()
		require.NoError(b, err)
		m.bytes += info.Size()
	}
	b.ReportMetric(float64(m.bytes)/1e6, "archive-MB")
	return m
}

func archiveBenchStack(b *testing.B, sessions int) *stack.Stack {
	s := stack.New(b, stack.Options{})
	require.NoError(b, os.Rename(filepath.Join(storerig.Large(b, sessions).Home, "state.db"), filepath.Join(s.HermesHome, "state.db")))
	s.Up()
	return s
}

func benchArchiveRun(b *testing.B, s *stack.Stack, sessions int, plain archiveMeasure) time.Duration {
	peak := watchArchiveMemory(s.Sidecar.PID())
	output, wall := timeArchiveCommand(b, s.Command("archive", "run", "--json"))
	var result archive.Result
	require.NoError(b, json.Unmarshal(output, &result))
	require.Empty(b, result.Kept)
	require.Len(b, result.Archived, sessions)
	b.ReportMetric(peak(), "peak-MB")
	b.ReportMetric(result.LongestLockSeconds, "longest-lock-s")
	b.ReportMetric(float64(result.FileBytes)/1e6, "archive-MB")
	if plain.wall > 0 {
		b.ReportMetric(wall.Seconds()/plain.wall.Seconds(), "time/plain")
		b.ReportMetric(float64(result.FileBytes)/float64(plain.bytes), "size/plain")
	}
	return wall
}

func timeArchiveCommand(b *testing.B, cmd *exec.Cmd) ([]byte, time.Duration) {
	require.Equal(b, 1, b.N, "run with -benchtime=1x")
	cmd.Stderr = os.Stderr
	b.ResetTimer()
	output, err := cmd.Output()
	b.StopTimer()
	require.NoError(b, err)
	return output, b.Elapsed()
}

// watchArchiveMemory samples the resident memory of a process and its children together, until
// peak is called for the highest sum in MB.
func watchArchiveMemory(pid int) (peak func() float64) {
	var (
		highest int
		sampler sync.WaitGroup
	)
	done := make(chan struct{})
	sampler.Go(func() {
		for tick := time.Tick(500 * time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-tick:
			}
			listing, _ := exec.Command("ps", "-A", "-o", "pid=,ppid=,rss=").Output()
			sum := 0
			for line := range strings.Lines(string(listing)) {
				var own, parent, kibibytes int
				if _, err := fmt.Sscan(line, &own, &parent, &kibibytes); err == nil && (own == pid || parent == pid) {
					sum += kibibytes
				}
			}
			highest = max(highest, sum)
		}
	})
	return func() float64 {
		close(done)
		sampler.Wait()
		return float64(highest) * 1024 / 1e6
	}
}
