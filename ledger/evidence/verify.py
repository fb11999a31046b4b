"""`ledger verify`: every check, in pieces that each read a snapshot of their own, on all cores."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from ..pool import map_batches
from ..runs.run import Progress
from ..store import schema
from ..store.database import Ledger
from ..wording import counted
from . import derived
from .erase import is_unfinished
from .sealed import Fault, chain, check_lists, check_nothing_unsealed, check_rows

_BATCH_ROWS = 20_000
_RUN_MEMBERS = 100_000  # older runs are summed up again until they come to this many visits
_KINDS = ("table", "view", "index", "trigger")  # the worst to forge first

# Errors that come from the machine, and say nothing about the file.
_NO_FAULT = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_READONLY")


class Check(NamedTuple):
    function: Callable[..., Counter[str]]
    arguments: tuple[Any, ...]
    rows: int  # a measure of its work


@dataclass
class Result:
    is_archive: bool = False
    faults: list[str] = field(default_factory=list)  # the first bad row first
    counts: Counter[str] = field(default_factory=Counter)
    seals: list[bytes] = field(default_factory=list)  # their hashes, as far as the chain holds
    export: dict[str, Any] | None = None  # an archive's own row of `exports`
    erasure_is_unfinished: bool = False


def verify(path: Path, all_runs: bool = False, progress: Progress = lambda *_: None) -> Result:
    with Ledger.open(path) as db:
        result = Result(db.is_archive)
        row_faults: list[str] = []
        seal_faults: list[str] = []
        schema_faults: list[str] = []
        checks: list[Check] = []
        with db.transaction(write=False):
            with _noting(seal_faults, "the seals"):
                _follow_chain(db, result, checks)
            if not seal_faults:
                with _noting(row_faults, "the erasures"):
                    check_lists(db)
            with _noting(schema_faults, "the file"):
                if _check_schema(db, schema_faults) and not seal_faults:
                    checks += _derived_checks(db, result, all_runs)
        db.connection.close()  # a connection must not be carried into a forked process

        derived_faults: list[str] = []
        batches = [] if row_faults else list(_batches(checks))
        for done, (faults, counts) in enumerate(map_batches(partial(_perform, db.file), batches), 1):
            for of_rows, fault in faults:
                (row_faults if of_rows else derived_faults).append(fault)
            result.counts += counts
            progress("Verifying", done, len(batches))
            if row_faults:
                break
    # What does not follow from a bad row is no news.
    result.faults = list(dict.fromkeys((row_faults or derived_faults) + seal_faults + schema_faults))
    return result


def _follow_chain(db: Ledger, result: Result, checks: list[Check]) -> None:
    last_sealed: dict[str, int] = {}
    for link in chain(db):
        result.seals.append(link.hash)
        last_sealed[link.table] = link.last_row
        first, rows = link.id, link.last_row - link.first_row + 10
        if checks and checks[-1].rows < _BATCH_ROWS:
            joined = checks.pop()
            first, rows = joined.arguments[0], rows + joined.rows
        checks.append(Check(check_rows, (first, link.id), rows))
    check_nothing_unsealed(db, last_sealed)


def _check_schema(db: Ledger, faults: list[str]) -> bool:
    """Whether the tables and views are as they should be; a forged view is not even run."""
    version, held = schema.SCHEMA_VERSION, schema.definitions(db.connection)
    if db.is_archive:
        for suffix in ("-wal", "-journal"):  # other programs would apply it, and see other rows than were checked
            if (beside := Path(f"{db.path}{suffix}")).exists() and beside.stat().st_size:
                faults.append(f"{beside} lies beside the archive, which never has one")
        with closing(sqlite3.connect(db.path.as_uri() + "?immutable=1", uri=True)) as original:
            (version,), held = original.execute("PRAGMA user_version").fetchone(), schema.definitions(original)
    due = schema.definitions_due(version, db.is_archive)
    changed = sorted({key for key, _ in held.items() ^ due.items()}, key=lambda key: (_KINDS.index(key[0]), key))
    if not changed:
        return True
    kind, name = changed[0]
    how = "added" if changed[0] not in due else "dropped" if changed[0] not in held else "changed"
    others = f", and the schema differs in {counted(len(changed) - 1, 'more place')}" if changed[1:] else ""
    faults.append(f"the {kind} {name} was {how}{others}")
    return kind in ("index", "trigger")


def _derived_checks(db: Ledger, result: Result, all_runs: bool) -> Iterator[Check]:
    visits, piece = db.last_id("visits"), _BATCH_ROWS // 4
    # The checks that cannot be cut up come first, so that no core is left alone with one at the end.
    yield Check(derived.check_search_index, (), db.last_id("records"))
    yield Check(derived.check_counts, (), visits)
    for (table,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage").fetchall():
        yield Check(derived.check_pages, (table,), visits // 10)
    if db.is_archive:
        result.export = db.row("SELECT * FROM exports")
        yield Check(derived.check_archive, (), visits)
    else:
        yield from (Check(derived.check_run, (run,), visits) for run in _runs_to_sum_up(db, result, all_runs))
        result.erasure_is_unfinished = is_unfinished(db)
    # These ranges leave out no integer, or a forged finding could lie between them.
    for first, after in pairwise([-(2**63), *(first for first, _ in db.ranges("visits", piece)), 2**63]):
        rows = min(visits, piece)
        yield Check(derived.check_findings, (first, after - 1), rows)
    for table, check in (
        ("readings", derived.check_readings),
        ("citation_spans", derived.check_citations),
        ("verdicts", derived.check_verdicts),
    ):
        for first, last in db.ranges(table, piece):
            yield Check(check, (first, last), 2 * (last - first))


def _runs_to_sum_up(db: Ledger, result: Result, all_runs: bool) -> list[int]:
    """A run's totals cost a pass over its visits. Those of an old run are still sealed, as is each of its verdicts."""
    runs, members = [], 0
    ends = db.execute(
        """SELECT run, last_visit FROM run_ends JOIN runs ON runs.id = run WHERE kind != 'probe'
        ORDER BY run IS (SELECT id FROM current_run) DESC, run DESC"""
    ).fetchall()
    for run, visits in ends:
        if all_runs or members < _RUN_MEMBERS:
            runs.append(run)
            members += visits
    result.counts["older runs"] = len(ends) - len(runs)
    return runs


def _batches(checks: list[Check]) -> Iterator[list[Check]]:
    batch: list[Check] = []
    for check in checks:
        if sum(each.rows for each in batch) >= _BATCH_ROWS // 2:
            yield batch
            batch = []
        batch.append(check)
    yield batch


def _perform(file: Path, checks: list[Check]) -> tuple[list[tuple[bool, str]], Counter[str]]:
    """The faults, each with whether it is in a sealed row, and the counts."""
    found: list[tuple[bool, str]] = []
    counts: Counter[str] = Counter()
    with Ledger.open(file) as db:
        for function, arguments, _ in checks:
            faults: list[str] = []
            with _noting(faults, function.__name__.replace("check_", "the ").replace("_", " ")):
                db.execute("BEGIN")
                counts += function(db, *arguments)
            db.connection.rollback()
            found += [(function is check_rows, fault) for fault in faults]
            if faults and function is check_rows:
                break
    return found, counts


@contextmanager
def _noting(faults: list[str], what: str) -> Iterator[None]:
    """Forged rows can break a check in any way, and a check that cannot be made has failed."""
    try:
        yield
    except Fault as fault:
        faults.append(str(fault))
    except Exception as error:
        if isinstance(error, OSError | MemoryError) or getattr(error, "sqlite_errorname", "").startswith(_NO_FAULT):
            raise
        faults.append(f"{what} cannot be checked ({type(error).__name__}: {error})")
