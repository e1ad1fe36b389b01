// Package worker wires the settings to adapters, activities, workflows and routes, and starts and
// stops them. It is given a Temporal address, and does not know whether the engine is embedded.
package worker

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"ngn/activities"
	"ngn/internal/config"
	"ngn/internal/hermes"
	"ngn/internal/hindsight"
	"ngn/internal/ledger"
	"ngn/starter"
	"ngn/workflows"
)

// Sidecar is a running worker, with its ledger, schedules and socket.
type Sidecar struct {
	cfg    *config.Config
	hermes hermes.Install
	// memory is nil without Hindsight.
	memory   *hindsight.Client
	ledger   *ledger.Ledger
	client   *starter.Client
	worker   worker.Worker
	api      *starter.API
	sessions *starter.Sessions

	schedules    []starter.Schedule
	integrations []starter.Integration
	loops        []func(context.Context)
	startedAt    time.Time
	stops        []func()
}

// Start brings everything up. The caller holds the home's lock, and closes the ledger after Stop.
func Start(ctx context.Context, cfg *config.Config, l *ledger.Ledger) (*Sidecar, error) {
	s := &Sidecar{cfg: cfg, hermes: Hermes(cfg), ledger: l, api: starter.NewAPI(), startedAt: time.Now()}
	for _, step := range []func(context.Context) error{
		s.connect,
		s.wireHindsight, s.wireSession, s.wireDelivery, s.wireChanges, s.wireReport, s.wireArchive, s.wireStatus,
		s.poll, s.applySchedules, s.listen,
	} {
		if err := step(ctx); err != nil {
			s.Stop()
			return nil, err
		}
	}
	return s, nil
}

// Stop undoes Start, last step first. Activities under way are cancelled and run again at the next start.
func (s *Sidecar) Stop() {
	for _, stop := range slices.Backward(s.stops) {
		stop()
	}
}

func (s *Sidecar) connect(ctx context.Context) error {
	temporal, err := Dial(ctx, s.cfg)
	if err != nil {
		return err
	}
	s.stops = append(s.stops, temporal.Close)
	s.client = &starter.Client{Temporal: temporal, Instance: s.cfg.Instance}
	// The cache would otherwise keep ten thousand workflows in memory.
	worker.SetStickyWorkflowCacheSize(512)
	s.worker = worker.New(temporal, s.client.TaskQueue(), worker.Options{
		Interceptors:      []interceptor.WorkerInterceptor{activities.Interceptor()},
		WorkerStopTimeout: 2 * time.Second,
		// The default pollers can both be left on the sticky queue, while a new workflow waits.
		WorkflowTaskPollerBehavior: worker.NewPollerBehaviorAutoscaling(worker.PollerBehaviorAutoscalingOptions{
			InitialNumberOfPollers: 2, MinimumNumberOfPollers: 2, MaximumNumberOfPollers: 4,
		}),
		// Many activities start a Python process.
		MaxConcurrentActivityExecutionSize: 32,
		// A laptop under load can stall a workflow task for longer than the default second.
		DeadlockDetectionTimeout: 10 * time.Second,
		// After a restart, a task waits this long for the worker that is gone.
		StickyScheduleToStartTimeout: time.Second,
	})
	for name, definition := range workflows.Definitions() {
		s.worker.RegisterWorkflowWithOptions(definition, workflow.RegisterOptions{Name: name})
	}
	return nil
}

// loop runs a function from when ngn is up until it stops.
func (s *Sidecar) loop(run func(context.Context)) { s.loops = append(s.loops, run) }

func (s *Sidecar) poll(context.Context) error {
	if err := s.worker.Start(); err != nil {
		return fmt.Errorf("temporal: the worker cannot start: %w", err)
	}
	s.stops = append(s.stops, s.worker.Stop)
	return nil
}

func (s *Sidecar) applySchedules(ctx context.Context) error {
	for _, schedule := range s.schedules {
		if err := s.client.ApplySchedule(ctx, schedule, s.cfg.Timezone); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sidecar) listen(ctx context.Context) error {
	if err := s.api.Listen(s.cfg.Socket()); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	for _, run := range s.loops {
		running.Go(func() { run(ctx) })
	}
	s.stops = append(s.stops, s.api.Close, running.Wait, cancel)
	return nil
}
