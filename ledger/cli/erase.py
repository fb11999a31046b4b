"""Forgetting."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..wording import counted
from .findings import DAY
from .output import plain, say, tell
from .root import act_options, cli, db_option, open_ledger

if TYPE_CHECKING:
    from ..evidence.erase import Plan
    from ..store.database import Ledger

_MOST_SHOWN = 20


def _day_that_long_ago(_: click.Context, __: click.Parameter, age: str | None) -> datetime | None:
    if age is None:
        return None
    from dateutil.relativedelta import relativedelta

    parts = re.fullmatch(r"(\d{1,5}) ?(y|years?|m|months?|d|days?)", age.strip().lower())
    if parts is None or (parts[2][0] != "d" and int(parts[1]) > 1200):
        raise click.BadParameter("give a number and its unit, such as 7y, 18m or 90d")
    years, months, days = (int(parts[1]) * (parts[2][0] == unit) for unit in "ymd")
    return datetime.now(UTC) - relativedelta(years=years, months=months, days=days)


@cli.command()
@click.option("--patient", "patients", metavar="ID", multiple=True, help="Every visit and record of this patient.")
@click.option("--visit", "visits", metavar="ID", multiple=True, help="This visit, and records that no other needs.")
@click.option("--before", type=DAY, metavar="YYYY-MM-DD", help="Every visit before this day, likewise.")
@click.option("--older-than", metavar="AGE", callback=_day_that_long_ago, help="The same by age: 7y, 18m or 90d.")
@click.option("--dry-run", is_flag=True, help="Show the preview and stop.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@act_options
@db_option
def erase(
    patients: tuple[str, ...],
    visits: tuple[str, ...],
    before: datetime | None,
    older_than: datetime | None,
    dry_run: bool,
    yes: bool,
    reason: str,
    by: str | None,
) -> None:
    """Remove for good all that identifies a patient, a visit, or the visits past an age.

    Example: ledger erase --patient P-1042 --reason "request 2027-014"
    """
    from ..evidence import erase
    from ..evidence.subjects import Subject, check_known

    if sum(map(bool, (patients, visits, before, older_than))) != 1:
        raise click.UsageError("give one of --patient, --visit, --before and --older-than")
    if day := before or older_than:
        subject = Subject("retention", before_day=day.date().isoformat())
    else:
        subject = Subject("patient" if patients else "visit", tuple(each.strip() for each in patients or visits))
    db = open_ledger("write")
    if not dry_run and erase.is_unfinished(db):
        erase.finish(db)
        tell("Finished the erasure that was interrupted.")
    check_known(db, subject)
    plan = erase.plan(db, subject)
    if not plan.rows:
        tell(f"Nothing from before {subject.before_day} is left to erase." if day else "That is erased already.")
        for line in _remains(db, plan):
            say(line)
        return
    for line in _preview(plan):
        say(line)
    if dry_run:
        tell("Nothing was erased: this is a dry run.")
        return
    if not yes and not _confirmed():
        tell("Nothing was erased. Answer y, or give --yes.")
        raise SystemExit(1)
    erasure, plan = erase.erase(db, subject, plan, by, reason)
    try:
        erase.finish(db)
        say(f"\nErased, as erasure {erasure}.")
    finally:
        for line in _remains(db, plan):
            say(line)


def _confirmed() -> bool:
    try:
        return click.confirm("This cannot be undone. Erase?", err=True)
    except click.Abort:
        return False


def _preview(plan: "Plan") -> Iterator[str]:
    from ..evidence.rowsets import size

    records = size(plan.rows.get("records", []))
    yield f"To erase: {counted(len(plan.visits), 'visit')} and {counted(records, 'record')}, in every version."
    yield from _some(["  ".join(filter(None, visit)) for visit in plan.visits], "  ")
    yield "Rows: " + ", ".join(f"{size(ranges):,} {table}" for table, ranges in plan.rows.items()) + "."
    if plan.records_kept:
        kept = counted(plan.records_kept, "record of the same patients stays", "records of the same patients stay")
        yield f"{kept}, being recent or needed by other visits."
    if plan.namesakes:
        yield "These visits have the same name and no patient id, so they stay. Erase any of theirs with --visit:"
        yield from _some(plan.namesakes, "  ")


def _remains(db: "Ledger", plan: "Plan") -> Iterator[str]:
    from ..evidence.erase import mentions

    yield "What remains:"
    yield "  - In the ledger: each visit's month, service line, modality, age class and result, and who acted on it."
    yield "  - In the ledger: keyed hashes that keep this from being ingested again."
    log = Path(f"{db.path}-access.log")
    for heading, lines in {
        "Rows of other visits or acts that have one of the ids or names in their text": mentions(db, plan.identifiers),
        "Earlier exports": plan.exports,
        "The access log, which may name the visits that were viewed": [str(log)] * log.exists(),
        "The files that it was ingested from": plan.files,
        "Whatever these model servers keep of the text that they were sent": plan.hosts,
    }.items():
        if lines:
            yield f"  - {heading}:"
            yield from _some(lines, "      ", None if lines is plan.exports else _MOST_SHOWN)
    if not plan.exports:
        yield "  - No earlier exports: none was made from this ledger."
    if not log.exists():
        yield "  - No access log: there is none beside this ledger."
    yield "  - Backups and snapshots, and any listing or page that somebody saved."


def _some(lines: Sequence[str], indent: str, most: int | None = _MOST_SHOWN) -> Iterator[str]:
    yield from (indent + plain(line) for line in lines[:most])
    if most and len(lines) > most:
        yield f"{indent}and {len(lines) - most:,} more"
