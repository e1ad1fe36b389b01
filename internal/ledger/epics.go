package ledger

import (
	"context"
	"database/sql"
	"time"
)

// EpicList is a project's open epics at one time.
type EpicList struct {
	Site      string    `json:"site"`
	Project   string    `json:"project"`
	FetchedAt time.Time `json:"fetched_at"`
	Epics     []Epic    `json:"epics"`
	// More says that the project has open epics beyond these.
	More bool `json:"more,omitempty"`
}

// Epic is a ticket that can be a new ticket's parent.
type Epic struct {
	Key     string `json:"key"`
	Summary string `json:"summary"`
	Status  string `json:"status"`
}

func scanEpicList(rows *sql.Rows) (epics EpicList, err error) {
	err = rows.Scan(asJSON{&epics})
	return epics, err
}

// Epics returns the copy of a project's epics.
func (l *Ledger) Epics(ctx context.Context, site, project string) (epics EpicList, found bool, err error) {
	return first(list(ctx, l, scanEpicList, `SELECT list FROM epics WHERE site = $1 AND project = $2`, site, project))
}

// SetEpics replaces the copy of a project's epics. retainDue says that Hindsight lacks it.
func (l *Ledger) SetEpics(ctx context.Context, epics EpicList, retainDue bool) error {
	_, err := l.exec(ctx, `
		INSERT INTO epics (site, project, list, retain_due) VALUES ($1, $2, $3, $4)
		ON CONFLICT (site, project) DO UPDATE SET list = excluded.list, retain_due = excluded.retain_due`,
		epics.Site, epics.Project, asJSON{epics}, retainDue)
	return err
}

// UnretainedEpics returns the lists that Hindsight lacks.
func (l *Ledger) UnretainedEpics(ctx context.Context) ([]EpicList, error) {
	return list(ctx, l, scanEpicList, `SELECT list FROM epics WHERE retain_due ORDER BY site, project`)
}

// EpicsRetained records that Hindsight has the list, unless a newer one has replaced it meanwhile.
func (l *Ledger) EpicsRetained(ctx context.Context, epics EpicList) error {
	_, err := l.exec(ctx, `UPDATE epics SET retain_due = FALSE WHERE site = $1 AND project = $2 AND list = $3`, epics.Site, epics.Project, asJSON{epics})
	return err
}

const lastProject = "jira.last_project"

// LastProject returns the project in which ngn last created a ticket, or "". It is only ever a suggestion.
func (l *Ledger) LastProject(ctx context.Context) (string, error) { return l.Mark(ctx, lastProject) }

// SetLastProject records that ngn has created a ticket in the project.
func (l *Ledger) SetLastProject(ctx context.Context, project string) error {
	return l.SetMark(ctx, lastProject, project)
}
