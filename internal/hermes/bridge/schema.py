"""The store's tables and how they refer to each other, found by asking SQLite.

Hermes adds columns and tables without changing its schema number, so nothing is assumed here
beyond `sessions` and `messages`.
"""

import re
import sqlite3
from dataclasses import dataclass, field
from itertools import groupby

_INDEX_PARTS = ("data", "idx", "content", "docsize", "config")

Tables = dict[str, "Table"]


def quote(name: str) -> str:
    """Make a name safe to put in SQL."""
    return '"' + name.replace('"', '""') + '"'


def matching(names: tuple[str, ...]) -> str:
    """Write the condition that these columns equal as many parameters."""
    return " AND ".join(f"{quote(name)} IS ?" for name in names)


@dataclass(frozen=True)
class Reference:
    """Columns that name a row of the target table."""

    columns: tuple[str, ...]
    target: str
    target_columns: tuple[str, ...]


@dataclass
class Table:
    """A table that holds data of its own, unlike a search index."""

    name: str
    columns: tuple[str, ...]
    required: frozenset[str]
    key: tuple[str, ...]
    numbered: bool
    """The key is an integer that SQLite assigns, and may have assigned again since."""
    identity: tuple[str, ...]
    """What tells two rows apart, even equal ones."""
    references: list[Reference] = field(default_factory=list)

    @property
    def linking(self) -> set[str]:
        """The columns that take part in a reference."""
        return {name for reference in self.references for name in reference.columns}


def search_indexes(conn: sqlite3.Connection) -> list[str]:
    """Name the full-text indexes, which Hermes's triggers derive from the messages."""
    rows = conn.execute("SELECT name, sql FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%'")
    return [name for name, sql in rows if re.search(r"using\s+fts5", sql, re.IGNORECASE)]


def definitions(conn: sqlite3.Connection) -> list[tuple[str, str, str]]:
    """List the type, name and SQL of everything that Hermes or its plugins created."""
    parts = {f"{index}_{part}" for index in search_indexes(conn) for part in _INDEX_PARTS}
    rows = conn.execute("SELECT type, name, sql FROM sqlite_master ORDER BY rowid")
    return [
        (kind, name, sql)
        for kind, name, sql in rows
        if name not in parts and not name.startswith("sqlite_")
    ]


def read_tables(conn: sqlite3.Connection) -> Tables:
    """Describe every table, by name."""
    tables = {
        name: _read_table(conn, name, sql)
        for kind, name, sql in sorted(definitions(conn))
        if kind == "table" and not sql.upper().startswith("CREATE VIRTUAL")
    }
    for table in tables.values():
        table.references = _declared(conn, table, tables)
        table.references += _implied(table, tables)
    return tables


def _read_table(conn: sqlite3.Connection, name: str, sql: str) -> Table:
    info = conn.execute("SELECT * FROM pragma_table_info(?)", (name,)).fetchall()
    key = sorted((column for column in info if column["pk"]), key=lambda column: column["pk"])
    key_names = tuple(column["name"] for column in key)
    has_rowid = not re.search(r"without\s+rowid", sql.rpartition(")")[2], re.IGNORECASE)
    return Table(
        name=name,
        columns=tuple(column["name"] for column in info),
        required=frozenset(column["name"] for column in info if column["notnull"] or column["pk"]),
        key=key_names,
        numbered=has_rowid and len(key) == 1 and key[0]["type"].upper() == "INTEGER",
        identity=("_rowid_",) if has_rowid else key_names,
    )


def _declared(conn: sqlite3.Connection, table: Table, tables: Tables) -> list[Reference]:
    query = "SELECT * FROM pragma_foreign_key_list(?) ORDER BY id, seq"
    by_name = {name.lower(): other for name, other in tables.items()}
    references = []
    for _, group in groupby(conn.execute(query, (table.name,)), lambda row: row["id"]):
        pairs = list(group)
        if target := by_name.get(pairs[0]["table"].lower()):
            spelled = {name.lower(): name for name in target.columns}
            named = tuple(spelled.get((pair["to"] or "").lower(), "") for pair in pairs)
            sources = tuple(pair["from"] for pair in pairs)
            references.append(Reference(sources, target.name, named if all(named) else target.key))
    return references


def _implied(table: Table, tables: Tables) -> list[Reference]:
    """Find the references made by convention: a column added later has no foreign key."""
    conventions = [
        Reference(("session_id",), "sessions", ("id",)),
        Reference(("system_prompt_hash",), "system_prompts", ("hash",)),
    ]
    unlinked = set(table.columns) - table.linking
    return [c for c in conventions if c.columns[0] in unlinked and c.target in tables]
