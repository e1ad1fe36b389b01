"""Where the store is, and reading it without a write lock or a migration.

Never open state.db by plain I/O here: closing any descriptor on it drops this process's locks.
"""

import math
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .faults import BridgeError

# These drop their own locks, after which any other opener may remove the log that they still write.
_FRAGILE_VERSIONS = ("0.21.0", "0.21.1", "0.21.2")


class RawText(bytes):
    """A TEXT value that is not valid UTF-8."""


def decode_text(data: bytes) -> str | RawText:
    """Read a TEXT value without failing on it or altering it."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return RawText(data)


def text(value: object) -> str:
    """Render a stored value for people, whatever type it was stored with."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


def number(value: object) -> float:
    """Return a stored number, or zero for anything else."""
    return value if isinstance(value, (int, float)) and math.isfinite(value) else 0


def schema_version(conn: sqlite3.Connection) -> int:
    """Return the number that Hermes gave the store's schema."""
    return int(conn.execute("SELECT max(version) FROM schema_version").fetchone()[0] or 0)


@contextmanager
def consistent(conn: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Make the reads inside see one state of the store."""
    conn.execute("BEGIN")
    try:
        yield conn
    finally:
        conn.rollback()


class Store:
    """One Hermes home, and what this process has open in it."""

    def __init__(self) -> None:
        self.home = Path()
        self.database: object = None
        self.cleanup = ExitStack()

    @property
    def path(self) -> Path:
        """The store's file. SQLite would create a missing one, so every open starts here."""
        path = self.home / "state.db"
        if not path.is_file() or path.stat().st_size == 0:
            raise BridgeError(
                "not_configured",
                f"there is no session store at {path}. Chat with Hermes once, or set hermes.home",
            )
        return path

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Open the store read-only; SessionDB's constructor would write to it."""
        _refuse_fragile(self.path)
        uri = self.path.absolute().as_uri() + "?mode=ro"
        conn = sqlite3.connect(uri, uri=True, timeout=10, isolation_level=None)
        conn.row_factory = sqlite3.Row
        conn.text_factory = decode_text
        try:
            with consistent(conn):
                yield conn
        finally:
            conn.close()

    def close(self) -> None:
        """Release everything."""
        self.cleanup.close()


def attach(store: Store, home: str, load: bool, scratch: str) -> None:
    """Check that this interpreter has Hermes, by importing it if load is set."""
    if scratch:
        os.environ["HERMES_HOME"] = scratch
    # Inside a container the variable names the same home by its path there.
    store.home = Path(os.environ.setdefault("HERMES_HOME", home))
    if find_spec("hermes_state") is None:
        raise BridgeError("invalid", "it has no module named hermes_state")
    if load:
        import_module("hermes_state")


def disk_bytes(store: Store) -> int:
    """Measure the store's file together with its log."""
    files = (store.path, store.path.with_name("state.db-wal"))
    return sum(file.stat().st_size for file in files if file.exists())


def info(store: Store) -> dict[str, Any]:
    """Describe Hermes and its store."""
    with store.reading() as conn:
        return {
            "version": import_module("hermes_cli").__version__,
            "schema": schema_version(conn),
            "sqlite": sqlite3.sqlite_version,
            "journal_mode": conn.execute("PRAGMA journal_mode").fetchone()[0],
            "bytes": disk_bytes(store),
        }


def _refuse_fragile(path: Path) -> None:
    version = import_module("hermes_cli").__version__
    if version in _FRAGILE_VERSIONS and import_module(".holders", __package__).in_use(path):
        message = f"opening the store beside a running Hermes {version} can damage it"
        raise BridgeError("refused", f"{message}. Run `hermes update`")
