package archive_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/archive"
	"ngn/internal/fault"
	"ngn/internal/testrig"
)

func TestAFamilyThatChangesAfterItsExportIsKept(t *testing.T) {
	t.Parallel()
	onBothVersions(t, func(t *testing.T, r rig) {
		r.python(`
for key in "untouched appended rewritten retitled reopened parent bound routed working".split(): chat(key, end="cli_close")
db.apply_telegram_topic_migration()`)
		r.ledger.beforeDelete = func() {
			r.python(`
chat("appended", say=["one more"])
db.replace_messages("rewritten", [{"role": "user", "content": "Other"}, {"role": "assistant", "content": "words"}])
db.set_session_title("retitled", "A title")
db.reopen_session("reopened")
chat("child", days=0, parent="parent")
db.bind_telegram_topic(chat_id="1", thread_id="2", user_id="1", session_key="k", session_id="bound")
(home / "sessions").mkdir(exist_ok=True)
(home / "sessions/sessions.json").write_text('{"k": {"session_id": "routed"}}')`)
			r.ledger.working = []string{"working"}
		}
		result := r.run()
		changed := string(archive.Changed)
		assert.Equal(t, map[string]string{
			"appended": changed, "rewritten": changed, "retitled": changed, "reopened": changed, "parent": changed,
			"bound": string(archive.Bound), "routed": string(archive.Routed), "working": string(archive.OpenWork),
		}, reasons(result))
		assert.Equal(t, []string{"untouched"}, result.Archived)
		assert.Len(t, r.live(), 9)
	})
}

func TestAChatThatTheRealGatewayRoutesKeepsItsHistory(t *testing.T) {
	t.Parallel()
	onBothVersions(t, func(t *testing.T, r rig) {
		var routed string
		r.store.Eval(t, `
from gateway.config import GatewayConfig, Platform
from gateway.session import SessionSource, SessionStore
clock.now = NOW - 60 * DAY
gateway = SessionStore(home / "sessions", GatewayConfig())
result = chat(gateway.get_or_create_session(SessionSource(platform=Platform.TELEGRAM, chat_id="1", user_id="1")).session_id)
if hasattr(db, "load_gateway_routing_entries"): (home / "sessions/sessions.json").unlink()`, nil, &routed)
		assert.Equal(t, map[string]string{routed: string(archive.Routed)}, reasons(r.run()))

		testrig.WriteFile(t, filepath.Join(r.store.Home, "sessions", "sessions.json"), `{"cut short`)
		_, err := r.Plan(t.Context(), time.Time{})
		require.ErrorContains(t, err, "cannot tell which sessions chats still use")
	})
}

func TestHoldsAndRetentionBySource(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.HermesPython(t))
	r.Policy.BySource = map[string]time.Duration{"cron": 7 * day, "telegram": 90 * day}
	r.ledger.working = []string{"working"}
	r.ledger.restored = map[string]time.Time{"restored": time.Now().Add(-29 * day), "restored-long-ago": time.Now().Add(-31 * day)}
	r.python(`
for key in "pinned leased lease-over working restored restored-long-ago".split(): chat(key)
db.try_acquire_compression_lock("lease-over", "holder")
clock.now = None
db.try_acquire_compression_lock("leased", "holder", ttl_seconds=3600)
sql("ALTER TABLE sessions ADD COLUMN pinned INTEGER DEFAULT 0")
sql("UPDATE sessions SET pinned = 1 WHERE id = 'pinned'")
chat("cron", days=8, source="cron"); chat("cli", days=8); chat("telegram", source="telegram")
chat("after-new", days=1, parent=chat("before-new", end="session_reset"))`)

	plan, err := r.Plan(t.Context(), time.Now())
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"lease-over", "restored-long-ago", "cron", "before-new"}, plan.Archived, "a later cutoff has no effect")
	assert.Equal(t, map[string]string{
		"pinned": string(archive.Pinned), "leased": string(archive.Leased), "working": string(archive.OpenWork), "restored": string(archive.Restored),
	}, reasons(plan))
}

func TestARecreatedIdNeverReplacesItsEarlierFile(t *testing.T) {
	t.Parallel()
	onBothVersions(t, func(t *testing.T, r rig) {
		r.python(`chat("s", say=["one", "two", "three", "four"])`)
		r.run()
		first, _, err := r.List(true)
		require.NoError(t, err)

		// A process that still holds the id cannot append, until a token update recreates the row.
		r.python(`
import sqlite3
try: db.append_message("s", "user", "lost")
except sqlite3.IntegrityError: pass
clock.now = NOW - 40 * DAY
db.update_token_counts("s", input_tokens=1)
db.append_message("s", "user", "five")`)
		refused := r.restore(archive.Selection{IDs: []string{"s"}})
		require.Len(t, refused.Failed, 1)
		assert.Contains(t, refused.Failed[0].Error, "never overwrites")
		assert.Equal(t, []string{"s"}, r.run().Archived)

		newest, err := r.Show("s", "")
		require.NoError(t, err)
		assert.Len(t, newest.Messages, 1)
		require.NoError(t, os.Rename(filepath.Join(r.Dir, newest.File), filepath.Join(r.store.Home, "moved")))
		_, err = r.Restore(t.Context(), archive.Selection{IDs: []string{"s"}})
		require.ErrorContains(t, err, newest.File+", is missing", "the older file must not pass for the newest")

		assert.Equal(t, []string{"s"}, r.restore(archive.Selection{Files: []string{first[0].File}}).Restored)
		assert.Len(t, r.store.Dump(t)["messages"], 4)
	})
}

// Not parallel: the limit on file size applies to the whole process.
func TestAWriteThatFailsMidwayKeepsItsFamilyAndHarmsNoOther(t *testing.T) {
	r := newRig(t, testrig.HermesPython(t))
	r.Hermes.Python = []string{"sh", "-c", `ulimit -f unlimited; exec "$0" "$@"`, r.store.Python}
	r.python(`chat("big", say=[os.urandom(2 << 20)]); chat("small", days=50)`)
	var limit syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	defer func() { assert.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()

	result := r.run()
	assert.Equal(t, []string{"small"}, result.Archived)
	require.Len(t, result.Kept, 1)
	assert.Contains(t, result.Kept[0].Detail, "file too large")
	assert.True(t, result.Has(archive.Failed))
	assert.Equal(t, []string{"big"}, r.live())
	assert.Len(t, contents(t, r.Dir), 1, "no draft is left")

	r.Dir = filepath.Join(r.store.Home, "state.db", "archive")
	_, err := r.Run(t.Context(), archive.Request{})
	require.ErrorContains(t, err, "Check archive.dir")
}

func TestADeleteThatReachesBeyondTheArchiveIsUndone(t *testing.T) {
	t.Parallel()
	onBothVersions(t, func(t *testing.T, r rig) {
		r.python(`
for key in "deletes changes inserts refuses fails harmless".split(): chat(key)
db._conn.executescript("""
CREATE TABLE plugin (about, value);
INSERT INTO plugin VALUES ('deletes', 1), ('changes', 1);
CREATE TRIGGER plugin AFTER DELETE ON sessions BEGIN
  DELETE FROM plugin WHERE about = old.id AND about = 'deletes';
  UPDATE plugin SET value = NULL WHERE about = old.id;
  INSERT INTO plugin SELECT 'tombstone', 1 WHERE old.id = 'inserts';
  SELECT RAISE(ABORT, 'still needed') WHERE old.id = 'refuses';
  SELECT json(old.id) WHERE old.id = 'fails';
END;""")`)
		before := r.store.Dump(t)
		result := r.run()
		unsafe, failed := string(archive.Unsafe), string(archive.Failed)
		assert.Equal(t, map[string]string{"deletes": unsafe, "changes": unsafe, "inserts": unsafe, "refuses": failed, "fails": failed}, reasons(result))
		assert.Contains(t, result.Summary(time.UTC).Plain(), "a row of table plugin")
		assert.Equal(t, []string{"harmless"}, result.Archived)
		assert.Len(t, contents(t, r.Dir), 6)
		r.restore(archive.Selection{All: true})
		assert.Equal(t, before, r.store.Dump(t))
	})
}

func TestAChangedSchemaMustPassTheSelfTestAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.HermesPython(t))
	r.python(`chat("first")`)
	require.Equal(t, []string{"first"}, r.run().Archived)

	// Deleting is sound, so only a rehearsal of the restore can show the loss.
	r.python(`
chat("second")
sql("CREATE TRIGGER counts AFTER INSERT ON messages BEGIN UPDATE sessions SET api_call_count = api_call_count + 1 WHERE id = new.session_id; END")`)
	result := r.run()
	require.Len(t, result.Kept, 1)
	assert.Equal(t, archive.Unsafe, result.Kept[0].Reason)
	assert.Contains(t, result.Kept[0].Detail, "table sessions did not come back the same")
	assert.Equal(t, []string{"second"}, r.live())
	files := contents(t, r.Dir)
	assert.Len(t, files, 2)
	assert.Equal(t, fault.Refused, fault.KindOf(archive.SelfTest(t.Context(), r.Hermes)))

	r.python(`sql("DROP TRIGGER counts")`)
	assert.Equal(t, []string{"second"}, r.run().Archived)
	assert.Equal(t, files, contents(t, r.Dir), "the file made before is used")
}

func TestAFileThatDiffersFromHermessOwnExportIsNotTrusted(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.OldHermesPython(t))
	r.python(`chat("sound"); chat("elsewhere")`)
	// A Hermes that keeps some of one session's messages where the bridge does not look.
	r.patchInterpreter(`
from hermes_state import SessionDB
real = SessionDB.get_messages
SessionDB.get_messages = lambda db, key: real(db, key) + [{"id": 99}] * (key == "elsewhere")`)

	result := r.run()
	assert.Equal(t, []string{"sound"}, result.Archived)
	require.Len(t, result.Kept, 1)
	assert.Contains(t, result.Kept[0].Detail, "the copy lacks message 99")
}

func TestALockedStoreLosesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.OldHermesPython(t))
	r.python(`chat("s")`)
	var release func() string
	r.ledger.beforeDelete = func() { release = r.store.Hold(t, `sql("BEGIN IMMEDIATE"); hold(); sql("ROLLBACK")`) }
	_, err := r.Run(t.Context(), archive.Request{})
	require.ErrorContains(t, err, "keeps the store locked")
	assert.Equal(t, []string{"s"}, r.live(), "a read does not wait for the lock")
	release()
	assert.Equal(t, []string{"s"}, r.run().Archived)
	assert.Len(t, contents(t, r.Dir), 1)
}

func TestWhatWouldLockARunningHermesOutWaitsUntilItStops(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.HermesPython(t))
	// One family is too large on sight, and a trigger makes deleting the other take seconds.
	r.python(`
chat("small"); chat("huge", say=["a"]); chat("slow", say=["a"])
sql("UPDATE messages SET reasoning = ? WHERE session_id IN ('huge')", ("x" * (9 << 20),))
sql("UPDATE messages SET reasoning = ? WHERE session_id IN ('slow')", ("x" * (1 << 20),))
sql("""CREATE TRIGGER slow AFTER DELETE ON sessions WHEN old.id = 'slow' BEGIN
  SELECT count(*) FROM (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2e7) SELECT i FROM n); END""")`)
	stop := r.store.Hold(t, `
import threading
done, result = threading.Event(), 0
def write():
    global result
    while not done.wait(0.02):
        db.append_message("live", "user", "still here")
        result += 1
chat("live", days=0, say=()); writer = threading.Thread(target=write); writer.start()
hold()
assert writer.is_alive()
done.set(); writer.join()`)
	// Looking for Hermes is slow on some systems. Only the thread that times a write could do it under the lock.
	r.patchInterpreter(`
import os, sys, threading
def hook(event, _):
    if event in ("os.listdir", "subprocess.Popen") and threading.current_thread() is not threading.main_thread():
        os.makedirs(os.environ["HERMES_HOME"] + "/looked-while-locked", exist_ok=True)
sys.addaudithook(hook)`)

	result := r.run()
	assert.NoDirExists(t, filepath.Join(r.store.Home, "looked-while-locked"))
	assert.Equal(t, []string{"small"}, result.Archived)
	assert.Equal(t, map[string]string{"huge": string(archive.TooLarge), "slow": string(archive.TooLarge)}, reasons(result))
	assert.Len(t, contents(t, r.Dir), 3)
	_, err := r.Compact(t.Context())
	assert.Equal(t, fault.Refused, fault.KindOf(err))

	var written int
	require.NoError(t, json.Unmarshal([]byte(stop()), &written), "Hermes must never fail to write")
	r.python(fmt.Sprintf(`assert len(db.get_messages("live")) == %d; sql("DROP TRIGGER slow")`, written))
	assert.ElementsMatch(t, []string{"huge", "slow"}, r.run().Archived)
	compaction, err := r.Compact(t.Context())
	require.NoError(t, err)
	assert.Less(t, compaction.BytesAfter, compaction.BytesBefore/4)

	r.store.Hold(t, "hold()")
	restored := r.restore(archive.Selection{IDs: []string{"huge"}})
	require.Len(t, restored.Failed, 1)
	assert.Contains(t, restored.Failed[0].Error, "Stop Hermes")
}

func TestOutsideWALModeHermesCanWriteDuringTheSurvey(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.OldHermesPython(t))
	r.python(`chat("first"); chat("second", days=50); sql("PRAGMA journal_mode = DELETE")`)
	// Stands in for a Hermes that writes, without waiting, just as a session's messages are to be counted.
	r.patchInterpreter(`
import os, sqlite3
connect = sqlite3.connect
class Watched(sqlite3.Connection):
    def execute(self, query, values=()):
        if "FROM messages" in query and values == ("first",):
            connect(os.environ["HERMES_HOME"] + "/state.db", timeout=0, isolation_level=None).execute(
                "INSERT INTO messages (session_id, role, timestamp) VALUES ('second', 'user', 4e9)")
        return super().execute(query, values)
sqlite3.connect = lambda *args, **options: connect(*args, factory=Watched, **options)`)
	plan, err := r.Plan(t.Context(), time.Time{})
	require.NoError(t, err)
	assert.Equal(t, []string{"first"}, plan.Archived)
}

func TestARestoreWaitsForTheRunThatHoldsTheLock(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.OldHermesPython(t))
	r.python(`chat("s")`)
	testrig.WriteFile(t, filepath.Join(r.Dir, ".draft-123"), "left by a run that was killed")
	waiting, restored := make(chan struct{}), make(chan archive.Restoration)
	second := r.Archive
	second.Waiting = func() { close(waiting) }
	r.ledger.beforeDelete = func() {
		go func() {
			result, err := second.Restore(t.Context(), archive.Selection{All: true})
			assert.NoError(t, err)
			restored <- result
		}()
		<-waiting
	}
	assert.Equal(t, []string{"s"}, r.run().Archived)
	assert.Equal(t, []string{"s"}, (<-restored).Restored)
	assert.Len(t, contents(t, r.Dir), 1)
}

func TestTheStoreIsNotOpenedBesideAHermesThatDropsItsLocks(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.OldHermesPython(t))
	r.patchInterpreter(`import hermes_cli; hermes_cli.__version__ = "0.21.1"`)
	stop := r.store.Hold(t, `chat("s"); hold()`)
	_, err := r.Run(t.Context(), archive.Request{})
	require.ErrorContains(t, err, "hermes update")
	stop()
	assert.Equal(t, []string{"s"}, r.live())
}

func TestWhatAKilledRunLeavesIsCleared(t *testing.T) {
	t.Parallel()
	r, temp := newRig(t, testrig.OldHermesPython(t)), t.TempDir()
	r.Hermes.Python = []string{"env", "TMPDIR=" + temp, r.store.Python}
	var dead int
	r.store.Eval(t, `chat("s"); result = os.getpid()`, nil, &dead)
	testrig.WriteFile(t, filepath.Join(temp, fmt.Sprintf("ngn-selftest-%d-x", dead), "state.db"), "")
	r.Tidy()
	assert.NoDirExists(t, r.Dir)

	draft := filepath.Join(r.Dir, ".draft-1")
	r.ledger.beforeDelete = func() {
		assert.Empty(t, contents(t, temp), "a scratch store does not outlast the self-test")
		testrig.WriteFile(t, draft, "")
		r.Tidy()
	}
	r.run()
	assert.FileExists(t, draft, "the draft of a run under way stays")
	r.Tidy()
	assert.NoFileExists(t, draft)
}
