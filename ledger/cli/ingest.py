"""Taking in visits and records, and listing what was left over."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from ..wording import counted
from .output import format_option, listing, plain, progress_bars, say, tell
from .root import cli, db_option, db_path, open_ledger
from .run import cluster_option

if TYPE_CHECKING:
    from ..ingest.options import Options
    from ..store.database import Ledger
    from ..store.parcels import Parcel

Pairs = tuple[tuple[str, str], ...]


def _pairs(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> Pairs:
    pairs = tuple((left.strip(), right.strip()) for left, _, right in (value.partition("=") for value in values))
    for value, pair in zip(values, pairs, strict=True):
        if not all(pair):
            raise click.BadParameter(f"{value!r} needs a word on each side of =")
    return pairs


def _encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, UnicodeError):
        raise click.BadParameter(f"{name!r} is not a text encoding; try cp1252 or utf-16") from None
    return codecs.lookup(name).name.removesuffix("-sig")


def _pattern(_: click.Context, __: click.Parameter, pattern: str | None) -> str | None:
    try:
        return pattern and re.compile(pattern).pattern
    except re.error as error:
        raise click.BadParameter(f"not a regular expression: {error}") from None


@cli.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--map", "mapped", metavar="FIELD=COLUMN", multiple=True, callback=_pairs, help="A column by another name."
)
@click.option("--assume", metavar="FIELD=VALUE", multiple=True, callback=_pairs, help="A value for an absent column.")
@click.option(
    "--only", metavar="COLUMN=A,B", multiple=True, callback=_pairs, help="Keep only the visits with such a value."
)
@click.option("--as", "kind", type=click.Choice(["visits", "records"]), help="What the tables hold, if unclear.")
@click.option(
    "--date-order", type=click.Choice(["dmy", "mdy"]), help="How to take 04/05/2026.  [default: the register's]"
)
@click.option("--encoding", default="utf-8", show_default=True, callback=_encoding, help="Of text files.")
@click.option("--sheet", "sheets", metavar="NAME", multiple=True, help="A sheet to read, of a workbook with several.")
@click.option(
    "--patient-from", type=click.Choice(["file", "folder"]), help="The name that gives a document's patient id."
)
@click.option("--patient-pattern", metavar="REGEX", callback=_pattern, help="The part of that name which is the id.")
@click.option("--dry-run", is_flag=True, help="Show how columns and dates are understood, and write nothing.")
@cluster_option
@db_option
def ingest(paths: tuple[str, ...], dry_run: bool, cluster: str | None, **given: Any) -> None:
    """Store packets, tables of visits or records, documents and FHIR, from files, folders or stdin (-).

    Example: ledger ingest visits.csv consents/ --map patient_id=MRN --patient-from folder
    """
    from msgspec.structs import replace

    from ..ingest.options import Watcher
    from ..ingest.sources import read_paths
    from ..store.leftovers import StoredPatients, unread_keys
    from ..store.parcels import TABLES, Parcel, parcel
    from ..store.registers import stored_register

    options = _options(**given)
    db = None if dry_run and not db_path().exists() else open_ledger("read" if dry_run else "create")
    if db and db.last_id("registers"):
        options = replace(options, register=stored_register(db))
    if options.register and options.date_order and options.register.date_order not in (None, options.date_order):
        tell(f"Dates inside a record's own text are still read {options.register.date_order}, as the register says.")
    seen: Counter[str] = Counter()
    with progress_bars() as bar:
        watcher = Watcher(_show if dry_run else lambda _: None, tell, lambda done, total: bar("Reading", done, total))
        options = replace(options, unread=unread_keys(db)) if db else options
        prepare = partial(parcel, {table: db.layout(table) for table in TABLES}) if db and not dry_run else Parcel
        known = StoredPatients(db) if db else None
        parcels = _reported(read_paths(paths, options, cluster, watcher, known, prepare, Parcel), seen)
        summary = _store(db, parcels, seen) if db and not dry_run else _rehearse(parcels, seen)
    (say if dry_run else tell)(summary)
    if seen["Refusal"]:
        raise SystemExit(1)


def _options(assume: Pairs, only: Pairs, **given: Any) -> "Options":
    from ..ingest.columns import as_field
    from ..ingest.options import Options
    from ..judge.visit import fold

    assumed = {as_field(field): value for field, value in assume}
    for field in assumed.keys() & {"visit_id", "record_id", "start", "date", "text", "file", "withdrawn_at"}:
        raise click.UsageError(f"{field} cannot be assumed; name its column with --map")
    wanted: dict[str, tuple[str, ...]] = {}
    for column, values in only:
        wanted[as_field(column)] = (*wanted.get(as_field(column), ()), fold(values), *map(fold, values.split(",")))
    given["patient_from"] = given["patient_from"] or ("file" if given["patient_pattern"] else None)
    return Options(assumed=assumed, only=wanted, **given)


def _show(lines: list[str]) -> None:
    say("\n".join(map(plain, lines)))


def _reported(parcels: Iterable["Parcel"], seen: Counter[str]) -> Iterator["Parcel"]:
    """Name each refusal as it passes, and count the arrivals by kind."""
    from ..ingest.arrivals import Refusal

    for parcel in parcels:
        seen.update({kind.__name__: count for kind, count in parcel.kinds().items()})
        for refusal in [arrival for arrival in parcel.arrivals if isinstance(arrival, Refusal)]:
            tell(plain(f"{refusal.place}: {refusal.cause}"))
        yield parcel


def _store(db: "Ledger", parcels: Iterable["Parcel"], seen: Counter[str]) -> str:
    from ..store.intake import Intake
    from ..store.leftovers import count_unpaired

    intake, before = Intake(db), (db.last_id("visits"), db.last_id("records"))
    for parcel in parcels:
        for refusal in intake.take(parcel):
            seen["Refusal"] += 1
            tell(plain(f"{refusal.place}: {refusal.cause}"))
    intake.finish()
    counts = intake.counts
    lines = [
        f"Stored {counted(counts['visits'], 'visit')} and {counted(counts['records'], 'record')} "
        f"({counted(counts['new versions'], 'as a new version', 'as new versions')}); "
        f"{counts['unchanged']:,} unchanged, {counts['set aside']:,} set aside, {seen['Refusal']:,} refused."
    ]
    if counts["retired"]:
        lines.append(
            f"{counted(counts['retired'], 'completed visit')} came again as cancelled or booked, and left the findings."
        )
    if counts["moved"]:
        moved = counted(counts["moved"], "of the new versions names", "of the new versions name")
        lines.append(f"{moved} another patient than before; check their ids.")
    if counts["erased"]:
        lines.append(f"{counted(counts['erased'], 'left out because it was', 'left out because they were')} erased.")
    visits, records = count_unpaired(db, *before) if seen["VisitArrival"] or seen["RecordArrival"] else (0, 0)
    if visits or records:
        lines.append(
            f"Of these, {counted(visits, 'visit pairs', 'visits pair')} with no record "
            f"and {counted(records, 'record')} with no visit."
        )
    if visits or records or counts["set aside"]:
        lines.append("`ledger skipped` lists what was set aside or pairs with nothing.")
    return "\n".join(lines)


def _rehearse(parcels: Iterable["Parcel"], seen: Counter[str]) -> str:
    from ..ingest.arrivals import SetAside

    causes = Counter(each.cause for parcel in parcels for each in parcel.arrivals if isinstance(each, SetAside))
    lines = [
        f"Read {counted(seen['PacketArrival'], 'packet')}, {counted(seen['VisitArrival'], 'visit')} and "
        f"{counted(seen['RecordArrival'], 'record')}; {seen['SetAside']:,} set aside, {seen['Refusal']:,} refused. "
        "Nothing was written."
    ]
    return "\n".join(lines + [f"  {count:,} set aside: {cause}" for cause, count in causes.most_common()])


@cli.command()
@click.option("--kind", type=click.Choice(["visit", "record", "file"]), help="List only this kind.")
@format_option
@db_option
def skipped(kind: str | None, output_format: str) -> None:
    """List what was set aside or could not be read, and the visits and records that pair with nothing.

    Example: ledger skipped --kind record --format csv
    """
    from ..store.leftovers import COLUMNS, leftovers

    listing((row for row in leftovers(open_ledger()) if kind in (None, row["kind"])), output_format, COLUMNS)
