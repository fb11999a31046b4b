"""Finding the run or visit that a user names, and listing findings."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from ..errors import LedgerError
from ..wording import counted
from .database import Ledger, Parameters
from .settings import ARM_OF_RECORD, setting

FINDING_COLUMNS = (
    "visit_id",
    "patient_id",
    "visit_day",
    "verdict",
    "outcome",
    "reasons",
    "signed_version",
    "signed_at",
    "signed_time",
    "items",
    "first_missing",
    "citation",
    "refusal",
    "confidence",
    "logged_edition",
    "intake_mismatch",
    "service_line",
    "coordinator",
    "closed",
)
CHANGE_COLUMNS = (
    "visit_id",
    "visit_day",
    "old_verdict",
    "verdict",
    "old_outcome",
    "outcome",
    "first_missing",
    "reasons",
)
_SAME_RESULT = """old.verdict IS f.verdict AND old.outcome = f.outcome AND old.reasons = f.reasons
    AND old.items = f.items AND old.signed_version IS f.signed_version AND old.signed_at IS f.signed_at"""


def find_run(db: Ledger, name: str) -> int:
    """The id of the finished run called `name`: a number, or `latest`. A probe holds no findings, so is none."""
    finished = "SELECT runs.id FROM runs JOIN run_ends ON run = runs.id WHERE kind != 'probe'"
    if name == "latest":
        if latest := db.value(f"{finished} ORDER BY runs.id DESC"):
            return int(latest)
        raise LedgerError("no run has finished yet; start one with `ledger run`")
    run = db.row("SELECT id, kind, arm FROM runs WHERE CAST(id AS TEXT) = ?", [name])
    if run is None:
        raise LedgerError(f"there is no run {name}; a run is named by its id or `latest`, and `ledger runs` lists them")
    if db.is_archive and run["id"] != (exported := find_run(db, "latest")):
        raise LedgerError(f"this archive holds run {exported} alone")
    if run["kind"] == "probe":
        raise LedgerError(f"run {name} is a probe, which holds no findings")
    if not db.value(f"{finished} AND runs.id = ?", [run["id"]]):
        raise LedgerError(f"run {name} is unfinished; `ledger run --arm {run['arm']}` carries on from it")
    return int(run["id"])


def how_to_judge(db: Ledger) -> str:
    """The command that judges stale visits."""
    arm = setting(db, ARM_OF_RECORD, "local")
    return "`ledger run`" if arm == "local" else f"`ledger run --arm {arm}`"


def stale_in_words(db: Ledger, stale: int) -> str:
    return (
        f"{counted(stale, 'visit is', 'visits are')} stale; {how_to_judge(db)} judges {'it' if stale == 1 else 'them'}."
    )


def find_visit(db: Ledger, visit_id: str) -> dict[str, Any]:
    """The newest version of the visit with the clinic's id `visit_id`."""
    visit = db.row("SELECT * FROM visits WHERE visit_id = ? ORDER BY id DESC LIMIT 1", [visit_id])
    if visit is None:
        raise LedgerError(f"there is no visit {visit_id!r}; `ledger findings` lists them")
    return visit


def findings(
    db: Ledger, run: int | None = None, where: Sequence[str] = (), parameters: Parameters = ()
) -> Iterator[dict[str, Any]]:
    """That run's findings or the current ones, in order of ingest. Conditions call the row `f`."""
    source = "findings" if run is None else f"(SELECT *, NULL AS closed FROM run_findings WHERE run = {run:d})"
    columns = ", ".join(
        "NULL AS " + name if name in ("citation", "refusal") else "f." + name for name in FINDING_COLUMNS
    )
    for row in db.rows(
        f"""SELECT {columns}, s.role, s.start_char, s.end_char, s.text
        FROM {source} AS f LEFT JOIN citation_spans AS s ON s.verdict = f.verdict_row
        WHERE {" AND ".join(where) or "TRUE"} ORDER BY f.visit""",
        parameters,
    ):
        span = {name: row.pop(name) for name in ("start_char", "end_char", "text")}
        if role := row.pop("role"):
            row[role] = span
        row["reasons"], row["items"] = msgspec.json.decode(row["reasons"]), msgspec.json.decode(row["items"])
        row["intake_mismatch"], row["closed"] = bool(row["intake_mismatch"]), bool(row["closed"])
        yield row


def changed_since(run: int) -> str:
    """A condition for `findings`: the visit is new since that run, or its result differs."""
    return f"NOT EXISTS (SELECT 1 FROM verdicts AS old WHERE old.id = {_verdict_then(run)} AND {_SAME_RESULT})"


def changes(db: Ledger, run: int) -> Iterator[dict[str, Any]]:
    """The current findings that differ from that run's, with the old result beside the new."""
    for row in db.rows(
        f"""SELECT f.visit_id, f.visit_day, old.verdict AS old_verdict, f.verdict, old.outcome AS old_outcome,
            f.outcome, f.first_missing, f.reasons
        FROM findings AS f LEFT JOIN verdicts AS old ON old.id = {_verdict_then(run)}
        WHERE ({_SAME_RESULT}) IS NOT TRUE ORDER BY f.visit"""
    ):
        yield row | {"reasons": msgspec.json.decode(row["reasons"])}


def _verdict_then(run: int) -> str:
    """The verdict that the run gave whichever version of `f`'s visit it had."""
    return f"""(SELECT m.verdict FROM visits AS v CROSS JOIN run_members AS m ON m.visit = v.id
        WHERE v.visit_id = f.visit_id AND m.run = {run:d})"""


def find_record(db: Ledger, name: str) -> int:
    """The row of the newest version of the record with that `record_id`, or of row `#N`."""
    record = db.value("SELECT max(id) FROM records WHERE record_id = ?", [name])
    if record is None and name.startswith("#"):
        record = db.value("SELECT id FROM records WHERE id = ?", [name[1:]])
    if record is None:
        raise LedgerError(f"there is no record {name!r}; give its record_id, or #N as `ledger show` prints it")
    return int(record)
