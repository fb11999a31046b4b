"""What is stored, judged and open."""

from datetime import UTC, datetime

import click

from ..wording import counted
from .output import format_option, listing, tell
from .root import cli, db_option, open_ledger

_COUNTED = "SELECT coalesce(sum(visits), 0) FROM finding_counts WHERE dimension = 'reasons' AND "
_FIGURES = {
    "register version": "SELECT max(id) FROM registers",
    "visits": _COUNTED + "TRUE",
    "records": "SELECT count(*) FROM live_records",
    "booked visits": "SELECT count(*) FROM live_visits WHERE state = 'booked'",
    "set aside": "SELECT count(*) FROM set_aside",
    "current run": "SELECT id || ' (' || arm || ')' FROM current_run",
    "unfinished runs": """SELECT count(*) FROM runs WHERE id > (
        SELECT coalesce(max(run), 0) FROM run_ends JOIN runs AS done ON done.id = run WHERE done.arm = runs.arm)""",
    "clear": _COUNTED + "outcome = 'clear'",
    "finding": _COUNTED + "outcome = 'finding'",
    "review": _COUNTED + "outcome = 'review'",
    "stale": _COUNTED + "verdict = ''",
    "closed": _COUNTED + "closed",
    "open": _COUNTED + "outcome != 'clear' AND NOT closed",
    "last visit received": "SELECT received_at FROM visits ORDER BY id DESC LIMIT 1",
    "last record received": "SELECT received_at FROM records ORDER BY id DESC LIMIT 1",
    "last sealed": "SELECT sealed_at FROM seals ORDER BY id DESC LIMIT 1",
}


@cli.command()
@click.option(
    "--quiet-days",
    type=click.IntRange(0),
    default=7,
    show_default=True,
    help="A feed is quiet once no new visit, or no new record, has come for this many days.",
)
@format_option
@db_option
def status(quiet_days: int, output_format: str) -> None:
    """Say what is stored, judged and open; exit 1 if visits are stale or a feed is quiet.

    Example: ledger status --quiet-days 3
    """
    from ..store.lookup import stale_in_words

    db = open_ledger()
    with db.transaction(write=False):
        figures = {name: db.value(sql) for name, sql in _FIGURES.items()}
    listing(({"figure": name, "value": value} for name, value in figures.items()), output_format, ("figure", "value"))
    alarms = [stale_in_words(db, figures["stale"])] if figures["stale"] else []
    for feed in ("visit", "record"):
        last = figures[f"last {feed} received"]
        if (
            last
            and not db.is_archive
            and (days := (datetime.now(UTC) - datetime.fromisoformat(last)).days) >= quiet_days
        ):
            alarms.append(f"The feed of {feed}s has gone quiet: nothing new for {counted(days, 'day')}.")
    for alarm in alarms:
        tell(alarm)
    if alarms:
        raise SystemExit(1)
