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
	s.api.OnSweep(s.sweepAlerts)
	return nil
}

func (s *Sidecar) bots() (bots activities.Bots) {
	cfg := s.cfg.Reload()
	if !cfg.Telegram.On() {
		// A file that is being edited must not end the messages that wait for its new token.
		cfg = s.cfg
	}
	bot, _, to := Telegram(cfg)
	if bots.To = to; cfg.Telegram.On() {
		bots.Hermes = telegram.New(bot)
	}
	// Only the bot that ngn started with is polled, so the buttons of any other would be dead.
	if _, approvalBot, _ := Telegram(s.cfg); s.cfg.Telegram.On() && approvalBot.Token != "" {
		bots.Second = telegram.New(approvalBot)
	}
	return bots
}

func (s *Sidecar) sweepDeliveries(ctx context.Context, _ bool) error {
	pending, err := s.ledger.PendingDeliveries(ctx)
	for _, id := range pending {
		err = errors.Join(err, s.client.Deliver(ctx, id))
	}
	return err
}
