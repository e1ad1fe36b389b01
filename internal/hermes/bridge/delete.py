"""Deleting archived families with Hermes's own method, in a transaction that checks them."""

import hashlib
from typing import Any

from . import rows
from .audit import Audit, OverreachError
from .export import children
from .holds import holds
from .schema import Tables
from .sessiondb import Database, TooSlowError, Write, database
from .store import Store


class _ChangedError(Exception):
    """Some of the families are not as they were archived."""


def families(store: Store, receipts: list[dict[str, Any]]) -> dict[str, Any]:
    """Delete in one transaction, and give the outcome for each receipt."""
    db = database(store)
    outcomes = ["deleted"] * len(receipts)
    detail = ""
    while batch := {n: r for n, r in enumerate(receipts) if outcomes[n] == "deleted"}:
        try:
            _delete(store, db, batch, outcomes)
            break
        except _ChangedError:
            continue
        except (TooSlowError, OverreachError) as error:
            detail = str(error)
            for n in batch:
                outcomes[n] = "too_slow" if isinstance(error, TooSlowError) else "overreach"
    return {"outcomes": outcomes, "detail": detail, "lock_seconds": db.lock_seconds}


def _delete(
    store: Store, db: Database, batch: dict[int, dict[str, Any]], outcomes: list[str]
) -> None:
    tables = db.tables()
    audit = Audit(db.conn, tables)
    ids = [key for receipt in batch.values() for key in receipt["ids"]]

    def guarded(hermes_delete: Write) -> object:
        if db.tables() != tables:  # A new table would have no witness.
            raise _ChangedError
        saved: rows.Rows = {}
        held = holds(db.conn, tables, store.home)
        for n, receipt in batch.items():
            outcomes[n] = _check(db, tables, receipt, held, saved)
        if any(outcomes[n] != "deleted" for n in batch):
            raise _ChangedError
        with audit.allowing(saved, {key for r in batch.values() for key in r["children"]}):
            result = hermes_delete(db.conn)
        for key in ids:
            if db.conn.execute("SELECT 1 FROM sessions WHERE id = ?", (key,)).fetchone():
                raise OverreachError("it left a session of the family in place")
        return result

    def call(api: Any) -> None:
        # No sessions_dir: with it Hermes treats an id as a path and as a pattern.
        if hasattr(api, "delete_sessions"):
            api.delete_sessions(ids)
        else:
            api._execute_write(lambda _: [api.delete_session(key) for key in ids])

    with audit.installed():
        size = sum(receipt["size"] for receipt in batch.values())
        db.write(call, guarded, size=size, divisible=len(batch) > 1)
    if not db.lock_seconds:
        raise OverreachError("it did nothing")


def _check(
    db: Database, tables: Tables, receipt: dict[str, Any], held: dict[object, str], saved: rows.Rows
) -> str:
    """Compare a family with its receipt, and add its rows to saved."""
    ids = receipt["ids"]
    if reasons := [held[key] for key in ids if key in held]:
        return reasons[0]
    found = rows.collect(db.conn, tables, ids)
    if hashlib.sha256(rows.encode(found)).hexdigest() != receipt["digest"]:
        return "changed"
    # A child that has gone since is in a file of its own, with its link.
    for child in children(db.conn, ids):
        if receipt["children"].get(child["id"]) != child["parent_session_id"]:
            return "changed"
    for name, table_rows in found.items():
        saved.setdefault(name, {}).update(table_rows)
    return "deleted"
