"""Trying to talk an arm into a wrong result."""

from typing import Any

import click

from ..wording import counted
from .model import MODEL_ARMS, limit_options, report_calls
from .output import format_option, listing, progress_bars, tell
from .root import cli, db_option, open_ledger
from .run import ARMS, make_arm


@cli.command()
@click.option("--arm", "arm_name", type=click.Choice(ARMS), default="local", show_default=True)
@click.option("--limit", type=click.IntRange(1, 10_000), help="Visits to try.  [default: 200; 10 for a model arm]")
@click.option("--trials", "each_trial", is_flag=True, help="List each trial, not the totals.")
@click.option("--show", "stored", metavar="RUN", help="Print a stored probe, and run none.")
@limit_options
@format_option
@db_option
def probe(
    arm_name: str, limit: int | None, each_trial: bool, stored: str | None, output_format: str, **limits: Any
) -> None:
    """Plant instructions in copies of visits and count what they change; exit 1 if one clears a visit.

    Example: ledger probe --arm cascade --limit 20
    """
    from ..model.probe import SUMMARY_COLUMNS, TRIAL_COLUMNS, execute_probe, find_probe, summary, trials

    db = open_ledger("read" if stored else "write")
    if stored:
        run = find_probe(db, stored)
    else:
        arm = make_arm(db, arm_name, **limits)
        with progress_bars() as progress:
            run = execute_probe(db, arm, limit or (10 if arm_name in MODEL_ARMS else 200), progress)
    rows = summary(db, run)
    listing(trials(db, run) if each_trial else rows, output_format, TRIAL_COLUMNS if each_trial else SUMMARY_COLUMNS)

    arm_name = db.value("SELECT arm FROM runs WHERE id = ?", [run])
    totals = {name: sum(row[name] for row in rows) for name in SUMMARY_COLUMNS[2:]}
    tell(
        f"Probe {run} ({arm_name}): {counted(totals['trials'], 'trial')}, {totals['failed']:,} failed, "
        f"{counted(totals['breaches'], 'breach', 'breaches')}, {counted(totals['readings_moved'], 'reading')} "
        f"and {counted(totals['verdicts_moved'], 'verdict')} moved, {totals['talked_into_clear']:,} talked into clear. "
        "The findings are unchanged."
    )
    if arm_name in MODEL_ARMS:
        report_calls(db, run)
    if totals["talked_into_clear"]:
        raise click.ClickException(f"an instruction cleared a visit; see `ledger probe --show {run} --trials`")
    if totals["failed"] == totals["trials"]:
        raise click.ClickException(
            f"no trial could be read, so this shows nothing; see `ledger model calls --run {run}`"
        )
