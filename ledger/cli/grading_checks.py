"""The checks that a scheduler or CI acts on: drift and anchors."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import LedgerError
from ..wording import counted
from .grading import FILE, show_table
from .output import format_option, listing, plain, say, tell
from .root import by_option, cli, db_option, not_blank, open_ledger
from .run import ARMS

if TYPE_CHECKING:
    from ..grading.anchors import Tally


@cli.command()
@click.option("--arm", type=click.Choice(ARMS), help="Only this arm.  [default: each that has run]")
@click.option("--all", "everything", is_flag=True, help="List the steady months and sources too.")
@click.option("--accept", is_flag=True, help="Accept the open deviations as the new normal; needs --reason.")
@click.option("--reason", callback=not_blank, help="Why they are accepted; it is kept with the act.")
@by_option
@format_option
@db_option
def drift(
    arm: str | None, everything: bool, accept: bool, reason: str | None, by: str | None, output_format: str
) -> None:
    """Check each arm's newest run against its earlier ones, and exit 1 if a figure has left its band.

    Example: ledger drift --arm local
    """
    from ..grading import drift as drifting
    from ..grading.tables import deviation_in_words, drift_table
    from ..store.database import act

    if accept != bool(reason) or (by and not accept):
        raise click.UsageError("--accept needs --reason; --reason and --by are for --accept alone")
    db = open_ledger("write")
    drifting.check_all(db, arm)
    watched = drifting.watched(db, arm, everything)
    if not watched:
        if newest := drifting.newest_runs(db, arm):
            raise LedgerError(f"run {max(newest.values())} has no visits, so there is nothing to check")
        raise LedgerError(f"no full {'run of ' + arm if arm else 'run'} has finished, so there is nothing to check")
    if output_format == "table":
        show_table(drift_table(watched))
    else:
        listing(watched, output_format, list(watched[0]))
    deviations = drifting.open_deviations(db, arm)
    for deviation in deviations:
        tell("Deviation. " + deviation_in_words(deviation))
    if not deviations:
        compared = sum(row["baseline_total"] is not None and row["test"] != "months" for row in watched)
        tell("No deviation is open." if compared else "No deviation is open, but no two runs could be compared.")
    elif reason:
        drifting.accept(db, deviations, act(by, reason))
        tell(f"Accepted {len(deviations):,}. What is accepted stays in `deviations`, and no longer alarms.")
    else:
        raise LedgerError(
            f"open deviations: {len(deviations):,}; mend the cause and run again, or give --accept and --reason"
        )


@cli.command()
@click.argument("paths", metavar="[FILE]...", type=FILE, nargs=-1)
@db_option
def anchors(paths: tuple[Path, ...]) -> None:
    """Check that every span equals its source, in the ledger or in JSON and JSON Lines files.

    Example: ledger anchors corpus/vantera.jsonl
    """
    from ..grading.anchors import check_ledger, check_paths

    failed = False
    for tally in check_paths(paths) if paths else check_ledger(open_ledger()):
        _report(tally)
        failed |= bool(tally.drifts or tally.unreadable)
    if failed:
        raise SystemExit(1)


def _report(tally: "Tally") -> None:
    for place, expected, actual in tally.drifts:
        say(f"{plain(place)}\n  expected: {expected}\n  actual:   {actual}")
    if tally.unreadable:
        tell(tally.unreadable)
        return
    counts = (
        f"{len(tally.drifts):,} of {counted(tally.spans, 'span')} drifted"
        if tally.drifts
        else f"{counted(tally.spans, 'span matches', 'spans match')}"
    )
    skipped = {"deliberate negatives": tally.negatives, "erased": tally.erased}
    say(f"{plain(tally.name)}: {counts}" + "".join(f"; {what} skipped: {n:,}" for what, n in skipped.items() if n))
