package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"ngn/internal/fault"
)

// ChangeState is how far a change has got.
type ChangeState string

// The states of a change. Only a person's decision leads to ChangeApproved from any state but
// ChangeApplying, and from that one only the attempt that knows it wrote nothing.
const (
	ChangePending  ChangeState = "pending"
	ChangeApproved ChangeState = "approved"
	// ChangeApplying is claimed by one attempt. Whoever else finds it may only look for the write.
	ChangeApplying ChangeState = "applying"
	// ChangeUnknown may or may not have been applied, and waits for a person to settle it.
	ChangeUnknown ChangeState = "unknown"

	ChangeApplied  ChangeState = "applied"
	ChangeRejected ChangeState = "rejected"
	ChangeExpired  ChangeState = "expired"
	ChangeFailed   ChangeState = "failed"
	// ChangeDropped was approved, and then given up by a person.
	ChangeDropped ChangeState = "dropped"
)

// Final reports whether a change never leaves the state.
func (s ChangeState) Final() bool {
	return s != ChangePending && s != ChangeApproved && s != ChangeApplying && s != ChangeUnknown
}

// Change is one proposed write to Jira or Confluence. Its ID is also its workflow's.
// Its JSON has neither the code nor the content.
type Change struct {
	ID    string      `json:"id"`
	State ChangeState `json:"state"`
	Kind  string      `json:"kind"`
	// Title is one short line, with anything like a credential masked.
	Title string `json:"title"`
	// WorkID is empty for a change that belongs to no piece of work.
	WorkID     string    `json:"work_id,omitempty"`
	ProposedBy string    `json:"proposed_by"`
	ProposedAt time.Time `json:"proposed_at"`
	ExpiresAt  time.Time `json:"expires_at"`
	EndedAt    time.Time `json:"ended_at,omitzero"`
	// Detail says why the change is held, has failed or is in doubt, or what an applied one lacks.
	Detail string `json:"detail,omitempty"`
	// Key is the ticket's key or the page's id, once applied.
	Key string `json:"key,omitempty"`
	URL string `json:"url,omitempty"`

	// Attempts counts the claims. ClaimedAt is the latest, and SentAt the first that may have written.
	Attempts  int       `json:"attempts,omitempty"`
	ClaimedAt time.Time `json:"claimed_at,omitzero"`
	SentAt    time.Time `json:"sent_at,omitzero"`
	// HeldSince is when an approved change first could not be sent, and HeldBy what stopped it last.
	HeldSince time.Time  `json:"held_since,omitzero"`
	HeldBy    fault.Kind `json:"held_by,omitempty"`
	// NotBefore is the time until which the service has asked to be left alone.
	NotBefore time.Time `json:"not_before,omitzero"`
	// Incomplete marks an applied change that still lacks a step, such as its page's label.
	Incomplete bool `json:"incomplete,omitempty"`
	// Reissues counts the codes that were replaced, and Told names the last news that was sent.
	Reissues int    `json:"reissues,omitempty"`
	Told     string `json:"told,omitempty"`

	// Closed means that nothing is left to do or to tell.
	Closed bool `json:"-"`
	// Content is what would be written, as package change froze it.
	Content string `json:"-"`
	// Code is for the person alone. It is derived from CodeSeed and Content.
	Code     string `json:"-"`
	CodeSeed string `json:"-"`

	revision int64
}

// Hash identifies the change's exact content.
func (c Change) Hash() string {
	sum := sha256.Sum256([]byte(c.Content))
	return hex.EncodeToString(sum[:])
}

// Held reports whether the change is approved and an attempt has shown that it cannot be sent yet.
func (c Change) Held() bool { return c.State == ChangeApproved && !c.HeldSince.IsZero() }

// End moves the change to a final state.
func (c *Change) End(state ChangeState, detail string) {
	c.State, c.Detail, c.EndedAt = state, detail, time.Now().UTC()
}

// Verdict is what a person said of a change.
type Verdict string

// Approve and Reject answer a pending change. The others settle one whose outcome is unknown, and
// Drop also withdraws one that is held.
const (
	Approve Verdict = "approve"
	Reject  Verdict = "reject"
	Retry   Verdict = "retry"
	Done    Verdict = "done"
	Drop    Verdict = "drop"
)

// Decision is a verdict as it was heard.
type Decision struct {
	Verdict Verdict `json:"verdict"`
	// By is platform:id, or host:user.
	By string `json:"by"`
	// Via is "cli", "chat" or "button".
	Via string `json:"via"`
	// Hash is that of the content which the verdict is about.
	Hash string    `json:"hash"`
	At   time.Time `json:"at"`
}
