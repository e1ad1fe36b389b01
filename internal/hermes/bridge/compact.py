"""Giving back the space that deleted sessions leave in the store's file."""

import shutil

from .faults import BridgeError
from .holders import in_use
from .schema import quote, search_indexes
from .sessiondb import database
from .store import Store, disk_bytes


def vacuum(store: Store) -> dict[str, int]:
    """Merge the search indexes, which otherwise keep deleted text, and then rewrite the file."""
    before = disk_bytes(store)
    _require_stopped(store)
    conn = database(store).conn
    if shutil.disk_usage(store.path).free < before:
        message = f"compacting needs up to {before >> 20} MiB free beside {store.path}. Make room"
        raise BridgeError("refused", message)
    merges = [
        f"INSERT INTO {quote(index)} ({quote(index)}) VALUES ('optimize')"
        for index in search_indexes(conn)
    ]
    for statement in (*merges, "VACUUM"):
        _require_stopped(store)
        conn.execute(statement)
        conn.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return {"bytes_before": before, "bytes_after": disk_bytes(store)}


def _require_stopped(store: Store) -> None:
    if in_use(store.path):
        raise BridgeError(
            "refused",
            "Hermes has the store open, and compacting would lock it for too long. "
            "Close Hermes's chats, run `hermes gateway stop`, and try again",
        )
