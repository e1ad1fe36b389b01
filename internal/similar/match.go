package similar

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Recalled is a piece of work that Hindsight returned for a query, related or not.
type Recalled struct {
	ID string
	// Semantic is the cosine similarity of its closest fact, or zero if the server gave none.
	Semantic float64
}

// These were set on the tuning half of the similar-work benchmark.
var (
	// bodyWeight is what a word counts for outside the task's line.
	bodyWeight = 0.7
	// lengthPenalty is how fast the evidence needed grows with the length of the query.
	lengthPenalty = 0.5
	// wordBar is the word score at which work is related without Hindsight.
	wordBar = 0.8
	// meaningBar is the lift that is worth as much as wordBar.
	meaningBar = 0.4
	// meaningShare is Hindsight's part of the verdict on work that it has scored.
	meaningShare = 0.6
)

const (
	// runnerUp is the part of the best score that other work needs to be offered beside it.
	runnerUp = 0.6
	// minBackground is how many scores it takes to tell what unrelated work scores.
	minBackground = 5
	// priorDocs keeps a word from looking common because it is in the only document there is.
	priorDocs = 20
)

// Match returns the ids of at most limit indexed documents that are related to the query, best
// first. recalled is Hindsight's answer to the same query, or nil when it is off or down.
func (x *Index) Match(query string, recalled []Recalled, limit int) []string {
	asked := terms(query)
	x.mu.RLock()
	defer x.mu.RUnlock()

	scores := x.wordScores(asked)
	for id, lift := range lifts(recalled) {
		if e, ok := x.entries[id]; ok {
			scores[e] = (1-meaningShare)*scores[e] + meaningShare*lift/meaningBar
		}
	}
	return best(scores, limit)
}

// wordScores rates each document that shares a word with the query; 1 or more means related.
func (x *Index) wordScores(asked []term) map[*entry]float64 {
	scores := map[*entry]float64{}
	var total float64
	for _, t := range asked {
		postings := x.postings[t.text]
		weight := t.weight * x.rarity(len(postings))
		total += weight
		for _, p := range postings {
			if p.inTask {
				scores[p.entry] += weight
			} else {
				scores[p.entry] += weight * bodyWeight
			}
		}
	}
	// The floor keeps a query of nothing but everyday words from matching in full.
	needed := wordBar * math.Pow(max(total, 1), lengthPenalty)
	for e := range scores {
		scores[e] /= needed
	}
	return scores
}

// rarity is inverse document frequency, scaled so that a word in one document or none rates 1
// whatever the size of the index.
func (x *Index) rarity(docs int) float64 {
	size := float64(len(x.entries) + priorDocs)
	return math.Log(size/float64(max(docs, 1))) / math.Log(size)
}

// lifts says how far each similarity stands above that of unrelated work, from 0 to 1. The raw
// figure means little: unrelated text scores 0.2 with one embedding model and 0.8 with another.
func lifts(recalled []Recalled) map[string]float64 {
	closest := map[string]float64{}
	for _, r := range recalled {
		if r.Semantic > 0 {
			closest[r.ID] = max(closest[r.ID], min(r.Semantic, 1))
		}
	}
	if len(closest) < minBackground {
		return nil
	}
	sorted := slices.Sorted(maps.Values(closest))
	background := sorted[(len(sorted)-1)/2]
	if background == 1 {
		return nil
	}
	for id, semantic := range closest {
		closest[id] = max(0, semantic-background) / (1 - background)
	}
	return closest
}

func best(scores map[*entry]float64, limit int) []string {
	bar := 1.0
	for _, score := range scores {
		bar = max(bar, score*runnerUp)
	}
	var related []*entry
	for e, score := range scores {
		if score >= bar {
			related = append(related, e)
		}
	}
	slices.SortFunc(related, func(a, b *entry) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(b.order, a.order))
	})
	var ids []string
	for _, e := range related[:max(0, min(limit, len(related)))] {
		ids = append(ids, e.id)
	}
	return ids
}
