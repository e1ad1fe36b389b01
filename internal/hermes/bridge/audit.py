"""A witness to every row that this connection deletes, changes or adds.

Hermes's delete changes with every release, and cascades and triggers extend it further. Temporary
triggers show what it really touches, and stop it at the first row that the archive does not hold.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from .rows import Rows
from .schema import Table, Tables, quote


class OverreachError(Exception):
    """The delete would have done something that a restore cannot undo."""


class Audit:
    """Temporary triggers on every table."""

    def __init__(self, conn: sqlite3.Connection, tables: Tables) -> None:
        self._conn = conn
        self._tables = list(tables.values())
        self._saved: Rows = {}
        self._unlinkable: set[object] = set()
        self._finding = ""

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Forbid all writes, except for those that `allowing` names."""
        self._conn.create_function("ngn_audit", -1, self._witness)
        triggers = {
            f"ngn_audit_{action}_{index}": _trigger(index, table, action)
            for index, table in enumerate(self._tables)
            for action in ("DELETE", "UPDATE", "INSERT")
        }
        try:
            for name, body in triggers.items():
                self._conn.execute(f"CREATE TEMP TRIGGER {name} {body}")
            yield
        except sqlite3.Error as error:
            if not self._finding:
                raise
            raise OverreachError(self._finding) from error
        finally:
            for name in triggers:
                self._conn.execute(f"DROP TRIGGER IF EXISTS temp.{name}")

    @contextmanager
    def allowing(self, saved: Rows, children: set[object]) -> Iterator[None]:
        """Let the saved rows go, and let these other sessions lose their parent."""
        self._saved, self._unlinkable = saved, children
        try:
            yield
        finally:
            self._saved, self._unlinkable = {}, set()
        if self._finding:  # Hermes caught the error and went on.
            raise OverreachError(self._finding)

    def _witness(self, index: int, action: str, session: object, *identity: object) -> None:
        table = self._tables[index]
        saved = identity in self._saved.get(table.name, {})
        allowed = {
            "delete": saved,
            # A restore finds the row by its key, and fills the reference in again.
            "unlink": (saved and bool(table.key)) or session in self._unlinkable,
        }.get(action, False)
        if not (allowed and self._conn.in_transaction):
            self._finding = f"it would also {action} a row of table {table.name}"
            raise OverreachError(self._finding)


def _trigger(index: int, table: Table, event: str) -> str:
    action, session = f"'{event.lower()}'", "NULL"
    if event == "UPDATE":
        links = {"parent_session_id"} if table.name == "sessions" else table.linking
        only_unlinks = " AND ".join(
            f"(new.{quote(name)} IS old.{quote(name)}"
            + (f" OR new.{quote(name)} IS NULL)" if name in links else ")")
            for name in table.columns
        )
        action = f"CASE WHEN {only_unlinks} THEN 'unlink' ELSE 'change' END"
        session = "old.id" if table.name == "sessions" else "NULL"
    row = "new" if event == "INSERT" else "old"
    identity = ", ".join(f"{row}.{quote(name)}" for name in table.identity)
    call = f"ngn_audit({index}, {action}, {session}, {identity})"
    return f"BEFORE {event} ON main.{quote(table.name)} BEGIN SELECT {call}; END"
