"""An open ledger: queries, transactions, and the one way to add a sealed row."""

import getpass
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from types import NoneType
from typing import Any, Literal, Self

import msgspec

from ..errors import LedgerError
from . import schema
from .drafts import Draft, draft
from .seals import FORMAT, Layout, Row, layout_of, row_hash, seal_hash

Mode = Literal["read", "write", "create"]
Parameters = Sequence[Any] | Mapping[str, Any]

_WAIT_SECONDS = 600  # for another writer; the longest transaction, a million findings, takes well under this

# These bind twice as fast with an adapter that changes nothing as after a vain search for one.
for _type in (NoneType, bytes):
    sqlite3.register_adapter(_type, lambda value: value)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def system_user() -> str:
    """By user id where there is one, since anyone can set the variables that `getpass` trusts."""
    if os.name != "posix":
        return getpass.getuser()
    import pwd

    try:
        return pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        return f"uid {os.getuid()}"


def act(by: str | None, reason: str) -> dict[str, str]:
    """The columns that every act of a person has."""
    user = system_user()
    return {"acted_at": now(), "acted_by": by or user, "system_user": user, "reason": reason}


class Ledger:
    def __init__(self, connection: sqlite3.Connection, path: Path, is_archive: bool = False) -> None:
        self.connection = connection
        self.path = path
        self.file = path  # what is read: for an archive of an older format, a copy that lasts while it is open
        self.is_archive = is_archive
        self._copy = ExitStack()
        self._layouts: dict[str, Layout] = {}

    @classmethod
    def open(cls, path: Path, mode: Mode = "read") -> Self:
        """`create` is `write` that may make the file. Anything but a ledger that we can read is left untouched."""
        path = path.resolve()
        if not _has_content(path):
            if mode != "create":
                raise LedgerError(f"there is no ledger at {path}; `ledger register load FILE` starts one")
            if not path.parent.is_dir():
                raise LedgerError(f"cannot make {path}: there is no folder {path.parent}")
            with _lock(path, "setup"):
                if not _has_content(path):
                    schema.create(path)
        is_archive = _identify(path) == schema.ARCHIVE_ID
        if is_archive and mode != "read":
            raise LedgerError(f"{path} is an archive, and an archive never changes")
        uri = path.as_uri() + ("?immutable=1" if is_archive else "?mode=rw")
        ledger = cls(sqlite3.connect(uri, _WAIT_SECONDS, isolation_level=None, uri=True), path, is_archive)
        try:
            ledger._upgrade()
        except BaseException:
            ledger.close()
            raise
        ledger.execute("PRAGMA synchronous = FULL")
        ledger.execute("PRAGMA foreign_keys = ON")
        ledger.execute("PRAGMA secure_delete = ON")
        # In KiB. A writer goes back to the indexes' pages; a reader mostly passes once.
        ledger.execute(f"PRAGMA cache_size = {-16384 if mode == 'read' else -65536}")
        if mode == "read":
            ledger.execute("PRAGMA query_only = ON")
        return ledger

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()
        self._copy.close()

    def execute(self, sql: str, parameters: Parameters = ()) -> sqlite3.Cursor:
        return self.connection.execute(sql, parameters)

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        row = self.execute(sql, parameters).fetchone()
        return row[0] if row else None

    def rows(self, sql: str, parameters: Parameters = ()) -> Iterator[dict[str, Any]]:
        cursor = self.execute(sql, parameters)
        names = [column[0] for column in cursor.description]
        return (dict(zip(names, row, strict=True)) for row in cursor)

    def row(self, sql: str, parameters: Parameters = ()) -> dict[str, Any] | None:
        return next(self.rows(sql, parameters), None)

    def last_id(self, table: str) -> int:
        return int(self.value(f"SELECT coalesce(max(id), 0) FROM {table}"))

    def ranges(self, table: str, size: int) -> Iterator[tuple[int, int]]:
        """First and last ids that cover the table, and pass over the gaps that an archive has."""
        last, last_id = 0, self.last_id(table)
        while last < last_id and (first := self.value(f"SELECT min(id) FROM {table} WHERE id > ?", [last])):
            last = min(first + size - 1, last_id)
            yield first, last

    def layout(self, table: str) -> Layout:
        if table not in self._layouts:
            self._layouts[table] = layout_of(self.connection, table)
        return self._layouts[table]

    def trust_links(self) -> None:
        """For bulk work that links only to rows it has just read or written: checking them would double its cost."""
        self.execute("PRAGMA foreign_keys = OFF")

    def lock(self, purpose: str) -> AbstractContextManager[object]:
        """Wait until no other process holds this lock. The system frees it when its holder dies."""
        return _lock(self.path, purpose)

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All or nothing, on one snapshot. Inside another transaction it is part of that one."""
        if self.connection.in_transaction:
            yield
            return
        try:
            if write:
                self.when_free("BEGIN IMMEDIATE")
            else:
                self.execute("BEGIN")
            yield
            self.execute("COMMIT")
        except BaseException:
            self.connection.rollback()
            raise

    def when_free(self, sql: str, seconds: float = _WAIT_SECONDS) -> bool:
        """Wait for other connections in short spells, as SQLite's own wait is deaf to Ctrl-C.

        False if a checkpoint was still held up in the end; any other statement then raises.
        """
        deadline = time.monotonic() + seconds
        self.execute("PRAGMA busy_timeout = 250")
        try:
            while True:
                last_try = time.monotonic() > deadline
                try:
                    held_up = self.value(sql)
                except sqlite3.OperationalError as error:
                    if last_try or not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                        raise
                    held_up = True
                if last_try or not held_up:
                    return not held_up
                time.sleep(0.01)
        finally:
            self.execute(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}")

    def add(self, table: str, /, **values: Any) -> int:
        """Append and seal one row; columns left out are null. Returns its id."""
        row = tuple(values.pop(column, None) for column in self.layout(table).columns)
        if values:
            raise TypeError(f"{table} has no column {', '.join(values)}")
        return self.append(table, [row])

    def append(self, table: str, rows: Sequence[Row]) -> int:
        """Append and seal rows that hold the kept columns, then the erasable ones. Returns the first one's id."""
        return self.append_draft(table, draft(self.layout(table), rows))

    def append_draft(self, table: str, rows: Draft, **late: Sequence[Any]) -> int:
        """`late` holds the kept columns that only the writer can know, such as links to rows just added."""
        columns = rows.columns | late
        with self.transaction():
            first = self.last_id(table) + 1
            if not rows:
                return first
            # An empty column need not be bound. A statement that cannot be undone alone need not journal its pages.
            filled = {name: values for name, values in columns.items() if values[0] or values.count(None) < len(rows)}
            sql = f"INSERT OR ROLLBACK INTO {table} ({', '.join(filled)}) VALUES ({', '.join('?' * len(filled))})"
            self.connection.executemany(sql, zip(*filled.values(), strict=True))
            ids = range(first, first + len(rows))
            kept = zip(ids, *(columns[name] for name in self.layout(table).kept), strict=True)
            self._seal(table, first, ids[-1], b"".join(map(row_hash, kept, rows.digests)))
        return first

    def _seal(self, table: str, first: int, last: int, row_hashes: bytes) -> None:
        layout = self.layout(table)
        number, previous = self.execute("SELECT id, hash FROM seals ORDER BY id DESC LIMIT 1").fetchone() or (0, b"")
        columns = to_json(layout.kept), to_json(layout.erasable)
        seal = (number + 1, FORMAT, now(), table, *columns, first, last, sha256(row_hashes).digest())
        self.execute(
            "INSERT INTO seals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*seal, seal_hash(previous, seal), row_hashes)
        )

    def _upgrade(self) -> None:
        try:
            version = self.value("PRAGMA user_version")
        except sqlite3.OperationalError:
            if os.access(self.path.parent, os.W_OK):
                raise
            raise LedgerError(
                f"{self.path} is in a read-only folder, where only an archive can be opened; "
                "copy it elsewhere, with its -wal file if it has one"
            ) from None
        _refuse_newer(self.path, version)
        if version == schema.SCHEMA_VERSION:
            return
        if not self.is_archive:
            with self.lock("setup"):
                schema.migrate(self.connection)
            return
        from tempfile import TemporaryDirectory

        self.file = Path(self._copy.enter_context(TemporaryDirectory(prefix="ledger-"))) / self.path.name
        with closing(self.connection) as original:
            self.connection = schema.connect_to_draft(self.file)
            original.backup(self.connection)
        schema.migrate(self.connection)
        schema.add_archive_views(self.connection)


def _has_content(path: Path) -> bool:
    if path.is_dir():
        raise LedgerError(f"{path} is a folder, not a ledger")
    return path.exists() and path.stat().st_size > 0


def _lock(path: Path, purpose: str) -> AbstractContextManager[object]:
    from filelock import FileLock

    mode = path.stat().st_mode & 0o666 if path.exists() else 0o600  # whoever shares the ledger shares its locks
    return FileLock(f"{path}-{purpose}.lock", mode=mode | 0o600)


def _identify(path: Path) -> int:
    """Read the header alone: an ordinary connection would write beside somebody else's database, or checkpoint it."""
    if not os.access(path, os.R_OK):
        raise LedgerError(f"{path}: permission denied; a ledger is readable by its owner alone unless it is shared")
    with closing(sqlite3.connect(path.as_uri() + "?immutable=1", uri=True)) as connection:
        try:
            connection.execute("PRAGMA writable_schema = ON")  # or a checkpoint under way reads as damage
            (application_id,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
        except sqlite3.DatabaseError:
            application_id = None
    if application_id not in (schema.LEDGER_ID, schema.ARCHIVE_ID):
        raise LedgerError(f"{path} is not a consent ledger; it was left as it is")
    _refuse_newer(path, version)
    return int(application_id)


def _refuse_newer(path: Path, version: int) -> None:
    if version > schema.SCHEMA_VERSION:
        raise LedgerError(
            f"{path} was made by a newer consent-ledger (format {version}; this one reads up to "
            f"{schema.SCHEMA_VERSION}); upgrade the program"
        )
