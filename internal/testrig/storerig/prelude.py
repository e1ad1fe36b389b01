"""What every storerig program starts with: an open SessionDB whose clock can be set."""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

DAY = 86400
NOW = time.time()


class Clock:
    """Stands in for the time module inside hermes_state."""

    now: float | None = None

    def time(self) -> float:
        """Return the time that was set, or the real one."""
        return time.time() if self.now is None else self.now

    def __getattr__(self, name: str) -> object:
        return getattr(time, name)


clock = Clock()
hermes_state: Any = import_module("hermes_state")
hermes_state.time = clock
home = Path(os.environ["HERMES_HOME"])
db = hermes_state.SessionDB(home / "state.db")
sql = db._conn.execute
sql("PRAGMA synchronous = OFF")
given = json.loads(sys.stdin.readline() or "null")
result: object = None


def add(session: dict[str, Any]) -> None:
    """Add a storerig.Session."""
    key, parent, messages = session["ID"], session["Parent"] or None, session["Messages"] or []
    last = NOW - session["Age"] / 1e9
    times = [
        NOW - message["Age"] / 1e9 if message["Age"] else last - (len(messages) - 1 - index)
        for index, message in enumerate(messages)
    ]
    clock.now = min(times) - 1 if times else last
    if db.get_session(key) is None:
        db.create_session(
            key,
            session["Source"] or "cli",
            model="example/model",
            model_config=_descend(parent, session["Link"] or "delegate") if parent else None,
            system_prompt="You are a platform assistant.",
            user_id=session["UserID"] or None,
            parent_session_id=parent,
        )
    if session["Title"]:
        db.set_session_title(key, session["Title"])
    for index, (message, at) in enumerate(zip(messages, times, strict=True)):
        clock.now = at
        function = {"name": message["Tool"], "arguments": message["Arguments"] or "{}"}
        calls = [{"id": f"call_{index}", "type": "function", "function": function}]
        db.append_message(
            key, message["Role"], message["Text"], tool_calls=calls if message["Tool"] else None
        )
    if session["InputTokens"] or session["OutputTokens"] or session["CostUSD"]:
        db.update_token_counts(
            key,
            input_tokens=session["InputTokens"],
            output_tokens=session["OutputTokens"],
            estimated_cost_usd=session["CostUSD"],
        )
    if session["EndReason"]:
        db.end_session(key, session["EndReason"])


def _descend(parent: str, link: str) -> dict[str, str] | None:
    """Leave the traces that this Hermes leaves of a link; return the child's model_config."""
    reasons = {"compression": "compression", "branch": "branched", "reset": "session_reset"}
    if link in reasons:
        db.end_session(parent, reasons[link])
    marker = {"delegate": "_delegate_from", "branch": "_branched_from"}.get(link)
    return {marker: parent} if marker and hasattr(db, "delete_sessions") else None


def chat(
    key: str,
    days: float = 60,
    say: tuple[object, ...] = ("A question.", "An answer."),
    end: str | None = None,
    **options: str | dict[str, str],
) -> str:
    """Talk in a session that many days ago, creating it if need be. The clock stays there."""
    clock.now = NOW - days * DAY
    source, parent = options.pop("source", "cli"), options.pop("parent", None)
    if db.get_session(key) is None:
        db.create_session(key, source, parent_session_id=parent, system_prompt="Help.", **options)
    for index, content in enumerate(say):
        clock.now += 0.125
        db.append_message(key, ("user", "assistant")[index % 2], content)
    if end:
        db.end_session(key, end)
    return key


def dump() -> dict[str, list[str]]:
    """Implement Store.Dump."""
    for index in ("messages_fts", "messages_fts_trigram"):
        sql(f"INSERT INTO {index} ({index}) VALUES ('integrity-check')")
    if broken := sql("PRAGMA foreign_key_check").fetchall():
        raise ValueError([tuple(row) for row in broken])
    query = """SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'
               AND (name NOT LIKE 'messages_fts%' OR sql LIKE 'CREATE VIRTUAL%')"""
    names = [row[0] for row in sql(query)]
    db._conn.text_factory = lambda data: ("text", data)
    rows = {name: sql(f"SELECT * FROM `{name}`").fetchall() for name in names}
    return {name: sorted(repr(tuple(row)) for row in rows[name]) for name in names}


def hold() -> None:
    """Let Store.Hold return, and wait for its release."""
    print(flush=True)
    sys.stdin.read()


def finish() -> None:
    """Close the store and print the result."""
    db.close()
    json.dump(result, sys.stdout)
