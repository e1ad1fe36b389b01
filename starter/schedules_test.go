package starter

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/mock"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/mocks"
	"go.temporal.io/sdk/temporal"

	"ngn/internal/config"
)

func spec(t *testing.T, line string) client.ScheduleSpec {
	var schedule config.Schedule
	require.NoError(t, schedule.UnmarshalText([]byte(line)))
	return specOf(schedule.Times, time.UTC)
}

func TestACronLineKeepsItsMeaningInTemporal(t *testing.T) {
	span := func(start, end int) client.ScheduleRange {
		return client.ScheduleRange{Start: start, End: end, Step: 1}
	}
	type spans = []client.ScheduleRange

	assert.Equal(t, []client.ScheduleCalendarSpec{{
		Second: spans{span(0, 0)}, Minute: spans{span(0, 0), span(30, 30)}, Hour: spans{span(9, 9)},
		DayOfMonth: spans{span(1, 31)}, Month: spans{span(1, 12)}, DayOfWeek: spans{span(1, 5)},
	}}, spec(t, "*/30 9 * * MON-FRI").Calendars)

	either := spec(t, "0 6 1 * 0").Calendars
	require.Len(t, either, 2, "the first of the month, or a Sunday")
	assert.Equal(t, []spans{{span(1, 1)}, {span(0, 6)}, {span(1, 31)}, {span(0, 0)}},
		[]spans{either[0].DayOfMonth, either[0].DayOfWeek, either[1].DayOfMonth, either[1].DayOfWeek})

	assert.Equal(t, []client.ScheduleIntervalSpec{{Every: 6 * time.Hour}}, spec(t, "@every 6h").Intervals)
}

func TestAScheduleThatIsStalledAfterACrashDoesNotStopTheStart(t *testing.T) {
	cluster, schedules, handle := mocks.NewClient(t), mocks.NewScheduleClient(t), mocks.NewScheduleHandle(t)
	stalled := serviceerror.NewDeadlineExceeded("context deadline exceeded")
	cluster.On("ScheduleClient").Return(schedules)
	schedules.On("Create", mock.Anything, mock.Anything).Return(nil, temporal.ErrScheduleAlreadyRunning)
	schedules.On("GetHandle", mock.Anything, mock.Anything).Return(handle)
	handle.On("Update", mock.Anything, mock.Anything).Return(stalled).Once()
	handle.On("Update", mock.Anything, mock.Anything).Return(nil).Once()
	handle.On("Describe", mock.Anything).Return(nil, stalled).Times(4)
	c := &Client{Temporal: cluster}

	require.NoError(t, c.ApplySchedule(t.Context(), Schedule{Name: "report"}, time.UTC))
	_, err := c.DescribeSchedule(t.Context(), Schedule{Name: "report"}, time.UTC)
	require.ErrorIs(t, err, stalled, "the tries are bounded")
}
