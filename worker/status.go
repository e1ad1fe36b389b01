package worker

import (
	"context"
	"fmt"
	"os"

	"go.temporal.io/api/enums/v1"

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
	return nil
}

// Status returns the state of the running sidecar.
func (s *Sidecar) Status(ctx context.Context) (starter.Status, error) {
	status := starter.Status{
		Instance: s.cfg.Instance, PID: os.Getpid(), StartedAt: s.startedAt, UI: s.cfg.Temporal.UIURL, Namespace: s.cfg.Temporal.Namespace,
		TaskQueue: s.client.TaskQueue(), Schedules: []starter.ScheduleStatus{}, Integrations: s.integrations,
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
