"""Scoring and comparing arms, and the thresholds that grading uses."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import LedgerError
from ..wording import counted
from .output import format_option, listing, say, tell
from .root import Command, act_options, cli, db_option, open_ledger

if TYPE_CHECKING:
    from ..grading.tables import Table
    from ..store.database import Ledger

FILE = click.Path(path_type=Path)
_VISITS_SHOWN = 20


def labels_options(command: Command) -> Command:
    """--labels FILE..., as a shell's wildcard gives them."""
    more = click.argument("more_labels", metavar="", type=FILE, nargs=-1)
    first = click.option("--labels", metavar="FILE...", type=FILE, multiple=True, help="JSON Lines files of labels.")
    return more(first(command))


def show_table(table: "Table") -> None:
    if table:
        listing(table, "table", list(table[0]))


@cli.command()
@click.argument("run_name", metavar="RUN")
@labels_options
@click.option("--misses", is_flag=True, help="List the visits that it got wrong, instead of the figures.")
@click.option("--fail-on-harm", is_flag=True, help="Exit 1 on either harm, or on a visit wrongly clear.")
@format_option
@db_option
def score(
    run_name: str,
    labels: tuple[Path, ...],
    more_labels: tuple[Path, ...],
    misses: bool,
    fail_on_harm: bool,
    output_format: str,
) -> None:
    """Grade a run against labels or, without --labels, against reviewers' confirmed readings.

    Example: ledger score latest --labels corpus/vantera.jsonl
    """
    from ..grading import score as scoring
    from ..grading.graders import ALL, SAFETY
    from ..store.lookup import find_run

    files = _files(labels, more_labels)
    db = open_ledger("write")
    scored = score_and_tell(db, find_run(db, run_name), files)
    figures = scoring.figures(db, scored)
    if misses:
        columns = ["visit_id", "habit", "labelled", "verdict", "outcome", "wrong", "harms"]
        listing(scoring.misses(db, scored), output_format, columns)
    elif output_format == "table":
        _report(db, scored)
    else:
        columns = ["run", "score", "habit", "figure", "count", "total", "share", "low", "high", "labelled", "given"]
        rows = (dict.fromkeys(columns) | row for row in figures + scoring.confusion_cells(db, scored))
        listing(rows, output_format, columns)
    harms = [row for row in figures if row["habit"] == ALL and row["figure"] in SAFETY and row["count"]]
    if fail_on_harm and harms:
        named = ", ".join(f"{row['figure']} {row['count']:,}" for row in harms)
        raise LedgerError(f"the run did harm: {named}; --misses lists the visits")


def score_and_tell(db: "Ledger", run: int, files: Sequence[Path]) -> int:
    from ..grading.labels import from_confirmations, from_files
    from ..grading.score import score_run

    with db.transaction():
        labelled = from_files(db, run, files) if files else from_confirmations(db, run)
        if not labelled.rows:
            raise LedgerError(
                f"no visit of run {run} has all of its readings confirmed; "
                "give --labels FILE, or confirm some with `ledger review`"
            )
        scored = score_run(db, run, labelled)
    if labelled.left_out:
        what = counted(labelled.left_out, "label" if files else "visit")
        cause = f"for no visit of run {run}" if files else "with a record that is not confirmed"
        tell(f"Left out {what} {cause}.")
    if not files:
        tell("Confirmed readings are mostly the doubtful ones, so they are no fair sample of all visits.")
    return scored


def _files(labels: tuple[Path, ...], more_labels: tuple[Path, ...]) -> tuple[Path, ...]:
    if more_labels and not labels:
        raise click.UsageError(f"to grade against {more_labels[0]}, put --labels before it")
    return labels + more_labels


def _report(db: "Ledger", scored: int) -> None:
    from itertools import groupby

    from ..grading import score as scoring
    from ..grading.labels import CONFIRMED
    from ..grading.tables import confusion_table, figure_table

    about = scoring.described(db, scored)
    against = "confirmed readings" if about["source"] == CONFIRMED else "labels"
    say(
        f"Run {about['run']} ({about['arm']}, {about['model'] or 'reader ' + about['reader_version']}) against "
        f"{against}: {counted(about['visits'], 'visit')}. Each figure is count/total, share and [exact 95% interval].\n"
        f"A citation must cover {about['citation_cover']:.0%} of the labelled unit, with "
        f"{about['citation_inside']:.0%} of it inside.\n"
    )
    by_habit = groupby(scoring.figures(db, scored), lambda row: str(row["habit"]))
    show_table(figure_table({habit: list(rows) for habit, rows in by_habit}))
    say()
    show_table(confusion_table(scoring.confusion_cells(db, scored)))


@cli.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@labels_options
@click.option("--visits", is_flag=True, help="List every visit on which they differ, instead of the figures.")
@format_option
@db_option
def compare(
    first: str, second: str, labels: tuple[Path, ...], more_labels: tuple[Path, ...], visits: bool, output_format: str
) -> None:
    """Set two runs side by side: paired tests, cost, the visits that differ, and which arm to use.

    Example: ledger compare 2 3 --labels corpus/vantera.jsonl
    """
    from ..grading import compare as comparing
    from ..grading.tables import cost_table, pair_table
    from ..store.lookup import find_run

    files = _files(labels, more_labels)
    db = open_ledger("write")
    a, b = find_run(db, first), find_run(db, second)
    if a == b:
        raise LedgerError(f"both name run {a}; `ledger runs` lists the others")
    if db.value("SELECT count(DISTINCT register) FROM runs WHERE id IN (?, ?)", [a, b]) > 1:
        tell("The runs had different versions of the register, so a difference may not be the arm's.")
    with db.transaction():
        scores = (score_and_tell(db, a, files), score_and_tell(db, b, files)) if files else None
        result = comparing.compare(db, a, b, scores)
    differing = comparing.differing(db, result)
    if visits or (output_format != "table" and not result.pairs):
        listing(differing, output_format, comparing.DIFFERING_COLUMNS)
    elif output_format != "table":
        listing((pair._asdict() for pair in result.pairs), output_format, comparing.Paired._fields)
    else:
        shared = counted(result.costs[0].visits, "visit")
        say(f"A is {result.name(0)} and B is {result.name(1)}, on the {shared} they share.\n")
        if result.pairs:
            say("Cells count the visits that are right; harms and review_share, those where it happened.")
            show_table(pair_table(result))
            say("p is McNemar's exact test, two-sided, and not corrected for the number of rows.\n")
        show_table(cost_table(result))
        shown = [row for _, row in zip(range(_VISITS_SHOWN), differing, strict=False)]
        rest = sum(1 for _ in differing)
        differ = counted(len(shown) + rest, "visit differs", "visits differ")
        say(f"\n{differ}" + ("; --visits lists them all." if rest else "."))
        if shown:
            listing(shown, "table", comparing.DIFFERING_COLUMNS)
        say()
    for line in comparing.advice(result):
        (say if output_format == "table" and not visits else tell)(line)


@cli.group()
def threshold() -> None:
    """Keep the citation floors, the review confidence and the alarm bands.

    Example: ledger threshold list
    """


@threshold.command("list")
@click.option("--history", is_flag=True, help="List every change, with who made it and why.")
@format_option
@db_option
def list_thresholds(history: bool, output_format: str) -> None:
    """List each threshold, with its value and its last change.

    Example: ledger threshold list --history
    """
    from ..grading.thresholds import THRESHOLDS, current

    db = open_ledger()
    columns = ("name", "old", "new", "acted_at", "acted_by", "system_user", "reason")
    changes = list(db.rows(f"SELECT {', '.join(columns)} FROM threshold_changes ORDER BY id"))
    if history:
        listing(changes, output_format, columns)
        return
    last = {change["name"]: change for change in changes}
    rows = [
        {"name": name, "value": value, "default": THRESHOLDS[name].default, "meaning": THRESHOLDS[name].meaning}
        | {column: last.get(name, {}).get(column) for column in ("acted_at", "acted_by", "reason")}
        for name, value in current(db).items()
    ]
    listing(rows, output_format, list(rows[0]))


@threshold.command("set", context_settings={"ignore_unknown_options": True})  # so that -1 is refused as a value
@click.argument("name")
@click.argument("value", type=float)
@act_options
@db_option
def set_threshold(name: str, value: float, reason: str, by: str | None) -> None:
    """Change a threshold, and log who, why, the old value and the new.

    Example: ledger threshold set citation_cover 0.8 --reason "auditors want the whole line"
    """
    from ..grading.thresholds import change

    old = change(open_ledger("write"), name, value, by, reason)
    if old == value:
        tell(f"{name} is {value:g} already; nothing was added.")
        return
    command = {"citation": "score", "review": "run"}.get(name.partition("_")[0], "drift")
    tell(f"{name} was {old:g} and is now {value:g}. It counts from the next `ledger {command}`.")
