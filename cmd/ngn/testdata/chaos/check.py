"""Judge what a crash campaign left. It uses the standard library and no code of ngn's.

Usage: check.py HOME EVIDENCE, under Hermes's interpreter, whose SQLite alone may open the store.
It prints each broken promise and what it has counted, and exits with 1 if anything is broken.
"""

import gzip
import hashlib
import json
import os
import re
import sqlite3
import subprocess
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

home, evidence = map(Path, sys.argv[1:])
store_path, archive = home / ".hermes/state.db", home / ".hermes/archive/sessions"
ledger = sqlite3.connect(home / ".ngn/ledger.db")
dumped = json.loads((evidence / "services.json").read_text())
services = {name: content or [] for name, content in dumped.items()}
broken, counts = defaultdict(list), Counter()


def expect(holds, promise, detail):
    if not holds:
        broken[promise].append(detail)
    return holds


def lines(name):
    return [json.loads(line) for line in (evidence / name).read_text().splitlines()]


def noted(event):
    """What the person did and was told, by its subject."""
    return {e["subject"]: e["detail"] for e in lines("person.jsonl") if e["event"] == event}


def records(table):
    return {
        key: json.loads(text) for key, text in ledger.execute(f"SELECT id, record FROM {table}")
    }


def read_archive():
    """Map each session to the messages in its newest valid file, which a restore would use."""
    documents = []
    for path in archive.glob("*.json.gz"):
        try:
            text = gzip.decompress(path.read_bytes())
            document = json.loads(text)
            valid = document["sha256"] == hashlib.sha256(text.partition(b"\n")[2]).hexdigest()
        except (OSError, EOFError, ValueError, KeyError):
            valid = False
        if expect(valid, "every archive file is valid", path.name):
            documents.append((path.name, document["tables"]))
    counts["archive files"] = len(documents)
    return {
        session["id"]: Counter(
            row["content"]
            for row in tables.get("messages", [])
            if row["session_id"] == session["id"]
        )
        for _, tables in sorted(documents)
        for session in tables["sessions"]
    }


def check_messages():
    store, archived = sqlite3.connect(store_path), read_archive()
    live = {key: Counter() for (key,) in store.execute("SELECT id FROM sessions")}
    for key, text in store.execute("SELECT session_id, content FROM messages"):
        live.get(key, Counter())[text] += 1
    for message in lines("messages.jsonl"):
        key, text = message["session"], message["text"]
        copies = live.get(key, archived.get(key, Counter()))[text]
        detail = f"{key} has {copies} of {text[:14]!r}"
        expect(copies == 1, "every message is in the store or the archive, once", detail)
        counts["messages in the " + ("store" if key in live else "archive")] += 1
        counts["messages written into a family being archived"] += message["late"]
    restored = {key for (key,) in ledger.execute("SELECT session_id FROM archive_restores")}
    counts["sessions restored"] = len(restored & live.keys())
    for key in noted("restored"):
        expect(key in live, "a restored session is in the store", key)


def check_integrity():
    promise = "the integrity checks pass"
    for path in (store_path, home / ".ngn/ledger.db"):
        db = sqlite3.connect(path, isolation_level=None)
        expect(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], promise, path.name)
        expect(not db.execute("PRAGMA foreign_key_check").fetchall(), promise, path.name)
        query = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%fts5%'"
        for (index,) in db.execute(query).fetchall():
            try:
                db.execute(f"INSERT INTO {index} ({index}) VALUES ('integrity-check')")
            except sqlite3.Error as error:
                expect(False, promise, f"{index}: {error}")
            indexed = set(db.execute(f"SELECT rowid FROM {index}"))
            expect(indexed == set(db.execute("SELECT id FROM messages")), promise, index)
    # The probe that `hermes doctor` runs.
    probe = "import hermes_state as h, sys; sys.exit(h._db_opens_cleanly(h.DEFAULT_DB_PATH))"
    env = {"HERMES_HOME": str(store_path.parent)}
    done = subprocess.run([sys.executable, "-c", probe], env=env, capture_output=True, text=True)
    expect(done.returncode == 0, promise, done.stderr)


def check_changes():
    """Each change's body has a mark that nothing else has."""
    mark = re.compile(r"mark\d+x")
    texts = [[issue["Description"], issue["Comments"]] for issue in services["issues"]]
    texts += [page["Body"] for page in services["pages"]]
    on_site = Counter(mark.findall(json.dumps(texts)))
    decided = {key for (key,) in ledger.execute("SELECT change_id FROM decisions")}
    asked, recorded = noted("approving"), {}
    for key, state, content in ledger.execute("SELECT id, state, content FROM changes"):
        (name,) = set(mark.findall(content))
        if name not in asked or key not in decided:
            counts["changes never approved"] += 1
            continue
        recorded[name] = key
        told = any(f"settle {key.split('-')[-1]}" in m["Text"] for m in services["telegram"])
        once = state == "applied" and on_site[name] == 1
        unknown = state == "unknown" and on_site[name] <= 1 and told
        detail = f"{key} is {state}, and the site has {on_site[name]} of it"
        expect(once or unknown, "an approved change is applied once or reported unknown", detail)
        counts[f"approved changes {state}"] += 1
    for name in noted("approved"):
        expect(name in recorded, "no approval is forgotten", name)
    for name in on_site:
        expect(name in recorded, "no other change is applied", name)
    counts["forged wake-ups"] = len(noted("forged"))


def check_work():
    promise, works = "every piece of work has one summary", records("work")
    for key, work in works.items():
        text = work.get("record", {}).get("text", "")
        outcomes = work.get("finish", {}).get("outcomes", [])
        expect(text and all(text.count(outcome) == 1 for outcome in outcomes), promise, key)
        counts["summaries"] += bool(text)
    for task in noted("began"):
        found = [key for key, work in works.items() if work["task"] == task]
        expect(len(found) == 1, promise, f"{task!r} is the task of {found}")
    for key, text in noted("summary").items():
        expect(works.get(key, {}).get("record", {}).get("text") == text, promise, f"{key} changed")


def check_reports():
    promise, reports = "every report window is delivered", records("reports")
    deliveries = records("deliveries")
    unclaimed = {message["ID"]: message["Text"] for message in services["telegram"]}
    end = None
    query = "SELECT id, starts_at, ends_at FROM reports ORDER BY ends_at, starts_at"
    for key, starts_at, ends_at in ledger.execute(query):
        expect(end in (None, starts_at), promise, f"{key} does not begin where the last ended")
        end = ends_at
        ids = deliveries.get(f"{key}-delivery", {}).get("message_ids", [])
        shown, short = "\n".join(unclaimed.pop(n, "") for n in ids), reports[key]["short"]
        spans = [s["text"] for item in short["items"] for line in item["lines"] for s in line]
        whole = all(text.strip() in shown for text in [short["title"], *spans])
        counts["reports delivered"] += expect(whole, promise, f"Telegram lacks {key}")
    for key in noted("report"):
        expect(key in reports, promise, f"the ledger lacks {key}")


def check_leftovers():
    promise = "nothing is left behind"
    allowed = {
        home / "tmp": "",
        home / ".ngn/tmp": "",
        home
        / ".ngn": r"(ledger|engine)\.db(-wal|-shm|\.lock)?|engine\.version|instance|ngn\.lock|tmp",
        home / "workspace": "infra",
        archive: r"[^.].*\.json\.gz",
    }
    for folder, pattern in allowed.items():
        for path in folder.glob("*"):
            expect(re.fullmatch(pattern, path.name), promise, str(path.relative_to(home)))
    for checkout in [*home.glob("workspace/infra"), *home.glob("clones/*")]:
        script = "git fsck --no-progress && git status --porcelain && git rev-parse HEAD^{tree}"
        done = subprocess.run(script, shell=True, cwd=checkout, capture_output=True, text=True)
        whole = done.stdout.strip() == services["tree"]
        counts["whole clones"] += expect(whole, "no clone is half made", str(checkout))
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError):
            ours = f"HOME={home}".encode() in Path(f"/proc/{pid}/environ").read_bytes().split(b"\0")
            expect(not ours, promise, f"process {Path(f'/proc/{pid}/cmdline').read_bytes()[:80]}")


check_leftovers()
check_messages()
check_integrity()
check_changes()
check_work()
check_reports()
for name, count in sorted(counts.items()):
    print(f"{count:6} {name}")
for promise, details in broken.items():
    print(f"BROKEN {len(details)} times: {promise}", *details[:10], sep="\n    ")
sys.exit(bool(broken))
