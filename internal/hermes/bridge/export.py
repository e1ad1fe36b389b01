"""Taking a copy of one family, as of one instant."""

import hashlib
import json
import sqlite3
from importlib import import_module
from pathlib import Path
from typing import Any

from . import rows, transcripts
from .faults import BridgeError
from .reads import preview
from .schema import definitions
from .sessiondb import Database, database
from .store import Store, consistent, schema_version
from .survey import facts


def fingerprint(store: Store) -> str:
    """Identify this Hermes and this schema. A checkout updates its code without a new version."""
    code = Path(str(import_module("hermes_state").__file__)).read_bytes()
    schema = sorted(definitions(database(store).conn))
    identity = repr((import_module("hermes_cli").__version__, sqlite3.sqlite_version, schema))
    return hashlib.sha256(identity.encode() + code).hexdigest()[:16]


def family(store: Store, ids: list[str]) -> tuple[dict[str, Any], bytes]:
    """Describe a family; its rows and its files follow as two lines of JSON."""
    db = database(store)
    with consistent(db.conn) as conn:
        schema = schema_version(conn)
        data = rows.encode(rows.collect(conn, db.tables(), ids))
        query = "SELECT * FROM sessions WHERE id = ?"
        members = [row for key in ids for row in conn.execute(query, (key,))]
        saved = rows.decode(data)
        checked = [_cross_check(db, saved, member["id"]) for member in members]
        result = {
            "members": [
                {**facts(conn, member, schema), "preview": preview(conn, member["id"])}
                for member in members
            ],
            "children": [facts(conn, child, schema) for child in children(conn, ids)],
            "cross_checked": all(checked),
        }
    return result, data + b"\n" + rows.compact_json(transcripts.read(store.home, ids))


def children(conn: sqlite3.Connection, ids: list[str]) -> list[sqlite3.Row]:
    """Find the sessions outside a family whose parent is in it."""
    query, inside = "SELECT * FROM sessions WHERE parent_session_id = ?", set(ids)
    return [row for key in ids for row in conn.execute(query, (key,)) if row["id"] not in inside]


def _cross_check(db: Database, saved: dict[str, list[rows.Row]], key: str) -> bool:
    """Require that the copy holds all that Hermes's own export does. False: that export failed."""
    try:
        theirs = db.api.export_session(key)
        exported = theirs.pop("messages")
    except Exception:  # It fails on data that the copy keeps exactly.
        return False
    session = next(row for row in saved["sessions"] if row["id"] == key)
    messages = {row["id"]: row for row in saved.get("messages", [])}
    pairs = [(theirs, session), *((one, messages.get(one["id"])) for one in exported)]
    for original, copy in pairs:
        if copy is None:
            raise BridgeError("refused", f"the copy lacks message {original['id']}")
        # Hermes also exports values that it derives, or that it reads from a shared table.
        for column in original.keys() & copy.keys():
            if column == "system_prompt" and copy.get("system_prompt_hash"):
                continue
            if not _same(db, original[column], copy[column], column):
                raise BridgeError("refused", f"the copy and Hermes's own export differ in {column}")
    return True


def _same(db: Database, exported: object, stored: Any, column: str) -> bool:
    if exported == stored:
        return True
    if column == "content":
        return bool(exported == db.api._decode_content(stored))
    try:
        return bool(exported == json.loads(stored))
    except (TypeError, ValueError):
        # Hermes exports tool calls that it cannot parse as none.
        return column == "tool_calls" and exported == []
