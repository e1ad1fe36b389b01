package starter

import (
	"context"
	"encoding/json"
	"reflect"
	"time"
	"unicode/utf8"

	"ngn/internal/fault"
	"ngn/internal/ledger"
	"ngn/internal/summary"
)

const (
	maxFinishItems = 100
	// finishPatience is how long a caller waits to see the summary, which is saved either way.
	finishPatience = 45 * time.Second
)

func (s *Sessions) finishWork(ctx context.Context, in WorkFinish) (Work, error) {
	work, err := s.find(ctx, in.ID)
	if err != nil {
		return Work{}, err
	}
	return s.finish(ctx, work.ID, in.Finish)
}

func (s *Sessions) finish(ctx context.Context, id string, asked ledger.Finish) (Work, error) {
	finish, err := cleaned(asked)
	if err != nil {
		return Work{}, err
	}
	work, err := s.Ledger.UpdateWork(ctx, id, func(w *ledger.Work) error {
		switch {
		case w.Active():
			w.Finish, w.WakeDue = &finish, true
			w.Touch("", time.Now())
		case !reflect.ValueOf(finish).IsZero() && !reflect.DeepEqual(w.Finish, &finish):
			return fault.New(fault.Refused, "work %s has already finished, and its summary stays as it is. Put anything further in new work", id)
		}
		return nil
	})
	if err != nil {
		return Work{}, err
	}
	s.Wake(ctx, work)
	work, err = s.awaitWork(ctx, id, time.Now().Add(finishPatience), func(w ledger.Work) bool { return !w.Open() })
	return viewOf(work), err
}

// cleaned refuses what is too long instead of cutting it, since its writer can still shorten it.
func cleaned(asked ledger.Finish) (finish ledger.Finish, err error) {
	clean := func(name string, items []string) (kept []string) {
		if len(items) > maxFinishItems {
			err = fault.New(fault.Invalid, "there are %d %s, and the limit is %d. Merge some", len(items), name, maxFinishItems)
		}
		for _, item := range items {
			if n := utf8.RuneCountInString(item); n > summary.MaxText {
				err = fault.New(fault.Invalid, "one of the %s has %d characters, and the limit is %d. Shorten or split it", name, n, summary.MaxText)
			} else if item = summary.Clean(item, summary.MaxText); item != "" {
				kept = append(kept, item)
			}
		}
		return kept
	}
	finish.Task = summary.Task(asked.Task)
	finish.Outcomes = clean("outcomes", asked.Outcomes)
	finish.Decisions = clean("decisions", asked.Decisions)
	finish.Repos = clean("repos", asked.Repos)
	return finish, err
}

// texts is a list of strings. Models often give a list of one as a bare string.
type texts []string

func (t *texts) UnmarshalJSON(data []byte) error {
	var one string
	if json.Unmarshal(data, &one) == nil {
		*t = texts{one}
		return nil
	}
	return json.Unmarshal(data, (*[]string)(t))
}
