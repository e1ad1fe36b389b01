package fakeatlassian

import (
	"net/http"
	"slices"
)

// Op is one operation of the site's API.
type Op string

// The operations that the site serves.
const (
	Myself       Op = "GET /rest/api/3/myself"
	Search       Op = "GET /rest/api/3/search/jql"
	GetProject   Op = "GET /rest/api/3/project/{project}"
	IssueTypes   Op = "GET /rest/api/3/issue/createmeta/{project}/issuetypes"
	CreateScreen Op = "GET /rest/api/3/issue/createmeta/{project}/issuetypes/{type}"
	CreateIssue  Op = "POST /rest/api/3/issue"
	GetIssue     Op = "GET /rest/api/3/issue/{key}"
	GetComments  Op = "GET /rest/api/3/issue/{key}/comment"
	AddComment   Op = "POST /rest/api/3/issue/{key}/comment"
	Transitions  Op = "GET /rest/api/3/issue/{key}/transitions"
	MoveIssue    Op = "POST /rest/api/3/issue/{key}/transitions"

	CurrentUser Op = "GET /wiki/rest/api/user/current"
	SearchPages Op = "GET /wiki/rest/api/content/search"
	AddLabel    Op = "POST /wiki/rest/api/content/{id}/label"
	GetSpaces   Op = "GET /wiki/api/v2/spaces"
	GetPages    Op = "GET /wiki/api/v2/pages"
	CreatePage  Op = "POST /wiki/api/v2/pages"
	GetPage     Op = "GET /wiki/api/v2/pages/{id}"
	UpdatePage  Op = "PUT /wiki/api/v2/pages/{id}"
)

// Fault is a way for the next requests for one operation to go wrong.
type Fault struct {
	Op Op
	// Times is how many requests it affects. Zero means one, and a negative number all until Heal.
	Times int
	// Before runs when the request arrives, with the site unlocked.
	Before func()
	// Applied carries the request out although its answer is lost, held or replaced.
	Applied bool
	// Hang sends nothing until the client goes away, and Drop closes the connection.
	Hang, Drop bool
	// Status, Body and Header replace the answer.
	Status int
	Body   string
	Header map[string]string
}

// Fail queues a fault. Those for one operation take effect in the order given.
func (s *Site) Fail(fault Fault) { s.locked(func() { s.faults = append(s.faults, &fault) }) }

// Heal forgets all faults.
func (s *Site) Heal() { s.locked(func() { s.faults = nil }) }

// LagIndex hides whatever is created from now on from searches, until CatchUp.
func (s *Site) LagIndex() { s.locked(func() { s.lagging = true }) }

// CatchUp makes everything searchable.
func (s *Site) CatchUp() {
	s.locked(func() {
		s.lagging = false
		for _, issue := range s.issues {
			issue.unindexed = false
		}
		for _, page := range s.pages {
			page.unindexed = false
		}
	})
}

func (s *Site) takeFault(op Op) (fault Fault) {
	s.locked(func() {
		at := slices.IndexFunc(s.faults, func(f *Fault) bool { return f.Op == op })
		if at < 0 {
			return
		}
		fault = *s.faults[at]
		if s.faults[at].Times--; fault.Times == 0 || fault.Times == 1 {
			s.faults = slices.Delete(s.faults, at, at+1)
		}
	})
	return fault
}

func (s *Site) withFault(op Op, w http.ResponseWriter, r *http.Request, handle func() answer) {
	fault := s.takeFault(op)
	if fault.Before != nil {
		fault.Before()
	}
	if !fault.Hang && !fault.Drop && fault.Status == 0 {
		send(w, handle())
		return
	}
	if fault.Applied {
		handle()
	}
	if fault.Hang {
		<-r.Context().Done()
	}
	if fault.Status == 0 {
		panic(http.ErrAbortHandler)
	}
	for name, value := range fault.Header {
		w.Header().Set(name, value)
	}
	send(w, answer{fault.Status, fault.Body})
}
