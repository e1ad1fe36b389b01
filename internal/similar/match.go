package similar

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// runnerUp is the part of the best score that other work needs to be offered beside it.
	runnerUp = 0.6
	// ticketScore puts the work on a ticket that the query names ahead of any other.
	ticketScore = 100
)

// Match returns the ids of at most limit indexed documents that are related to the query, best
// first. recalled is Hindsight's answer to the same query, or nil when it is off or down.
func (x *Index) Match(query string, recalled []Recalled, limit int) []string {
	asked := readings(query)
	x.mu.RLock()
	defer x.mu.RUnlock()

	scores := x.byWords(asked)
	x.addMeaning(scores, recalled, len(asked[0].terms) > longMessage)
	keepRelated(scores)
	for _, ticket := range askedTickets(query) {
		for _, p := range x.postings[ticket] {
			scores[p.entry] += ticketScore * p.prominence
		}
	}
	ranked := slices.SortedFunc(maps.Keys(scores), func(a, b *entry) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(b.order, a.order))
	})
	var ids []string
	for _, e := range ranked[:max(0, min(limit, len(ranked)))] {
		ids = append(ids, e.id)
	}
	return ids
}

func keepRelated(scores map[*entry]float64) {
	bar := 1.0
	for _, score := range scores {
		bar = max(bar, score*runnerUp)
	}
	maps.DeleteFunc(scores, func(_ *entry, score float64) bool { return score < bar })
}
