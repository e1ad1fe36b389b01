"""A throwaway store shaped like the real one, on which archiving can be rehearsed."""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from . import rows
from .faults import BridgeError
from .schema import definitions, quote, search_indexes
from .sessiondb import database
from .store import Store, schema_version

_PREFIX = "ngn-selftest-"
_WORD = "quokka"


def create(store: Store) -> str:
    """Make an empty home with this store's schema. It lasts until `clear`."""
    home = Path(tempfile.mkdtemp(prefix=f"{_PREFIX}{os.getpid()}-"))
    with store.reading() as real, closing(sqlite3.connect(home / "state.db")) as copy:
        copy.execute("BEGIN")
        failed: list[str] = []
        for _, name, sql in definitions(real):
            # An index that needs a loadable tokenizer is left for SessionDB to create.
            try:
                if not any(other in sql for other in failed):
                    copy.execute(sql)
            except sqlite3.OperationalError:
                failed.append(name)
        copy.execute("INSERT INTO schema_version (version) VALUES (?)", (schema_version(real),))
        copy.commit()
    return str(home)


def fill(store: Store) -> None:
    """Add a bystander and a family of three with the kinds of data that exports have lost."""
    if not store.home.name.startswith(_PREFIX):
        raise BridgeError("refused", f"{store.home} is not a scratch home")
    api = database(store).api
    call = {"id": "c", "type": "function", "function": {"name": "terminal", "arguments": "{}"}}
    for key, parent, config in (
        ("bystander", None, None),
        ("root", None, None),
        ("delegate", "root", {"_delegate_from": "root"}),
        ("tip", "root", None),
    ):
        if key == "tip":
            api.end_session("root", "compression")
        api.create_session(
            key, "cli", system_prompt=key, model_config=config, parent_session_id=parent
        )
        api.set_session_title(key, key)
        api.append_message(key, "user", [{"type": "text", "text": "caf\u00e9 \0"}])
        api.append_message(key, "assistant", None, tool_calls=[call], token_count=2**53 + 1)
        api.append_message(key, "tool", b"\xff\0", tool_call_id="c")
        if hasattr(api, "archive_and_compact"):
            api.archive_and_compact(key, [{"role": "user", "content": "summary"}])
        api.append_message(key, "user", _WORD)
        api.update_token_counts(key, input_tokens=1, model="m", estimated_cost_usd=0.1 + 0.2)


def examine(store: Store) -> dict[str, object]:
    """Sum up every table, and say which sessions Hermes's search finds."""
    db = database(store)
    for index in map(quote, search_indexes(db.conn)):
        db.conn.execute(f"INSERT INTO {index} ({index}) VALUES ('integrity-check')")
    digests = {}
    for name, table in db.tables().items():
        content = sorted(map(repr, rows.select(db.conn, table, (), []).values()))
        digests[name] = hashlib.sha256(repr(content).encode()).hexdigest()
    found = {match["session_id"] for match in db.api.search_messages(_WORD)}
    return {"tables": digests, "found": sorted(found)}


def clear(_store: Store) -> None:
    """Remove this process's scratch homes, and those of processes that were killed."""
    for home in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        owner = home.name.removeprefix(_PREFIX).partition("-")[0]
        if owner.isdecimal() and (int(owner) == os.getpid() or not _alive(int(owner))):
            shutil.rmtree(home, ignore_errors=True)


def _alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except (OSError, OverflowError) as error:
        return not isinstance(error, ProcessLookupError)
    return True
