package archive

import (
	"cmp"
	"context"
	"slices"
	"time"

	"ngn/internal/hermes"
)

// Policy says how long a session may be idle before it is archived.
type Policy struct {
	StaleAfter time.Duration
	// BySource replaces StaleAfter for the sessions of a source, such as cron.
	BySource map[string]time.Duration
}

func (p Policy) retention(source string) time.Duration {
	if retention, ok := p.BySource[source]; ok {
		return retention
	}
	return p.StaleAfter
}

// Reason says why an idle session stays in the store.
type Reason string

// The reasons that are no fault of the run.
const (
	FamilyActive Reason = "its family is still active"
	Pinned       Reason = "pinned"
	Routed       Reason = "routed to a chat"
	Bound        Reason = "bound to a topic"
	Leased       Reason = "leased"
	OpenWork     Reason = "part of open work"
	Restored     Reason = "restored recently"
	Changed      Reason = "changed during the run"
	Unnamed      Reason = "its id is not valid text"
	TooLarge     Reason = "too large to delete while Hermes runs"
)

// The reasons that make a run incomplete.
const (
	// Unsafe sessions are in a file, but deleting them could not be shown to lose nothing.
	Unsafe Reason = "exported, but not safe to delete"
	Failed Reason = "failed"
)

// bridgeReasons translates the bridge's holds and outcomes.
var bridgeReasons = map[string]Reason{
	"pinned": Pinned, "routed": Routed, "bound": Bound, "leased": Leased, "unreadable": Unnamed,
	hermes.Changed: Changed, hermes.TooSlow: TooLarge, hermes.Overreach: Unsafe,
}

// rules is a policy at one instant.
type rules struct {
	Policy
	now, before time.Time
	restored    map[string]time.Time
	working     []string
}

func (a Archive) rules(ctx context.Context, before time.Time) (r rules, err error) {
	r = rules{Policy: a.Policy, now: time.Now(), before: before}
	if r.restored, err = a.Ledger.RestoredSessions(ctx); err == nil {
		r.working, err = a.Ledger.OpenWorkSessions(ctx)
	}
	return r, err
}

func (r rules) cutoff(source string) time.Time {
	cutoff := r.now.Add(-r.retention(source))
	if !r.before.IsZero() && r.before.Before(cutoff) {
		return r.before
	}
	return cutoff
}

func (r rules) idle(s hermes.Facts) bool { return s.LastActiveAt.Before(r.cutoff(s.Source)) }

// hold returns the first reason to keep a family, if there is one.
func (r rules) hold(f family) Reason {
	for _, s := range f {
		switch {
		case !r.idle(s):
			return FamilyActive
		case s.Hold != "":
			return bridgeReasons[s.Hold]
		case slices.Contains(r.working, s.ID):
			return OpenWork
		case r.restored[s.ID].After(r.now.Add(-r.retention(s.Source))):
			return Restored
		}
	}
	return ""
}

// choose returns the families to archive, and notes in result the idle sessions that must stay.
func (r rules) choose(sessions []hermes.Facts, result *Result) (chosen []family) {
	for _, f := range families(sessions) {
		if reason := r.hold(f); reason != "" {
			result.keep(slices.DeleteFunc(f, func(s hermes.Facts) bool { return !r.idle(s) }).ids(), reason, "")
		} else {
			chosen = append(chosen, f)
		}
	}
	return chosen
}

// family is the sessions that go together or not at all, oldest first.
type family []hermes.Facts

func (f family) ids() []string {
	ids := make([]string, len(f))
	for i, s := range f {
		ids[i] = s.ID
	}
	return ids
}

// families joins sessions along every link but a reset. The oldest come first, except that a family
// precedes the one it was reset from: deleting a parent changes its children's rows.
func families(sessions []hermes.Facts) []family {
	slices.SortFunc(sessions, func(a, b hermes.Facts) int {
		return cmp.Or(a.StartedAt.Compare(b.StartedAt), cmp.Compare(a.ID, b.ID))
	})
	position := make(map[string]int, len(sessions))
	for i, s := range sessions {
		position[s.ID] = i
	}
	kin, resets := make([][]int, len(sessions)), make([][]int, len(sessions))
	for i, s := range sessions {
		if parent, ok := position[s.ParentID]; ok && s.Link == hermes.LinkReset {
			resets[parent] = append(resets[parent], i)
		} else if ok && s.ParentID != "" {
			kin[i], kin[parent] = append(kin[i], parent), append(kin[parent], i)
		}
		if owner, ok := position[s.DelegateOf]; ok && s.DelegateOf != "" {
			kin[i], kin[owner] = append(kin[i], owner), append(kin[owner], i)
		}
	}

	var all []family
	seen := make([]bool, len(sessions))
	var visit func(int)
	visit = func(first int) {
		if seen[first] {
			return
		}
		seen[first] = true
		members := []int{first}
		for n := 0; n < len(members); n++ {
			for _, other := range kin[members[n]] {
				if !seen[other] {
					seen[other], members = true, append(members, other)
				}
			}
		}
		slices.Sort(members)
		var f family
		for _, member := range members {
			f = append(f, sessions[member])
			for _, child := range resets[member] {
				visit(child)
			}
		}
		all = append(all, f)
	}
	for i := range sessions {
		visit(i)
	}
	return all
}
