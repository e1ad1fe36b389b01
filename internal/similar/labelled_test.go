package similar_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"ngn/internal/ledger"
	"ngn/internal/summary"
	"ngn/internal/testrig"
)

// labelledSet is two weeks of one engineer's work, and first messages to search it with.
type labelledSet struct {
	Work []labelledWork
	// Unrelated messages should bring nothing up, though many name a tool that some work names too.
	Unrelated []string
}

type labelledWork struct {
	Task, Ticket               string
	Repos, Outcomes, Decisions []string
	// Reworded is a paraphrase of the task. Symptom avoids its words, and gives only what is wrong
	// or what it is for.
	Reworded, Symptom string
}

// labelledSets reads the sets of one group. Change the ranking with "tuning" alone in view:
// "held-out" measures it only for as long as nothing is fitted to it.
func labelledSets(t testrig.T, group string) []labelledSet {
	paths, err := filepath.Glob(filepath.Join("testdata", group, "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	sets := make([]labelledSet, len(paths))
	for i, path := range paths {
		decoder := yaml.NewDecoder(strings.NewReader(testrig.ReadFile(t, path)))
		decoder.KnownFields(true)
		require.NoError(t, decoder.Decode(&sets[i]), path)
	}
	return sets
}

func workID(i int) string { return fmt.Sprint("w", i) }

// finished returns the set's work as the finish tool leaves it, spread over the last two weeks.
func (s labelledSet) finished() []ledger.Work {
	works := make([]ledger.Work, len(s.Work))
	for i, labelled := range s.Work {
		at := time.Now().AddDate(0, 0, -i%14)
		work := ledger.Work{
			ID: workID(i), Task: labelled.Task, Ticket: labelled.Ticket, StartedAt: at, LastTurnAt: at, FinishedAt: at,
			Finish: &ledger.Finish{Outcomes: labelled.Outcomes, Decisions: labelled.Decisions},
		}
		var repos []ledger.RepoState
		for _, name := range labelled.Repos {
			repos = append(repos, ledger.RepoState{Name: name, Branch: "main"})
		}
		work.Summary = new(summary.Build(work, nil, repos))
		works[i] = work
	}
	return works
}
