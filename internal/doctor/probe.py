"""Asks Hermes itself whether it loads the plugin and skills named in argv, and prints JSON.

Hermes writes to its home as it starts, so it gets a scratch one that links to the real files.
"""

import importlib
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any


def mirror(home: Path, scratch: Path, plugin: str) -> None:
    """Give the scratch home the real one's settings, plugin and skills."""
    if (home / "config.yaml").exists():
        shutil.copyfile(home / "config.yaml", scratch / "config.yaml")
    for entry in [*home.glob(f"plugins/{plugin}"), *home.glob("skills/[!.]*")]:
        link = scratch / entry.relative_to(home)
        link.parent.mkdir(exist_ok=True)
        link.symlink_to(entry)


def plugin_problem(name: str) -> str:
    """Return why the plugin does not load, or nothing."""
    plugins = importlib.import_module("hermes_cli.plugins")
    plugins.discover_plugins()
    for plugin in plugins.get_plugin_manager().list_plugins():
        if plugin["name"] == name:
            return "" if plugin["enabled"] else str(plugin["error"] or "it is not enabled")
    return "it is not installed"


def skill_problem(name: str) -> str:
    """Return why the skill does not load, or nothing."""
    view = importlib.import_module("tools.skills_tool").skill_view
    reply = json.loads(view(name, preprocess=False))
    return "" if reply.get("success") else str(reply.get("error"))


def probe(plugin: str, skills: list[str]) -> dict[str, Any]:
    """Return what doctor wants to know, with Hermes's own defaults filled in."""
    sessions = importlib.import_module("hermes_cli.config").load_config().get("sessions") or {}
    return {
        "version": importlib.import_module("hermes_cli").__version__,
        "plugin": plugin_problem(plugin),
        "skills": {name: skill_problem(name) for name in skills},
        "auto_prune": bool(sessions.get("auto_prune")),
        "retention_days": float(sessions.get("retention_days") or 0),
    }


def main() -> None:
    """Print the answer as the last line."""
    home, plugin, *skills = sys.argv[1:]
    sys.path[:] = [entry for entry in sys.path if entry]
    sys.dont_write_bytecode = True
    with tempfile.TemporaryDirectory(prefix="ngn-doctor-") as scratch:
        mirror(Path(home), Path(scratch), plugin)
        os.environ.update(HERMES_HOME=scratch, HERMES_DISABLE_LAZY_INSTALLS="1")
        answer = probe(plugin, skills)
    sys.stdout.write("\n" + json.dumps(answer) + "\n")


main()
