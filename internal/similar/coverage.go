package similar

import "strings"

// These, and the other weights in this package, were set on the benchmark's tuning sets.
const (
	// coverageBar is the part of a message that related work accounts for.
	coverageBar = 0.2
	// coincidence is the part of the best shared term that is put down to chance: work that
	// shares one, even a tool's name, is often other work.
	coincidence = 0.5
	// fewestTerms is how many a message is taken to have, or one word would be covered in full.
	fewestTerms = 2
	// everydayWeight is against 1 for any other term.
	everydayWeight = 0.5
	// onlyEveryday scales the score of work that shares nothing else.
	onlyEveryday = 0.35
	// sameTopic is the worth of a term that is found only by another word on its subject.
	sameTopic = 0.75
	// looseMatch is the worth of one that is found only by its parts, or joined to a neighbour.
	looseMatch = 0.7
)

// byWords rates each document that shares a term with the message, by its best reading.
// 1 or more means related.
func (x *Index) byWords(readings []reading) map[*entry]float64 {
	scores := map[*entry]float64{}
	for _, r := range readings {
		for e, covered := range x.coverage(r.terms) {
			scores[e] = max(scores[e], r.worth*covered/coverageBar)
		}
	}
	return scores
}

// coverage weighs what a document has of the terms against all of them, so a term that it lacks
// counts against it: "Kafka consumer lag" is not what "a Kafka schema registry" is about.
func (x *Index) coverage(asked []term) map[*entry]float64 {
	type evidence struct {
		sum, strongest float64
		telling        bool
	}
	shared := map[*entry]evidence{}
	found := map[*entry]float64{}
	var total, heaviest float64
	for _, t := range asked {
		w := weight(t.text)
		total += w * x.rarity(t.text)
		heaviest = max(heaviest, w*x.rarity(t.text))
		clear(found)
		x.find(t, found)
		for e, worth := range found {
			so := shared[e]
			shared[e] = evidence{so.sum + w*worth, max(so.strongest, w*worth), so.telling || w > everydayWeight}
		}
	}
	// The floor falls with rarity too, or much work on one subject would hide all of it.
	total = max(total, fewestTerms*heaviest)
	covered := make(map[*entry]float64, len(shared))
	for e, so := range shared {
		covered[e] = (so.sum - coincidence*so.strongest) / total
		if !so.telling {
			covered[e] *= onlyEveryday
		}
	}
	return covered
}

// find notes each document that has the term in some form, with the worth of its best form.
func (x *Index) find(t term, worth map[*entry]float64) {
	most := x.rarity(t.text)
	for _, part := range t.parts {
		share := looseMatch * weight(part) * min(most, x.rarity(part)) / float64(max(2, len(t.parts)))
		for _, p := range x.postings[part] {
			worth[p.entry] += share * p.prominence
		}
	}
	consider := func(share float64, keys ...string) {
		for _, key := range keys {
			full := share * min(most, x.rarity(key))
			for _, p := range x.postings[key] {
				worth[p.entry] = max(worth[p.entry], full*p.prominence)
			}
		}
	}
	consider(1, t.text)
	consider(sameTopic, topics[t.text]...)
	consider(looseMatch, t.pairs...)
}

func weight(key string) float64 {
	if number := strings.Trim(key, "0123456789") == ""; everyday[key] || number && !known(key) {
		return everydayWeight
	}
	return 1
}
