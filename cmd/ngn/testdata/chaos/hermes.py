"""A Hermes that never stops writing, and notes each message once SessionDB has accepted it.

It runs after the store rig's prelude, until its input ends. An input line "fill" adds idle
families, and any other line is the id of a session in which a person gives the agent work.
"""
# ruff: noqa: F821

import gzip
import itertools
import json
import queue
import random
import sqlite3
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

dice, serial = random.Random(given["seed"]), itertools.count()
evidence, folder = Path(given["evidence"]), home / "archive" / "sessions"
written = (evidence / "messages.jsonl").open("a", buffering=1)
filed = (evidence / "filed.txt").open("a", buffering=1)
seen, orders = set(), queue.SimpleQueue()


def say(session, role, days=0, late=False, **options):
    words = " ".join(f"w{dice.randrange(999)}" for _ in range(dice.choice((3, 30, 300))))
    text = f"Message {next(serial)} \u2713 {words}"
    clock.now = time.time() - days * DAY
    db.append_message(session, role, text, **options)
    print(json.dumps({"session": session, "text": text, "late": late}), file=written)


def add_family():
    root = f"idle-{next(serial)}"
    members = [(root, None, None)]
    if dice.random() < 0.3:
        members.append((f"{root}-delegate", root, {"_delegate_from": root}))
    for key, parent, config in members:
        clock.now = time.time() - 61 * DAY
        db.create_session(key, "cli", parent_session_id=parent, model_config=config)
        for role in ("user", "assistant") * dice.randint(1, 2):
            say(key, role, days=60)


def write_into_new_files():
    """Race the delete: a family's file is named before its rows go."""
    for path in sorted(set(folder.glob("*.json.gz")) - seen):
        seen.add(path)
        with gzip.open(path) as file:
            session = json.load(file)["header"]["sessions"][0]["id"]
        if dice.random() < 0.3:
            # A message with an old date leaves the family to be archived again.
            with suppress(sqlite3.Error):
                say(session, "assistant", days=dice.choice((0, 59)), late=True)
        elif dice.random() < 0.5:
            print(session, file=filed)


def obey(order):
    if order == "fill":
        for _ in range(12):
            add_family()
    elif order:
        clock.now = None
        db.create_session(order, "cli")
        function = {"name": "terminal", "arguments": '{"command": "git -C infra status"}'}
        say(order, "user")
        say(order, "assistant", tool_calls=[{"id": "c", "type": "function", "function": function}])


def listen():
    for line in sys.stdin:
        orders.put(line.strip())
    orders.put(None)


db.create_session("busy", "cron")
(evidence / "ready").touch()
threading.Thread(target=listen).start()
changed = None
for beat in itertools.count():
    order = ""
    with suppress(queue.Empty):
        order = orders.get(timeout=0.02)
    if order is None:
        break
    # The disk is full at times.
    with suppress(sqlite3.Error):
        obey(order)
        if beat % 8 == 0:
            say("busy", "assistant")
    if folder.is_dir() and changed != (changed := folder.stat().st_mtime_ns):
        write_into_new_files()
