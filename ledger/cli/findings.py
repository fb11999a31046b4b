"""Listing findings."""

from datetime import datetime

import click

from .output import format_option, listing, tell
from .root import cli, db_option, open_ledger

TABLE_COLUMNS = (
    "visit_id",
    "visit_day",
    "verdict",
    "outcome",
    "signed_version",
    "signed_at",
    "first_missing",
    "reasons",
)
DAY = click.DateTime(["%Y-%m-%d"])


@cli.command()
@click.option("--run", "run_name", metavar="RUN", help="A finished run's findings, instead of the current ones.")
@click.option(
    "--outcome", "outcomes", multiple=True, help="review, finding or clear. Repeat a filter for any of several."
)
@click.option("--verdict", "verdicts", multiple=True, help="For example LAPSED.")
@click.option("--reason", "reasons", multiple=True, help="For example incomplete.")
@click.option("--service-line", "service_lines", multiple=True)
@click.option("--coordinator", "coordinators", multiple=True)
@click.option("--patient", "patients", metavar="ID", multiple=True)
@click.option("--from", "first_day", type=DAY, metavar="YYYY-MM-DD", help="Visits on or after this day.")
@click.option("--to", "last_day", type=DAY, metavar="YYYY-MM-DD", help="Visits on or before this day.")
@click.option("--intake-mismatch", is_flag=True, help="Only where intake logged another edition than was signed.")
@click.option("--open", "only_open", is_flag=True, help="Only what is neither clear nor closed.")
@click.option(
    "--changed-since", metavar="RUN", help="Only visits that are new since that run, or whose result differs."
)
@format_option
@db_option
def findings(
    run_name: str | None,
    outcomes: tuple[str, ...],
    verdicts: tuple[str, ...],
    reasons: tuple[str, ...],
    service_lines: tuple[str, ...],
    coordinators: tuple[str, ...],
    patients: tuple[str, ...],
    first_day: datetime | None,
    last_day: datetime | None,
    intake_mismatch: bool,
    only_open: bool,
    changed_since: str | None,
    output_format: str,
) -> None:
    """List a row for every visit, clear ones too.

    Example: ledger findings --outcome review --format csv
    """
    from ..judge.station import OUTCOMES, REASONS, VERDICTS
    from ..judge.visit import fold
    from ..store import lookup
    from ..store.database import to_json
    from ..store.findings import count_stale

    ctx = click.get_current_context()
    for given, known in ((outcomes, OUTCOMES), (verdicts, VERDICTS), (reasons, REASONS)):
        for value in given:  # a misspelt filter must not look like a clean result
            click.Choice(known, case_sensitive=False).convert(value, None, ctx)

    if first_day and last_day and first_day > last_day:
        raise click.UsageError("--from is after --to")

    db = open_ledger()
    db.connection.create_function("fold", 1, lambda fact: fact and fold(fact), deterministic=True)
    among = "IN (SELECT value FROM json_each(?))"
    filters = {
        f"f.outcome COLLATE NOCASE {among}": outcomes,
        f"f.verdict COLLATE NOCASE {among}": verdicts,
        f"EXISTS (SELECT 1 FROM json_each(f.reasons) AS reason WHERE reason.value COLLATE NOCASE {among})": reasons,
        f"fold(f.service_line) {among}": tuple(map(fold, service_lines)),
        f"fold(f.coordinator) {among}": tuple(map(fold, coordinators)),
        f"f.patient_id {among}": patients,
    }
    bound = {condition: to_json(values) for condition, values in filters.items() if values}
    for comparison, day in ((">=", first_day), ("<=", last_day)):
        if day:
            bound[f"f.visit_day {comparison} ?"] = day.date().isoformat()
    where = list(bound)
    if intake_mismatch:
        where.append("f.intake_mismatch")
    if only_open:
        where.append("f.outcome != 'clear' AND f.closed IS NOT 1")
    if changed_since is not None:
        where.append(lookup.changed_since(lookup.find_run(db, changed_since)))

    run = lookup.find_run(db, run_name) if run_name is not None else None
    rows = lookup.findings(db, run, where, list(bound.values()))
    listing(rows, output_format, lookup.FINDING_COLUMNS, TABLE_COLUMNS)
    if run is None and (stale := count_stale(db)):
        tell(lookup.stale_in_words(db, stale))
