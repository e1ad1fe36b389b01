package report

import (
	"fmt"
	"slices"
	"strings"
)

// totals is empty when Hermes was not read: zeroes would pass for a day without sessions.
func (f Facts) totals() string {
	if len(f.Activity) == 0 {
		return ""
	}
	words := []string{plural(f.count(Chat), "session")}
	if runs := f.count(Cron); runs > 0 {
		words = append(words, plural(runs, "cron run"))
	}
	usage, estimated := f.usage()
	mark := ""
	if estimated {
		mark = "~"
	}
	return strings.Join(slices.Concat(words, usage.words(mark), []string{"14d " + sparkline(f.Activity)}), " · ")
}

func (f Facts) count(kind SessionKind) (n int) {
	for _, session := range f.Sessions {
		if session.Kind == kind {
			n++
		}
	}
	return n
}

// usage adds up what the window used. Hermes keeps only a running total for each session, so this
// is the growth since the last report; where no report saw the session, its total is shared out by
// messages, and the sum is an estimate.
func (f Facts) usage() (total Usage, estimated bool) {
	for _, s := range f.Sessions {
		used := s.Usage
		switch {
		case s.Before != nil && s.Before.Tokens <= used.Tokens:
			used = Usage{Tokens: used.Tokens - s.Before.Tokens, Cost: max(used.Cost-s.Before.Cost, 0)}
		case s.Messages < s.AllMessages:
			share := float64(s.Messages) / float64(s.AllMessages)
			used = Usage{Tokens: int64(share * float64(used.Tokens)), Cost: share * used.Cost}
			estimated = estimated || used.Tokens > 0
		}
		total.Tokens += used.Tokens
		total.Cost += used.Cost
	}
	return total, estimated
}

func (u Usage) words(mark string) []string {
	words := []string{mark + amount(u.Tokens) + " tokens"}
	switch {
	case u.Cost >= 0.005:
		words = append(words, fmt.Sprintf("%s$%.2f", mark, u.Cost))
	case u.Cost > 0:
		words = append(words, "under $0.01")
	}
	return words
}

func amount(n int64) string {
	switch {
	case n < 10_000:
		return fmt.Sprint(n)
	case n < 999_500:
		return fmt.Sprintf("%.0fk", float64(n)/1e3)
	default:
		return fmt.Sprintf("%.1fM", float64(n)/1e6)
	}
}

// sparkline keeps its lowest bar for zero, so that a day off and a slow day look different.
func sparkline(counts []int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	peak := max(slices.Max(counts), 1)
	var line []rune
	for _, n := range counts {
		line = append(line, bars[(n*(len(bars)-1)+peak-1)/peak])
	}
	return string(line)
}
