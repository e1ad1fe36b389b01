package archive_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"ngn/internal/archive"
	"ngn/internal/testrig"
)

func TestAnAwkwardStoreGoesAndComesBackExactly(t *testing.T) {
	t.Parallel()
	onBothVersions(t, func(t *testing.T, r rig) {
		expected := r.store.AddAwkward(t)
		rows, everyone := r.store.Dump(t), r.live()
		transcripts := filepath.Join(r.store.Home, "sessions")
		logs := contents(t, transcripts)

		plan, err := r.Plan(t.Context(), expected.Cutoff)
		require.NoError(t, err)
		assert.ElementsMatch(t, expected.Take, plan.Archived)
		assert.NoDirExists(t, r.Dir)

		result, err := r.Run(t.Context(), archive.Request{ID: "run", Before: expected.Cutoff})
		require.NoError(t, err)
		files := contents(t, r.Dir)

		t.Run("whole idle families go, and the ancestors of a live session stay", func(t *testing.T) {
			assert.ElementsMatch(t, expected.Take, result.Archived)
			assert.Equal(t, expected.Keep, reasons(result))
			assert.ElementsMatch(t, everyone, slices.Concat(r.live(), result.Archived))
		})
		t.Run("no id becomes a path or a pattern, and no transcript is removed", func(t *testing.T) {
			assert.Equal(t, logs, contents(t, transcripts))
			assert.FileExists(t, filepath.Join(r.store.Home, "escape.json"))
			assert.Len(t, files, result.Families)
		})
		t.Run("each file is private, gzipped JSON", func(t *testing.T) {
			for name, content := range files {
				assert.Regexp(t, `^\d{8}T\d{6}\.\d{6}Z-\w{16}\.json\.gz$`, name)
				info, err := os.Stat(filepath.Join(r.Dir, name))
				require.NoError(t, err)
				assert.Equal(t, os.FileMode(0o600), info.Mode())
				z, err := gzip.NewReader(strings.NewReader(content))
				require.NoError(t, err)
				text, err := io.ReadAll(z)
				require.NoError(t, err)
				assert.True(t, json.Valid(text))
			}
		})
		t.Run("trying the run again counts its work and touches no file", func(t *testing.T) {
			again, err := r.Run(t.Context(), archive.Request{ID: "run", Before: expected.Cutoff})
			require.NoError(t, err)
			assert.ElementsMatch(t, result.Archived, again.Archived)
			assert.Equal(t, files, contents(t, r.Dir))
		})
		t.Run("search finds text however it is stored", func(t *testing.T) {
			for query, id := range map[string]string{
				"üNÏCODE 世界": "values", "größe": "values", `"ls /buckets"`: "values", "mangled": "planted", "[{broken": "planted",
				"certificates answer": "plain", "logfile": "longer-log", "earliest": "compacted",
			} {
				found, err := r.Search(t.Context(), query, 10)
				require.NoError(t, err)
				require.Len(t, found.Matches, 1, query)
				assert.Equal(t, id, found.Matches[0].ID)
			}
			found, err := r.Search(t.Context(), "session_id", 10)
			require.NoError(t, err)
			assert.Empty(t, found.Matches, "the file's own structure is not text")
			found, err = r.Search(t.Context(), "question", 3)
			require.NoError(t, err)
			assert.True(t, found.More)
			assert.Len(t, found.Matches, 3)
		})
		t.Run("the files alone restore every row and transcript", func(t *testing.T) {
			r.Ledger = newMemory()
			for name := range logs {
				if name != "sessions.json" && !strings.Contains(name, "recent") {
					require.NoError(t, os.Remove(filepath.Join(transcripts, name)))
				}
			}
			restored := r.restore(archive.Selection{All: true})
			assert.ElementsMatch(t, expected.Take, restored.Restored)
			assert.Empty(t, restored.Failed)
			assert.Empty(t, restored.Notes)
			assert.Equal(t, rows, r.store.Dump(t))
			assert.Equal(t, logs, contents(t, transcripts))
		})
		t.Run("what was restored is not taken straight back", func(t *testing.T) {
			plan, err := r.Plan(t.Context(), expected.Cutoff)
			require.NoError(t, err)
			assert.Empty(t, plan.Archived)
			assert.Equal(t, string(archive.Restored), reasons(plan)["plain"])
		})
	})
}

// randomStore has tables that Hermes has never had, tied to sessions in each way that SQL allows.
const randomStore = `
import random
rnd = random.Random(given)
db._conn.executescript("""
CREATE TABLE "odd ""notes" (id INTEGER PRIMARY KEY, owner REFERENCES Sessions ON DELETE CASCADE, body);
CREATE TABLE note_tags (note REFERENCES "odd ""notes" (ID) ON DELETE CASCADE, tag);
CREATE TABLE reactions (message INTEGER REFERENCES messages ON DELETE CASCADE, kind, body, PRIMARY KEY (message, kind)) WITHOUT ROWID;
CREATE TABLE bookmarks (name TEXT PRIMARY KEY, target REFERENCES sessions ON DELETE SET NULL);
CREATE TABLE by_convention (session_id TEXT, body);
CREATE TABLE left_alone (id INTEGER PRIMARY KEY, session_id TEXT, body);
CREATE TABLE system_prompts (hash TEXT PRIMARY KEY, prompt TEXT);
ALTER TABLE sessions ADD COLUMN system_prompt_hash TEXT;
CREATE TRIGGER sweep AFTER DELETE ON sessions BEGIN
  DELETE FROM by_convention WHERE session_id = old.id;
  DELETE FROM system_prompts WHERE hash NOT IN (SELECT system_prompt_hash FROM sessions WHERE system_prompt_hash IS NOT NULL);
END;""")
def words(): return "".join(chr(rnd.choice([0, 10, 34, 92, 0x2028, 0x1f600, rnd.randrange(0xd800)])) for _ in range(rnd.randrange(12)))
def value(): return rnd.choice([None, words(), rnd.randbytes(rnd.randrange(5)), rnd.getrandbits(64) - 2**63, rnd.random() * 10.0 ** rnd.randrange(-300, 300), 1.0, -0.0, -9e999])
keys = []
for n in range(60):
    key, parent = words().replace("\0", "") + "#%d" % n, rnd.choice(keys) if keys and rnd.random() < .5 else None
    marker = parent and rnd.choice([None, "_delegate_from", "_branched_from", "_reset_from", "_reset_from"])
    say = [rnd.choice([value(), [{"type": "text", "text": words()}]]) for _ in range(rnd.randrange(5))]
    keys.append(chat(key, days=rnd.choice([1] + 9 * [rnd.uniform(31, 400)]), say=say, parent=parent,
        end=rnd.choice([None, "compression", "session_reset"]), model_config={marker: parent} if marker else None))
    prompt = str(rnd.randrange(20))
    sql("INSERT OR IGNORE INTO system_prompts VALUES (?, ?)", (prompt, words()))
    sql("UPDATE sessions SET system_prompt_hash = ? WHERE id = ?", (prompt, key))
    db.update_token_counts(key, input_tokens=n, model="m%d" % rnd.randrange(2), estimated_cost_usd=rnd.random())
    note = sql('INSERT INTO "odd ""notes" VALUES (NULL, ?, ?)', (key, value())).lastrowid
    for _ in range(rnd.randrange(3)):
        sql("INSERT INTO note_tags VALUES (?, 'the same')", (note,))
        sql("INSERT INTO by_convention VALUES (?, CAST(? AS TEXT))", (key, rnd.randbytes(3)))
    sql("INSERT INTO reactions SELECT id, ?, ? FROM messages WHERE session_id = ?", (n, value(), key))
    sql("INSERT INTO bookmarks VALUES (?, ?)", (n, key))
    sql("INSERT INTO left_alone VALUES (NULL, ?, ?)", (key, value()))
`

func TestRandomStoresComeBackIdentical(t *testing.T) {
	t.Parallel()
	for seed, python := range []func(testrig.T) string{testrig.HermesPython, testrig.OldHermesPython, testrig.HermesPython, testrig.OldHermesPython} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			r := newRig(t, python(t))
			r.store.Eval(t, randomStore, seed, nil)
			before := r.store.Dump(t)

			result := r.run()
			require.False(t, result.Has(archive.Failed) || result.Has(archive.Unsafe), "%v", result.Kept)
			require.False(t, result.Has(archive.Changed), "%v", result.Kept)
			require.Greater(t, len(result.Archived), 20)
			require.Len(t, r.live(), 60-len(result.Archived))

			// Some first and the rest later, so that linked families return in either order.
			r.restore(archive.Selection{IDs: result.Archived[seed : seed+8]})
			assert.Empty(t, r.restore(archive.Selection{All: true}).Failed)
			assert.Equal(t, before, r.store.Dump(t))
		})
	}
}

func TestAFileFromTheOldHermesRestoresIntoTheNew(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.HermesPython(t))
	// This session has the message ids that the file has, and its title.
	r.python(`db.set_session_title(chat("newer", days=1), "Rotate the certificates")`)
	name := filepath.Base(fixture(t))
	testrig.WriteFile(t, filepath.Join(r.Dir, name), testrig.ReadFile(t, fixture(t)))

	restored := r.restore(archive.Selection{IDs: []string{"tip"}})
	assert.Equal(t, []string{"root", "tip"}, restored.Restored)
	assert.Equal(t, []string{`root: its title was taken, so it is now "Rotate the certificates (restored 1)"`}, restored.Notes)

	var got []any
	r.store.Eval(t, `result = [
    [repr(m["content"]) for m in db.get_messages_as_conversation("tip", include_ancestors=True)],
    [m["session_id"] for m in db.search_messages("staging")], len(db.get_messages("newer")), db.get_session_title("newer")]`, nil, &got)
	assert.Equal(t, []any{
		[]any{"'Rotate the staging certificates.'", "None", `b'\xff\x00'`, "'Is it done?'", "'Yes: déjà fait.'"},
		[]any{"root"}, 2.0, "Rotate the certificates",
	}, got)

	shown, err := r.Show("root", "")
	require.NoError(t, err)
	assert.Equal(t, []string{"tip"}, shown.Family)
	assert.Equal(t, []string{"root.jsonl"}, shown.Files)
	assert.Equal(t, `→ terminal {"command": "certbot renew"}`, shown.Messages[1].Text)
	assert.Equal(t, "[2 bytes of binary data]", shown.Messages[2].Text)
	assert.True(t, bytes.HasPrefix(shown.JSON, []byte(`{"format":"ngn-archive","version":1,`)))
}

// fixture is a file of format version 1, made on Hermes 0.13. Every later ngn must read it.
func fixture(t *testing.T) string {
	t.Helper()
	paths, err := filepath.Glob("testdata/version1/*.json.gz")
	require.NoError(t, err)
	require.Len(t, paths, 1)
	return paths[0]
}

func TestARestoreCopesWithAStoreThatHasMovedOn(t *testing.T) {
	t.Parallel()
	r := newRig(t, testrig.OldHermesPython(t))
	r.python(`
db._conn.executescript("""
CREATE TABLE notes (id INTEGER PRIMARY KEY, owner REFERENCES sessions ON DELETE CASCADE, body, dropped);
CREATE TABLE tags (note REFERENCES notes ON DELETE CASCADE, tag);
CREATE TABLE retired (session_id);""")
chat("s")
db._conn.executescript("INSERT INTO notes VALUES (1, 's', 'old', 'x'); INSERT INTO tags VALUES (1, 'kept'); INSERT INTO retired VALUES ('s');")`)
	require.Equal(t, []string{"s"}, r.run().Archived)
	r.python(`
chat("other", days=1)
db._conn.executescript("DROP TABLE retired; ALTER TABLE notes DROP COLUMN dropped; INSERT INTO notes VALUES (1, 'other', 'new');")`)

	assert.Equal(t, []string{
		"s: this Hermes has no column notes.dropped; it remains only in the archive",
		"s: this Hermes has no table retired; its rows remain only in the archive",
	}, r.restore(archive.Selection{All: true}).Notes)
	var notes []string
	r.store.Eval(t, `result = [repr(tuple(row)) for row in sql("SELECT id, body, tag FROM notes LEFT JOIN tags ON note = id ORDER BY id")]`, nil, &notes)
	assert.Equal(t, []string{"(1, 'new', None)", "(2, 'old', 'kept')"}, notes)
}
