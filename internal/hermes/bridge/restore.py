"""Putting a family's rows back, in one transaction. No row that the store has is overwritten.

Hermes's own import renumbers, restamps and drops rows, so these go in by SQL.
"""

import json
import sqlite3
from collections import Counter
from itertools import count

from . import transcripts
from .faults import BridgeError
from .rows import Row, decode, select
from .schema import Table, Tables, matching, quote
from .sessiondb import TooSlowError, database
from .store import RawText, Store, number, text

_TITLE_ROOM = 80


def present(store: Store, ids: list[str]) -> dict[str, float]:
    """Give the start time of each of these sessions that the store has."""
    conn, query = database(store).conn, "SELECT started_at FROM sessions WHERE id = ?"
    return {key: number(row[0]) for key in ids for row in conn.execute(query, (key,))}


def family(store: Store, links: list[dict[str, str]], payload: bytes) -> list[str]:
    """Restore what export.family gave, and the links whose both ends exist. Return notes."""
    data, _, files = payload.partition(b"\n")
    db, saved, notes = database(store), decode(data), set[str]()

    def body(conn: sqlite3.Connection) -> None:
        if live := present(store, [row["id"] for row in saved["sessions"]]):
            raise BridgeError("refused", f"session {min(live)!r} has just appeared in the store")
        _Restore(conn, db.tables(), notes).run(saved, links)

    # Files first: once the rows are back, a second restore does nothing.
    transcripts.put_back(store.home, json.loads(files))
    try:
        db.write(lambda api: api._execute_write(body), size=len(data))
    except TooSlowError as error:
        message = "it is too large to restore while Hermes is running. Stop Hermes and try again"
        raise BridgeError("refused", message) from error
    return sorted(notes)


class _Restore:
    def __init__(self, conn: sqlite3.Connection, tables: Tables, notes: set[str]) -> None:
        self.conn, self.tables, self.notes = conn, tables, notes
        self.renumbered: dict[tuple[str, str, object], int | None] = {}

    def run(self, saved: dict[str, list[Row]], links: list[dict[str, str]]) -> None:
        self.conn.execute("PRAGMA defer_foreign_keys = ON")
        for name in saved.keys() - self.tables.keys():
            self.notes.add(f"this Hermes has no table {name}; its rows remain only in the archive")
        for table in self._parents_first([name for name in saved if name in self.tables]):
            fitted = [self._fit(table, row) for row in saved[table.name]]
            if table.name == "sessions":
                self._sessions(table, fitted)
            elif table.name == "messages":
                self._messages(table, fitted)
            else:
                self._others(table, fitted)
        self.conn.executemany(
            """UPDATE sessions SET parent_session_id = :parent
               WHERE id = :child AND parent_session_id IS NULL
               AND EXISTS (SELECT 1 FROM sessions WHERE id = :parent)""",
            links,
        )

    def _parents_first(self, names: list[str]) -> list[Table]:
        ordered: dict[str, Table] = {}
        seen = set()

        def visit(name: str) -> None:
            if name in names and name not in seen:
                seen.add(name)
                for reference in self.tables[name].references:
                    visit(reference.target)
                ordered[name] = self.tables[name]

        for name in ["sessions", *names]:
            visit(name)
        return list(ordered.values())

    def _fit(self, table: Table, row: Row) -> Row:
        """Keep the columns that this Hermes has, and follow the rows that got a new number."""
        for name in row.keys() - set(table.columns):
            if row[name]:
                column = f"{table.name}.{name}"
                self.notes.add(
                    f"this Hermes has no column {column}; it remains only in the archive"
                )
        fitted = {name: value for name, value in row.items() if name in table.columns}
        for reference in table.references:
            for name, target in zip(reference.columns, reference.target_columns, strict=True):
                if (moved := (reference.target, target, fitted.get(name))) in self.renumbered:
                    fitted[name] = self.renumbered[moved]
        return fitted

    def _sessions(self, table: Table, sessions: list[Row]) -> None:
        inside = {row["id"] for row in sessions}
        for row in sessions:
            parent = row.get("parent_session_id")
            if parent not in inside and not select(self.conn, table, ("id",), [parent]):
                row["parent_session_id"] = None
            if (title := row.get("title")) is not None:
                others = (f"{text(title)[:_TITLE_ROOM]} (restored {n})" for n in count(1))
                while select(self.conn, table, ("title",), [row["title"]]):
                    row["title"] = next(others)
                if row["title"] != title:
                    self.notes.add(f'its title was taken, so it is now "{row["title"]}"')
            self._insert(table, row)

    def _messages(self, table: Table, messages: list[Row]) -> None:
        # Hermes orders a conversation by id, so if one message needs a new id, all do.
        clash = any(select(self.conn, table, ("id",), [row["id"]]) for row in messages)
        for row in messages:
            self._insert(table, row, renumber=clash)

    def _others(self, table: Table, saved: list[Row]) -> None:
        """Restore rows that the delete may have removed, unlinked or left alone."""
        copies: Counter[str] = Counter()
        renumber = []
        for row in saved:
            names = table.key or tuple(row)
            live = list(select(self.conn, table, names, [row.get(name) for name in names]).values())
            copies[repr(row)] += 1
            if len(live) < copies[repr(row)]:
                self._add(table, row)
            elif table.key and not self._relink(table, row, live[0]) and table.numbered:
                renumber.append(row)
        for row in renumber:
            self._add(table, row, renumber=True)

    def _relink(self, table: Table, row: Row, live: Row) -> bool:
        """If live is the saved row, give it back its references, and return True."""
        differing = {name for name in row if row[name] != live[name]}
        lost = sorted(name for name in differing & table.linking if live[name] is None)
        if lost and (len(lost) == len(differing) or not table.numbered):
            mended = self._attach(table, {**live, **{name: row[name] for name in lost}}) or live
            changes = ", ".join(f"{quote(name)} = ?" for name in lost)
            self.conn.execute(
                f"UPDATE {quote(table.name)} SET {changes} WHERE {matching(table.key)}",
                [mended[name] for name in (*lost, *table.key)],
            )
            return True
        return not differing or (bool(table.linking) and not differing & table.linking)

    def _attach(self, table: Table, row: Row) -> Row | None:
        """Drop references to rows that are still archived, or give up on a row that needs one."""
        for reference in table.references:
            values = [row.get(name) for name in reference.columns]
            if None in values or reference.target == table.name:
                continue
            if not select(
                self.conn, self.tables[reference.target], reference.target_columns, values
            ):
                self.notes.add(f"a row of {table.name} refers to one that is not in the store")
                if table.required & set(reference.columns):
                    return None
                row = {**row, **dict.fromkeys(reference.columns)}
        return row

    def _add(self, table: Table, row: Row, renumber: bool = False) -> None:
        try:
            if attached := self._attach(table, row):
                self._insert(table, attached, renumber)
        except sqlite3.IntegrityError as error:
            if not self.conn.in_transaction:
                raise
            self.notes.add(f"a row of {table.name} remains only in the archive: {error}")

    def _insert(self, table: Table, row: Row, renumber: bool = False) -> None:
        values = {**row, table.key[0]: None} if renumber else row
        slots = ("CAST(? AS TEXT)" if isinstance(v, RawText) else "?" for v in values.values())
        cursor = self.conn.execute(
            f"INSERT OR ABORT INTO {quote(table.name)} ({', '.join(map(quote, values))})"
            f" VALUES ({', '.join(slots)})",
            list(values.values()),
        )
        if renumber:
            self.renumbered[table.name, table.key[0], row[table.key[0]]] = cursor.lastrowid
