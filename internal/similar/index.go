// Package similar decides which earlier work is related to a new request. It ranks by shared
// words, and by Hindsight's embeddings when they are at hand.
package similar

import (
	"slices"
	"strings"
	"sync"
)

// Doc is a piece of work that can be offered again.
type Doc struct {
	ID string
	// Text starts with the task on a line of its own, whose words count for more than the rest.
	Text string
}

// Index holds the work that may be offered. It is safe for concurrent use.
type Index struct {
	mu       sync.RWMutex
	entries  map[string]*entry
	postings map[string][]posting
	added    int
}

type entry struct {
	id    string
	terms []string
	// order breaks ties in favour of what was added last.
	order int
}

type posting struct {
	entry  *entry
	inTask bool
}

// NewIndex returns an empty index.
func NewIndex() *Index {
	return &Index{entries: map[string]*entry{}, postings: map[string][]posting{}}
}

// Add indexes doc, in place of any other with its ID.
func (x *Index) Add(doc Doc) {
	task, rest, _ := strings.Cut(strings.TrimSpace(doc.Text), "\n")
	inTask := map[string]bool{}
	for _, t := range terms(rest) {
		inTask[t.text] = false
	}
	for _, t := range terms(task) {
		inTask[t.text] = true
	}

	x.mu.Lock()
	defer x.mu.Unlock()
	x.remove(doc.ID)
	x.added++
	e := &entry{id: doc.ID, order: x.added, terms: make([]string, 0, len(inTask))}
	x.entries[doc.ID] = e
	for text, found := range inTask {
		e.terms = append(e.terms, text)
		x.postings[text] = append(x.postings[text], posting{e, found})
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
	for _, text := range e.terms {
		x.postings[text] = slices.DeleteFunc(x.postings[text], func(p posting) bool { return p.entry == e })
		if len(x.postings[text]) == 0 {
			delete(x.postings, text)
		}
	}
}
