package workflows

import (
	"fmt"

	"go.temporal.io/sdk/workflow"

	"ngn/activities"
)

// SessionInput names the work. Its ID is also the workflow's.
type SessionInput struct {
	WorkID string `json:"work_id"`
	// Title is only for the Web UI to show.
	Title string `json:"title,omitempty"`
}

// SessionResult is what the Web UI shows of finished work.
type SessionResult struct {
	// EndedBy is "finish" or "idle".
	EndedBy string `json:"ended_by"`
	Turns   int    `json:"turns"`
	Ticket  string `json:"ticket,omitempty"`
}

// workSteps is nil: its methods only name the activities.
var workSteps *activities.Work

// Session sees one piece of work from its brief to its summary. Ordinary turns do not wake it: the
// idle timer finds them in the ledger, so history does not grow with the chat.
func Session(ctx workflow.Context, in SessionInput) (SessionResult, error) {
	s := &session{in: activities.WorkRef{WorkID: in.WorkID}}
	err := s.begin(ctx)
	for err == nil && !s.work.Finished {
		switch {
		case workflow.GetInfo(ctx).GetContinueAsNewSuggested():
			// The next run reads the ledger first, so no wake-up is lost.
			return SessionResult{}, workflow.NewContinueAsNewError(ctx, SessionName, in)
		case s.work.Finishing || s.work.IdleIn <= 0:
			err = s.summarize(ctx)
		case !s.work.Searched:
			err = s.findSimilarWork(ctx)
		default:
			err = s.wait(ctx)
		}
	}
	if err != nil {
		return SessionResult{}, err
	}
	return s.end(ctx)
}

type session struct {
	in   activities.WorkRef
	work activities.WorkStatus
}

func (s *session) read(ctx workflow.Context) (err error) {
	s.work, err = local(ctx, "Read the work", workSteps.ReadWork, s.in)
	return err
}

func (s *session) begin(ctx workflow.Context) error {
	if err := s.read(ctx); err != nil || !s.work.MissingRepos || s.work.Finished {
		return err
	}
	return detach(ctx, CloneName, s.in.WorkID+"-clone", "Clone the missing repos", s.in)
}

// findSimilarWork asks the ledger first, so that a slow Hindsight leaves the brief something to offer.
func (s *session) findSimilarWork(ctx workflow.Context) (err error) {
	if s.work, err = local(ctx, "Find similar work in the ledger", workSteps.SearchLedger, s.in); err != nil || s.work.Searched {
		return err
	}
	if err := s.show(ctx, "briefing", "Waiting for Hindsight to recall similar work."); err != nil {
		return err
	}
	s.work, err = call(ctx, persist, "Find similar work in Hindsight", workSteps.SearchHindsight, s.in)
	return err
}

func (s *session) wait(ctx workflow.Context) error {
	phase, details := "working", "Waiting for a finish, or for the work to go idle."
	if len(s.work.Unanswered) > 0 {
		phase, details = "offering", fmt.Sprintf("Waiting for answers to the offers %v, a finish, or for the work to go idle.", s.work.Unanswered)
	}
	if err := s.show(ctx, phase, details); err != nil {
		return err
	}
	if _, err := awaitWake(ctx, s.work.IdleIn, "Until the work is idle"); err != nil {
		return err
	}
	return s.read(ctx)
}

// summarize leaves the work open if Hermes turns out to have had a turn that ngn missed.
func (s *session) summarize(ctx workflow.Context) (err error) {
	if err := s.show(ctx, "summarizing", "Reading the transcript and the repos."); err != nil {
		return err
	}
	if !s.work.Finishing {
		// An unreadable store must not keep the work open for ever.
		if checked, err := call(ctx, read, "Look for later turns in Hermes", workSteps.CheckSessions, s.in); err == nil && checked.IdleIn > 0 {
			s.work = checked
			return nil
		}
	}
	s.work, err = call(ctx, persist, "Save the summary", workSteps.SaveSummary, s.in)
	return err
}

func (s *session) end(ctx workflow.Context) (SessionResult, error) {
	result := SessionResult{EndedBy: "idle", Turns: s.work.Turns, Ticket: s.work.Ticket}
	if s.work.Finishing {
		result.EndedBy = "finish"
	}
	if s.work.RetainDue {
		if err := detach(ctx, RetainName, RetainID(s.in.WorkID), "Copy the summary to Hindsight", s.in); err != nil {
			return result, err
		}
	}
	dropWakes(ctx)
	return result, s.show(ctx, "finished", "The summary is in the ledger.")
}

func (s *session) show(ctx workflow.Context, phase, details string) error {
	return show(ctx, phase, s.work.Ticket, details)
}
