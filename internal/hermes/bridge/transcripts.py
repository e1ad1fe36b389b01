"""The files that Hermes keeps beside its store. They are copied and put back, and never removed.

An id is only ever compared with names that the folder already has, so it cannot become a path.
"""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from .faults import BridgeError
from .rows import unwrap
from .store import decode_text

_ROUTES = "sessions.json"
_DRAFT = ".ngn-restore.tmp"
_NAMES = [
    re.compile(pattern, re.DOTALL)
    for pattern in (r"(.+)\.jsonl?", r"session_(.+)\.json", r"request_dump_(.+)_\d{8}_[\d_]+\.json")
]


def read(home: Path, ids: list[str]) -> list[dict[str, object]]:
    """Return the name and content of these sessions' files."""
    folder = home / "sessions"
    by_id = _list(folder)
    paths = sorted({folder / name for key in ids for name in by_id.get(key, [])})
    return [
        {"name": path.name, "content": decode_text(path.read_bytes())}
        for path in paths
        if path.is_file()
    ]


def put_back(home: Path, files: list[dict[str, Any]]) -> None:
    """Write the files that have gone missing."""
    folder = home / "sessions"
    for file in files:
        name, content = file["name"], unwrap(file["content"])
        if Path(name).name != name or not _owners(name):
            raise BridgeError("refused", f"{name!r} is not the name of a transcript file")
        if os.path.lexists(folder / name):
            continue
        folder.mkdir(mode=0o700, exist_ok=True)
        descriptor = os.open(folder / _DRAFT, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "wb") as draft:
            draft.write(content if isinstance(content, bytes) else str(content).encode())
            draft.flush()
            os.fsync(descriptor)
        (folder / _DRAFT).rename(folder / name)


@cache
def _list(folder: Path) -> dict[str, list[str]]:
    """List the folder once for a whole run."""
    by_id: dict[str, list[str]] = {}
    for name in os.listdir(folder) if folder.is_dir() else []:
        for key in _owners(name):
            by_id.setdefault(key, []).append(name)
    return by_id


def _owners(name: str) -> list[str]:
    matches = (pattern.fullmatch(name) for pattern in _NAMES)
    return [match[1] for match in matches if match and name != _ROUTES]
