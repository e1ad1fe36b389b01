package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// Schedule is a five-field cron line, or a shorthand such as @daily or @every 6h.
type Schedule struct {
	Line string
	// Times is a *cron.SpecSchedule or a cron.ConstantDelaySchedule.
	Times cron.Schedule
}

var leapYear = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)

// People write Sunday as 7 as well as 0, and the parser knows only 0.
var (
	rangeToSeven = regexp.MustCompile(`\b([0-6])-7(,|$)`)
	loneSeven    = regexp.MustCompile(`(^|,)7(,|$)`)
)

// UnmarshalText reads a cron line.
func (s *Schedule) UnmarshalText(text []byte) error {
	fields := strings.Fields(string(text))
	s.Line = strings.Join(fields, " ")
	if strings.Contains(s.Line, "TZ=") {
		return errors.New("names a zone; set timezone instead")
	}
	if len(fields) == 5 {
		fields[4] = loneSeven.ReplaceAllString(rangeToSeven.ReplaceAllString(fields[4], "$1-6,0$2"), "${1}0$2")
	}
	times, err := cron.ParseStandard(strings.Join(fields, " "))
	if err != nil {
		return fmt.Errorf(`is not a cron line (%w); write minute, hour, day, month and weekday, as in "0 9 * * 1-5"`, err)
	}
	if times.Next(leapYear).IsZero() {
		return errors.New("names a day that never comes; check its day and month")
	}
	s.Times = times
	return nil
}
