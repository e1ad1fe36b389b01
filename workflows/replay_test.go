package workflows_test

import (
	"compress/gzip"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"ngn/workflows"
)

// The histories were recorded from the end-to-end tests with NGN_TEST_RECORD. Add to them, and never
// replace one: each stands for workflows that are running on people's machines.
func TestRecordedHistoriesStillReplay(t *testing.T) {
	definitions := workflows.Definitions()
	replayer := worker.NewWorkflowReplayer()
	for name, definition := range definitions {
		replayer.RegisterWorkflowWithOptions(definition, workflow.RegisterOptions{Name: name})
	}
	for name := range definitions {
		paths, err := filepath.Glob(filepath.Join("testdata", "histories", name+"-*.json.gz"))
		require.NoError(t, err)
		require.NotEmpty(t, paths, "record a history of %s", name)
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				file, err := os.Open(path)
				require.NoError(t, err)
				defer file.Close()
				text, err := gzip.NewReader(file)
				require.NoError(t, err)
				history, err := client.HistoryFromJSON(text, client.HistoryJSONOptions{})
				require.NoError(t, err)
				started := history.GetEvents()[0].GetWorkflowExecutionStartedEventAttributes()
				require.NoError(t, replayer.ReplayWorkflowHistoryWithOptions(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), history,
					worker.ReplayWorkflowHistoryOptions{OriginalExecution: workflow.Execution{ID: started.GetWorkflowId(), RunID: started.GetOriginalExecutionRunId()}}))
			})
		}
	}
}
