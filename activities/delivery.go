package activities

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"ngn/internal/fault"
	"ngn/internal/heartbeat"
	"ngn/internal/ledger"
	"ngn/internal/telegram"
)

// The alerts that a delivery can raise.
const (
	TelegramAlert  = "telegram"
	SecondBotAlert = "the approval bot"
	HeartbeatAlert = "heartbeat"
)

// A shorter outage is no news to anyone.
const outageAfter = 10 * time.Minute

// Courier holds the steps of a delivery.
type Courier struct {
	Ledger *ledger.Ledger
	Alerts *Alerts
	// Bots is asked at each try, so that a replaced token needs no restart.
	Bots         func() Bots
	HeartbeatURL string

	// unrecorded maps a DeliveryPart to Telegram's id for it until the ledger has that, so that a
	// failing ledger cannot make a confirmed part go out again.
	unrecorded sync.Map
}

// Bots are the senders, and the chat that they write to.
type Bots struct {
	// Hermes is nil without Telegram, and Second without an approval bot.
	Hermes, Second *telegram.Bot
	To             telegram.Target
}

// DeliveryRef names a message that is queued in the ledger.
type DeliveryRef struct {
	DeliveryID string `json:"delivery_id"`
}

// DeliveryPart names one part of a message, counted from zero.
type DeliveryPart struct {
	DeliveryID string `json:"delivery_id"`
	Part       int    `json:"part"`
}

// DeliveryFailure says why a message is given up.
type DeliveryFailure struct {
	DeliveryID string `json:"delivery_id"`
	Cause      string `json:"cause"`
}

// DeliveryStatus is what a delivery workflow needs to know of its message.
type DeliveryStatus struct {
	State        ledger.DeliveryState `json:"state"`
	Parts        int                  `json:"parts"`
	Confirmed    int                  `json:"confirmed"`
	HeartbeatDue bool                 `json:"heartbeat_due,omitempty"`
}

// ReadDelivery returns how far the message has got.
func (c *Courier) ReadDelivery(ctx context.Context, in DeliveryRef) (DeliveryStatus, error) {
	d, err := c.Ledger.Delivery(ctx, in.DeliveryID)
	return c.status(d), err
}

// SendPart sends a part unless Telegram has confirmed it.
func (c *Courier) SendPart(ctx context.Context, in DeliveryPart) (DeliveryStatus, error) {
	defer keepAlive(ctx)()
	d, err := c.Ledger.Delivery(ctx, in.DeliveryID)
	if err != nil || d.State != ledger.DeliveryPending || in.Part != len(d.MessageIDs) {
		return c.status(d), err
	}
	bots := c.Bots()
	if bots.Hermes == nil {
		return c.update(ctx, d.ID, func(d *ledger.Delivery) { d.End(ledger.DeliveryNotConfigured, "") })
	}
	known, _ := c.unrecorded.Load(in)
	messageID, confirmed := known.(int)
	if !confirmed {
		if messageID, err = c.send(ctx, bots, d, in.Part); err != nil {
			return DeliveryStatus{}, c.noteFailure(ctx, d, err)
		}
		c.unrecorded.Store(in, messageID)
	}
	// The confirmation is recorded even while ngn is stopping.
	status, err := c.update(context.WithoutCancel(ctx), d.ID, func(d *ledger.Delivery) { d.Confirm(in.Part, messageID) })
	if err != nil {
		return status, err
	}
	c.unrecorded.Delete(in)
	return status, c.Alerts.RecordHealth(ctx, Health{Name: TelegramAlert})
}

func (c *Courier) send(ctx context.Context, bots Bots, d ledger.Delivery, n int) (messageID int, err error) {
	part := *d.Parts[n]
	if d.SecondBot && bots.Second != nil {
		receipt, err := bots.Second.Send(ctx, bots.To, &part)
		if err != nil && !refused(err) {
			return 0, err
		}
		if unnoted := c.Alerts.RecordHealth(ctx, HealthOf(SecondBotAlert, err)); unnoted != nil {
			slog.Warn("the approval bot's health was not recorded", "error", unnoted)
		}
		if err == nil {
			return receipt.MessageID, nil
		}
	}
	// Taps on this bot's buttons would go to Hermes.
	part.Buttons = nil
	receipt, err := bots.Hermes.Send(ctx, bots.To, &part)
	if err == nil && receipt.To != bots.To {
		slog.Warn("the Telegram group has a new id; put it in telegram.chat", "chat", receipt.To.String())
	}
	return receipt.MessageID, err
}

// noteFailure records why a try failed, and returns the error that decides whether there is another.
func (c *Courier) noteFailure(ctx context.Context, d ledger.Delivery, failure error) error {
	_, err := c.update(ctx, d.ID, func(d *ledger.Delivery) { d.Problem = shortened(failure) })
	if refused(failure) || time.Since(d.QueuedAt) > outageAfter && fault.RetryAfter(failure) == 0 {
		err = errors.Join(err, c.Alerts.RecordHealth(ctx, HealthOf(TelegramAlert, failure)))
	}
	if fault.Is(failure, fault.Unknown) {
		// A part that arrives twice is better than one that never does, and parts are numbered.
		failure = fault.New(fault.Unavailable, "%w", failure)
	}
	return errors.Join(failure, err)
}

func refused(err error) bool {
	return fault.Is(err, fault.Refused) || fault.Is(err, fault.Unauthorized)
}

// FailDelivery gives the message up.
func (c *Courier) FailDelivery(ctx context.Context, in DeliveryFailure) (DeliveryStatus, error) {
	return c.update(ctx, in.DeliveryID, func(d *ledger.Delivery) { d.End(ledger.DeliveryFailed, in.Cause) })
}

// PingHeartbeat tells the monitor that a report has arrived.
func (c *Courier) PingHeartbeat(ctx context.Context, in DeliveryRef) error {
	status, err := c.ReadDelivery(ctx, in)
	if err != nil || !status.HeartbeatDue {
		return err
	}
	if err := heartbeat.Ping(ctx, c.HeartbeatURL); err != nil {
		return err
	}
	_, err = c.update(ctx, in.DeliveryID, func(d *ledger.Delivery) { d.HeartbeatDue = false })
	return err
}

func (c *Courier) update(ctx context.Context, id string, change func(*ledger.Delivery)) (DeliveryStatus, error) {
	d, err := c.Ledger.UpdateDelivery(ctx, id, change)
	return c.status(d), err
}

func (c *Courier) status(d ledger.Delivery) DeliveryStatus {
	return DeliveryStatus{
		State: d.State, Parts: len(d.Parts), Confirmed: len(d.MessageIDs),
		HeartbeatDue: d.HeartbeatDue && d.State == ledger.DeliveryDone && c.HeartbeatURL != "",
	}
}
