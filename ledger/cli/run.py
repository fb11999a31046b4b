"""Running an arm."""

from typing import TYPE_CHECKING, Any

import click

from ..wording import counted
from .model import MODEL_ARMS, limit_options, make_model_arm, report_calls, show_dry_run
from .output import format_option, listing, progress_bars, tell
from .root import cli, db_option, open_ledger

if TYPE_CHECKING:
    from ..runs.arms import Arm
    from ..store.database import Ledger

OFFLINE_ARMS = ("local", "rules", "modal")
ARMS = (*OFFLINE_ARMS, *MODEL_ARMS)

cluster_option = click.option("--cluster", metavar="ADDRESS", help="A Dask scheduler to share the work with.")


@cli.command()
@click.option("--arm", "arm_name", type=click.Choice(ARMS), default="local", show_default=True)
@click.option("--limit", type=click.IntRange(1, 10**12), help="Try the first N visits; the current findings stay.")
@click.option("--resume", is_flag=True, help="Carry on from the newest unfinished run, with its arm and limit.")
@cluster_option
@click.option("--dry-run", is_flag=True, help="Print a model arm's prompt, tokens and cost, and send nothing.")
@limit_options
@db_option
def run(arm_name: str, limit: int | None, resume: bool, cluster: str | None, dry_run: bool, **limits: Any) -> None:
    """Read the records that are new and judge the visits that have changed.

    Example: ledger run --arm rules --limit 50
    """
    from ..store.registers import stored_register

    db = open_ledger("read" if dry_run else "write")
    stored_register(db)
    if resume:
        arm_name, limit = _unfinished(db, arm_name, limit)
    if not dry_run:
        run_and_report(db, make_arm(db, arm_name, cluster, **limits), limit)
    elif arm_name in MODEL_ARMS:
        show_dry_run(db, make_model_arm(db, arm_name, cluster, limits, dry_run=True), limit)
    else:
        raise click.UsageError("--dry-run is for --arm model and --arm cascade")


def make_arm(db: "Ledger", name: str, cluster: str | None = None, **limits: Any) -> "Arm":
    from ..runs.arms import OfflineArm
    from ..store.registers import stored_register

    if name in MODEL_ARMS:
        return make_model_arm(db, name, cluster, limits)
    if given := next((field for field, value in limits.items() if value is not None), None):
        raise click.UsageError(f"--{given.replace('_', '-')} is for --arm model and --arm cascade")
    return OfflineArm(name, stored_register(db).vocabulary(), cluster)


def run_and_report(db: "Ledger", arm: "Arm", limit: int | None = None) -> int:
    from ..runs.run import execute_run

    with progress_bars() as progress:
        run_id = execute_run(db, arm, limit, progress)
    (summary,) = _runs(db, run_id)
    tell(
        f"Run {run_id} ({arm.name}): {counted(summary['visits'], 'visit')}, of which {summary['clear']:,} clear, "
        f"{counted(summary['finding'], 'finding')}, {summary['review']:,} for review. "
        f"Read {counted(summary['records_read'], 'record')} "
        f"and judged {counted(summary['visits_judged'], 'visit')} anew."
    )
    if not summary["current"]:
        tell(f"The current findings are unchanged; see these with `ledger findings --run {run_id}`.")
    if arm.name in MODEL_ARMS:
        report_calls(db, run_id)
    return run_id


def _unfinished(db: "Ledger", arm_name: str, limit: int | None) -> tuple[str, int | None]:
    arm_given = click.get_current_context().get_parameter_source("arm_name") is click.core.ParameterSource.COMMANDLINE
    newest = db.row(
        """SELECT arm, visit_limit, id IN (SELECT run FROM run_ends) AS finished FROM runs
        WHERE kind != 'probe' AND arm = coalesce(?, arm) ORDER BY id DESC LIMIT 1""",
        [arm_name if arm_given else None],
    )
    if newest is None or newest["finished"]:
        tell("No run is unfinished, so this is an ordinary run.")
        return arm_name, limit
    return newest["arm"], limit or newest["visit_limit"]


@cli.command()
@format_option
@db_option
def runs(output_format: str) -> None:
    """List the runs, finished or not.

    Example: ledger runs --format csv
    """
    columns = (
        "run",
        "kind",
        "arm",
        "register",
        "started_at",
        "state",
        "visits",
        "clear",
        "finding",
        "review",
        "current",
    )
    db = open_ledger()
    # An archive also has the start rows of the runs that its verdicts come from, without their ends.
    listing(_runs(db, db.value("SELECT run FROM exports") if db.is_archive else None), output_format, columns)


def _runs(db: "Ledger", only: int | None = None) -> list[dict[str, Any]]:
    counts = ", ".join(
        f"iif(e.id, coalesce(json_extract(outcomes, '$.{name}'), 0), NULL) AS {name}"
        for name in ("clear", "finding", "review")
    )
    rows = db.rows(
        f"""SELECT runs.id AS run, kind, arm, register, started_at, iif(e.id, 'finished', 'unfinished') AS state,
            visits, {counts}, records_read, visits_judged, runs.id IS (SELECT id FROM current_run) AS current
        FROM runs LEFT JOIN run_ends AS e ON e.run = runs.id WHERE runs.id = coalesce(?, runs.id) ORDER BY runs.id""",
        [only],
    )
    return [row | {"current": bool(row["current"])} for row in rows]
