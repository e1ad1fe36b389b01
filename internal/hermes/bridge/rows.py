"""A family's rows: finding all of them, and writing them as JSON without losing a bit."""

import base64
import json
import math
import sqlite3
from collections import deque
from collections.abc import Callable
from typing import Any

from .schema import Table, Tables, matching, quote
from .store import RawText

Row = dict[str, Any]
Rows = dict[str, dict[tuple[Any, ...], Row]]
"""Rows by table, and then by identity."""


def collect(conn: sqlite3.Connection, tables: Tables, ids: list[str]) -> Rows:
    """Gather the sessions, every row that leads to one, and every row that those lead to."""
    found: Rows = {}
    pending: deque[tuple[str, Row]] = deque()

    def take(table: Table, names: tuple[str, ...], values: list[Any]) -> None:
        if None in values:
            return
        for identity, row in select(conn, table, names, values).items():
            if identity not in found.setdefault(table.name, {}):
                found[table.name][identity] = row
                pending.append((table.name, row))

    incoming = {
        name: [
            (table, reference)
            for table in tables.values()
            for reference in table.references
            if reference.target == name and table.name not in ("sessions", "messages")
        ]
        for name in tables
    }
    for key in ids:
        take(tables["sessions"], ("id",), [key])
        take(tables["messages"], ("session_id",), [key])
    while pending:
        name, row = pending.popleft()
        for table, reference in incoming[name]:
            take(table, reference.columns, [row[column] for column in reference.target_columns])

    # Shared rows, such as a system prompt, go when their last user does.
    pending.extend((name, row) for name, rows in found.items() for row in rows.values())
    while pending:
        name, row = pending.popleft()
        for reference in tables[name].references:
            if reference.target not in ("sessions", "messages"):
                values = [row[column] for column in reference.columns]
                take(tables[reference.target], reference.target_columns, values)
    return found


def select(
    conn: sqlite3.Connection, table: Table, names: tuple[str, ...], values: list[Any]
) -> dict[tuple[Any, ...], Row]:
    """Read the rows whose columns have these values, by identity."""
    wanted = ", ".join(map(quote, table.identity + table.columns))
    query = f"SELECT {wanted} FROM {quote(table.name)} WHERE {matching(names) or 1}"
    split = len(table.identity)
    return {
        row[:split]: dict(zip(table.columns, row[split:], strict=True))
        for row in map(tuple, conn.execute(query, values))
    }


def encode(found: Rows) -> bytes:
    """Write rows as one line of JSON. Equal rows always give equal bytes."""
    ordered = {
        name: [rows[identity] for identity in sorted(rows, key=_order)]
        for name, rows in sorted(found.items())
    }
    try:
        return compact_json(ordered)
    except ValueError:  # An infinity, which is too rare to look for in every value beforehand.
        return compact_json(
            {name: [_map(_wrap_infinity, row) for row in rows] for name, rows in ordered.items()}
        )


def decode(data: bytes) -> dict[str, list[Row]]:
    """Undo encode."""
    return {
        name: [_map(unwrap, row) if dict in map(type, row.values()) else row for row in rows]
        for name, rows in json.loads(data).items()
    }


def compact_json(value: object) -> bytes:
    """Write JSON that has no line break in it, wrapping bytes."""
    return _ENCODER.encode(value).encode()


def unwrap(value: object) -> object:
    """Read a value that JSON has no exact form for; return any other as it is."""
    if not isinstance(value, dict):
        return value
    if "real" in value:
        return float(value["real"])
    if "text_base64" in value:
        return RawText(base64.b64decode(value["text_base64"]))
    return base64.b64decode(value["blob_base64"])


def _wrap_bytes(value: bytes) -> dict[str, str]:
    tag = "text_base64" if isinstance(value, RawText) else "blob_base64"
    return {tag: base64.b64encode(value).decode()}


def _wrap_infinity(value: object) -> object:
    return {"real": repr(value)} if isinstance(value, float) and math.isinf(value) else value


def _map(convert: Callable[[object], object], row: Row) -> Row:
    return {column: convert(value) for column, value in row.items()}


def _order(identity: tuple[Any, ...]) -> list[tuple[str, Any]]:
    return [(type(part).__name__, part) for part in identity]


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), allow_nan=False, default=_wrap_bytes
)
