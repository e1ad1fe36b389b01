package activities

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ngn/internal/archive"
	"ngn/internal/fault"
	"ngn/internal/ledger"
)

// announcedMark is set once the person has been sent the first scheduled run's plan.
const announcedMark = "archive.announced"

// A store that stays locked for Hermes's whole patience is being vacuumed or repaired.
const archiveRetryPause = 5 * time.Minute

// Archive holds the steps of an archive run.
type Archive struct {
	Archive archive.Archive
	Ledger  *ledger.Ledger
	Zone    *time.Location
}

// ArchiveRun names a run.
type ArchiveRun struct {
	ID        string    `json:"id"`
	Scheduled bool      `json:"scheduled,omitempty"`
	Before    time.Time `json:"before,omitzero"`
	// AnnounceOnly is set by OpenArchiveRun, for the first scheduled run.
	AnnounceOnly bool `json:"announce_only,omitempty"`
}

// ArchiveOutcome counts sessions. The ledger has their ids.
type ArchiveOutcome struct {
	Moved int `json:"moved"`
	Kept  int `json:"kept"`
	// Trouble is the first thing that went wrong with a family, if anything did.
	Trouble string `json:"trouble,omitempty"`
}

// ArchiveEnd names a run that has ended.
type ArchiveEnd struct {
	ArchiveRun
	Failed bool `json:"failed,omitempty"`
}

// OpenArchiveRun decides whether the run may act.
func (a *Archive) OpenArchiveRun(ctx context.Context, run ArchiveRun) (ArchiveRun, error) {
	announced, err := a.Ledger.Mark(ctx, announcedMark)
	run.AnnounceOnly = run.Scheduled && announced == ""
	return run, err
}

// PlanArchive records what a run would do.
func (a *Archive) PlanArchive(ctx context.Context, run ArchiveRun) (ArchiveOutcome, error) {
	defer keepAlive(ctx)()
	plan, err := a.Archive.Plan(ctx, run.Before)
	if err != nil {
		return ArchiveOutcome{}, err
	}
	return ArchiveOutcome{Kept: len(plan.Kept)}, a.Ledger.SaveArchiveRun(ctx, run.ID, plan)
}

// MoveIdleSessions archives what is idle at this moment, so it is safe to repeat at any point.
func (a *Archive) MoveIdleSessions(ctx context.Context, run ArchiveRun) (ArchiveOutcome, error) {
	defer keepAlive(ctx)()
	result, err := a.Archive.Run(ctx, archive.Request{ID: run.ID, Before: run.Before})
	if ctx.Err() != nil {
		return ArchiveOutcome{}, ctx.Err()
	}
	if err = errors.Join(err, a.Ledger.SaveArchiveRun(ctx, run.ID, result)); fault.Is(err, fault.Unavailable) {
		if run.Scheduled {
			return ArchiveOutcome{}, fault.New(fault.Unavailable, "%w", err).After(archiveRetryPause)
		}
		// A person is waiting, and can try again.
		return ArchiveOutcome{}, fault.New(fault.Refused, "%w", err)
	}
	outcome := ArchiveOutcome{Moved: len(result.Archived), Kept: len(result.Kept)}
	if kept, troubled := result.Trouble(); troubled {
		outcome.Trouble = shortened(fmt.Errorf("some idle sessions stay in Hermes (%s): %s. Nothing is lost; `ngn archive run` lists them", kept.Reason, kept.Detail))
	}
	return outcome, err
}

// ComposeArchiveSummary queues the summary. If trouble is all that there is to tell, it queues
// nothing and returns no ID: the alert tells of that, and only once.
func (a *Archive) ComposeArchiveSummary(ctx context.Context, end ArchiveEnd) (DeliveryRef, error) {
	var result archive.Result
	if err := a.Ledger.LoadArchiveRun(ctx, end.ID, &result); err != nil {
		return DeliveryRef{}, err
	}
	_, troubled := result.Trouble()
	if len(result.Archived) == 0 && (end.Failed || troubled) {
		return DeliveryRef{}, nil
	}
	out := ledger.Outgoing{ID: end.ID + "-summary", Message: result.Summary(a.Zone)}
	return DeliveryRef{DeliveryID: out.ID}, a.Ledger.Atomically(ctx, func(l *ledger.Ledger) error {
		if result.DryRun {
			out.Message = result.Announcement(a.Zone)
			if err := l.SetMark(ctx, announcedMark, end.ID); err != nil {
				return err
			}
		}
		return l.QueueDelivery(ctx, out)
	})
}
