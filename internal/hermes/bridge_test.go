package hermes_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/fault"
	"ngn/internal/hermes"
	"ngn/internal/testrig"
	"ngn/internal/testrig/storerig"
)

// stuck is a Hermes whose import takes a lock on a file, and then never ends.
func stuck(home, python string) hermes.Install {
	return hermes.Install{Home: home, Python: []string{"env", "PYTHONPATH=" + home, python}}
}

func TestABusyBridgeEndsWithItsCaller(t *testing.T) {
	if home := os.Getenv("NGN_TEST_STUCK_HOME"); home != "" {
		_, _ = stuck(home, testrig.OldHermesPython(t)).Interpreter(t.Context())
		return
	}
	t.Parallel()
	python := testrig.OldHermesPython(t)
	for name, start := range map[string]func(t *testing.T, home string) (end func()){
		"killed": func(t *testing.T, home string) func() {
			parent := exec.Command(os.Args[0], "-test.run=^TestABusyBridgeEndsWithItsCaller$")
			parent.Env = append(os.Environ(), "NGN_TEST_STUCK_HOME="+home)
			require.NoError(t, parent.Start())
			return func() {
				require.NoError(t, parent.Process.Kill())
				require.Error(t, parent.Wait())
			}
		},
		"cancelled": func(t *testing.T, home string) func() {
			ctx, cancel := context.WithCancel(t.Context())
			ended := make(chan error)
			go func() {
				_, err := stuck(home, python).Interpreter(ctx)
				ended <- err
			}()
			return func() {
				cancel()
				require.ErrorIs(t, <-ended, context.Canceled)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			testrig.WriteFile(t, filepath.Join(home, "hermes_state.py"), `
import fcntl, time
alive = open(__file__)
fcntl.flock(alive, fcntl.LOCK_EX)
open(__file__ + ".started", "w").close()
time.sleep(600)`)
			end := start(t, home)
			testrig.Await(t, "the bridge to be busy", func() bool {
				_, err := os.Stat(filepath.Join(home, "hermes_state.py.started"))
				return err == nil
			})
			end()
			alive := flock.New(filepath.Join(home, "hermes_state.py"))
			defer alive.Close()
			testrig.Await(t, "the bridge to end", func() bool {
				free, _ := alive.TryLock()
				return free
			})
		})
	}
}

func TestReadsNeitherWaitForTheWriteLockNorMigrate(t *testing.T) {
	t.Parallel()
	old := storerig.Store{Home: t.TempDir(), Python: testrig.OldHermesPython(t)}
	old.Add(t, storerig.Session{ID: "s"})
	old.Hold(t, `sql("BEGIN IMMEDIATE"); hold(); sql("ROLLBACK")`)
	upgraded := hermes.Install{Home: old.Home, Python: []string{testrig.HermesPython(t)}}

	sessions, err := upgraded.Sessions(t.Context(), time.Time{}, time.Now())
	require.NoError(t, err)
	assert.Len(t, sessions, 1)
	info, err := upgraded.Info(t.Context())
	require.NoError(t, err)
	assert.Equal(t, 11, info.Schema)

	store, err := upgraded.Open(t.Context())
	require.NoError(t, err)
	defer store.Close()
	_, err = store.Fingerprint()
	assert.Equal(t, fault.Refused, fault.KindOf(err))
	require.ErrorContains(t, err, "Restart Hermes")
}

// BenchmarkReads times the daily report's two reads, for the same day in a small and a large store.
func BenchmarkReads(b *testing.B) {
	for _, size := range []int{1000, 10000} {
		b.Run("sessions="+strconv.Itoa(size), func(b *testing.B) {
			store := storerig.Large(b, size)
			store.Eval(b, `for n in range(20): chat(f"today-{n}", days=0.5)`, nil, nil)
			var bounds []time.Time
			for ago := 14; ago >= 0; ago-- {
				bounds = append(bounds, time.Now().AddDate(0, 0, -ago))
			}
			for b.Loop() {
				sessions, err := store.Install().Sessions(b.Context(), bounds[13], bounds[14])
				require.NoError(b, err)
				require.Len(b, sessions, 20)
				_, err = store.Install().SessionCounts(b.Context(), bounds)
				require.NoError(b, err)
			}
		})
	}
}
