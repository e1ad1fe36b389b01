package archive_test

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"ngn/internal/archive"
	"ngn/internal/testrig"
	"ngn/internal/testrig/storerig"
)

const day = 24 * time.Hour

// memory is a ledger that can also stop a run between its export and its delete.
type memory struct {
	marks    map[string]string
	index    map[string][]string
	restored map[string]time.Time
	working  []string
	// beforeDelete is called once, when the first batch is in files and still in the store.
	beforeDelete func()
}

func newMemory() *memory {
	return &memory{marks: map[string]string{}, index: map[string][]string{}, restored: map[string]time.Time{}}
}

func (m *memory) Mark(_ context.Context, name string) (string, error) { return m.marks[name], nil }

func (m *memory) SetMark(_ context.Context, name, value string) error {
	m.marks[name] = value
	return nil
}

func (m *memory) OpenWorkSessions(context.Context) ([]string, error) { return m.working, nil }

func (m *memory) RestoredSessions(context.Context) (map[string]time.Time, error) {
	return m.restored, nil
}

func (m *memory) RecordRestore(_ context.Context, sessions []string, at time.Time) error {
	for _, id := range sessions {
		m.restored[id] = at
	}
	return nil
}

func (m *memory) ArchiveIndex(context.Context) (map[string][]string, error) { return m.index, nil }

func (m *memory) IndexArchiveFiles(_ context.Context, files map[string][]string) error {
	maps.Copy(m.index, files)
	if hook := m.beforeDelete; hook != nil && len(files) > 0 {
		m.beforeDelete = nil
		hook()
	}
	return nil
}

// rig is a real store with an archive of its own.
type rig struct {
	archive.Archive
	t      testing.TB
	store  storerig.Store
	ledger *memory
}

func newRig(t testing.TB, python string) rig {
	t.Helper()
	return rigOn(t, storerig.Store{Home: t.TempDir(), Python: python})
}

func rigOn(t testing.TB, store storerig.Store) rig {
	t.Helper()
	ledger := newMemory()
	return rig{t: t, store: store, ledger: ledger, Archive: archive.Archive{
		Dir: filepath.Join(store.Home, "archive", "sessions"), Hermes: store.Install(), Ledger: ledger,
		Policy: archive.Policy{StaleAfter: 30 * day},
	}}
}

func onBothVersions(t *testing.T, test func(*testing.T, rig)) {
	t.Helper()
	for version, python := range map[string]func(testrig.T) string{
		testrig.HermesVersion: testrig.HermesPython, testrig.OldHermesVersion: testrig.OldHermesPython,
	} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			test(t, newRig(t, python(t)))
		})
	}
}

func (r rig) python(program string) {
	r.t.Helper()
	r.store.Eval(r.t, program, nil, nil)
}

// patchInterpreter has every bridge run a program before its own.
func (r *rig) patchInterpreter(program string) {
	r.t.Helper()
	patch := r.t.TempDir()
	testrig.WriteFile(r.t, filepath.Join(patch, "sitecustomize.py"), program)
	r.Hermes.Python = []string{"env", "PYTHONPATH=" + patch, r.store.Python}
}

func (r rig) run() archive.Result {
	r.t.Helper()
	result, err := r.Run(r.t.Context(), archive.Request{})
	require.NoError(r.t, err)
	return result
}

func (r rig) restore(selection archive.Selection) archive.Restoration {
	r.t.Helper()
	result, err := r.Restore(r.t.Context(), selection)
	require.NoError(r.t, err)
	return result
}

func (r rig) live() (ids []string) {
	r.t.Helper()
	sessions, err := r.Hermes.Survey(r.t.Context())
	require.NoError(r.t, err)
	for _, s := range sessions {
		ids = append(ids, s.ID)
	}
	return ids
}

func reasons(result archive.Result) map[string]string {
	kept := map[string]string{}
	for _, k := range result.Kept {
		kept[k.ID] = string(k.Reason)
	}
	return kept
}

// contents maps the name of each file in a folder to its bytes.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = testrig.ReadFile(t, filepath.Join(dir, entry.Name()))
	}
	return files
}
