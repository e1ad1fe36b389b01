"""What a session's parent link means. One column serves four purposes."""

import json
import sqlite3

from .store import number

# From this schema on Hermes marks every delegate, so an unmarked child is never one.
_DELEGATES_MARKED = 16

_MARKERS = {"_delegate_from": "delegate", "_branched_from": "branch", "_reset_from": "reset"}
_RESETS = ("session_reset", "new_session")


def markers(session: sqlite3.Row) -> dict[str, str]:
    """Return the sessions that model_config names, by kind of link."""
    try:
        config = json.loads(session["model_config"])
        return {kind: str(config[key]) for key, kind in _MARKERS.items() if config.get(key)}
    except (TypeError, ValueError, AttributeError):
        return {}


def link(conn: sqlite3.Connection, session: sqlite3.Row, schema: int) -> str:
    """Classify the link from a session to its parent."""
    parent_id, marked = session["parent_session_id"], markers(session)
    if parent_id is None:
        return "delegate" if "delegate" in marked else "none"
    # A compression child inherits its parent's markers, which then name an older session.
    for kind, target in marked.items():
        if target == parent_id:
            return kind
    query = "SELECT end_reason, ended_at FROM sessions WHERE id = ?"
    reason, ended_at = conn.execute(query, (parent_id,)).fetchone() or (None, None)
    follows = ended_at is not None and number(session["started_at"]) >= number(ended_at)
    if reason == "compression" and (follows or schema >= _DELEGATES_MARKED):
        return "compression"
    if follows and reason == "branched":
        return "branch"
    if follows and reason in _RESETS and "delegate" not in marked:
        return "reset"
    return "delegate"
