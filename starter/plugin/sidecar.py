"""Calls ngn over its Unix socket."""

from __future__ import annotations

import contextlib
import http.client
import json
import socket
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Unreachable(Exception):
    """ngn is not running, so it did nothing."""


class NoAnswer(Exception):
    """ngn did not answer in time, and may still act on the request."""


def call(route: str, body: Json, timeout: float, *, wait: bool = True) -> Json:
    """Post to a route and return the reply, which holds "error" if ngn refused."""
    connection = http.client.HTTPConnection("ngn")
    connection.sock = socket.socket(socket.AF_UNIX)
    try:
        try:
            settings = json.loads(Path(__file__).with_name("settings.json").read_bytes())
            connection.sock.settimeout(timeout)
            connection.sock.connect(settings["socket"])
        except (OSError, ValueError, KeyError) as error:
            raise Unreachable from error
        try:
            # A refusal can come, and the socket close, before a large body is all sent.
            with contextlib.suppress(BrokenPipeError):
                connection.request("POST", route, json.dumps(body).encode())
            return dict(json.load(connection.getresponse())) if wait else {}
        except (OSError, ValueError, TypeError, http.client.HTTPException) as error:
            raise NoAnswer from error
    finally:
        connection.close()
