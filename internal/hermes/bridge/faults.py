"""Failures, by the kinds that Go's fault package knows."""

import sqlite3


class BridgeError(Exception):
    """A failure whose text says what to do about it."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def is_locked(error: BaseException) -> bool:
    """Tell whether another process was in the way."""
    text = str(error).lower()
    return isinstance(error, sqlite3.OperationalError) and ("locked" in text or "busy" in text)


def explain(error: Exception) -> BridgeError:
    """Give any exception a kind."""
    if isinstance(error, BridgeError):
        return error
    if is_locked(error):
        return BridgeError("unavailable", "another process keeps the store locked. Try again later")
    # The statement itself failed, on data that will be the same at the next try.
    if getattr(error, "sqlite_errorname", "") == "SQLITE_ERROR":
        return BridgeError("refused", f"a query on the store failed: {error}")
    if isinstance(error, (sqlite3.OperationalError, OSError)):
        return BridgeError("unavailable", str(error))
    if type(error) is sqlite3.DatabaseError:
        return BridgeError("refused", f"the store is damaged ({error}). Run `hermes doctor`")
    return BridgeError("refused", f"{type(error).__name__}: {error}")
