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
const (
	// shortSummary is the number of terms past which those outside the task's line count for less.
	shortSummary = 60.0
	// coincidence is the part of the best shared word that is put down to chance: work that
	// shares one word, even a tool's name, is seldom the same work.
	coincidence = 0.5
	// lengthPenalty is how fast the evidence needed grows with the length of the query.
	lengthPenalty = 0.5
	// wordBar is the word score at which work is related without Hindsight.
	wordBar = 0.48
	// meaningBar is the lift that is worth as much as wordBar.
	meaningBar = 0.17
	// meaningShare is Hindsight's part of the verdict on work that it has scored.
	meaningShare = 0.5
)

const (
	// runnerUp is the part of the best score that other work needs to be offered beside it.
	runnerUp = 0.6
	// ticketScore is what naming a document's ticket adds to its score.
	ticketScore = 2
	// enoughToDoubt is how many scores Hindsight must give before it can outweigh shared words.
	// With fewer, the background may itself be related work.
	enoughToDoubt = 12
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
	lifted := lifts(recalled)
	for id, lift := range lifted {
		if e, ok := x.entries[id]; ok {
			fused := (1-meaningShare)*scores[e] + meaningShare*lift/meaningBar
			if fused > scores[e] || len(lifted) >= enoughToDoubt {
				scores[e] = fused
			}
		}
	}
	for _, t := range asked {
		if t.kind == ticket {
			for _, p := range x.postings[t.text] {
				scores[p.entry] += ticketScore
			}
		}
	}
	return best(scores, limit)
}

// wordScores rates each document that shares a word with the query; 1 or more means related.
func (x *Index) wordScores(asked []term) map[*entry]float64 {
	shared := map[*entry]evidence{}
	var total float64
	for _, t := range asked {
		postings := x.postings[t.text]
		weight := t.weight * x.rarity(len(postings))
		if t.kind == plain {
			total += weight
		}
		for _, p := range postings {
			shared[p.entry] = shared[p.entry].with(p, weight, t.weight > everydayWeight)
		}
	}
	// The floor keeps a query of one everyday word from matching in full.
	needed := wordBar * math.Pow(max(total, 1), lengthPenalty)
	scores := make(map[*entry]float64, len(shared))
	for e, found := range shared {
		scores[e] = found.worth() / needed
	}
	return scores
}

// evidence adds up the words that a document shares with a query.
type evidence struct {
	task, rest, strongest float64
	// telling is whether any is more than an everyday word.
	telling bool
}

func (e evidence) with(p posting, weight float64, telling bool) evidence {
	if p.inTask {
		e.task += weight
	} else {
		weight *= min(1, math.Sqrt(shortSummary/float64(len(p.entry.terms))))
		e.rest += weight
	}
	e.strongest, e.telling = max(e.strongest, weight), e.telling || telling
	return e
}

// worth lets everyday words alone count only in the task: most summaries have them somewhere.
func (e evidence) worth() float64 {
	if !e.telling {
		e.rest = 0
	}
	return max(0, e.task+e.rest-coincidence*e.strongest)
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
	if len(closest) < 2 {
		return nil
	}
	sorted := slices.Sorted(maps.Values(closest))
	// The upper quartile is work in the same field, which is not yet the same work.
	background := sorted[(len(sorted)-1)*3/4]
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
