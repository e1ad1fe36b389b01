"""Sessions that have tripped up other archivers. A 30-day archive must take exactly `take`."""

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from prelude import DAY, NOW, chat, clock, db, home, sql

CUTOFF = int(NOW - 30 * DAY) - 60
take: list[str] = []
keep: dict[str, str] = {}
folder = home / "sessions"
folder.mkdir(exist_ok=True)


def stale(key: str, **options: Any) -> str:
    """Add a session that must be archived."""
    take.append(key)
    return chat(key, **options)


def held(key: str, reason: str, **options: Any) -> str:
    """Add an idle session that must stay."""
    keep[key] = reason
    return chat(key, **options)


def ages() -> None:
    """Idleness is the latest of start, end and messages, and strictly before the cutoff."""
    db.set_session_title(stale("plain", end="cli_close"), "Rotate the certificates")
    db.update_token_counts("plain", input_tokens=9, model="m", estimated_cost_usd=0.1 + 0.2)
    db.set_meta("goal:plain", "stays where it is")
    stale("never-ended")
    stale("empty", say=())
    chat("recent", days=3)
    chat("old-start", days=120)
    chat("old-start", days=2, end="cli_close")
    chat("closed-lately")
    chat("closed-lately", days=1, say=(), end="cli_close")
    chat("skewed-clock")
    chat("skewed-clock", days=-5)
    for key, offset in ((stale("just-before"), -1), (chat("at-cutoff"), 0)):
        clock.now = CUTOFF + offset
        db.append_message(key, "user", "On the edge.")


def families() -> None:
    """One live member keeps them all."""
    active = "its family is still active"
    held("live-root", active, days=90, end="compression")
    held("live-middle", active, days=80, parent="live-root", end="compression")
    chat("live-tip", days=1, parent="live-middle")
    stale("root", days=90, say=(), end="compression")
    stale("middle", days=80, parent="root", end="compression")
    stale("tip", days=70, parent="middle")
    stale("delegate", parent=stale("delegator", days=61))
    held("delegate-of-live", active, parent=chat("live-delegator", days=2))
    chat("live-branch", days=4, parent=held("branched", active, end="branched"))
    stale("marked-delegate", model_config={"_delegate_from": "delegator"})


def chats() -> None:
    """Hermes's gateway still points at these."""
    held("routed", "routed to a chat", source="telegram")
    route = {"session_id": "routed", "platform": "telegram"}
    routes = json.dumps({"_README": "not an entry", "agent:main:telegram:dm:1": route})
    (folder / "sessions.json").write_text(routes)
    held("bound", "bound to a topic", source="telegram")
    db.bind_telegram_topic(
        chat_id="2", thread_id="7", user_id="2", session_key="topic", session_id="bound"
    )
    stale("longer-log", source="telegram", end="session_reset")
    (folder / "longer-log.jsonl").write_bytes(b'{"content": "only in the logfile"}\n\xff')
    (folder / "session_plain.json").write_text("{}\n")
    (folder / "request_dump_plain_20260101_120000_000001.json").write_text("{}\n")
    (folder / "request_dump_recent_20260101_120000_000001.json").write_text("{}\n")
    (home / "escape.json").write_text("outside the folder")


def values() -> None:
    """Each must come back with the same bytes and the same storage class."""
    texts = ("Ünïcode 世界 👩\u200d💻", "a\0b", "\0json:not json", "\u2028\r\n\x1b[31m", "", None)
    picture = [{"type": "text", "text": "Größe of this?"}, {"type": "image_url"}]
    stale("values", say=(*texts, picture, b"\xff\0raw"))
    function = {"name": "terminal", "arguments": '{"command": "ls /buckets"}'}
    db.append_message(
        "values", "assistant", None, tool_calls=[{"function": function}], token_count=2**63 - 1
    )
    stale("planted")
    sql("""UPDATE sessions SET actual_cost_usd = 9e999, estimated_cost_usd = 5e-324
           WHERE id = 'planted'""")
    sql("""UPDATE messages SET content = 'mangled ' || CAST(x'c328' AS TEXT),
           tool_calls = '[{broken' WHERE session_id = 'planted'""")
    for key in ("../escape", "a/b:1", "*", 'it\'s "odd" %_', "会话", "L" * 300, "sessions"):
        stale(key)
    stale("--yes")
    stale("Twin")
    chat("twin", days=1)


def hidden_turns() -> None:
    """Newer Hermes keeps turns that its own export leaves out."""
    stale("compacted", say=("the earliest words",))
    if hasattr(db, "archive_and_compact"):
        db.archive_and_compact("compacted", [{"role": "user", "content": "a summary"}])
        db.rewind_to_message("compacted", db.append_message("compacted", "user", "taken back"))


for step in (ages, families, chats, values, hidden_turns):
    step()
result = {"Cutoff": CUTOFF, "Take": take, "Keep": keep}
