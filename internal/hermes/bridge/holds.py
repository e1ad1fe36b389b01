"""What in Hermes still depends on a session, however long it has been idle."""

import json
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from .faults import BridgeError
from .schema import Tables, quote
from .store import number

# Newer Hermes routes its own terminals too, and never lets those routes go.
_TERMINALS = ("local", "cli", "tui")


def holds(conn: sqlite3.Connection, tables: Tables, home: Path) -> dict[object, str]:
    """Map the id of each session that is held to one reason."""
    held = dict.fromkeys(_leased(conn, tables), "leased")
    held.update(dict.fromkeys(_routed(conn, tables, home), "routed"))
    if "telegram_dm_topic_bindings" in tables:
        rows = conn.execute("SELECT session_id FROM telegram_dm_topic_bindings")
        held.update((row[0], "bound") for row in rows)
    if "pinned" in tables["sessions"].columns:
        held.update(
            (row[0], "pinned") for row in conn.execute("SELECT id FROM sessions WHERE pinned")
        )
    return held


def _leased(conn: sqlite3.Connection, tables: Tables) -> Iterator[object]:
    now = time.time()
    for name in tables:
        if name.endswith(("_locks", "_leases")):
            for lease in map(dict, conn.execute(f"SELECT * FROM {quote(name)}")):
                if (number(lease.get("expires_at")) or now) >= now:
                    # Each of these tables has its own name for the session's column.
                    yield from lease.values()
    if "async_delegations" in tables:
        query = "SELECT * FROM async_delegations WHERE state IN ('running', 'finalizing')"
        for delegation in conn.execute(query):
            yield from delegation


def _routed(conn: sqlite3.Connection, tables: Tables, home: Path) -> Iterator[object]:
    source = home / "sessions" / "sessions.json"
    try:
        entries = list(json.loads(source.read_bytes()).values()) if source.exists() else []
    except (OSError, ValueError, AttributeError) as error:
        message = f"cannot tell which sessions chats still use: {source}: {error}"
        raise BridgeError(
            "refused", f"{message}. Restart Hermes's gateway to rewrite it"
        ) from error
    if "gateway_routing" in tables:
        query = "SELECT entry_json FROM gateway_routing WHERE json_valid(entry_json)"
        entries += [json.loads(row[0]) for row in conn.execute(query)]
    for entry in entries:
        if isinstance(entry, dict) and entry.get("platform") not in _TERMINALS:
            yield str(entry.get("session_id"))
