package stack

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/temporalproto"

	"ngn/internal/testrig"
)

var identity = regexp.MustCompile(`"identity":\s*"[^"]*"`)

// record saves the history of each workflow in the folder that NGN_TEST_RECORD names, for the
// replay test. A file is named for its sequence of events, so each path is kept once.
func (s *Stack) record(sidecar *Process) {
	dir := os.Getenv("NGN_TEST_RECORD")
	if dir == "" || !sidecar.Running() {
		return
	}
	for _, run := range s.Workflows("") {
		history := s.History(run.GetExecution().GetWorkflowId(), run.GetExecution().GetRunId())
		path := sha256.New()
		for _, event := range history.GetEvents() {
			fmt.Fprintln(path, event.GetEventType(), event.GetActivityTaskScheduledEventAttributes().GetActivityType().GetName())
		}
		text, err := temporalproto.CustomJSONMarshalOptions{}.Marshal(history)
		require.NoError(s.t, err)
		text = bytes.ReplaceAll(identity.ReplaceAll(text, []byte(`"identity":""`)), []byte(s.UserHome), []byte("~"))
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		_, err = zip.Write(text)
		require.NoError(s.t, err)
		require.NoError(s.t, zip.Close())
		testrig.WriteFile(s.t, filepath.Join(dir, fmt.Sprintf("%s-%.4x.json.gz", run.GetType().GetName(), path.Sum(nil))), packed.String())
	}
}
