package starter

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"ngn/activities"
	"ngn/internal/brief"
	"ngn/internal/fault"
	"ngn/internal/intake"
	"ngn/internal/ledger"
	"ngn/internal/recall"
	"ngn/workflows"
)

// Sessions serves the session routine: the plugin's hooks, the agent's tools and `ngn work`.
type Sessions struct {
	Client *Client
	Ledger *ledger.Ledger
	Intake *intake.Intake
	Finder *recall.Finder
	// Setup returns the deployment's state at this moment.
	Setup        func(context.Context) brief.Setup
	BriefTimeout time.Duration
	// Retains says that Hindsight is configured.
	Retains bool

	watchers []func(context.Context, Turn) (string, error)
	caughtUp time.Time
}

// Serve adds the routes and the sweeps.
func (s *Sessions) Serve(api *API) {
	BeginTurn.Serve(api, s.beginTurn)
	AwaitBrief.Serve(api, s.awaitBrief)
	EndTurn.Serve(api, s.endTurn)
	StartWork.Serve(api, s.startWork)
	FinishWork.Serve(api, s.finishWork)
	ListWork.Serve(api, s.listWork)
	ShowWork.Serve(api, s.showWork)
	SimilarWork.Serve(api, s.similarWork)
	workTool.Serve(api, s.workTool)
	finishTool.Serve(api, s.finishTool)
	api.OnSweep(s.sweep)
	api.OnSweep(func(ctx context.Context, _ bool) error { return s.Finder.Refresh(ctx) })
}

// Wake tells the work's workflow of an input. The input is safe in the ledger and the sweep tries
// again, so a failure is only logged.
func (s *Sessions) Wake(ctx context.Context, work ledger.Work) {
	if !work.WakeDue || !work.Open() {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if err := s.Client.Wake(ctx, sessionRun(work)); err != nil {
		slog.Warn("work will be woken by the next sweep", "work", work.ID, "error", err)
	}
}

func sessionRun(work ledger.Work) Run {
	return Run{Workflow: workflows.SessionName, ID: work.ID, Summary: work.Title(), Input: workflows.SessionInput{WorkID: work.ID, Title: work.Title()}}
}

// WorkOf returns the newest work of the session that a tool was called in, open or not. It fails as
// fault.NotFound for a session that has none, such as a cron run's.
func (s *Sessions) WorkOf(ctx context.Context, caller Caller) (ledger.Work, error) {
	work, found, err := s.Intake.WorkOf(ctx, caller.SessionID)
	if err == nil && !found && intake.Attended(caller.Platform) {
		// ngn may have been down when the turn began.
		if err = s.Intake.CatchUp(ctx); err == nil {
			work, found, err = s.Intake.WorkOf(ctx, caller.SessionID)
		}
	}
	if found || (err != nil && !fault.Is(err, fault.NotConfigured)) {
		return work, err
	}
	return work, fault.New(fault.NotFound, "this session has no piece of work: only a person's chat has one. Go on without it")
}

// Reading Hermes's store starts a Python process, so it is not done every minute.
const catchUpEvery = 10 * time.Minute

func (s *Sessions) sweep(ctx context.Context, full bool) error {
	if time.Since(s.caughtUp) > catchUpEvery {
		s.caughtUp = time.Now()
		if err := s.Intake.CatchUp(ctx); err != nil && ctx.Err() == nil {
			slog.Warn("cannot look for sessions that ngn missed", "error", err)
		}
	}
	open, err := s.Ledger.OpenWork(ctx)
	for _, work := range open {
		if work.WakeDue || full {
			err = errors.Join(err, s.Client.Wake(ctx, sessionRun(work)))
		}
	}
	if err != nil || !full || !s.Retains {
		return err
	}
	unretained, err := s.Ledger.UnretainedWork(ctx)
	for _, id := range unretained {
		run := Run{Workflow: workflows.RetainName, ID: workflows.RetainID(id), Summary: "Copy the summary to Hindsight", Input: activities.WorkRef{WorkID: id}}
		err = errors.Join(err, s.Client.Start(ctx, run))
	}
	return err
}

// awaitWork returns the work once done holds for it, or as it is at the deadline.
func (s *Sessions) awaitWork(ctx context.Context, id string, deadline time.Time, done func(ledger.Work) bool) (ledger.Work, error) {
	for pause := 2 * time.Millisecond; ; pause = min(pause+time.Millisecond, 50*time.Millisecond) {
		work, err := s.Ledger.Work(ctx, id)
		if err != nil || done(work) || !time.Now().Before(deadline) {
			return work, err
		}
		time.Sleep(min(pause, time.Until(deadline)))
	}
}
