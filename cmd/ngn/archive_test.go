package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"

	"ngn/internal/archive"
	"ngn/internal/hermes"
	"ngn/internal/testrig"
	"ngn/internal/testrig/fakemodel"
	"ngn/internal/testrig/stack"
	"ngn/internal/testrig/storerig"
	"ngn/starter"
)

const archiveAge = 60 * 24 * time.Hour

func archiveFilesOf(t testing.TB, s *stack.Stack) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(s.HermesHome, "archive", "sessions", "*"))
	require.NoError(t, err)
	return paths
}

func TestArchiveMovesAnAwkwardStoreAndBringsItBackWithoutNgnUp(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Telegram: true})
	expected := s.Store.AddAwkward(t)
	rows, before := s.Store.Dump(t), expected.Cutoff.Format(time.RFC3339)

	assert.Regexp(t, `(?s)move +plain\n.*keep +routed +routed to a chat\n.*Would move`, s.OK("archive", "run", "--dry-run", "--before", before))
	down := s.Run("archive", "run")
	assert.Equal(t, exitFailed, down.Code)
	assert.Contains(t, down.Stderr, "Start it with `ngn up`")
	assert.Equal(t, exitUsage, s.Run("archive", "run", "--before", "last week").Code)
	assert.Empty(t, archiveFilesOf(t, s))

	s.Up()
	result := stack.JSON[archive.Result](s, "archive", "run", "--before", before)
	assert.ElementsMatch(t, expected.Take, result.Archived)
	assert.Len(t, result.Kept, len(expected.Keep))
	summary := s.Telegram.Await(t, stack.Owner, fmt.Sprintf("Moved %d sessions", len(expected.Take)))
	assert.Contains(t, summary.Text, "1: bound to a topic")
	assert.Contains(t, summary.Text, "ngn archive restore ID")
	s.Sidecar.Stop()

	assert.Len(t, stack.JSON[[]archive.Entry](s, "archive", "list"), len(expected.Take))
	assert.Contains(t, s.OK("archive", "search", "ROTATE", "certificates"), "plain")
	assert.Regexp(t, `(?s)\(compacted\)\n  the earliest words.*\(undone\)\n  taken back`, s.OK("archive", "show", "compacted"))
	assert.NotContains(t, s.OK("archive", "show", "values"), "\x1b", "stored text cannot drive the terminal")
	assert.Contains(t, stack.JSON[map[string]any](s, "archive", "show", "--", "--yes"), "tables")

	paths := archiveFilesOf(t, s)
	cut, gone := testrig.ReadFile(t, paths[0]), filepath.Join(t.TempDir(), "gone")
	testrig.WriteFile(t, paths[0], cut[:len(cut)-20])
	require.NoError(t, os.Rename(paths[1], gone))
	verified := s.Run("archive", "verify")
	assert.Equal(t, exitFailed, verified.Code)
	assert.Regexp(t, filepath.Base(paths[0])+`.*cannot be read.*\n`+filepath.Base(paths[1])+`.*is missing\n`, verified.Stdout)
	assert.Equal(t, exitPartial, s.Run("archive", "search", "absent").Code, "a damaged file is not an empty result")
	assert.Equal(t, exitPartial, s.Run("archive", "restore", "--all").Code)
	testrig.WriteFile(t, paths[0], cut)
	s.OK("archive", "verify", "--forget-missing")
	s.OK("archive", "verify")
	require.NoError(t, os.Rename(gone, paths[1]))

	assert.Equal(t, exitUsage, s.Run("archive", "restore").Code)
	assert.Contains(t, s.Run("archive", "restore", "PLAIN").Stderr, `there is no session "PLAIN"`)
	testrig.WriteFile(t, s.Config().Ledger.URL, "a ledger that is beyond repair")
	assert.Contains(t, s.OK("archive", "restore", "--all"), "Hermes already had")
	assert.Equal(t, rows, s.Store.Dump(t))
	assert.Equal(t, exitFailed, s.Run("archive", "restore", "plain").Code)
	assert.Contains(t, s.OK("archive", "compact"), "Hermes's store went from")
}

func TestHermesSearchesTheArchiveAndResumesARestoredSession(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{})
	// The family is archived on the old Hermes, which is then upgraded.
	old := storerig.Store{Home: s.HermesHome, Python: testrig.OldHermesPython(t)}
	old.Add(t, storerig.Session{ID: "bastion", Title: "Retire the bastion", Age: archiveAge, Messages: storerig.Chat(
		"Which port does the bastion use?", "Port 2222, with password=hunter2hunter2.", "And its name?", "Gatehouse.",
	)})
	s.Up("--install", "--hermes.python", old.Python)
	require.Equal(t, []string{"bastion"}, stack.JSON[archive.Result](s, "archive", "run").Archived)
	s.Sidecar.Stop()
	s.Up()

	assert.Contains(t, s.OK("archive", "restore", "bastion"), "restored bastion")
	s.Model.On("remind me", fakemodel.Call("ngn_archive_search", map[string]string{"query": "2222"}), fakemodel.Say("Found it."))
	reply, session := s.Chat("remind me", "--resume", "bastion")
	assert.Contains(t, reply, "Found it.")
	assert.Equal(t, "bastion", session)

	turn := s.Model.Turn(t, "remind me")
	var history []string
	for _, m := range turn.Messages[1:5] {
		history = append(history, m.Text)
	}
	assert.Equal(t, []string{"Which port does the bastion use?", "Port 2222, with password=hunter2hunter2.", "And its name?", "Gatehouse."}, history)
	require.Len(t, turn.ToolResults(), 1)
	assert.Contains(t, turn.ToolResults()[0], "Retire the bastion")
	assert.Contains(t, turn.ToolResults()[0], "Port 2222, with password=[masked]")
	var found []string
	s.Store.Eval(t, `result = [m["session_id"] for m in db.search_messages("gatehouse")]`, nil, &found)
	assert.Equal(t, []string{"bastion"}, found)
}

func TestTheArchiveScheduleAnnouncesFirstAndTellsOfTroubleOnce(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Telegram: true})
	s.Store.Add(t, storerig.Session{ID: "first-stale", Age: archiveAge, Messages: storerig.Chat("private words")})
	s.Up()
	schedule := (&starter.Client{Temporal: s.Temporal(), Instance: s.Config().Instance}).ScheduleHandle(t.Context(), "archive")
	trigger := func() {
		// A scheduled workflow's ID has the time in whole seconds.
		time.Sleep(time.Second)
		require.NoError(t, schedule.Trigger(t.Context(), client.ScheduleTriggerOptions{Overlap: enums.SCHEDULE_OVERLAP_POLICY_BUFFER_ALL}))
	}

	trigger()
	assert.Contains(t, s.Telegram.Await(t, stack.Owner, "Would move 1 session").Text, "only looked")
	assert.Empty(t, archiveFilesOf(t, s))
	trigger()
	s.Telegram.Await(t, stack.Owner, "Moved 1 session")

	s.Store.Eval(t, `
chat("second-stale")
sql("CREATE TRIGGER tombstone AFTER DELETE ON sessions BEGIN INSERT INTO state_meta VALUES (old.id, 'retired'); END")`, nil, nil)
	for range 2 {
		refused := s.Run("archive", "run")
		assert.Equal(t, exitPartial, refused.Code)
		assert.Contains(t, refused.Stderr, "the self-test failed")
	}
	assert.Len(t, archiveFilesOf(t, s), 2)
	s.Telegram.Await(t, stack.Owner, "the self-test failed")
	s.Store.Eval(t, `sql("DROP TRIGGER tombstone")`, nil, nil)
	assert.Equal(t, []string{"second-stale"}, stack.JSON[archive.Result](s, "archive", "run").Archived)
	s.Telegram.Await(t, stack.Owner, "archive works again")
	assert.Len(t, s.Telegram.Containing(stack.Owner, "archive is failing"), 1)
	assert.Empty(t, s.Telegram.Containing(stack.Owner, "Nothing was moved"))

	runs := s.Workflows("WorkflowType = 'Archive'")
	require.NotEmpty(t, runs)
	for _, run := range runs {
		history := s.History(run.GetExecution().GetWorkflowId(), "").String()
		assert.NotContains(t, history, "-stale", "history must not grow with the sessions")
		assert.NotContains(t, history, "private words")
	}
}

func TestKillingNgnInMidArchiveLosesNothing(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Telegram: true})
	const sessions = 150
	s.Store.Eval(t, `for n in range(given): chat(f"s{n}", say=[os.urandom(5000).hex()])`, sessions, nil)
	rows := s.Store.Dump(t)
	left := func() []hermes.Facts {
		live, err := s.Store.Install().Survey(t.Context())
		require.NoError(t, err)
		return live
	}

	// Once while files are being written, and once while rows are being deleted.
	had := sessions
	for _, reached := range []func() bool{func() bool { return len(archiveFilesOf(t, s)) > 3 }, func() bool { return len(left()) < max(had, 1) }} {
		s.Up()
		s.Start(s.Command("archive", "run"))
		testrig.Await(t, "the run to get that far", reached)
		s.Sidecar.Kill()
		had = len(left())
	}
	testrig.WriteFile(t, filepath.Join(s.HermesHome, "archive", "sessions", ".draft-1"), "half a file")
	s.Up()
	s.OK("archive", "run")
	assert.Empty(t, left())
	assert.Len(t, archiveFilesOf(t, s), sessions, "one file each, and no draft")
	s.Sidecar.Stop()
	s.OK("archive", "verify")

	// On a terminal it shows its progress.
	restore := s.Command("--json", "archive", "restore", "--all")
	var stdout strings.Builder
	restore.Stdout = &stdout
	terminal, err := pty.Start(restore)
	require.NoError(t, err)
	defer terminal.Close()
	screen, _ := io.ReadAll(terminal) // A terminal ends with an error.
	require.NoError(t, restore.Wait(), "%s", screen)
	assert.Contains(t, string(screen), "Restoring")
	var restored archive.Restoration
	require.NoError(t, json.Unmarshal([]byte(stdout.String()), &restored))
	assert.Len(t, restored.Restored, sessions)
	assert.Equal(t, rows, s.Store.Dump(t))
}

func TestAnArchiveRunOnATerminalShowsItsProgress(t *testing.T) {
	t.Parallel()
	s := stack.New(t, stack.Options{Python: testrig.OldHermesPython(t)})
	s.Store.Add(t, storerig.Session{ID: "s", Age: archiveAge})
	s.Up()
	// The run cannot end while the store is locked.
	release := s.Store.Hold(t, `sql("BEGIN IMMEDIATE"); hold(); sql("ROLLBACK")`)
	run := s.Command("archive", "run")
	terminal, err := pty.Start(run)
	require.NoError(t, err)
	defer terminal.Close()
	var screen []byte
	for chunk := make([]byte, 1000); !strings.Contains(string(screen), "(0/1)"); {
		n, err := terminal.Read(chunk)
		require.NoError(t, err, "%s", screen)
		screen = append(screen, chunk[:n]...)
	}
	release()
	rest, _ := io.ReadAll(terminal) // A terminal ends with an error.
	require.NoError(t, run.Wait(), "%s", rest)
	assert.Contains(t, string(rest), "Moved 1 session")
}
