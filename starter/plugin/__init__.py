"""The ngn plugin for Hermes. It only forwards: every decision is made in ngn."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import command, turns
from .sidecar import Json, NoAnswer, Unreachable, call

TOOL_TIMEOUT = 90.0


def register(ctx: Any) -> None:
    """Add ngn's hooks, tools and command, unless ngn itself started this Hermes."""
    if os.environ.get("NGN_INTERNAL"):
        return
    ctx.register_hook("pre_llm_call", turns.begin)
    ctx.register_hook("post_llm_call", turns.end)
    ctx.register_hook("pre_gateway_dispatch", command.note_sender)
    ctx.register_command(
        "ngn",
        command.run,
        description="Review, approve or reject proposed Jira and Confluence changes",
        args_hint="review | approve CODE | reject CODE",
    )
    for path in sorted(Path(__file__).with_name("tools").glob("*.json")):
        schema = json.loads(path.read_bytes())
        ctx.register_tool(name=path.stem, toolset="ngn", schema=schema, handler=_tool(path.stem))


def _tool(name: str) -> Callable[..., str]:
    def handle(args: Json, session_id: str | None = None, **_: Any) -> str:
        body = {"caller": turns.caller(session_id), "args": args}
        try:
            reply = call(f"/v1/tools/{name}", body, TOOL_TIMEOUT)
        except Unreachable:
            reply = {"error": "ngn is not running, so nothing was done. Tell the person; go on."}
        except NoAnswer:
            reply = {"error": "ngn did not answer, so the outcome is unknown. Tell the person."}
        return json.dumps(reply, ensure_ascii=False)

    return handle
