package ledger

import (
	"context"
	"database/sql"
	"time"

	"ngn/internal/fault"
	"ngn/internal/message"
)

// DeliveryState is how far a message has got. Only a pending delivery changes.
type DeliveryState string

// The states of a delivery.
const (
	DeliveryPending DeliveryState = "pending"
	// DeliveryDone means that Telegram returned a message id for every part.
	DeliveryDone   DeliveryState = "delivered"
	DeliveryFailed DeliveryState = "failed"
	// DeliveryNotConfigured means that there was no Telegram to send to.
	DeliveryNotConfigured DeliveryState = "not_configured"
	// DeliveryWithdrawn means that the message went out of date before it could be sent.
	DeliveryWithdrawn DeliveryState = "withdrawn"
)

// Outgoing is a message to send to the person.
type Outgoing struct {
	// ID becomes the ID of its workflow, so it must carry the instance.
	ID      string
	Message *message.Message
	// SecondBot sends it as the approval bot, the only one whose buttons ngn hears. If there is
	// none, or Telegram refuses it, Hermes's bot sends the message without its buttons.
	SecondBot bool
	// Heartbeat has the heartbeat URL pinged once the message is delivered.
	Heartbeat bool
}

// Delivery is a message on its way.
type Delivery struct {
	ID       string        `json:"id"`
	State    DeliveryState `json:"state"`
	QueuedAt time.Time     `json:"queued_at"`
	// Parts are split once, so that the confirmed ones stay the same parts in any later release.
	Parts []*message.Message `json:"parts"`
	// MessageIDs are Telegram's ids for the parts confirmed so far, which are the first ones.
	MessageIDs  []int     `json:"message_ids,omitempty"`
	DeliveredAt time.Time `json:"delivered_at,omitzero"`
	// Problem is why the last try failed.
	Problem      string `json:"problem,omitempty"`
	SecondBot    bool   `json:"second_bot,omitempty"`
	HeartbeatDue bool   `json:"heartbeat_due,omitempty"`
}

// QueueDelivery records a message, unless its ID is already taken. A sweep sends it within a
// minute if nothing starts its workflow sooner.
func (l *Ledger) QueueDelivery(ctx context.Context, out Outgoing) error {
	d := Delivery{
		ID: out.ID, State: DeliveryPending, QueuedAt: time.Now(), Parts: out.Message.Split(),
		SecondBot: out.SecondBot, HeartbeatDue: out.Heartbeat,
	}
	if len(d.Parts) == 0 {
		return fault.New(fault.Invalid, "ledger: the message of delivery %s is blank", d.ID)
	}
	_, err := l.exec(ctx, `INSERT INTO deliveries (id, queued_at, state, record) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		d.ID, d.QueuedAt, d.State, asJSON{d})
	return err
}

// Delivery returns a delivery by its ID.
func (l *Ledger) Delivery(ctx context.Context, id string) (Delivery, error) {
	scan := func(rows *sql.Rows) (d Delivery, err error) {
		err = rows.Scan(asJSON{&d})
		return d, err
	}
	d, found, err := first(list(ctx, l, scan, `SELECT record FROM deliveries WHERE id = $1`, id))
	if err == nil && !found {
		err = fault.New(fault.NotFound, "there is no delivery %.80q", id)
	}
	return d, err
}

// UpdateDelivery lets change edit the delivery while nobody else can, and returns the result.
func (l *Ledger) UpdateDelivery(ctx context.Context, id string, change func(*Delivery)) (d Delivery, err error) {
	err = l.Atomically(ctx, func(l *Ledger) error {
		// This takes the row's lock on PostgreSQL; SQLite has no FOR UPDATE.
		if _, err := l.exec(ctx, `UPDATE deliveries SET state = state WHERE id = $1`, id); err != nil {
			return err
		}
		if d, err = l.Delivery(ctx, id); err != nil {
			return err
		}
		change(&d)
		_, err := l.exec(ctx, `UPDATE deliveries SET state = $2, record = $3 WHERE id = $1`, id, d.State, asJSON{d})
		return err
	})
	return d, err
}

// WithdrawDelivery stops a message from being sent, if it exists and is still pending.
func (l *Ledger) WithdrawDelivery(ctx context.Context, id string) error {
	_, err := l.UpdateDelivery(ctx, id, func(d *Delivery) { d.End(DeliveryWithdrawn, d.Problem) })
	if fault.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

// PendingDeliveries returns the IDs of the messages still to be sent, oldest first.
func (l *Ledger) PendingDeliveries(ctx context.Context) ([]string, error) {
	return list(ctx, l, scanString, `SELECT id FROM deliveries WHERE state = $1 ORDER BY queued_at, id`, DeliveryPending)
}

// Confirm records Telegram's id for a part, counted from zero, unless it has one.
func (d *Delivery) Confirm(part, messageID int) {
	if part != len(d.MessageIDs) {
		return
	}
	d.MessageIDs, d.Problem = append(d.MessageIDs, messageID), ""
	if len(d.MessageIDs) == len(d.Parts) {
		d.State, d.DeliveredAt = DeliveryDone, time.Now()
	}
}

// End gives a pending delivery up.
func (d *Delivery) End(state DeliveryState, problem string) {
	if d.State == DeliveryPending {
		d.State, d.Problem = state, problem
	}
}
