package workflows

import (
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"ngn/internal/fault"
)

// policy is how long an activity may take and how it is retried.
type policy = workflow.ActivityOptions

// heartbeat is how soon a crash is noticed in an activity that calls keepAlive.
const heartbeat = 15 * time.Second

var (
	// record is for the ledger, which must take the write in the end.
	record = policy{
		StartToCloseTimeout: 20 * time.Second,
		RetryPolicy:         &temporal.RetryPolicy{MaximumInterval: time.Minute},
	}
	// read is for a source that the workflow can do without.
	read = policy{
		StartToCloseTimeout: 45 * time.Second,
		RetryPolicy:         &temporal.RetryPolicy{MaximumAttempts: 3, NonRetryableErrorTypes: []string{string(fault.Unauthorized)}},
	}
	// once is for a write that must never be repeated blindly.
	once = policy{
		StartToCloseTimeout: 2 * time.Minute,
		HeartbeatTimeout:    heartbeat,
		RetryPolicy:         &temporal.RetryPolicy{MaximumAttempts: 1},
	}
	// long is for local work that may take hours and is safe to repeat.
	long = policy{
		StartToCloseTimeout: 6 * time.Hour,
		HeartbeatTimeout:    heartbeat,
		RetryPolicy:         &temporal.RetryPolicy{MaximumAttempts: 5, NonRetryableErrorTypes: []string{string(fault.Unauthorized)}},
	}
	// persist is for a write that is safe to repeat and waits out any outage.
	persist = policy{
		StartToCloseTimeout: 10 * time.Minute,
		HeartbeatTimeout:    heartbeat,
		RetryPolicy:         &temporal.RetryPolicy{MaximumInterval: 5 * time.Minute},
	}
	// deliver tries for two days. It counts tries and not hours, so that a laptop's sleep uses none up.
	deliver = policy{
		StartToCloseTimeout: 3 * time.Minute,
		HeartbeatTimeout:    heartbeat,
		RetryPolicy:         &temporal.RetryPolicy{MaximumInterval: 3 * time.Minute, MaximumAttempts: 960},
	}
)

// gathering is for a source that keeps a deadline of its own. Nothing limits the tries together, as
// such a limit would run out during a restart or a laptop's sleep and fail every source at once.
func gathering(scheduled bool) policy {
	retry := *read.RetryPolicy
	if scheduled {
		// Half a minute of tries, for a laptop that has just woken and has no network yet.
		retry.MaximumAttempts = 6
	}
	return policy{StartToCloseTimeout: 3 * time.Minute, HeartbeatTimeout: heartbeat, RetryPolicy: &retry}
}
