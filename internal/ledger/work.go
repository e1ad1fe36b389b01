package ledger

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// Work is one piece of work. Its ID is also its workflow's.
type Work struct {
	ID string `json:"id"`
	// Sessions are Hermes's ids for it, oldest first. Work started by hand has none.
	Sessions []string `json:"sessions"`
	Platform string   `json:"platform"`
	// Task is the first message that was not small talk, cut short and masked.
	Task       string    `json:"task"`
	StartedAt  time.Time `json:"started_at"`
	LastTurnAt time.Time `json:"last_turn_at"`
	// FinishedAt is zero while the work is open.
	FinishedAt time.Time `json:"finished_at,omitzero"`
	Turns      int       `json:"turns"`
	// Continues is the work that this one resumes, or that went idle before it in the same session.
	Continues string `json:"continues,omitempty"`
	// Resumed says that it took over that work's task, and so stands for it from now on.
	Resumed   bool   `json:"resumed,omitempty"`
	Ticket    string `json:"ticket,omitempty"`
	TicketURL string `json:"ticket_url,omitempty"`
	Pages     []Page `json:"pages,omitempty"`
	// Decisions are those carried over from resumed work. The summary has them all.
	Decisions []string `json:"decisions,omitempty"`
	// Offers holds each offer that applies, and whether it has been answered.
	Offers map[Offer]bool `json:"offers,omitempty"`
	// Searched says that similar work has been looked for, and Briefed that the agent has seen the brief.
	Searched bool `json:"searched"`
	Briefed  bool `json:"briefed"`
	// Finish is the request to finish, and Summary the result.
	Finish  *Finish  `json:"finish,omitempty"`
	Summary *Summary `json:"record,omitempty"`
	// WakeDue marks an input that the workflow has not read, and RetainDue a summary that Hindsight lacks.
	WakeDue   bool `json:"-"`
	RetainDue bool `json:"-"`
}

// Page is a Confluence page that the work has loaded or written.
type Page struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	URL   string `json:"url"`
}

// Offer is a question that the agent asks once for each piece of work.
type Offer string

// The offers.
const (
	OfferResume Offer = "resume"
	OfferTicket Offer = "ticket"
	OfferDocs   Offer = "docs"
)

// Finish is what the agent or the person says of the work on finishing it.
type Finish struct {
	// Task replaces the work's task unless empty.
	Task      string   `json:"task,omitempty"`
	Outcomes  []string `json:"outcomes,omitempty"`
	Decisions []string `json:"decisions,omitempty"`
	Repos     []string `json:"repos,omitempty"`
}

// Summary is what came of finished work.
type Summary struct {
	// Automatic means that code took the outcomes from the transcript.
	Automatic bool        `json:"automatic"`
	Outcomes  []string    `json:"outcomes"`
	Decisions []string    `json:"decisions"`
	Repos     []RepoState `json:"repos"`
	// Text is all of it in words, as Hindsight gets it.
	Text string `json:"text"`
}

// RepoState is a checkout as the work left it.
type RepoState struct {
	Name        string `json:"name"`
	Branch      string `json:"branch,omitempty"`
	Uncommitted bool   `json:"uncommitted"`
	Unpushed    bool   `json:"unpushed"`
	// Unchecked says why the flags above are not known.
	Unchecked string `json:"unchecked,omitempty"`
}

// Open reports whether the work has no summary yet.
func (w Work) Open() bool { return w.FinishedAt.IsZero() }

// Active reports whether a new turn belongs to this work.
func (w Work) Active() bool { return w.Open() && w.Finish == nil }

// WentIdle reports whether the work ended without anyone finishing it.
func (w Work) WentIdle() bool { return !w.Open() && w.Finish == nil }

// Title is the task on one short line.
func (w Work) Title() string {
	const limit = 80
	title := []rune(strings.Join(strings.Fields(w.Task), " "))
	switch {
	case len(title) == 0:
		return "(no task given)"
	case len(title) > limit:
		return string(title[:limit-1]) + "…"
	}
	return string(title)
}

// Unanswered returns the offers still to be made, in the order to make them.
func (w Work) Unanswered() []Offer {
	return slices.DeleteFunc([]Offer{OfferResume, OfferTicket, OfferDocs}, func(offer Offer) bool {
		answered, applies := w.Offers[offer]
		return answered || !applies
	})
}

// Offer makes an offer apply. One that has been answered stays so.
func (w *Work) Offer(offer Offer) { w.setOffer(offer, w.Offers[offer]) }

// Answer records that an offer needs no more asking.
func (w *Work) Answer(offer Offer) {
	w.setOffer(offer, true)
	w.WakeDue = true
}

func (w *Work) setOffer(offer Offer, answered bool) {
	offers := map[Offer]bool{}
	maps.Copy(offers, w.Offers)
	offers[offer] = answered
	w.Offers = offers
}

// SetTicket attaches a ticket, which answers the offer of one.
func (w *Work) SetTicket(key, url string) {
	w.Ticket, w.TicketURL = key, url
	w.Answer(OfferTicket)
}

// AddPage records a page once, which answers the offer of docs.
func (w *Work) AddPage(page Page) {
	if !slices.ContainsFunc(w.Pages, func(p Page) bool { return p.ID == page.ID }) {
		w.Pages = append(w.Pages, page)
	}
	w.Answer(OfferDocs)
}

// Resume carries over what earlier work had settled.
func (w *Work) Resume(earlier Work) {
	w.Continues, w.Resumed, w.Task, w.Decisions = earlier.ID, true, earlier.Task, earlier.Decisions
	if earlier.Summary != nil {
		w.Decisions = earlier.Summary.Decisions
	}
	if w.Ticket == "" && earlier.Ticket != "" {
		w.SetTicket(earlier.Ticket, earlier.TicketURL)
	}
	for _, page := range earlier.Pages {
		w.AddPage(page)
	}
	w.Answer(OfferResume)
}
