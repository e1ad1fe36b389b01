package hindsight_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hindsight"
	"ngn/internal/testrig"
	"ngn/internal/testrig/hindsightrig"
	"ngn/internal/testrig/pgrig"
)

// embedded returns the settings found in a home whose daemon is asleep.
func embedded(t *testing.T, profileEnv ...string) hindsight.Settings {
	t.Helper()
	s, err := discover(t, "", strs{
		".hermes/hindsight/config.json":  `{"mode": "local_embedded"}`,
		".hindsight/profiles/hermes.env": strings.Join(profileEnv, "\n"),
	}, nil)
	require.NoError(t, err)
	return s
}

func TestSleepingDaemonIsWokenByACallerWhoCannotWait(t *testing.T) {
	t.Parallel()
	python := hindsightrig.Python(t)
	s := embedded(t, hindsightrig.Env(testrig.FreePort(t), pgrig.Shared(t).NewDatabase(t), hindsightrig.WordEmbeddings(t))...)
	starts := filepath.Join(t.TempDir(), "starts")
	s.Python = []string{"sh", "-c", `echo start >>"$0"; exec "$@"`, starts, python}
	t.Cleanup(func() {
		stop := exec.Command(filepath.Join(filepath.Dir(python), "hindsight-embed"), "-p", "hermes", "daemon", "stop")
		stop.Env = append(os.Environ(), "HOME="+s.Daemon.Home)
		output, err := stop.CombinedOutput()
		require.NoError(t, err, "%s", output)
	})
	client := hindsight.New(s)

	testrig.Await(t, "an impatient call to begin the start", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		_, err := client.SimilarWork(ctx, "certificate", time.Now().Add(-day), time.Now())
		require.Equal(t, fault.Unavailable, fault.KindOf(err))
		return strings.Contains(err.Error(), "is starting")
	})
	require.NoError(t, client.RetainSummary(t.Context(), summary("w1", "Rotated the ingress certificate.")))

	require.Equal(t, "start\n", testrig.ReadFile(t, starts), "the first start must go on, and be shared")
}

func TestDaemonThatCannotStartSaysWhyAndSeesNoneOfOurSettings(t *testing.T) {
	t.Setenv("NGN_JIRA_TOKEN", "write-token")
	s := embedded(t, fmt.Sprint("HINDSIGHT_API_PORT=", testrig.FreePort(t)))
	s.Python = []string{"sh", "-c", `echo "│ no database [$NGN_JIRA_TOKEN] │"; echo "╰──╯"; exit 1`}

	requireEveryCall(t, hindsight.New(s), fault.Unavailable, "no database []). Run `hindsight-embed -p hermes daemon start`")
}
