"""The /ngn command. Hermes runs it only for text that a person typed, never for the model's."""

from __future__ import annotations

import asyncio
import sys
from contextvars import ContextVar
from typing import Any

from .sidecar import Json, NoAnswer, Unreachable, call

COMMAND_TIMEOUT = 20.0

_sender: ContextVar[Json | None] = ContextVar("ngn_sender", default=None)


def note_sender(event: Any = None, **_: Any) -> None:
    """Handle pre_gateway_dispatch, the only place where Hermes names a command's sender."""
    _sender.set(None)
    source = event.source
    _sender.set(
        {
            "platform": str(getattr(source.platform, "value", source.platform)),
            "sender": str(source.user_id or ""),
            "chat": str(source.chat_id or ""),
        }
    )


async def run(text: str = "") -> str:
    """Forward the command, off the gateway's event loop."""
    who = _sender.get() or {"platform": "gateway" if _in_gateway() else "cli"}
    body = {"caller": who, "text": text}
    try:
        reply = await asyncio.to_thread(call, "/v1/command", body, COMMAND_TIMEOUT)
    except Unreachable:
        return "ngn is not running, so nothing was done. Start it on the host with `ngn up`."
    except NoAnswer:
        return "ngn did not answer. `ngn changes` on the host shows whether it took the command."
    return str(reply.get("error") or reply.get("text"))


def _in_gateway() -> bool:
    """The CLI imports the gateway's module too, so look for a running gateway. Doubt means yes."""
    module = sys.modules.get("gateway.run")
    return module is not None and getattr(module, "_gateway_runner_ref", object)() is not None
