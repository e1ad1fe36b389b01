package archive

import (
	"slices"
	"time"
)

// Result is what a run did, or what it would do.
type Result struct {
	DryRun bool `json:"dry_run"`
	// Cutoff applies to the sources that have no retention of their own.
	Cutoff   time.Time `json:"cutoff"`
	Archived []string  `json:"archived"`
	Kept     []Kept    `json:"kept"`
	Families int       `json:"families"`
	Messages int       `json:"messages"`
	// FileBytes is the size of the archived families' files.
	FileBytes int64 `json:"file_bytes"`
	// StoreBytes is the size of Hermes's store afterwards. Deleting does not shrink it.
	StoreBytes int64 `json:"store_bytes"`
	// LongestLockSeconds is the longest that Hermes's store was locked for writing.
	LongestLockSeconds float64 `json:"longest_lock_seconds"`
}

// Kept is an idle session that stays in the store.
type Kept struct {
	ID     string `json:"id"`
	Reason Reason `json:"reason"`
	Detail string `json:"detail,omitempty"`
}

// Trouble returns the first session that was kept because something went wrong.
func (r Result) Trouble() (kept Kept, found bool) {
	if n := slices.IndexFunc(r.Kept, func(k Kept) bool { return k.Reason == Failed || k.Reason == Unsafe }); n >= 0 {
		return r.Kept[n], true
	}
	return Kept{}, false
}

// Has reports whether any session was kept for that reason.
func (r Result) Has(reason Reason) bool {
	return slices.ContainsFunc(r.Kept, func(k Kept) bool { return k.Reason == reason })
}

func (r *Result) keep(ids []string, reason Reason, detail string) {
	for _, id := range ids {
		r.Kept = append(r.Kept, Kept{ID: id, Reason: reason, Detail: detail})
	}
}

func (r *Result) add(sessions []Session, fileBytes int64) {
	r.Families++
	r.FileBytes += fileBytes
	for _, s := range sessions {
		r.Archived = append(r.Archived, s.ID)
		r.Messages += s.Messages
	}
}
