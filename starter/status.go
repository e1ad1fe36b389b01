package starter

import (
	"time"

	"ngn/internal/doctor"
)

const (
	// ShowStatus answers once ngn is up. It calls nothing but Temporal.
	ShowStatus Route[None, Status] = "/v1/status"
	// ShowOverview also tries each integration.
	ShowOverview Route[None, Overview] = "/v1/overview"
	// Examine looks at every running workflow.
	Examine Route[None, doctor.Running] = "/v1/examine"
	// PauseSchedules pauses or resumes, and answers with the schedules as they then are.
	PauseSchedules Route[SchedulePause, []ScheduleStatus] = "/v1/schedules/pause"
)

// Status is the state of a running ngn.
type Status struct {
	Instance   string    `json:"instance"`
	PID        int       `json:"pid"`
	StartedAt  time.Time `json:"started_at"`
	Goroutines int       `json:"goroutines"`
	// UI is the Web UI's address, or empty when it is not known.
	UI        string `json:"ui"`
	Namespace string `json:"namespace"`
	TaskQueue string `json:"task_queue"`
	// Polling says that Temporal has seen the worker ask for tasks.
	Polling      bool             `json:"polling"`
	Schedules    []ScheduleStatus `json:"schedules"`
	Integrations []Integration    `json:"integrations"`
}

// Integration says whether an outside system is configured.
type Integration struct {
	Name string `json:"name"`
	On   bool   `json:"on"`
	// Detail is where it is, or what to set to turn it on.
	Detail string `json:"detail"`
}

// Overview is all that `ngn status` shows.
type Overview struct {
	Status
	OpenWork       []Item `json:"open_work"`
	WaitingChanges []Item `json:"waiting_changes"`
	// LastResults maps a schedule's name to the state of its last run, such as completed or failed.
	LastResults map[string]string `json:"last_results"`
	Health      []doctor.Check    `json:"health"`
	// Alerts are the faults that the routines have met and not yet seen mended.
	Alerts []doctor.Alert `json:"alerts"`
}

// Item is a piece of work or a change, in one line. Its ID is also its workflow's.
type Item struct {
	ID    string    `json:"id"`
	Title string    `json:"title"`
	State string    `json:"state"`
	Since time.Time `json:"since"`
}

// SchedulePause pauses the named schedules, or all if none is named; or resumes them.
type SchedulePause struct {
	Names  []string `json:"names"`
	Paused bool     `json:"paused"`
}
