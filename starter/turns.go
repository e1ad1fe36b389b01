package starter

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"ngn/internal/brief"
	"ngn/internal/fault"
	"ngn/internal/intake"
	"ngn/internal/ledger"
)

// The routes that the plugin's hooks call.
const (
	BeginTurn  Route[Turn, TurnContext]   = "/v1/turn"
	AwaitBrief Route[Caller, TurnContext] = "/v1/turn/brief"
	EndTurn    Route[TurnEnd, None]       = "/v1/turn/end"
)

// Turn is a message on its way to the model.
type Turn struct {
	Caller Caller `json:"caller"`
	Text   string `json:"text"`
	// First means that the session has no history.
	First bool `json:"first"`
	// Thread is the name of the Python thread that runs the turn.
	Thread string `json:"thread"`
	// Deaf means that Hermes is likely to drop what is added to this turn.
	Deaf bool `json:"deaf,omitempty"`
}

// TurnContext is what to add to the turn.
type TurnContext struct {
	Context string `json:"context,omitempty"`
	// Receipts go back in TurnEnd. Until they do, later turns are told the same again.
	Receipts []string `json:"receipts,omitempty"`
	// BriefWithin asks the plugin to call AwaitBrief, which answers within this many seconds.
	BriefWithin float64 `json:"brief_within,omitempty"`
}

// TurnEnd says that a turn has completed.
type TurnEnd struct {
	Caller   Caller   `json:"caller"`
	Receipts []string `json:"receipts"`
	// Steered is what the person typed into the turn while it ran.
	Steered string `json:"steered,omitempty"`
}

const (
	maxSessionID = 1024
	// heard is the receipt for the turn itself.
	heard = "heard"
)

// Watch has watch see every turn, whether or not it belongs to work. What it returns is added to
// the turn's context. Call it before the API listens.
func (s *Sessions) Watch(watch func(context.Context, Turn) (string, error)) {
	s.watchers = append(s.watchers, watch)
}

// byPerson also spots the subagents of older releases, which have their parent's platform: in a
// chat they have no sender, and in the CLI they run on a pool's thread.
func (t Turn) byPerson() bool {
	switch t.Caller.Platform {
	case "cli":
		return !strings.HasPrefix(t.Thread, "ThreadPoolExecutor")
	case "tui", "desktop", "acp":
		return true
	}
	return intake.Attended(t.Caller.Platform) && t.Caller.Sender != ""
}

func (s *Sessions) beginTurn(ctx context.Context, turn Turn) (TurnContext, error) {
	session := turn.Caller.SessionID
	if session == "" || len(session) > maxSessionID {
		return TurnContext{}, fault.New(fault.Invalid, "caller.session_id must be 1 to %d bytes", maxSessionID)
	}
	// The plugin hangs up rather than hold a chat, and the turn must be recorded all the same.
	ctx, began := context.WithoutCancel(ctx), time.Now()
	warnings := s.watch(ctx, turn)
	if !turn.byPerson() {
		return TurnContext{Context: strings.Join(warnings, "\n")}, nil
	}
	work, err := s.Intake.Record(ctx, intake.Turn{Session: session, Platform: turn.Caller.Platform, Text: turn.Text, At: began, First: turn.First})
	if err != nil {
		return TurnContext{}, err
	}
	go s.Wake(ctx, work)
	for _, warning := range warnings {
		if err := s.Ledger.SetNote(ctx, work.ID, "warning:"+began.String(), warning); err != nil {
			return TurnContext{}, err
		}
	}
	if turn.Deaf {
		// With no receipt for the brief or the notes, the next turn is told them again.
		told, err := s.contextOf(ctx, session, work)
		return TurnContext{Context: told.Context, Receipts: []string{heard}}, err
	}
	if left := s.BriefTimeout - time.Since(began); work.Active() && work.WakeDue && !work.Briefed && !work.Searched && left > 0 {
		return TurnContext{BriefWithin: left.Seconds()}, nil
	}
	return s.contextOf(ctx, session, work)
}

func (s *Sessions) watch(ctx context.Context, turn Turn) (warnings []string) {
	for _, watch := range s.watchers {
		if text, err := watch(ctx, turn); err != nil {
			slog.Warn("cannot check a turn", "session", turn.Caller.SessionID, "error", err)
		} else if text != "" {
			warnings = append(warnings, text)
		}
	}
	return warnings
}

func (s *Sessions) awaitBrief(ctx context.Context, caller Caller) (TurnContext, error) {
	work, found, err := s.Ledger.WorkOfSession(ctx, caller.SessionID)
	if err != nil || !found {
		return TurnContext{}, err
	}
	work, err = s.awaitWork(ctx, work.ID, work.LastTurnAt.Add(s.BriefTimeout), func(w ledger.Work) bool { return w.Searched })
	if err != nil {
		return TurnContext{}, err
	}
	return s.contextOf(ctx, caller.SessionID, work)
}

func (s *Sessions) contextOf(ctx context.Context, session string, work ledger.Work) (TurnContext, error) {
	notes, err := s.Ledger.UnseenNotes(ctx, session)
	told := TurnContext{Receipts: []string{heard}}
	var lines []string
	switch {
	case work.Active() && work.Briefed:
		lines = append(lines, brief.State(work))
	case work.Active():
		lines = strings.Split(brief.Opening(work, s.Setup(ctx)), "\n")
		told.Receipts = append(told.Receipts, work.ID)
	case len(notes) > 0:
		lines = append(lines, "[ngn] News since your last turn:")
	}
	for _, note := range notes {
		if !slices.Contains(lines, note.Body) {
			lines = append(lines, note.Body)
		}
		told.Receipts = append(told.Receipts, note.ID)
	}
	told.Context = strings.Join(lines, "\n")
	return told, err
}

func (s *Sessions) endTurn(ctx context.Context, end TurnEnd) (None, error) {
	ctx = context.WithoutCancel(ctx)
	if end.Steered != "" { // It is too late to warn this turn, but the watchers still act.
		s.watch(ctx, Turn{Caller: end.Caller, Text: end.Steered})
	}
	return None{}, s.Ledger.Atomically(ctx, func(l *ledger.Ledger) error {
		for _, receipt := range end.Receipts {
			if err := l.SeeNote(ctx, receipt); err != nil {
				return err
			}
		}
		work, found, err := l.WorkOfSession(ctx, end.Caller.SessionID)
		if err != nil || !found {
			return err
		}
		_, err = l.UpdateWork(ctx, work.ID, func(w *ledger.Work) error {
			// After a finish, a turn that ngn did not see begin is left for the catch-up to find.
			if w.Active() || slices.Contains(end.Receipts, heard) {
				w.Touch(end.Caller.SessionID, time.Now())
			}
			w.Briefed = w.Briefed || slices.Contains(end.Receipts, w.ID)
			return nil
		})
		return err
	})
}
