package worker

import (
	"context"
	"errors"

	"ngn/activities"
	"ngn/internal/ledger"
)

func (s *Sidecar) alerts() *activities.Alerts {
	return &activities.Alerts{
		Ledger: s.ledger, Zone: s.cfg.Timezone, Start: s.client.Deliver,
		NewID: func() string { return s.client.NewID("alert") },
	}
}

// sweepSchedules alerts for each scheduled run that failed, even one that was terminated and so
// could not say so itself. The routine closes the alert when it next succeeds.
func (s *Sidecar) sweepSchedules(ctx context.Context, _ bool) (err error) {
	for _, schedule := range s.schedules {
		err = errors.Join(err, s.alertForLastRun(ctx, schedule.Name))
	}
	return err
}

func (s *Sidecar) alertForLastRun(ctx context.Context, name string) error {
	run, err := s.client.FailedRun(ctx, name)
	if err != nil || run.ID == "" {
		return err
	}
	mark := "alerted:" + name
	if alerted, err := s.ledger.Mark(ctx, mark); err != nil || alerted == run.ID {
		return err
	}
	if err := s.alerts().RecordHealth(ctx, activities.Health{Name: name, Cause: run.Cause}); err != nil {
		return err
	}
	return s.ledger.SetMark(ctx, mark, run.ID)
}

// sweepAlerts ends the alerts that no later success would, as every report would repeat them for ever.
func (s *Sidecar) sweepAlerts(ctx context.Context, full bool) error {
	if !full {
		return nil
	}
	cfg := s.cfg
	off := map[string]bool{
		"jira":                    !cfg.Jira.On(),
		"confluence":              !cfg.Confluence.On(),
		"hindsight":               s.memory == nil,
		activities.TelegramAlert:  !cfg.Telegram.On(),
		activities.SecondBotAlert: cfg.Telegram.ApprovalToken == "",
		activities.HeartbeatAlert: cfg.Report.HeartbeatURL == "",
	}
	open, err := s.ledger.Alerts(ctx)
	for _, alert := range open {
		switch {
		case off[alert.Name]:
			err = errors.Join(err, s.dropAlert(ctx, alert))
		case alert.Name == "confluence":
			err = errors.Join(err, s.recheckConfluence(ctx))
		}
	}
	return err
}

// dropAlert sends no message: what has been switched off does not work again.
func (s *Sidecar) dropAlert(ctx context.Context, alert ledger.Alert) error {
	if err := s.ledger.WithdrawDelivery(ctx, alert.DeliveryID); err != nil {
		return err
	}
	_, _, err := s.ledger.CloseAlert(ctx, alert.Name)
	return err
}

// recheckConfluence tries the token once no change is held, as none is then left to try it. The
// daily report does the same for Jira.
func (s *Sidecar) recheckConfluence(ctx context.Context) error {
	if held, err := activities.WritesHeld(ctx, s.ledger, "confluence"); held || err != nil {
		return err
	}
	_, failure := tryConfluence(ctx, s.cfg)
	return s.alerts().RecordHealth(ctx, activities.HealthOf("confluence", failure))
}
