package similar

import (
	"maps"
	"slices"
)

// Recalled is a piece of work that Hindsight returned for a query, related or not.
type Recalled struct {
	ID string
	// Semantic is the cosine similarity of its closest fact, or zero if the server gave none.
	Semantic float64
}

const (
	// meaningBar is the lift at which work is related without a shared word.
	meaningBar = 0.5
	// Below that it scales the score by words: from doubt at no lift, to 1 + doubt at the bar.
	doubt = 0.5
	// enoughToDoubt is how many scores Hindsight must give before it can outweigh shared words.
	// With fewer, the background may itself be related work.
	enoughToDoubt = 12
	// longMessage is the number of terms past which it never can: background or a log drowns
	// the request in an embedding.
	longMessage = 16
)

// addMeaning blends Hindsight's answer into the scores by words. Work that Hindsight has not
// scored keeps its score: it may not have been retained yet.
func (x *Index) addMeaning(scores map[*entry]float64, recalled []Recalled, long bool) {
	lifted := lifts(recalled)
	mayDoubt := len(lifted) >= enoughToDoubt && !long
	for id, lift := range lifted {
		if e, ok := x.entries[id]; ok {
			meaning := lift / meaningBar
			blend := max(meaning, scores[e]*(doubt+meaning))
			if blend > scores[e] || mayDoubt {
				scores[e] = blend
			}
		}
	}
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
	// The lower quartile is unrelated work even when most of it is on one subject.
	background := sorted[(len(sorted)-1)/4]
	if background == 1 {
		return nil
	}
	for id, semantic := range closest {
		closest[id] = max(0, semantic-background) / (1 - background)
	}
	return closest
}
