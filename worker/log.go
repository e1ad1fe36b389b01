package worker

import (
	"log/slog"
	"slices"
)

// sdkLogger quietens the Temporal SDK: what it calls information is debugging here, and a failed
// activity, which will be retried or reported, is a warning.
type sdkLogger struct{}

func (sdkLogger) Debug(string, ...any)           {}
func (sdkLogger) Info(msg string, pairs ...any)  { slog.Debug(msg, pairs...) }
func (sdkLogger) Warn(msg string, pairs ...any)  { slog.Warn(msg, essential(pairs)...) }
func (sdkLogger) Error(msg string, pairs ...any) { slog.Warn(msg, essential(pairs)...) }

func essential(pairs []any) []any {
	var kept []any
	for pair := range slices.Chunk(pairs, 2) {
		if name, _ := pair[0].(string); !slices.Contains([]string{"Namespace", "TaskQueue", "WorkerID", "RunID", "BuildID", "WorkerType"}, name) {
			kept = append(kept, pair...)
		}
	}
	return kept
}
