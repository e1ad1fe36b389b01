// Package fault sorts failures by what can be done about them, so that adapters need not know
// about retries, exit codes or HTTP statuses.
package fault

import (
	"errors"
	"fmt"
	"time"
)

// Kind is the class of a failure. Its values appear in workflow history and on the socket.
type Kind string

const (
	// Unavailable means that nothing happened and a later try may work. It is the kind of any
	// error that names no other.
	Unavailable Kind = "unavailable"
	// NotConfigured means that the integration is off.
	NotConfigured Kind = "not_configured"
	// Unauthorized means that the credentials were refused and nothing happened.
	Unauthorized Kind = "unauthorized"
	// Invalid means that the caller's input or settings are wrong.
	Invalid Kind = "invalid"
	// NotFound means that the thing named does not exist.
	NotFound Kind = "not_found"
	// Refused means that nothing happened and trying again will not change that.
	Refused Kind = "refused"
	// Unknown means that a write may or may not have been applied.
	Unknown Kind = "unknown"
)

// Error is a failure of a known kind. Its text says what failed, why, and what to do.
type Error struct {
	Kind Kind
	// RetryAfter is the wait that the service asked for, or zero.
	RetryAfter time.Duration

	err error
}

// New formats an error as fmt.Errorf does, %w included.
func New(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, err: fmt.Errorf(format, args...)}
}

// After records the wait that the service asked for.
func (e *Error) After(wait time.Duration) *Error {
	e.RetryAfter = wait
	return e
}

func (e *Error) Error() string { return e.err.Error() }

func (e *Error) Unwrap() error { return e.err }

// KindOf returns the outermost kind in err's chain, and the empty kind for nil.
func KindOf(err error) Kind {
	if err == nil {
		return ""
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return Unavailable
}

// Is reports whether err is of the given kind.
func Is(err error, kind Kind) bool { return KindOf(err) == kind }

// RetryAfter returns the wait that the service asked for, or zero.
func RetryAfter(err error) time.Duration {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.RetryAfter
	}
	return 0
}
