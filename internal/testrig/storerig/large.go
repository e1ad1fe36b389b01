package storerig

import (
	_ "embed"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"

	"ngn/internal/testrig"
)

//go:embed large.py
var large string

// Large returns a store of the current Hermes with that many sessions, all idle for about a year,
// each with 40 messages and 50 KB of text. Above 1,000 the count must be a multiple of 1,000. The
// store is a copy of a cached one; 1,000 sessions take 300 MB and half a minute to build.
func Large(t testrig.T, sessions int) Store {
	t.Helper()
	store := New(t)
	key := []string{testrig.HermesVersion, "1"} // Raise the number when large.py writes something else.
	cache := testrig.Cached(t, "store-"+strconv.Itoa(sessions), key, func(dir string) error {
		root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
		if err != nil {
			return err
		}
		corpus := filepath.Join(strings.TrimSpace(string(root)), "src")
		Store{Home: dir, Python: store.Python}.Eval(t, large, map[string]any{"Sessions": sessions, "Corpus": corpus}, nil)
		return nil
	})

	from, err := os.Open(filepath.Join(cache, "state.db"))
	require.NoError(t, err)
	defer from.Close()
	to, err := os.Create(filepath.Join(store.Home, "state.db"))
	require.NoError(t, err)
	_, err = io.Copy(to, from)
	require.NoError(t, err)
	// Otherwise whoever syncs first pays for writing the copy.
	require.NoError(t, to.Sync())
	require.NoError(t, to.Close())
	return store
}
