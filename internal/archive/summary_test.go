package archive_test

import (
	"strings"
	"testing"
	"time"

	"ngn/internal/archive"
	"ngn/internal/testrig"
)

func TestSummaries(t *testing.T) {
	t.Parallel()
	nothing := archive.Result{Cutoff: time.Date(2026, 5, 15, 6, 0, 0, 0, time.UTC)}
	moved := nothing
	moved.Archived, moved.Families, moved.Messages, moved.FileBytes, moved.StoreBytes = make([]string, 1200), 1100, 48000, 22e6, 374e6
	moved.Kept = []archive.Kept{
		{Reason: archive.Pinned}, {Reason: archive.Routed}, {Reason: archive.Routed}, {Reason: archive.TooLarge},
		{Reason: archive.Failed, Detail: "no space left on device"},
	}
	planned := nothing
	planned.DryRun, planned.Archived, planned.Messages = true, []string{"s"}, 1
	unsafe := nothing
	unsafe.Kept = []archive.Kept{{Reason: archive.Unsafe, Detail: "the self-test failed"}}

	testrig.Golden(t, "summaries.txt", strings.Join([]string{
		nothing.Summary(time.UTC).Plain(), moved.Summary(time.UTC).Plain(), planned.Announcement(time.UTC).Plain(), unsafe.Summary(time.UTC).Plain(),
	}, "\n\n----\n\n")+"\n")
}
