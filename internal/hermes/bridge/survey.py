"""The facts about each session that Go needs to choose what to archive."""

import math
import sqlite3
from typing import Any

from .holds import holds
from .links import link, markers
from .schema import quote, read_tables
from .store import Store, number, schema_version, text

_FAR_FUTURE = 1e18


def everything(store: Store) -> list[dict[str, Any]]:
    """Describe every session."""
    with store.reading() as conn:
        tables = read_tables(conn)
        held, schema = holds(conn, tables, store.home), schema_version(conn)
        columns = (quote(name) for name in tables["sessions"].columns if name != "system_prompt")
        sessions = conn.execute(f"SELECT {', '.join(columns)} FROM sessions").fetchall()
        # The rest can take seconds, and outside WAL mode a reader keeps Hermes from writing.
        # Whatever changes from here on is seen by the export or the delete.
        conn.rollback()
        return [
            # An id that is not text cannot be named in a request.
            {**facts(conn, row, schema), "hold": held.get(row["id"], "")}
            if isinstance(row["id"], str)
            else {**facts(conn, row, schema), "hold": "unreadable"}
            for row in sessions
        ]


def facts(conn: sqlite3.Connection, row: sqlite3.Row, schema: int) -> dict[str, Any]:
    """Describe one session."""
    last, count = conn.execute(
        "SELECT max(timestamp), count(*) FROM messages WHERE session_id = ?", (row["id"],)
    ).fetchone()
    times = (row["started_at"], row["ended_at"], last, dict(row).get("last_activity_at"))
    return {
        "id": text(row["id"]),
        "source": text(row["source"]),
        "title": text(row["title"]),
        "parent_id": text(row["parent_session_id"]),
        "link": link(conn, row, schema),
        "delegate_of": markers(row).get("delegate", ""),
        "started_at": number(row["started_at"]),
        "last_active_at": max(_moment(value) for value in times if value is not None),
        "messages": count,
    }


def _moment(value: object) -> float:
    """Read a time. One that makes no sense is doubt, and so counts as not yet past."""
    return value if isinstance(value, (int, float)) and math.isfinite(value) else _FAR_FUTURE
