package starter

import "time"

// ShowStatus answers once ngn is up.
const ShowStatus Route[None, Status] = "/v1/status"

// Status is the state of a running ngn.
type Status struct {
	Instance  string    `json:"instance"`
	PID       int       `json:"pid"`
	StartedAt time.Time `json:"started_at"`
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
