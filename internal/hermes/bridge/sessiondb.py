"""Hermes's own SessionDB, and the rule that Hermes never waits long for its write lock."""

import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from .faults import BridgeError, is_locked
from .holders import in_use
from .schema import Tables, read_tables
from .store import Store, decode_text, schema_version

# The rest of the second that Hermes is promised is for the commit, or the rollback.
_LOCK_BUDGET = 0.7
# A waiting SQLite writer tries again at least every 0.1 s.
_WRITERS_TURN = 0.11
# No machine indexes this much text within the budget, so the lock is not even taken.
_HOPELESS_BYTES = 8 << 20
_OPEN_TRIES = 10

Write = Callable[[sqlite3.Connection], Any]


class TooSlowError(Exception):
    """A write was given up, because Hermes would have had to wait too long."""


class Database:
    """An open SessionDB. Its methods that write may be called only through `write`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.api = _construct(path)
        if not callable(getattr(self.api, "_execute_write", None)):
            raise BridgeError("refused", "this Hermes writes in a way unknown to ngn. Upgrade ngn")
        self.conn: sqlite3.Connection = self.api._conn
        self.conn.text_factory = decode_text
        self.conn.execute("PRAGMA cache_size = -8192")
        self.conn.execute("PRAGMA wal_autocheckpoint = 0")
        _sync_outside_the_lock(self.conn)
        self.lock_seconds = 0.0
        self._locked_at = 0.0
        self._turn_ends_at = 0.0
        self._tables: tuple[int, Tables] = (-1, {})
        self._transact = self.api._execute_write
        # Both would hold the lock for as long as it takes to rewrite a whole search index.
        self.api._try_optimize_fts = lambda: None
        self.api._try_runtime_fts_rebuild = lambda _error: False
        self.api._try_wal_checkpoint = lambda: None

    def write(
        self,
        call: Callable[[Any], object],
        around: Callable[[Write], Any] | None = None,
        *,
        size: int,
        divisible: bool = False,
    ) -> None:
        """Make a call to the SessionDB that writes about size bytes.

        The transaction that the call opens runs `around(body)` in place of its body, and any that
        are opened inside join it. What the call does after its commit, such as removing files,
        therefore happens only if `around` raised nothing.

        A write that could have been made in parts must keep to the budget. Any other may take as
        long as it needs, for as long as Hermes is stopped.
        """
        self._locked_at = self.lock_seconds = 0.0
        # Asked before the lock is taken: without /proc, the answer alone can take a second.
        hermes_runs = in_use(self.path)
        if hermes_runs:
            if size > _HOPELESS_BYTES:
                raise TooSlowError
            time.sleep(max(0, self._turn_ends_at - time.monotonic()))

        def intercept(body: Write, **options: object) -> object:
            if self.conn.in_transaction:
                return body(self.conn)

            def timed(conn: sqlite3.Connection) -> object:
                self._locked_at = time.monotonic()
                with self._watchdog(strict=divisible or hermes_runs):
                    result = around(body) if around else body(conn)
                    # This makes the search indexes do now what they would leave to the commit.
                    conn.execute("SAVEPOINT flush")
                    return result

            return self._transact(timed, **options)

        self.api._execute_write = intercept
        try:
            call(self.api)
        finally:
            self.api._execute_write = self._transact
            if self._locked_at:
                self._released()

    def tables(self) -> Tables:
        """Describe the tables as they are now."""
        cookie = self.conn.execute("PRAGMA schema_version").fetchone()[0]
        if cookie != self._tables[0]:
            self._tables = (cookie, read_tables(self.conn))
        return self._tables[1]

    def close(self) -> None:
        """Close without SessionDB's last checkpoint, which blocks Hermes's writers."""
        self.conn.close()

    @contextmanager
    def _watchdog(self, strict: bool) -> Iterator[None]:
        """Interrupt a write that is over budget; unless strict, only once Hermes has started."""
        done, fired = threading.Event(), threading.Event()

        def watch() -> None:
            done.wait(_LOCK_BUDGET)
            while not (done.is_set() or strict or in_use(self.path)):
                done.wait(0.1)
            # An interrupt that falls between two statements is lost.
            while not done.is_set():
                fired.set()
                self.conn.interrupt()
                done.wait(0.005)

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield
        except sqlite3.Error as error:
            if fired.is_set():
                raise TooSlowError from error
            raise
        finally:
            done.set()
            watcher.join()

    def _released(self) -> None:
        now = time.monotonic()
        self.lock_seconds = now - self._locked_at
        self._turn_ends_at = now + min(_WRITERS_TURN, self.lock_seconds)
        # The commit stands, and any later checkpoint makes up for this one.
        with suppress(sqlite3.Error):
            self.conn.execute("PRAGMA wal_checkpoint(PASSIVE)")


def database(store: Store) -> Database:
    """Return the store's SessionDB, opening it on first use."""
    if not isinstance(store.database, Database):
        _check_schema(store)
        store.database = Database(store.path)
        store.cleanup.callback(store.database.close)
    return store.database


def _check_schema(store: Store) -> None:
    """Keep SessionDB's constructor from migrating the store under a Hermes that is running."""
    expected = import_module("hermes_state").SCHEMA_VERSION
    with store.reading() as conn:
        actual = schema_version(conn)
    problem = f"the store has schema {actual} and this Hermes expects {expected}"
    if actual > expected:
        raise BridgeError("refused", f"{problem}. Set hermes.python to the Hermes that you use")
    if actual < expected and in_use(store.path):
        raise BridgeError("refused", f"{problem}. Restart Hermes, so that it upgrades the store")


def _sync_outside_the_lock(conn: sqlite3.Connection) -> None:
    """Leave the log's sync, which nothing can interrupt, to the checkpoint that follows a write.

    A power cut may then undo a whole delete or restore, whose file is there in either case. On
    macOS Hermes trusts nothing but a sync at every commit.
    """
    if sys.platform != "darwin" and conn.execute("PRAGMA journal_mode").fetchone()[0] == "wal":
        conn.execute("PRAGMA synchronous = NORMAL")


def _construct(path: Path) -> Any:
    """Open a SessionDB. Its constructor writes, and waits for the lock for only a second."""
    session_db = import_module("hermes_state").SessionDB
    for _ in range(_OPEN_TRIES - 1):
        try:
            return session_db(path)
        except sqlite3.OperationalError as error:
            if not is_locked(error):
                raise
    return session_db(path)
