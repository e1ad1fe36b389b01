package engine

import (
	"context"
	"log/slog"

	"go.temporal.io/server/common/log"
)

// logger shows the server's own log at debug level only. It reports routine events, such as its
// own shutdown, as errors, and a failure that matters reaches ngn as a failed call.
func logger() log.Logger {
	level := "fatal"
	if slog.Default().Enabled(context.Background(), slog.LevelDebug) {
		level = "warn"
	}
	return log.NewZapLogger(log.BuildZapLogger(log.Config{Level: level, Format: "console"}))
}
