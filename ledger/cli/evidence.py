"""Proving and archiving."""

import csv
import os
from collections.abc import Iterator
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import LedgerError
from ..wording import counted
from .findings import DAY
from .output import progress_bars, say, tell
from .root import cli, db_option, db_path, open_ledger

if TYPE_CHECKING:
    from ..evidence.verify import Result

FILE = click.Path(path_type=Path, dir_okay=False)
_FAULTS_SHOWN = 10
_TITLE_LINES = 20  # that may stand above a table's headings

key_option = click.option(
    "--key",
    "key_file",
    type=FILE,
    envvar="LEDGER_SIGNING_KEY",
    default=lambda: Path(click.get_app_dir("consent-ledger")) / "checkpoint.key",
    help="The signing key.  [default: $LEDGER_SIGNING_KEY, else checkpoint.key in the user's config folder]",
)


@cli.command()
@click.argument("file", type=FILE, required=False)
@click.option(
    "--checkpoint", "checkpoint_files", type=FILE, multiple=True, help="Also prove that history extends this one."
)
@click.option("--public-key", metavar="KEY", help="The signer's key, or a file with it.  [default: that of --key]")
@key_option
@click.option("--all-runs", is_flag=True, help="Add up every run's totals again, however many there are.")
@db_option
def verify(
    file: Path | None, checkpoint_files: tuple[Path, ...], public_key: str | None, key_file: Path, all_runs: bool
) -> None:
    """Check every seal, span, verdict and derived table of the ledger, or of the archive FILE.

    Example: ledger verify --checkpoint january.checkpoint
    """
    from ..evidence import verify

    if public_key and not checkpoint_files:
        raise click.UsageError("--public-key checks a checkpoint's signature, so it needs --checkpoint")
    checkpoints = []
    if checkpoint_files:
        from ..evidence.checkpoint import check_signature, departure, read_checkpoint, trusted_key

        checkpoints = [read_checkpoint(path) for path in checkpoint_files]
        for each in checkpoints:
            check_signature(each, trusted_key(each, public_key, key_file))
    path = click.get_current_context().meta["db"] = file or db_path()  # so that any error names this file
    if file and not file.exists():
        raise LedgerError(f"there is no file {file}")
    with progress_bars() as progress:
        result = verify.verify(path, all_runs, progress)
    faults = result.faults[:_FAULTS_SHOWN]
    for name, each in zip(checkpoint_files, checkpoints, strict=True):
        if fault := departure(each, result.seals, result.is_archive):
            faults.append(f"against the checkpoint {name}, {fault}")
    if faults:
        raise LedgerError(f"{path} does NOT verify: " + "\nAlso: ".join(faults))
    for line in _verified(path, result):
        say(line)
    if not checkpoints:
        say(
            "Without --checkpoint this cannot detect a cut tail, an older copy put back, "
            "or a history rewritten with new seals."
        )
    elif (later := len(result.seals) - (size := max(each.size for each in checkpoints))) > 0:
        signed = counted(size, "seal")
        say(f"It extends the signed checkpoint of {signed}. No checkpoint vouches for the {later:,} since.")
    else:
        say("The signed checkpoint vouches for every seal.")


def _verified(path: Path, result: "Result") -> Iterator[str]:
    counts = result.counts
    yield (
        f"{path} verifies: {counted(counts['rows'], 'row')} under {counted(len(result.seals), 'seal')}, "
        f"{counted(counts['spans'], 'span')}, {counted(counts['verdicts'], 'verdict')} derived again, "
        "and the derived tables."
    )
    if result.export:
        yield from _described(result.export)
    verdicts = "verdict is", "verdicts are"
    remarks = {
        "erased rows": ("row was", "rows were", "erased, as a sealed erasure says"),
        "verdicts without text": (*verdicts, "sealed only, as the text was erased or redacted"),
        "verdicts of another station": (*verdicts, "sealed only, as from another version of the station"),
        "older runs": (
            "older run has",
            "older runs have",
            "totals that are sealed only; --all-runs adds them up again",
        ),
    }
    for name, (one, several, remark) in remarks.items():
        if counts[name]:
            yield f"{counted(counts[name], one, several)} {remark}."
    if result.erasure_is_unfinished:
        yield "An erasure was interrupted, so the file may still hold its text; run the same `ledger erase` again."


def _described(export: dict[str, object]) -> Iterator[str]:
    from ..evidence.scope import reconciliation_in_words, scope_in_words

    kind = "a redacted archive" if export["redacted"] else "an archive"
    yield f"It is {kind} of run {export['run']}: {scope_in_words(export)}."
    yield f"{reconciliation_in_words(str(export['reconciliation']))}."
    if left_out := export["set_aside_left_out"]:
        yield f"Set aside at intake, with no day to place them in or out of this scope: {left_out:,} more."


@cli.command()
@key_option
@click.option("--archive", type=FILE, help="Put in front a proof that this earlier archive is part of the log.")
@click.option("--public-key", is_flag=True, help="Print only the key that an auditor checks the signature with.")
@db_option
def checkpoint(key_file: Path, archive: Path | None, public_key: bool) -> None:
    """Print the head of the log as a signed note, to be kept outside the ledger's reach.

    Example: ledger checkpoint > january.checkpoint
    """
    from ..evidence.checkpoint import proof_of, seals_of, sign

    seals = seals_of(db_path())
    proof = proof_of(seals_of(archive, is_archive=True), seals) if archive else ""
    is_new = not key_file.exists()
    note, verifier = sign(seals, key_file)
    click.echo((f"{verifier}\n" if public_key else proof + note).encode(), nl=False)  # UTF-8 whatever the locale
    if is_new:
        tell(f"Made the signing key {key_file}. Back it up, and keep it from whoever can only write to the ledger.")
    if not public_key:
        tell(f"Keep this where the ledger's owner cannot change it. Its signature is checked with the key\n{verifier}")


@cli.command()
@click.argument("run_name", metavar="RUN")
@click.argument("file", type=FILE)
@click.option("--from", "first_day", type=DAY, metavar="YYYY-MM-DD", help="Only visits on or after this day.")
@click.option("--to", "last_day", type=DAY, metavar="YYYY-MM-DD", help="Only visits on or before this day.")
@click.option("--visits", metavar="FILE|IDS", multiple=True, help="Only these: a file of ids, or ids with commas.")
@click.option("--redact", is_flag=True, help="Leave out ids, names, days and text.")
@click.option("--report", is_flag=True, help="Also write a printable summary, named like FILE but ending in .html.")
@db_option
def export(
    run_name: str,
    file: Path,
    first_day: datetime | None,
    last_day: datetime | None,
    visits: tuple[str, ...],
    redact: bool,
    report: bool,
) -> None:
    """Write a run and all that it rests on as one read-only file that verifies alone.

    Example: ledger export latest audit.db --from 2026-04-01 --to 2026-06-30 --report
    """
    from ..evidence.export import export
    from ..evidence.scope import Scope
    from ..store.findings import count_stale

    if first_day and last_day and first_day > last_day:
        raise click.UsageError("--from is after --to")
    if report and file.suffix.lower() == ".html":
        raise click.UsageError("FILE names the archive, so it cannot end in .html; the report is written beside it")
    first, last = (day.date().isoformat() if day else None for day in (first_day, last_day))
    visit_ids = frozenset(each for given in visits for each in _visit_ids(given)) if visits else None
    target = file.parent.resolve() / file.name
    page = target.with_suffix(".html") if report else None
    with progress_bars() as progress:
        row = export(db_path(), run_name, target, Scope(first, last, visit_ids), redact, page, progress)
    tell(f"Wrote {target}{f' and {page}' if page else ''}.")
    for line in _described(row):
        tell(line)
    db = open_ledger()
    if db.value("SELECT id FROM current_run") != row["run"]:
        arm = db.value("SELECT arm FROM runs WHERE id = ?", [row["run"]])
        tell(f"Note: run {row['run']} ({arm}) is not the run behind the current findings.")
    elif count_stale(db):
        tell("Note: visits, records or the register have changed since this run, and the archive does not show that.")


def _visit_ids(given: str) -> list[str]:
    """A file has an id a line, or is a table with a `visit_id` column."""
    if not os.path.exists(given):
        return [each.strip() for each in given.split(",") if each.strip()]
    from ..judge.visit import field_name

    try:
        lines = [line for line in Path(given).read_text("utf-8-sig").splitlines() if line.strip(" ,;\t")]
        for (number, line), delimiter in product(enumerate(lines[:_TITLE_LINES], 1), ",;\t"):
            headings = [field_name(cell) for cell in next(csv.reader([line], delimiter=delimiter))]
            if "visit_id" in headings:
                rows = csv.DictReader(lines[number:], headings, restval="", delimiter=delimiter)
                return [row["visit_id"].strip() for row in rows]
        return [cell.strip() for row in csv.reader(lines) for cell in row if cell.strip()]
    except (UnicodeDecodeError, csv.Error):
        raise LedgerError(f"{given} is not a list of visits in UTF-8 text; save it as UTF-8, an id a line") from None
