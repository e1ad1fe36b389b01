package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"

	"ngn/internal/testrig/stack"
)

// BenchmarkApprovalToWrite times an approval from the plugin's call on the socket to the write's
// arrival at the stand-in. The target is 300 ms at p95.
func BenchmarkApprovalToWrite(b *testing.B) {
	r := newChangeRig(b, stack.Options{NoHermes: true, Telegram: true})
	r.Up()
	var took []time.Duration
	for b.Loop() {
		review := r.proposeTicket(fmt.Sprint("Ticket ", len(took)))
		r.Telegram.Await(b, stack.Owner, review.Code)
		r.awaitEvents(review.ID, enums.EVENT_TYPE_TIMER_STARTED, 1)
		began := time.Now()
		r.say("telegram", "1001", "approve "+review.Code)
		// The write is timed where it arrives, so polling for it would only add load.
		time.Sleep(300 * time.Millisecond)
		r.awaitEnd(review.ID)
		writes := r.site.Writes()
		require.Len(b, writes, len(took)+1)
		took = append(took, writes[len(took)].At.Sub(began))
	}
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	for unit, share := range map[string]int{"p50-ms": 50, "p95-ms": 95, "max-ms": 100} {
		b.ReportMetric(took[(len(took)*share+99)/100-1].Seconds()*1000, unit)
	}
}
