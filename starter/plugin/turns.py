"""Tells ngn of each turn, and hands its context to the agent. Nothing here may hold up a chat."""

from __future__ import annotations

import contextlib
import threading
import time
from contextvars import ContextVar
from typing import Any

from .sidecar import Json, NoAnswer, Unreachable, call

TURN_TIMEOUT = 1.0
# After ngn has failed to answer, turns are sent without waiting for this many seconds.
BACK_OFF = 15.0
MAX_TEXT = 200_000
MAX_SESSIONS = 1000
STEER_MARKER = "[OUT-OF-BAND USER MESSAGE"

# Older releases do not tell a tool its session, and run it in the context of the turn's hook.
_current: ContextVar[str] = ContextVar("ngn_session", default="")
_lock = threading.Lock()
_callers: dict[str, Json] = {}
_receipts: dict[str, list[str]] = {}
_hung_until = 0.0


def caller(session_id: str | None) -> Json:
    """Return who is behind a session's current turn."""
    session_id = session_id or _current.get()
    # A compression in mid-turn can give the session an id that no hook has seen.
    known = _callers.get(session_id) or _callers.get(_current.get(), {})
    return {**known, "session_id": session_id}


def begin(
    session_id: str = "",
    user_message: object = "",
    is_first_turn: bool = False,
    platform: str = "",
    sender_id: object = "",
    conversation_history: list[Json] | None = None,
    **_: Any,
) -> Json | None:
    """Handle pre_llm_call."""
    global _hung_until
    thread = threading.current_thread().name
    # A background review borrows its parent's session id.
    if thread == "bg-review":
        return None
    who = {"session_id": session_id, "platform": platform, "sender": str(sender_id or "")}
    _current.set(session_id)
    _remember(_callers, session_id, who)
    turn = {"caller": who, "first": is_first_turn, "thread": thread, "text": _text(user_message)}
    turn["deaf"] = _deaf(conversation_history or [])
    try:
        reply = call("/v1/turn", turn, TURN_TIMEOUT, wait=time.monotonic() >= _hung_until)
        if wait := reply.get("brief_within"):
            reply = call("/v1/turn/brief", who, wait + TURN_TIMEOUT / 2)
    except NoAnswer:
        _hung_until = time.monotonic() + BACK_OFF
        reply = {}
    except Unreachable:
        reply = {}
    _remember(_receipts, session_id, reply.get("receipts") or [])
    return {"context": reply["context"]} if reply.get("context") else None


def end(session_id: str = "", conversation_history: list[Json] | None = None, **_: Any) -> None:
    """Handle post_llm_call. An interrupted turn has none, so ngn repeats what it told that turn."""
    if threading.current_thread().name == "bg-review":
        return
    with _lock:
        receipts = _receipts.pop(session_id, None) or _receipts.pop(_current.get(), [])
    with contextlib.suppress(NoAnswer, Unreachable):
        steered = _steered(conversation_history or [])
        ended = {"caller": caller(session_id), "receipts": receipts, "steered": steered}
        call("/v1/turn/end", ended, TURN_TIMEOUT, wait=False)


def _deaf(history: list[Json]) -> bool:
    """Hermes adds no context to a message with an image, or to one after an unanswered message."""
    has_parts = any(isinstance(message.get("content"), list) for message in history[-1:])
    return has_parts or [message.get("role") for message in history[-2:]] == ["user", "user"]


def _steered(history: list[Json]) -> str:
    """Return what the person typed into the newest turn, which Hermes appends to tool results."""
    found = []
    for message in reversed(history):
        if message.get("role") == "user":
            break
        if message.get("role") == "tool":
            found.append(_text(message.get("content")).partition(STEER_MARKER)[2])
    return _text("\n".join(filter(None, found)))


def _remember(table: dict[str, Any], session_id: str, value: object) -> None:
    with _lock:
        table.pop(session_id, None)
        table[session_id] = value
        if len(table) > MAX_SESSIONS:
            del table[next(iter(table))]


def _text(message: object) -> str:
    if isinstance(message, list):
        message = "\n".join(str(p.get("text", "")) for p in message if isinstance(p, dict))
    text = message if isinstance(message, str) else ""
    half = MAX_TEXT // 2
    return text if len(text) <= MAX_TEXT else f"{text[:half]}\n{text[-half:]}"
