package ledger

import (
	"context"
	"database/sql"
	"time"
)

// Alert is something that is broken now.
type Alert struct {
	// Name is an integration, such as jira, or a routine, such as archive.
	Name string `json:"name"`
	// Cause is the latest failure, and Since the time of the first.
	Cause string    `json:"cause"`
	Since time.Time `json:"since"`
	// DeliveryID is the message that tells the person.
	DeliveryID string `json:"-"`
}

func scanAlert(rows *sql.Rows) (a Alert, err error) {
	err = rows.Scan(&a.Name, &a.Cause, asTime{&a.Since}, &a.DeliveryID)
	return a, err
}

// OpenAlert records an alert and reports whether it is new. One that is open only takes the cause.
func (l *Ledger) OpenAlert(ctx context.Context, a Alert) (opened bool, err error) {
	added, err := l.exec(ctx, `INSERT INTO alerts (name, cause, since, delivery_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		a.Name, a.Cause, a.Since, a.DeliveryID)
	if err == nil && added == 0 {
		_, err = l.exec(ctx, `UPDATE alerts SET cause = $2 WHERE name = $1 AND cause <> $2`, a.Name, a.Cause)
	}
	return added > 0, err
}

// CloseAlert removes an alert and returns it, if it was open.
func (l *Ledger) CloseAlert(ctx context.Context, name string) (a Alert, closed bool, err error) {
	return first(list(ctx, l, scanAlert, `DELETE FROM alerts WHERE name = $1 RETURNING name, cause, since, delivery_id`, name))
}

// Alerts returns the open alerts, oldest first.
func (l *Ledger) Alerts(ctx context.Context) ([]Alert, error) {
	return list(ctx, l, scanAlert, `SELECT name, cause, since, delivery_id FROM alerts ORDER BY since, name`)
}
