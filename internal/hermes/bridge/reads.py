"""The questions that the report and the session routine ask of the store."""

import json
import sqlite3
from itertools import pairwise
from typing import Any

from .links import link
from .store import Store, number, schema_version, text

_PREVIEW_CHARS = 300
_MESSAGE_CHARS = 4000
_TRANSCRIPT_END = 300
_MAX_ANCESTORS = 1000
_JSON_CONTENT = "\0json:"
_FOREVER = (float("-inf"), float("inf"))

# No index starts with a message's time, and ids do not follow time after a rewrite or an import.
# So this probes the (session, time) index once for each id, and reads no table row at all.
_ACTIVE = """
    SELECT id FROM sessions WHERE started_at >= :since AND started_at < :until
    UNION
    SELECT id FROM sessions s WHERE EXISTS (
        SELECT 1 FROM messages
        WHERE session_id = s.id AND timestamp >= :since AND timestamp < :until)
"""
_IN_WINDOW = "FROM messages WHERE session_id = ? AND timestamp >= ? AND timestamp < ?"


def sessions(store: Store, since: float, until: float) -> list[dict[str, Any]]:
    """List the sessions that started or had a message in the window, oldest first."""
    with store.reading() as conn:
        query = f"SELECT * FROM sessions WHERE id IN ({_ACTIVE}) ORDER BY started_at, id"
        rows = conn.execute(query, {"since": since, "until": until})
        return [_describe(conn, row, (since, until)) for row in rows]


def counts(store: Store, bounds: list[float]) -> list[int]:
    """Count the sessions active between consecutive bounds."""
    windows = list(pairwise(bounds))
    totals = [0] * len(windows)
    with store.reading() as conn:
        query = f"SELECT id, started_at FROM sessions WHERE id IN ({_ACTIVE})"
        for key, started in conn.execute(query, {"since": min(bounds), "until": max(bounds)}):
            for index, (since, until) in enumerate(windows):
                spoke = conn.execute(f"SELECT 1 {_IN_WINDOW} LIMIT 1", (key, since, until))
                totals[index] += bool(spoke.fetchone()) or since <= number(started) < until
    return totals


def lineage(store: Store, session_id: str) -> list[dict[str, Any]]:
    """List a session and then its ancestors."""
    found: dict[str, dict[str, Any]] = {}
    with store.reading() as conn:
        while session_id not in found and len(found) < _MAX_ANCESTORS:
            row = conn.execute("SELECT * FROM sessions WHERE id = ?", (session_id,)).fetchone()
            if row is None:
                break
            found[session_id] = _describe(conn, row, _FOREVER)
            session_id = row["parent_session_id"]
    return list(found.values())


def transcript(store: Store, ids: list[str], since: float) -> list[dict[str, Any]]:
    """List the first and the last messages of these sessions, in the order they were written."""
    with store.reading() as conn:
        keys = sorted(
            row[0]
            for key in set(ids)
            for row in conn.execute(f"SELECT id {_IN_WINDOW}", (key, since, _FOREVER[1]))
        )
        del keys[_TRANSCRIPT_END:-_TRANSCRIPT_END]
        rows = (conn.execute("SELECT * FROM messages WHERE id = ?", (k,)).fetchone() for k in keys)
        return [
            {
                "role": text(row["role"]),
                "text": _plain(row["content"])[:_MESSAGE_CHARS],
                "tool_calls": _tool_calls(row["tool_calls"])[:_MESSAGE_CHARS],
                "at": number(row["timestamp"]),
            }
            for row in map(dict, rows)
            # A turn that was undone is inactive without being compacted.
            if row.get("active") != 0 or row.get("compacted")
        ]


def preview(conn: sqlite3.Connection, key: object, window: tuple[float, float] = _FOREVER) -> str:
    """Return the start of the first thing that the user said in the window."""
    query = f"SELECT content {_IN_WINDOW} AND role = 'user' ORDER BY timestamp, id LIMIT 1"
    asked = conn.execute(query, (key, *window)).fetchone()
    return _plain(asked[0]).strip()[:_PREVIEW_CHARS] if asked else ""


def _describe(
    conn: sqlite3.Connection, row: sqlite3.Row, window: tuple[float, float]
) -> dict[str, Any]:
    scope = (row["id"], *window)
    first, in_window = conn.execute(
        f"SELECT min(timestamp), count(*) {_IN_WINDOW}", scope
    ).fetchone()
    last, total = conn.execute(
        "SELECT max(timestamp), count(*) FROM messages WHERE session_id = ?", (row["id"],)
    ).fetchone()
    return {
        "id": text(row["id"]),
        "source": text(row["source"]),
        "user_id": text(row["user_id"]),
        "title": text(row["title"]),
        "preview": preview(conn, row["id"], window),
        "parent_id": text(row["parent_session_id"]),
        "link": link(conn, row, schema_version(conn)),
        "started_at": number(row["started_at"]),
        "ended_at": number(row["ended_at"]),
        "end_reason": text(row["end_reason"]),
        "last_message_at": number(last),
        "first_in_window": number(first),
        "messages_in_window": in_window,
        "messages": total,
        "input_tokens": int(number(row["input_tokens"])),
        "output_tokens": int(number(row["output_tokens"])),
        "cost_usd": number(row["actual_cost_usd"]) or number(row["estimated_cost_usd"]),
    }


def _plain(content: object) -> str:
    """Reduce a message's content, which may be a list of parts, to its text."""
    stored = text(content)
    if not stored.startswith(_JSON_CONTENT):
        return stored
    try:
        parts = json.loads(stored.removeprefix(_JSON_CONTENT))
    except ValueError:
        return stored
    parts = parts if isinstance(parts, list) else [parts]
    texts = (part.get("text") if isinstance(part, dict) else part for part in parts)
    return "\n".join(part for part in texts if isinstance(part, str))


def _tool_calls(stored: object) -> str:
    try:
        calls = [call.get("function", call) for call in json.loads(text(stored))]
        return "\n".join(f"{call['name']} {_arguments(call.get('arguments'))}" for call in calls)
    except (ValueError, TypeError, KeyError, AttributeError):
        return text(stored)


def _arguments(arguments: object) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
