package main

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig/fakeatlassian"
	"ngn/internal/testrig/stack"
)

// Every store has the same last two weeks, of 20 sessions a day, and differs only in what is older.
const reportBenchStore = `
import time
now = time.time()
def fill(conn):
    for n in range(given):
        at = now - 600 - n * 4320
        conn.execute("INSERT INTO sessions (id, source, started_at, title, input_tokens) VALUES (?, ?, ?, ?, 50000)",
            (f"s{n * 7919 % 10007}", ("cli", "telegram", "cron")[n % 3], at, f"Session {n}"))
        conn.executemany("INSERT INTO messages (session_id, role, content, timestamp) VALUES (?, ?, ?, ?)",
            [(f"s{n * 7919 % 10007}", ("user", "assistant")[m % 2], f"message {m} " + "word " * 40, at + m) for m in range(40)])
db._execute_write(fill)
`

// BenchmarkReport times `ngn report` from its start to Telegram's confirmation, on stores of 1,000
// and 10,000 sessions in turn, so that both meet the same machine.
func BenchmarkReport(b *testing.B) {
	var stacks []*stack.Stack
	for _, sessions := range []int{1000, 10000} {
		s := stack.New(b, stack.Options{Telegram: true})
		s.Store.Eval(b, reportBenchStore, sessions, nil)
		site := reportSite(b, s)
		for range 20 {
			site.AddIssue(fakeatlassian.Issue{Summary: "Retire a node pool", Updated: time.Now()})
		}
		s.Up()
		stacks = append(stacks, s)
	}
	took := make([][]time.Duration, len(stacks))
	for b.Loop() {
		for turn := range 10 * len(stacks) {
			i, start := turn%len(stacks), time.Now()
			printed := stacks[i].OK("report", "--since", "24h")
			took[i] = append(took[i], time.Since(start))
			require.Contains(b, printed, "14 sessions · 6 cron runs · 1.0M tokens")
			require.Empty(b, stacks[i].Model.Requests())
		}
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(took[0]), "s/report-1000")
	b.ReportMetric(median(took[1]), "s/report-10000")
	b.ReportMetric(slices.Max(took[1]).Seconds(), "s/slowest-10000")
	b.ReportMetric(median(took[1])/median(took[0]), "ratio")
}
