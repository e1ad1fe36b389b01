// Package similar decides which earlier work is related to a new request. It ranks by shared
// words, and by Hindsight's embeddings when they are at hand.
package similar

import (
	"math"
	"slices"
	"strings"
	"sync"
)

// Doc is a piece of work that can be offered again.
type Doc struct {
	ID string
	// The words of the task count for more than those of the summary.
	Task, Summary string
	// Ticket is the key of the work's ticket, or empty.
	Ticket string
}

// Index holds the work that may be offered. It is safe for concurrent use.
type Index struct {
	mu       sync.RWMutex
	entries  map[string]*entry
	postings map[string][]posting
	added    int
}

type entry struct {
	id   string
	keys []string
	// order breaks ties in favour of what was added last.
	order int
}

type posting struct {
	entry *entry
	// prominence is 1 for a word of a short task, and less for one that is only mentioned.
	prominence float64
}

const (
	// Past these numbers of terms, each counts for less: a long text shares words with anything.
	shortTask, shortSummary = 10, 50
	// mention is what a word outside the task is worth.
	mention = 0.6
	// priorDocs keeps a word from looking common because it is in the only document there is.
	priorDocs = 20
)

// keys returns all that the document can be found by, with the prominence of each.
func (d Doc) keys() map[string]float64 {
	prominence := map[string]float64{}
	note := func(found []term, worth, short float64) {
		worth *= min(1, math.Sqrt(short/float64(len(found))))
		for _, t := range found {
			for _, key := range slices.Concat([]string{t.text}, t.parts, t.pairs, topics[t.text]) {
				prominence[key] = max(prominence[key], worth)
			}
		}
	}
	for _, r := range readings(d.Task) {
		if r.pasted {
			note(r.terms, mention, shortTask)
		} else {
			note(r.terms, r.worth, shortTask)
		}
	}
	note(terms(ends(d.Summary)), mention, shortSummary)
	for _, key := range plainKeys(d.Task) {
		prominence[named(key)] = mention
	}
	if d.Ticket != "" {
		prominence[d.Ticket] = 1
	}
	return prominence
}

// NewIndex returns an empty index.
func NewIndex() *Index {
	return &Index{entries: map[string]*entry{}, postings: map[string][]posting{}}
}

// Add indexes doc, in place of any other with its ID.
func (x *Index) Add(doc Doc) {
	prominence := doc.keys()
	x.mu.Lock()
	defer x.mu.Unlock()
	x.remove(doc.ID)
	x.added++
	e := &entry{id: doc.ID, order: x.added, keys: make([]string, 0, len(prominence))}
	x.entries[doc.ID] = e
	for key, worth := range prominence {
		key = strings.Clone(key) // Or the index would keep the whole text alive.
		e.keys = append(e.keys, key)
		x.postings[key] = append(x.postings[key], posting{e, worth})
	}
}

// Remove forgets a document. An unknown id is ignored.
func (x *Index) Remove(id string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.remove(id)
}

func (x *Index) remove(id string) {
	e, ok := x.entries[id]
	if !ok {
		return
	}
	delete(x.entries, id)
	for _, key := range e.keys {
		x.postings[key] = slices.DeleteFunc(x.postings[key], func(p posting) bool { return p.entry == e })
		if len(x.postings[key]) == 0 {
			delete(x.postings, key)
		}
	}
}

// rarity is inverse document frequency, scaled so that a key in one document or none rates 1
// whatever the size of the index.
func (x *Index) rarity(key string) float64 {
	size := float64(len(x.entries) + priorDocs)
	return math.Log(size/float64(max(len(x.postings[key]), 1))) / math.Log(size)
}
