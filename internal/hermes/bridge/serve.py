"""The conversation with Go: one request, then one reply.

Each is a line of JSON, followed by as many raw bytes as its "size" says. A request names a
function as "module.function", which is called with the store and the request's arguments.
"""

import json
import os
import queue
import sys
import threading
from importlib import import_module
from typing import Any, BinaryIO

from .faults import explain
from .store import Store

GREETING = b"\nngn-bridge\n"


def serve() -> None:
    """Answer requests until told to stop, or until the parent is gone."""
    # Hermes prints as it pleases, so the replies get a descriptor of their own.
    sys.stdout.flush()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    replies.write(GREETING)
    replies.flush()

    store = Store()
    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        while (request := requests.get())["call"] != "stop":
            _answer(store, request, replies)
    finally:
        store.close()
    os._exit(0)


def _listen(requests: "queue.SimpleQueue[dict[str, Any]]") -> None:
    """End the process, even in mid-transaction, as soon as the parent's end of the pipe closes."""
    try:
        while line := sys.stdin.buffer.readline():
            request = json.loads(line)
            if request["size"]:
                request["args"]["payload"] = sys.stdin.buffer.read(request["size"])
            requests.put(request)
    finally:
        os._exit(1)


def _answer(store: Store, request: dict[str, Any], replies: BinaryIO) -> None:
    payload = b""
    try:
        module, function = request["call"].split(".")
        call = getattr(import_module(f".{module}", __package__), function)
        result = call(store, **(request["args"] or {}))
        if isinstance(result, tuple):
            result, payload = result
        line = json.dumps({"result": result, "size": len(payload)}, allow_nan=False)
    except Exception as error:  # Go decides what a failure means.
        fault = explain(error)
        line, payload = json.dumps({"error": {"kind": fault.kind, "message": str(fault)}}), b""
    replies.write(line.encode() + b"\n")
    replies.write(payload)
    replies.flush()
