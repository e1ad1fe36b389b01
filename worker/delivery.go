package worker

import (
	"context"
	"errors"

	"ngn/activities"
	"ngn/internal/config"
	"ngn/internal/telegram"
)

// Telegram returns the options of Hermes's bot and of the approval bot, and the chat that both write to.
func Telegram(cfg *config.Config) (bot, approvalBot telegram.Options, to telegram.Target) {
	t := cfg.Telegram
	bot = telegram.Options{Token: t.Token, APIURL: t.APIURL, Proxy: t.Proxy}
	approvalBot = telegram.Options{Token: t.ApprovalToken, APIURL: t.APIURL, Proxy: t.Proxy, Setting: "telegram.approval_token"}
	return bot, approvalBot, telegram.Target{Chat: t.Chat.ID, Thread: t.Chat.Thread}
}

func (s *Sidecar) wireDelivery(context.Context) error {
	courier := &activities.Courier{Ledger: s.ledger, Alerts: s.alerts(), Bots: s.bots, HeartbeatURL: s.cfg.Report.HeartbeatURL}
	s.worker.RegisterActivity(courier)
	s.worker.RegisterActivity(courier.Alerts)
	s.api.OnSweep(s.sweepDeliveries)
	s.api.OnSweep(s.sweepSchedules)
	return nil
}

func (s *Sidecar) bots() activities.Bots {
	cfg := s.cfg.Reload()
	bot, approvalBot, to := Telegram(cfg)
	bots := activities.Bots{To: to}
	if cfg.Telegram.On() {
		bots.Hermes = telegram.New(bot)
	}
	if approvalBot.Token != "" {
		bots.Second = telegram.New(approvalBot)
	}
	return bots
}

func (s *Sidecar) alerts() *activities.Alerts {
	return &activities.Alerts{
		Ledger: s.ledger, Zone: s.cfg.Timezone, Start: s.client.Deliver,
		NewID: func() string { return s.client.NewID("alert") },
	}
}

func (s *Sidecar) sweepDeliveries(ctx context.Context, _ bool) error {
	pending, err := s.ledger.PendingDeliveries(ctx)
	for _, id := range pending {
		err = errors.Join(err, s.client.Deliver(ctx, id))
	}
	return err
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
