"""`ledger export`: one run and all that it rests on, as a read-only SQLite file that verifies alone."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from ..errors import LedgerError
from ..runs.run import Progress
from ..store import schema
from ..store.database import Ledger, now, system_user, to_json
from ..store.findings import refresh_all
from ..store.lookup import find_run
from ..store.seals import digest_sql, sealed_tables
from ..store.search import index_records
from .files import refuse_existing, whole_file
from .report import write_report
from .rowsets import Ranges, RowSet, within
from .scope import Scope, choose
from .sealed import ALWAYS_WITHHELD, SEAL_COLUMNS
from .verify import verify

# SQLite would take a file of such a name for part of the database whose name it begins with, and delete it.
_RESERVED = ("-wal", "-shm", "-journal")


def export(
    ledger: Path,
    run_name: str,
    target: Path,
    scope: Scope,
    redact: bool = False,
    report: Path | None = None,
    progress: Progress = lambda *_: None,
) -> dict[str, Any]:
    """Returns the row of `exports`, which both the ledger and the archive get."""
    if target.name.endswith(_RESERVED):
        raise LedgerError(f"SQLite keeps names that end in {', '.join(_RESERVED)} for itself; choose another")
    with Ledger.open(ledger, "write") as db:
        run = find_run(db, run_name)
    for path in filter(None, (target, report)):
        refuse_existing(path)
    # A visit that was deleted, or moved out of the scope, would leave no trace in the archive.
    _demand_sound(ledger, "the ledger", progress)
    # An erasure lists the exports, so none may be under way during one.
    with db.lock("erase"), whole_file(report) if report else nullcontext() as report_draft, whole_file(target) as draft:
        with Ledger.open(ledger, "write") as db:
            with db.transaction(write=False):
                rows, described = choose(db, run, scope)
            described |= {"redacted": int(redact), "exported_at": now(), "system_user": system_user()}
            # Logged before any text is copied, so that whatever a crash leaves can be found again.
            with db.transaction():
                paths = {"path": str(target), "report_path": report and str(report)}
                row = db.add("exports", rows=to_json(rows), **described, **paths)
                last_seal = db.last_id("seals")
        _write(draft, db.path, rows | {"exports": [(row, row)]}, last_seal, redact)
        _demand_sound(draft, "the archive", progress)
        if report_draft:
            write_report(draft, target.name, report_draft)
    return described | {"id": row}


def _demand_sound(path: Path, what: str, progress: Progress) -> None:
    result = verify(path, progress=lambda _, done, total: progress(f"Verifying {what}", done, total))
    if result.faults:
        raise LedgerError(f"nothing was exported, because {what} does not verify: {result.faults[0]}")


def _write(draft: Path, source: Path, rows: RowSet, last_seal: int, redact: bool) -> None:
    """Only what the archive may hold is ever written to it, so no free page can have anything else."""
    with closing(schema.connect_to_draft(draft)) as connection:
        archive = Ledger(connection, draft, is_archive=True)
        schema.migrate(connection)
        schema.add_archive_views(connection)
        connection.create_function("has_rows", 3, lambda table, *span: any(within(rows.get(table, []), *span)))
        archive.execute("ATTACH ? AS source", [source.as_uri() + "?mode=ro"])
        with archive.transaction(write=False):
            archive.execute(
                f"""INSERT INTO seals SELECT {SEAL_COLUMNS}, hash,
                    iif(has_rows(table_name, first_row, last_row), row_hashes, NULL)
                FROM source.seals WHERE id <= ?""",
                [last_seal],
            )
            for table in sealed_tables(connection):
                _copy(archive, table, rows.get(table, []), withhold=redact or table in ALWAYS_WITHHELD)
        archive.execute("DETACH source")
        refresh_all(archive)
        index_records(archive, archive.last_id("records"))
        archive.execute(f"PRAGMA application_id = {schema.ARCHIVE_ID}")  # last: half an archive is none


def _copy(archive: Ledger, table: str, ranges: Ranges, withhold: bool) -> None:
    layout = archive.layout(table)
    kept, erasable = ", ".join(("id", *layout.kept)), ", ".join(("salt", *layout.erasable))
    into = values = f"{kept}, digest, {erasable}"
    if withhold:
        into, values = f"{kept}, digest", f"{kept}, {digest_sql(archive.connection, table)}"
    archive.connection.executemany(
        f"INSERT INTO main.{table} ({into}) SELECT {values} FROM source.{table} WHERE id BETWEEN ? AND ?", ranges
    )
