package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
	"ngn/internal/testrig/stack"
	"ngn/starter"
)

func TestAPauseOutlastsARestartAndResumeEndsIt(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{NoHermes: true})
	paused := func(schedules []starter.ScheduleStatus) (names []string) {
		for _, schedule := range schedules {
			if schedule.Paused {
				names = append(names, schedule.Name)
			}
		}
		return names
	}
	overview := func() starter.Overview {
		o, err := starter.ShowOverview.Call(t.Context(), s.Socket(), starter.None{})
		require.NoError(t, err)
		return o
	}
	s.Up()
	mistyped := s.Run("schedule", "pause", "report", "archiv")
	assert.Equal(t, exitUsage, mistyped.Code)
	assert.Contains(t, mistyped.Stderr, "report or archive")
	assert.Empty(t, paused(overview().Schedules))
	assert.Equal(t, []string{"report", "archive"}, paused(stack.JSON[[]starter.ScheduleStatus](s, "schedule", "pause")))

	s.Sidecar.Stop()
	s.Set("report.schedule", "@every 1s")
	s.Set("archive.schedule", "@every 1s")
	s.Up()
	assert.Equal(t, []string{"report", "archive"}, paused(overview().Schedules))

	assert.Regexp(t, `report +next .*\narchive +paused`, s.OK("schedule", "resume", "report"))
	testrig.Await(t, "a scheduled report", func() bool { return overview().LastResults["report"] == "completed" })
	assert.Regexp(t, `report +next .* last .*\n +archive +paused +no scheduled run yet`, s.OK("status"))
}
