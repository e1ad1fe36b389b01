package starter

import (
	"cmp"
	"context"
	"strings"
	"time"

	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/recall"
	"ngn/internal/summary"
)

// The routes behind `ngn work`.
const (
	StartWork   Route[WorkText, Work]    = "/v1/work/start"
	FinishWork  Route[WorkFinish, Work]  = "/v1/work/finish"
	ListWork    Route[WorkQuery, []Work] = "/v1/work/list"
	ShowWork    Route[WorkRef, Work]     = "/v1/work/show"
	SimilarWork Route[WorkText, Similar] = "/v1/work/similar"
)

// WorkText is a task in words.
type WorkText struct {
	Text string `json:"text"`
}

// WorkRef is a piece of work's ID, the last part of that, or the id of a session in it.
type WorkRef struct {
	ID string `json:"id"`
}

// WorkFinish asks for work to be finished.
type WorkFinish struct {
	WorkRef
	ledger.Finish
}

// WorkQuery selects the newest work, or all that is open.
type WorkQuery struct {
	Limit int  `json:"limit"`
	Open  bool `json:"open"`
}

// Work is a piece of work as people and programs are shown it.
type Work struct {
	ID string `json:"id"`
	// SessionID is the newest of Sessions.
	SessionID string   `json:"session_id"`
	Sessions  []string `json:"sessions"`
	Platform  string   `json:"platform"`
	Title     string   `json:"title"`
	Task      string   `json:"task"`
	// State is open, finishing or finished.
	State      string         `json:"state"`
	Turns      int            `json:"turns"`
	StartedAt  time.Time      `json:"started_at"`
	LastTurnAt time.Time      `json:"last_turn_at"`
	FinishedAt time.Time      `json:"finished_at,omitzero"`
	Continues  string         `json:"continues,omitempty"`
	Ticket     string         `json:"ticket,omitempty"`
	TicketURL  string         `json:"ticket_url,omitempty"`
	Pages      []ledger.Page  `json:"pages,omitempty"`
	Unanswered []ledger.Offer `json:"unanswered,omitempty"`
	Decisions  []string       `json:"decisions,omitempty"`
	// Summary and the fields after it are empty until the work has finished.
	Summary   string             `json:"summary"`
	Snippet   string             `json:"snippet,omitempty"`
	Automatic bool               `json:"automatic"`
	Outcomes  []string           `json:"outcomes,omitempty"`
	Repos     []ledger.RepoState `json:"repos,omitempty"`
	// RetainPending means that Hindsight does not have the summary yet.
	RetainPending bool `json:"retain_pending"`
}

// Similar is what a brief would offer.
type Similar struct {
	Matches   []Work        `json:"matches"`
	Hindsight recall.Memory `json:"hindsight"`
	// Problem is why Hindsight was unavailable.
	Problem string `json:"problem,omitempty"`
}

func viewOf(w ledger.Work) Work {
	view := Work{
		ID: w.ID, Sessions: append([]string{}, w.Sessions...), Platform: w.Platform, Title: w.Title(), Task: w.Task, State: "open",
		Turns: w.Turns, StartedAt: w.StartedAt, LastTurnAt: w.LastTurnAt, FinishedAt: w.FinishedAt, Continues: w.Continues,
		Ticket: w.Ticket, TicketURL: w.TicketURL, Pages: w.Pages, Decisions: w.Decisions, RetainPending: w.RetainDue,
	}
	if len(w.Sessions) > 0 {
		view.SessionID = w.Sessions[len(w.Sessions)-1]
	}
	switch s := w.Summary; {
	case s != nil:
		view.State, view.Summary, view.Snippet = "finished", s.Text, summary.Snippet(w)
		view.Automatic, view.Outcomes, view.Decisions, view.Repos = s.Automatic, s.Outcomes, s.Decisions, s.Repos
	case w.Finish != nil:
		view.State = "finishing"
	default:
		view.Unanswered = w.Unanswered()
	}
	return view
}

func viewsOf(works []ledger.Work) []Work {
	views := make([]Work, len(works))
	for i, work := range works {
		views[i] = viewOf(work)
	}
	return views
}

func (s *Sessions) find(ctx context.Context, ref string) (ledger.Work, error) {
	ref = strings.TrimSpace(ref)
	if work, found, err := s.Ledger.WorkOfSession(ctx, ref); found || err != nil {
		return work, err
	}
	if work, err := s.Ledger.Work(ctx, s.Client.ID("work", ref)); err == nil {
		return work, nil
	}
	return s.Ledger.Work(ctx, ref)
}

func (s *Sessions) startWork(ctx context.Context, in WorkText) (Work, error) {
	if strings.TrimSpace(in.Text) == "" {
		return Work{}, fault.New(fault.Invalid, "the task is empty. Say what the work is, as in: ngn work start 'Rotate the staging certificates'")
	}
	work, err := s.Intake.Begin(ctx, in.Text)
	if err == nil {
		s.Wake(ctx, work)
	}
	return viewOf(work), err
}

func (s *Sessions) listWork(ctx context.Context, in WorkQuery) ([]Work, error) {
	limit := cmp.Or(max(in.Limit, 0), 1<<30)
	if in.Open {
		works, err := s.Ledger.OpenWork(ctx)
		return viewsOf(works[:min(len(works), limit)]), err
	}
	works, err := s.Ledger.RecentWork(ctx, limit)
	return viewsOf(works), err
}

func (s *Sessions) showWork(ctx context.Context, in WorkRef) (Work, error) {
	work, err := s.find(ctx, in.ID)
	return viewOf(work), err
}

func (s *Sessions) similarWork(ctx context.Context, in WorkText) (Similar, error) {
	found, err := s.Finder.Everywhere(ctx, summary.Task(in.Text))
	return Similar{Matches: viewsOf(found.Matches), Hindsight: found.Memory, Problem: found.Problem}, err
}
