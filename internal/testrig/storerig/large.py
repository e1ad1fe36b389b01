"""Stale sessions of 40 messages and about 50 KB, with the vocabulary and entropy of real text."""

import json
import random
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prelude import DAY, NOW, clock, db, given, sql

TURNS = 10
ORIGINALS = min(given["Sessions"], 1000)
chance = random.Random(1)


def read_corpus(root: Path) -> tuple[str, str]:
    """Return the comments and the code of a Go source tree."""
    paths = (path for path in sorted(root.rglob("*.go")) if "testdata" not in path.parts)
    sources = (p.read_text(errors="replace") for p in paths if p.is_file())
    written = [s[200:] for s in sources if 4000 < len(s) < 90000 and "DO NOT EDIT" not in s[:600]]
    lines = (line.strip() for source in written for line in source.splitlines() if len(line) > 50)
    return " ".join(line[3:] for line in lines if line.startswith("// ")), "\n".join(written)


def excerpt(corpus: str, typical: int) -> str:
    """Return a random passage of about that length."""
    length = int(typical * chance.uniform(0.4, 1.6))
    start = chance.randrange(len(corpus) - length)
    return corpus[start : start + length]


def turn(prose: str, code: str) -> list[dict[str, object]]:
    """Return a question, a command, its output and an answer."""
    call = f"call_{chance.getrandbits(96):024x}"
    command = {"name": "terminal", "arguments": json.dumps({"command": excerpt(code, 90)})}
    calls = [{"id": call, "type": "function", "function": command}]
    output = json.dumps({"output": excerpt(code, 2600), "exit_code": 0})
    return [
        {"role": "user", "content": excerpt(prose, 220)},
        {"role": "assistant", "content": excerpt(prose, 150), "tool_calls": calls},
        {"role": "tool", "content": output, "tool_name": "terminal", "tool_call_id": call},
        {"role": "assistant", "content": excerpt(prose, 950), "finish_reason": "stop"},
    ]


def write_originals() -> None:
    """Write sessions one by one, as Hermes does."""
    prose, code = read_corpus(Path(given["Corpus"]))
    for number in range(ORIGINALS):
        clock.now = NOW - 400 * DAY + number * 3000
        key = f"large_{number:05}_{chance.getrandbits(24):06x}"
        source = chance.choice(["cli", "telegram", "cron"])
        db.create_session(key, source, model="example/model", system_prompt=prose[:5000] + key)
        db.replace_messages(key, [message for _ in range(TURNS) for message in turn(prose, code)])
        db.end_session(key, "cli_close")


def copy_originals(copy: int) -> None:
    """Repeat the originals under new ids, which is several times as quick."""
    sql("BEGIN")
    for table, key, rows in (("sessions", "id", 1), ("messages", "session_id", 4 * TURNS)):
        names = [row["name"] for row in sql(f"PRAGMA table_info({table})")]
        names = [name for name in names if name not in ("id", key)]
        sql(
            f"INSERT INTO {table} ({key}, {', '.join(names)})"
            f" SELECT {key} || '_{copy}', {', '.join(names)} FROM {table} ORDER BY rowid LIMIT ?",
            (ORIGINALS * rows,),
        )
    sql("COMMIT")


write_originals()
for n in range(1, given["Sessions"] // ORIGINALS):
    copy_originals(n)
