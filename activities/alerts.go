package activities

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"ngn/internal/ledger"
	"ngn/internal/message"
	"ngn/internal/secret"
)

// Alerts tells the person once when something breaks, and once when it works again.
type Alerts struct {
	Ledger *ledger.Ledger
	Zone   *time.Location
	// NewID names a delivery, and Start starts its workflow.
	NewID func() string
	Start func(ctx context.Context, deliveryID string) error
}

// Health is the state of an integration or a routine. An empty Cause means that it works.
type Health struct {
	// Name fits the sentence "NAME is failing", such as jira or archive.
	Name string `json:"name"`
	// Cause says what failed and what to do. The model can read it in a report.
	Cause string `json:"cause,omitempty"`
}

// HealthOf returns the health that an error, or nil, stands for.
func HealthOf(name string, err error) Health {
	if err == nil {
		return Health{Name: name}
	}
	return Health{Name: name, Cause: shortened(Fault(err))}
}

// RecordHealth opens or closes an alert, and sends a message only if that changed it.
func (a *Alerts) RecordHealth(ctx context.Context, health Health) error {
	id := a.NewID()
	var notice *message.Message
	err := a.Ledger.Atomically(ctx, func(l *ledger.Ledger) (err error) {
		if health.Cause == "" {
			notice, err = a.closeAlert(ctx, l, health.Name)
		} else {
			notice, err = openAlert(ctx, l, ledger.Alert{Name: health.Name, Cause: secret.Mask(health.Cause), Since: time.Now(), DeliveryID: id})
		}
		if err != nil || notice == nil {
			return err
		}
		return l.QueueDelivery(ctx, ledger.Outgoing{ID: id, Message: notice})
	})
	if err != nil || notice == nil {
		return err
	}
	if err := a.Start(ctx, id); err != nil {
		slog.Warn("an alert waits for the next sweep", "error", err)
	}
	return nil
}

func openAlert(ctx context.Context, l *ledger.Ledger, alert ledger.Alert) (*message.Message, error) {
	opened, err := l.OpenAlert(ctx, alert)
	if !opened {
		return nil, err
	}
	slog.Warn(alert.Name+" is failing", "cause", alert.Cause)
	// Telegram cannot carry the news of its own failure; that of its recovery tells of both.
	if alert.Name == TelegramAlert {
		return nil, err
	}
	return message.New("ngn: " + alert.Name + " is failing").Item(message.Text(causeOf(alert))), err
}

func (a *Alerts) closeAlert(ctx context.Context, l *ledger.Ledger, name string) (*message.Message, error) {
	alert, closed, err := l.CloseAlert(ctx, name)
	if !closed {
		return nil, err
	}
	slog.Info(name + " works again")
	notice := message.New("ngn: " + name + " works again").
		Item(message.Textf("It had been failing since %s. The cause was: %s", alert.Since.In(a.Zone).Format("Mon 2 Jan 15:04"), causeOf(alert)))
	// An alert that is still on its way could arrive after this.
	return notice, l.WithdrawDelivery(ctx, alert.DeliveryID)
}

func causeOf(alert ledger.Alert) string { return strings.TrimPrefix(alert.Cause, alert.Name+": ") }
