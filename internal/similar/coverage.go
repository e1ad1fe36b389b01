package similar

import "strings"

// These, and the numbers in index.go and meaning.go, were set on the benchmark's tuning sets.
const (
	// coverageBar is the part of a message that related work accounts for.
	coverageBar = 0.21
	// coincidence is the part of the best shared term that is put down to chance: work that
	// shares one, even a tool's name, is often other work.
	coincidence = 0.5
	// leastWeight keeps a message of one everyday word from being covered in full.
	leastWeight = 2
	// everydayWeight is against 1 for any other term.
	everydayWeight = 0.5
	// looseMatch is the worth of a term that is found only by its parts, or joined to a neighbour.
	looseMatch = 0.7
)

// byWords rates each document that shares a term with the message, by its best reading.
// 1 or more means related.
func (x *Index) byWords(readings [][]term) map[*entry]float64 {
	scores := map[*entry]float64{}
	for _, asked := range readings {
		for e, score := range x.coverage(asked) {
			scores[e] = max(scores[e], score)
		}
	}
	return scores
}

// coverage weighs what a document has of the terms against all of them, so a term that it lacks
// counts against it: "Kafka consumer lag" is not what "a Kafka schema registry" is about.
func (x *Index) coverage(asked []term) map[*entry]float64 {
	type evidence struct {
		sum, strongest float64
		// Most summaries mention some everyday words, so those alone count only in the task.
		telling bool
	}
	shared := map[*entry]evidence{}
	found := map[*entry]float64{}
	var total float64
	for _, t := range asked {
		total += weight(t.text) * x.rarity(t.text)
		clear(found)
		x.find(t, found)
		for e, worth := range found {
			so := shared[e]
			telling := so.telling || weight(t.text) > everydayWeight || worth > mention
			worth *= weight(t.text)
			shared[e] = evidence{so.sum + worth, max(so.strongest, worth), telling}
		}
	}
	scores := make(map[*entry]float64, len(shared))
	for e, so := range shared {
		if so.telling {
			scores[e] = (so.sum - coincidence*so.strongest) / max(total, leastWeight) / coverageBar
		}
	}
	return scores
}

// find notes each document that has the term in some form, with the worth of its best form.
func (x *Index) find(t term, worth map[*entry]float64) {
	for _, part := range t.parts {
		share := looseMatch * weight(part) * x.rarity(part) / float64(max(2, len(t.parts)))
		for _, p := range x.postings[part] {
			worth[p.entry] += share * p.prominence
		}
	}
	consider := func(share float64, keys ...string) {
		for _, key := range keys {
			full := share * x.rarity(key)
			for _, p := range x.postings[key] {
				worth[p.entry] = max(worth[p.entry], full*p.prominence)
			}
		}
	}
	consider(1, t.text)
	consider(1, topics[t.text]...)
	consider(looseMatch, t.pairs...)
}

func weight(key string) float64 {
	if number := strings.Trim(key, "0123456789") == ""; everyday[key] || number && !known(key) {
		return everydayWeight
	}
	return 1
}
