package starter

import (
	"context"
	"slices"

	"ngn/internal/brief"
	"ngn/internal/fault"
	"ngn/internal/ledger"
)

const (
	workTool   Route[ToolCall[workArgs], workReply] = "/v1/tools/ngn_work"
	finishTool Route[ToolCall[finishArgs], Work]    = "/v1/tools/ngn_finish"
)

type workArgs struct {
	Resume   string `json:"resume"`
	Answered texts  `json:"answered"`
}

type workReply struct {
	Work Work `json:"work"`
	// Resumed is the summary of the work that was resumed.
	Resumed string   `json:"resumed,omitempty"`
	Repos   []string `json:"repos,omitempty"`
}

type finishArgs struct {
	Task      string `json:"task"`
	Outcomes  texts  `json:"outcomes"`
	Decisions texts  `json:"decisions"`
	Repos     texts  `json:"repos"`
}

func (s *Sessions) workTool(ctx context.Context, call ToolCall[workArgs]) (reply workReply, err error) {
	work, err := s.WorkOf(ctx, call.Caller)
	if err != nil {
		return reply, err
	}
	var earlier ledger.Work
	if call.Args.Resume != "" {
		if earlier, err = s.find(ctx, call.Args.Resume); err != nil {
			return reply, err
		}
		if earlier.Open() || !work.Active() {
			return reply, fault.New(fault.Refused, "only finished work can be resumed, and only into open work. Use an ID from the brief")
		}
		if reply.Resumed, err = s.story(ctx, earlier); err != nil {
			return reply, err
		}
	}
	work, err = s.Ledger.UpdateWork(ctx, work.ID, func(w *ledger.Work) error {
		if earlier.ID != "" {
			w.Resume(earlier)
		}
		return answerOffers(w, call.Args.Answered)
	})
	if err != nil {
		return reply, err
	}
	s.Wake(ctx, work)
	reply.Work = viewOf(work)
	for _, repo := range s.Setup(ctx).Repos {
		reply.Repos = append(reply.Repos, brief.RepoLine(repo))
	}
	return reply, nil
}

// storyPieces is how many summaries the agent gets on resuming.
const storyPieces = 4

// story returns the summary of finished work, and then those of the pieces that it resumed. It is
// offered in their place, and may say less than they do.
func (s *Sessions) story(ctx context.Context, work ledger.Work) (text string, err error) {
	text = work.Summary.Text
	for pieces := 1; work.Resumed && pieces < storyPieces; pieces++ {
		if work, err = s.Ledger.Work(ctx, work.Continues); err != nil {
			return "", err
		}
		// Work can be taken up again while its summary is still being saved.
		if work.Summary != nil {
			text += "\nBefore that:\n" + work.Summary.Text
		}
	}
	return text, nil
}

func answerOffers(w *ledger.Work, names []string) error {
	for _, name := range names {
		offer := ledger.Offer(name)
		if slices.Contains([]ledger.Offer{ledger.OfferResume, ledger.OfferTicket, ledger.OfferDocs}, offer) {
			w.Answer(offer)
		} else if name != "" {
			return fault.New(fault.Invalid, "%.40q is not an offer. The offers are resume, ticket and docs", name)
		}
	}
	return nil
}

func (s *Sessions) finishTool(ctx context.Context, call ToolCall[finishArgs]) (Work, error) {
	work, err := s.WorkOf(ctx, call.Caller)
	if err != nil {
		return Work{}, err
	}
	a := call.Args
	asked := ledger.Finish{Task: a.Task, Outcomes: a.Outcomes, Decisions: a.Decisions, Repos: a.Repos}
	if done, err := s.finish(ctx, work.ID, asked); !fault.Is(err, fault.Refused) {
		return done, err
	}
	// The work has a summary already, and the agent has more to say: a summary is always saved.
	if work, err = s.Intake.Reopen(ctx, call.Caller.SessionID); err != nil {
		return Work{}, err
	}
	return s.finish(ctx, work.ID, asked)
}
