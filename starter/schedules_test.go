package starter

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"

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
