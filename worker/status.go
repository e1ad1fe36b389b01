package worker

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"go.temporal.io/api/enums/v1"

	"ngn/internal/doctor"
	"ngn/internal/fault"
	"ngn/starter"
)

func (s *Sidecar) wireStatus(context.Context) error {
	cfg := s.cfg
	state := func(name string, on bool, where, missing string) starter.Integration {
		if !on {
			where = missing
		}
		return starter.Integration{Name: name, On: on, Detail: where}
	}
	s.integrations = append(s.integrations,
		state("telegram", cfg.Telegram.On(), cfg.Telegram.Chat.String(), "set telegram.token and telegram.chat"),
		state("jira", cfg.Jira.On(), cfg.Jira.URL, "set jira.url, jira.email and jira.token"),
		state("confluence", cfg.Confluence.On(), cfg.Confluence.URL, "set up Jira, or confluence.url, confluence.email and confluence.token"),
	)
	starter.ShowStatus.Serve(s.api, func(ctx context.Context, _ starter.None) (starter.Status, error) { return s.Status(ctx) })
	starter.ShowOverview.Serve(s.api, s.overview)
	starter.PauseSchedules.Serve(s.api, s.pauseSchedules)
	hooks := &starter.Hooks{Ledger: s.ledger}
	s.sessions.Watch(hooks.Hear)
	starter.Examine.Serve(s.api, func(ctx context.Context, _ starter.None) (doctor.Running, error) { return s.examine(ctx, hooks) })
	return nil
}

// Status returns the state of the running sidecar.
func (s *Sidecar) Status(ctx context.Context) (starter.Status, error) {
	status := starter.Status{
		Instance: s.cfg.Instance, PID: os.Getpid(), StartedAt: s.startedAt, UI: s.cfg.Temporal.UIURL, Namespace: s.cfg.Temporal.Namespace,
		TaskQueue: s.client.TaskQueue(), Schedules: []starter.ScheduleStatus{}, Integrations: s.integrations, Goroutines: runtime.NumGoroutine(),
	}
	queue, err := s.client.Temporal.DescribeTaskQueue(ctx, status.TaskQueue, enums.TASK_QUEUE_TYPE_ACTIVITY)
	if err != nil {
		return status, fmt.Errorf("temporal: cannot describe the task queue: %w", err)
	}
	status.Polling = len(queue.GetPollers()) > 0
	for _, schedule := range s.schedules {
		described, err := s.client.DescribeSchedule(ctx, schedule, s.cfg.Timezone)
		if err != nil {
			return status, err
		}
		status.Schedules = append(status.Schedules, described)
	}
	return status, nil
}

// An integration that is slower than this must not hold up `ngn status`.
const healthPatience = 5 * time.Second

func (s *Sidecar) overview(ctx context.Context, _ starter.None) (o starter.Overview, err error) {
	if o.Status, err = s.Status(ctx); err != nil || !o.Polling {
		return o, err
	}
	if o.LastResults, err = s.client.LastResults(ctx, o.Schedules); err != nil {
		return o, err
	}
	if o.OpenWork, err = s.openWork(ctx); err != nil {
		return o, err
	}
	if o.WaitingChanges, err = s.waitingChanges(ctx); err != nil {
		return o, err
	}
	if o.Alerts, err = s.openAlerts(ctx); err != nil {
		return o, err
	}
	cfg := s.cfg.Reload()
	o.Health = doctor.Health(ctx, append([]doctor.Service{hermesService(cfg)}, Services(cfg)...), healthPatience)
	return o, nil
}

func (s *Sidecar) openWork(ctx context.Context) ([]starter.Item, error) {
	open, err := s.ledger.OpenWork(ctx)
	items := make([]starter.Item, len(open))
	for i, work := range open {
		items[i] = starter.Item{ID: work.ID, Title: work.Title(), State: "open", Since: work.StartedAt}
		if !work.Active() {
			items[i].State = "finishing"
		}
	}
	return items, err
}

func (s *Sidecar) waitingChanges(ctx context.Context) ([]starter.Item, error) {
	waiting, err := s.ledger.WaitingChanges(ctx)
	items := make([]starter.Item, len(waiting))
	for i, change := range waiting {
		items[i] = starter.Item{ID: change.ID, Title: change.Title, State: string(change.State), Since: change.ProposedAt}
	}
	return items, err
}

func (s *Sidecar) examine(ctx context.Context, hooks *starter.Hooks) (r doctor.Running, err error) {
	status, err := s.Status(ctx)
	if err != nil {
		return r, err
	}
	r.Polling, r.Engine = status.Polling, fmt.Sprintf("embedded, on port %d", s.cfg.Temporal.Port)
	if address := s.cfg.Temporal.Address; address != "" {
		r.Engine = fmt.Sprintf("%s, namespace %s", address, status.Namespace)
	}
	results, err := s.client.LastResults(ctx, status.Schedules)
	if err != nil {
		return r, err
	}
	for _, schedule := range status.Schedules {
		failed := results[schedule.Name] == "failed" || results[schedule.Name] == "timed out"
		r.Schedules = append(r.Schedules, doctor.Schedule{Name: schedule.Name, Paused: schedule.Paused, NextRun: schedule.NextRun, LastFailed: failed})
	}
	if r.HeardCLI, r.HeardGateway, err = hooks.Heard(ctx); err != nil {
		return r, err
	}
	if r.Alerts, err = s.openAlerts(ctx); err != nil {
		return r, err
	}
	r.Stuck, r.Examined, err = s.client.Stuck(ctx)
	return r, err
}

func (s *Sidecar) openAlerts(ctx context.Context) ([]doctor.Alert, error) {
	open, err := s.ledger.Alerts(ctx)
	alerts := []doctor.Alert{}
	for _, alert := range open {
		alerts = append(alerts, doctor.Alert{Name: alert.Name, Cause: alert.Cause, Since: alert.Since})
	}
	return alerts, err
}

func (s *Sidecar) pauseSchedules(ctx context.Context, in starter.SchedulePause) ([]starter.ScheduleStatus, error) {
	var names []string
	for _, schedule := range s.schedules {
		names = append(names, schedule.Name)
	}
	for _, name := range in.Names {
		if !slices.Contains(names, name) {
			return nil, fault.New(fault.Invalid, "there is no schedule %q; name %s", name, strings.Join(names, " or "))
		}
	}
	if len(in.Names) > 0 {
		names = in.Names
	}
	for _, name := range names {
		if err := s.client.PauseSchedule(ctx, name, in.Paused); err != nil {
			return nil, err
		}
	}
	status, err := s.Status(ctx)
	return status.Schedules, err
}
