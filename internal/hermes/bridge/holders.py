"""Whether Hermes has the store open, found without touching the file or its locks."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

_BRIDGE = "ngn_bridge.serve"
_PROC = Path("/proc")


def in_use(path: Path) -> bool:
    """Tell whether any process but a bridge has the file open. If in doubt, one has."""
    try:
        if (_PROC / "locks").exists():
            return any(not _is_bridge(pid) for pid in _locking(path) | _reading(path))
        pids = _run("lsof", "-t", "--", str(path)).split()
        return any(_BRIDGE not in _run("ps", "-ww", "-o", "command=", "-p", pid) for pid in pids)
    except (OSError, subprocess.SubprocessError):
        return True


def _locking(path: Path) -> set[str]:
    """Find even other users' connections: in WAL mode each holds a lock for as long as it lives."""
    inode = f":{path.stat().st_ino}"
    locks = (line.split() for line in (_PROC / "locks").read_text().splitlines())
    return {lock[-4] for lock in locks if lock[-3].endswith(inode)}


def _reading(path: Path) -> set[str]:
    """Find idle connections in the other journal modes, which hold no lock."""
    target, pids = os.path.realpath(path), set()
    for pid in filter(str.isdigit, os.listdir(_PROC)):
        with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
            for descriptor in descriptors:
                with suppress(OSError):
                    if os.readlink(descriptor) == target:
                        pids.add(pid)
    return pids


def _is_bridge(pid: str) -> bool:
    try:
        return _BRIDGE.encode() in (_PROC / pid / "cmdline").read_bytes()
    except OSError:
        return False


def _run(*argv: str) -> str:
    return subprocess.run(argv, capture_output=True, text=True, timeout=10, check=False).stdout
