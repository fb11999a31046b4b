"""Making a ledger or an archive, bringing an older one up to date, and what its schema must be."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..bundled import BUNDLED
from ..errors import LedgerError
from .seals import layout_of, sealed_tables

if TYPE_CHECKING:
    from sqlite_utils import Database

LEDGER_ID = int.from_bytes(b"CLGR")
ARCHIVE_ID = int.from_bytes(b"CLAR")

MIGRATIONS = sorted((BUNDLED / "migrations").glob("*.sql"))
SCHEMA_VERSION = int(MIGRATIONS[-1].name[:3])

# In an archive the findings are those of the exported run, as reviewers had left them. These are part of the format.
# A visit is stale there if its record has a correction that no verdict of that run's series took into account.
_ARCHIVE_VIEWS = {
    "current_run": """
SELECT runs.id, runs.arm, runs.reader, runs.register, runs.series, run_ends.last_verdict, run_ends.finished_at,
    TRUE AS register_is_current
FROM exports JOIN runs ON runs.id = exports.run JOIN run_ends ON run_ends.run = runs.id""",
    "live_visits": """
SELECT visits.*, (
    SELECT iif(EXISTS (
        SELECT 1 FROM json_each(verdicts.basis) AS state JOIN overrides
            ON overrides.kind = 'reviewer' AND overrides.record = json_extract(state.value, '$[0]')
        WHERE overrides.id > coalesce(json_extract(state.value, '$[1]'), 0)
    ), NULL, basis) FROM verdicts
    WHERE visit = visits.id AND series = (SELECT series FROM current_run)
        AND (id <= (SELECT last_verdict FROM current_run) OR run IS NULL)
    ORDER BY id DESC LIMIT 1
) AS basis
FROM visits
WHERE NOT EXISTS (SELECT 1 FROM visits AS newer WHERE newer.replaces = visits.id)
    AND NOT EXISTS (SELECT 1 FROM retractions WHERE retractions.visit = visits.id)""",
}


def create(path: Path) -> None:
    """Build an empty ledger beside `path` and move it into place, so that a crash leaves none half made."""
    orphan = path.with_name(path.name + "-wal")
    if orphan.exists() and orphan.stat().st_size:  # SQLite would replay it into the new file
        raise LedgerError(f"{orphan} holds the last rows of a ledger that is gone; move it to that ledger or delete it")
    draft = path.with_name(path.name + "-new")
    draft.unlink(missing_ok=True)
    os.close(os.open(draft, os.O_CREAT | os.O_EXCL, 0o600))
    with closing(connect_to_draft(draft)) as connection:
        connection.execute(f"PRAGMA application_id = {LEDGER_ID}")
        migrate(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = WAL")
    draft.replace(path)


def connect_to_draft(draft: Path) -> sqlite3.Connection:
    """A file that nobody reads until it is whole needs no journal on disk."""
    connection = sqlite3.connect(draft.as_uri(), isolation_level=None, uri=True)
    connection.execute("PRAGMA journal_mode = MEMORY")
    connection.execute("PRAGMA synchronous = OFF")
    connection.execute("PRAGMA page_size = 16384")  # holds a packet in two thirds of the default's room
    return connection


def migrate(connection: sqlite3.Connection) -> None:
    from sqlite_utils import Database, Migrations

    def apply(path: Path, db: "Database") -> None:
        _apply(path, db.conn)

    migrations = Migrations("ledger")
    for path in MIGRATIONS:
        migrations(name=path.stem)(partial(apply, path))  # type: ignore[type-var]
    migrations.apply(Database(connection, execute_plugins=False))


def add_archive_views(connection: sqlite3.Connection) -> None:
    for name, select in _ARCHIVE_VIEWS.items():
        connection.execute(f"DROP VIEW {name}")
        connection.execute(f"CREATE VIEW {name} AS{select}")


def definitions(connection: sqlite3.Connection) -> dict[tuple[str, str], str | None]:
    """The SQL of each table, view, index and trigger, but for the bookkeeping of SQLite and of migrations."""
    return {
        (kind, name): sql
        for kind, name, sql in connection.execute(
            """SELECT type, name, sql FROM sqlite_schema WHERE type NOT IN ('table', 'index')
            OR tbl_name NOT IN ('_sqlite_migrations', 'sqlite_stat1', 'sqlite_stat4')"""
        )
    }


@cache
def definitions_due(version: int, is_archive: bool) -> dict[tuple[str, str], str | None]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        for path in MIGRATIONS:
            if int(path.name[:3]) <= version:
                _apply(path, connection)
        if is_archive:
            add_archive_views(connection)
        return definitions(connection)


def _apply(path: Path, connection: sqlite3.Connection) -> None:
    for statement in _statements(path.read_text("utf-8")):
        connection.execute(statement)
    existing = definitions(connection)
    for name, sql in _guards(connection):
        if existing.get(("trigger", name)) != sql:  # a new table, or one with a new column
            connection.execute(f"DROP TRIGGER IF EXISTS {name}")
            connection.execute(sql)
    connection.execute(f"PRAGMA user_version = {int(path.name[:3])}")


def _statements(script: str) -> Iterator[str]:
    """One at a time, since `executescript` would commit the migration's transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _guards(connection: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    """Triggers that stop accidents. Only the hashes are evidence."""
    for table in ["seals", *sealed_tables(connection)]:
        conditions = {
            "DELETE": "TRUE",
            # INSERT OR REPLACE fires no delete trigger. An id that is left to SQLite is not yet known here.
            "INSERT": f"NEW.id > 0 AND EXISTS (SELECT 1 FROM {table} WHERE id = NEW.id)",
            "UPDATE": "TRUE" if table == "seals" else f"NOT ({_is_erasure(connection, table)})",
        }
        for event, condition in conditions.items():
            name = f"{table}_guard_{event.lower()}"
            body = f"BEGIN SELECT raise(ROLLBACK, '{table} is append-only'); END"
            yield name, f"CREATE TRIGGER {name} BEFORE {event} ON {table} WHEN {condition} {body}"


def _is_erasure(connection: sqlite3.Connection, table: str) -> str:
    layout = layout_of(connection, table)
    unchanged = [f"NEW.{column} IS OLD.{column}" for column in ("id", *layout.kept)]
    emptied = [f"NEW.{column} IS NULL" for column in ("salt", *layout.erasable)]
    return " AND ".join(["OLD.digest IS NULL", "NEW.digest IS NOT NULL", *unchanged, *emptied])
