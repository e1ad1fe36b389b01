package starter

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/robfig/cron/v3"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"

	"ngn/internal/config"
)

// Schedule runs a workflow at set times.
type Schedule struct {
	// Name is "report" or "archive".
	Name     string
	When     config.Schedule
	Workflow string
	Summary  string
	Input    any
}

// ScheduleStatus is a schedule as Temporal has it.
type ScheduleStatus struct {
	Name    string    `json:"name"`
	ID      string    `json:"id"`
	Cron    string    `json:"cron"`
	Paused  bool      `json:"paused"`
	NextRun time.Time `json:"next_run"`
	LastRun time.Time `json:"last_run,omitzero"`
	// LastWorkflow is the ID of the workflow that LastRun started.
	LastWorkflow string `json:"last_workflow,omitempty"`
}

// ScheduleHandle returns Temporal's handle on one of this instance's schedules.
func (c *Client) ScheduleHandle(ctx context.Context, name string) client.ScheduleHandle {
	return c.Temporal.ScheduleClient().GetHandle(ctx, c.ID(name))
}

// ApplySchedule creates the schedule or brings its times up to date. A pause stays as it is.
func (c *Client) ApplySchedule(ctx context.Context, s Schedule, zone *time.Location) error {
	spec := specOf(s.When.Times, zone)
	action := &client.ScheduleWorkflowAction{
		ID: c.ID(s.Name), Workflow: s.Workflow, Args: []any{s.Input}, TaskQueue: c.TaskQueue(), StaticSummary: s.Summary,
	}
	_, err := c.Temporal.ScheduleClient().Create(ctx, client.ScheduleOptions{ID: c.ID(s.Name), Spec: spec, Action: action})
	if errors.Is(err, temporal.ErrScheduleAlreadyRunning) {
		err = patiently(ctx, func() error { return c.updateSchedule(ctx, s.Name, spec, action) })
	}
	if err != nil {
		return fmt.Errorf("temporal: cannot set the %s schedule: %w", s.Name, err)
	}
	return nil
}

// patiently repeats a call to a schedule that times out. Temporal answers from the schedule's own
// workflow, which after a crash can be stalled for as long as the SDK lets one call take.
func patiently(ctx context.Context, call func() error) error {
	const tries = 4
	for try := 1; ; try++ {
		err := call()
		_, late := errors.AsType[*serviceerror.DeadlineExceeded](err)
		if late = late || errors.Is(err, context.DeadlineExceeded); !late || try == tries || ctx.Err() != nil {
			return err
		}
	}
}

// updateSchedule leaves an unchanged schedule alone: Temporal drops the runs missed before an update.
func (c *Client) updateSchedule(ctx context.Context, name string, spec client.ScheduleSpec, action client.ScheduleAction) error {
	return c.ScheduleHandle(ctx, name).Update(ctx, client.ScheduleUpdateOptions{
		DoUpdate: func(in client.ScheduleUpdateInput) (*client.ScheduleUpdate, error) {
			schedule := in.Description.Schedule
			if fingerprint(*schedule.Spec) == fingerprint(spec) {
				return nil, temporal.ErrSkipScheduleUpdate
			}
			schedule.Spec, schedule.Action = &spec, action
			return &client.ScheduleUpdate{Schedule: &schedule}, nil
		},
	})
}

func fingerprint(spec client.ScheduleSpec) string {
	return fmt.Sprint(spec.Calendars, spec.Intervals, spec.TimeZoneName)
}

// DescribeSchedule returns the schedule's state, with its times in the zone.
func (c *Client) DescribeSchedule(ctx context.Context, s Schedule, zone *time.Location) (ScheduleStatus, error) {
	var described *client.ScheduleDescription
	err := patiently(ctx, func() (err error) {
		described, err = c.ScheduleHandle(ctx, s.Name).Describe(ctx)
		return err
	})
	if err != nil {
		return ScheduleStatus{}, fmt.Errorf("temporal: cannot read the %s schedule: %w", s.Name, err)
	}
	status := ScheduleStatus{Name: s.Name, ID: c.ID(s.Name), Cron: s.When.Line, Paused: described.Schedule.State.Paused}
	if next := described.Info.NextActionTimes; len(next) > 0 {
		status.NextRun = next[0].In(zone)
	}
	for _, recent := range described.Info.RecentActions {
		if status.LastRun = recent.ActualTime.In(zone); recent.StartWorkflowResult != nil {
			status.LastWorkflow = recent.StartWorkflowResult.WorkflowID
		}
	}
	return status, nil
}

// specOf translates the parsed line, because Temporal's own reading differs from cron's: given both
// a day of the month and a weekday, it wants both where cron wants either.
func specOf(times cron.Schedule, zone *time.Location) client.ScheduleSpec {
	spec := client.ScheduleSpec{TimeZoneName: zone.String()}
	switch t := times.(type) {
	case cron.ConstantDelaySchedule:
		spec.Intervals = []client.ScheduleIntervalSpec{{Every: t.Delay}}
	case *cron.SpecSchedule:
		const star, all = 1 << 63, ^uint64(0)
		on := func(days, weekdays uint64) client.ScheduleCalendarSpec {
			return client.ScheduleCalendarSpec{
				Second: ranges(1, 0, 0), Minute: ranges(t.Minute, 0, 59), Hour: ranges(t.Hour, 0, 23),
				DayOfMonth: ranges(days, 1, 31), Month: ranges(t.Month, 1, 12), DayOfWeek: ranges(weekdays, 0, 6),
			}
		}
		spec.Calendars = []client.ScheduleCalendarSpec{on(t.Dom, t.Dow)}
		if (t.Dom|t.Dow)&star == 0 {
			spec.Calendars = []client.ScheduleCalendarSpec{on(t.Dom, all), on(all, t.Dow)}
		}
	}
	return spec
}

// ranges turns the runs of set bits between low and high into ranges.
func ranges(bits uint64, low, high int) []client.ScheduleRange {
	var found []client.ScheduleRange
	for n := low; n <= high; n++ {
		switch last := len(found) - 1; {
		case bits&(1<<n) == 0:
		case last >= 0 && found[last].End == n-1:
			found[last].End = n
		default:
			found = append(found, client.ScheduleRange{Start: n, End: n, Step: 1})
		}
	}
	return found
}
