"""Which rows an archive holds, and how its visits add up."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from ..errors import LedgerError
from ..store.database import Ledger, to_json
from ..wording import counted
from .rowsets import RowSet, decode_rows, erased_rows, holds, overlap
from .selection import Selection

FATES = ("judged", "erased", "set aside", "retracted", "booked", "not judged")

# These are chosen by name below. Rows of any other table go along with the visit, record or verdict that they concern.
_CHOSEN_BY_NAME = ("visits", "packets", "records", "readings", "verdicts", "closures", "confirmations")
_VERDICT_IN_RUN = "(SELECT verdict FROM run_members WHERE run = :id AND visit = visits.id)"
_IS_NEWEST = "NOT EXISTS (SELECT 1 FROM visits AS newer WHERE newer.replaces = visits.id AND newer.id <= :last_visit)"


class Scope(NamedTuple):
    first_day: str | None = None
    last_day: str | None = None
    visit_ids: frozenset[str] | None = None


def choose(db: Ledger, run_id: int, scope: Scope) -> tuple[RowSet, dict[str, Any]]:
    """The archive's rows, and the columns of `exports` that describe them."""
    run = _run(db, run_id) | scope._asdict() | {"visit_ids": to_json(sorted(scope.visit_ids or ()))}
    whole = scope == Scope() and run["kind"] == "full"
    chosen = Selection(db)
    _choose_visits(chosen, run, scope, whole)
    left_out = _choose_set_aside(chosen, run, scope, whole)
    _choose_evidence(chosen, run)
    _choose_dependents(chosen, run)
    _choose_context(chosen, run)
    return chosen.rows(), {
        "run": run_id,
        "first_day": scope.first_day,
        "last_day": scope.last_day,
        "named_visits": None if scope.visit_ids is None else len(scope.visit_ids),
        "whole": int(whole),
        "reconciliation": to_json(reconcile(db, run_id, "id IN chosen_visits", "id IN chosen_set_aside")),
        "set_aside_left_out": left_out,
    }


def reconcile(db: Ledger, run_id: int, visits: str = "TRUE", set_aside: str = "TRUE") -> dict[str, int]:
    """What became of each visit received, counted once whatever its versions. It needs no erasable column."""
    erased = erased_rows(db).get("visits", [])
    fates: Counter[str] = Counter()
    for row, fate in db.execute(
        f"""SELECT id, CASE
            WHEN EXISTS (SELECT 1 FROM retractions WHERE visit = visits.id) THEN 'retracted'
            WHEN {_VERDICT_IN_RUN} IS NOT NULL THEN 'judged'
            WHEN state = 'cancelled' THEN 'set aside' WHEN state = 'booked' THEN 'booked' ELSE 'not judged' END
        FROM visits WHERE {visits} AND {_IS_NEWEST}""",
        _run(db, run_id),
    ):
        fates["erased" if holds(erased, row) else fate] += 1
    fates["set aside"] += db.value(f"SELECT count(*) FROM set_aside WHERE kind = 'visit' AND {set_aside}")
    return {"received": fates.total()} | {fate: fates[fate] for fate in FATES}


def scope_in_words(export: Mapping[str, Any]) -> str:
    if export["whole"]:
        return "the whole run"
    words = "the visits" if export["named_visits"] is None else f"{counted(export['named_visits'], 'named visit')}"
    days = [
        f" {word} {export[column]}" for word, column in (("from", "first_day"), ("to", "last_day")) if export[column]
    ]
    return words + ("".join(days) or " of the run")


def reconciliation_in_words(json: str) -> str:
    reconciliation = msgspec.json.decode(json)
    parts = [f"{reconciliation[fate]:,} {fate}" for fate in FATES if reconciliation[fate] or fate in FATES[:3]]
    return f"{counted(reconciliation['received'], 'visit')} received = {' + '.join(parts)}"


def _run(db: Ledger, run: int) -> dict[str, Any]:
    sql = "SELECT runs.*, last_verdict FROM runs JOIN run_ends ON run = runs.id WHERE runs.id = ?"
    return next(db.rows(sql, [run]))


def _choose_visits(chosen: Selection, run: dict[str, Any], scope: Scope, whole: bool) -> None:
    """A narrowed archive has no earlier versions, as a visit that was corrected may have named another patient."""
    where = ["id <= :last_visit"] if whole else ["id <= :last_visit", _IS_NEWEST]
    if run["kind"] != "full":
        where.append(f"{_VERDICT_IN_RUN} IS NOT NULL")
    if scope.visit_ids is not None:
        where.append("visit_id IN (SELECT value FROM json_each(:visit_ids))")
    # Of an erased visit only the month is known.
    day = (
        f"coalesce((SELECT visit_day FROM verdicts WHERE id = {_VERDICT_IN_RUN}), substr(start, 1, 10), month || {{}})"
    )
    if scope.first_day:
        where.append(day.format("'-31'") + " >= :first_day")
    if scope.last_day:
        where.append(day.format("'-01'") + " <= :last_day")
    chosen.add("visits", " AND ".join(where), run)


def _choose_set_aside(chosen: Selection, run: dict[str, Any], scope: Scope, whole: bool) -> int:
    """Returns how many visits were left out because they were set aside with no day to place them by."""
    db = chosen.db
    never_stored = """received_at <= :started_at AND kind = 'visit'
        AND NOT EXISTS (SELECT 1 FROM visits WHERE visit_id = set_aside.key AND visits.id <= :last_visit)
        AND NOT EXISTS (
            SELECT 1 FROM set_aside AS earlier
            WHERE earlier.key = set_aside.key AND earlier.kind = 'visit' AND earlier.id < set_aside.id
        )"""
    if whole:
        chosen.add("set_aside", never_stored, run)
        theirs = "patient_id IN (SELECT patient_id FROM visits WHERE id IN chosen_visits)"
        chosen.add("set_aside", f"received_at <= :started_at AND kind = 'record' AND {theirs}", run)
        return 0
    if scope.visit_ids is None:
        left_out = db.value(f"SELECT count(*) FROM set_aside WHERE {never_stored}", run)
    else:
        left_out = 0
        chosen.add("set_aside", f"{never_stored} AND key IN (SELECT value FROM json_each(:visit_ids))", run)
        found = chosen.values("visits", "visit_id") + chosen.values("set_aside", "key")
        if lacking := sorted(scope.visit_ids - {visit_id for (visit_id,) in found}):
            days = " on those days" if scope.first_day or scope.last_day else ""
            more = f" and {len(lacking) - 5:,} more" if lacking[5:] else ""
            raise LedgerError(f"run {run['id']} has no visit {', '.join(map(repr, lacking[:5]))}{more}{days}")
    if not db.value("SELECT 1 FROM chosen_visits UNION ALL SELECT 1 FROM chosen_set_aside"):
        raise LedgerError(f"run {run['id']} has no visit in that scope, so there is nothing to export")
    return int(left_out)


def _choose_evidence(chosen: Selection, run: dict[str, Any]) -> None:
    """The verdicts, those derived again for a reviewer or closed by one, and all that they were derived from."""
    chosen.add("closures", "visit IN chosen_visits")
    chosen.add("verdicts", f"id IN (SELECT {_VERDICT_IN_RUN} FROM visits WHERE id IN chosen_visits)", run)
    chosen.add("verdicts", "id IN (SELECT verdict FROM closures WHERE id IN chosen_closures)")
    chosen.add(
        "verdicts",
        """id > :last_verdict AND run IS NULL AND series = :series AND visit IN chosen_visits
        AND NOT EXISTS (SELECT 1 FROM json_each(basis) WHERE json_extract(value, '$[0]') > :last_record)""",
        run,
    )
    each = "FROM verdicts, json_each(verdicts.{}) WHERE verdicts.id IN chosen_verdicts"
    chosen.add("readings", f"id IN (SELECT value {each.format('readings')})")
    chosen.add("records", f"id IN (SELECT json_extract(value, '$[0]') {each.format('basis')})")
    chosen.add("records", "id IN (SELECT record FROM visits WHERE id IN chosen_visits)")
    chosen.add("packets", "id IN (SELECT packet FROM visits WHERE id IN chosen_visits)")
    chosen.add("confirmations", "record IN chosen_records")


def _choose_dependents(chosen: Selection, run: dict[str, Any]) -> None:
    """A row goes along if it concerns something chosen, and names nothing that was left out."""
    has_parents = {key.table for key in chosen.keys}
    same_reader = "(SELECT id FROM runs WHERE id <= :id AND reader = :reader AND kind != 'probe')"
    allowed = {table: f"chosen_{table}" for table in chosen.tables} | {"runs": same_reader}
    conditions = {}
    for table in chosen.personal.difference(_CHOSEN_BY_NAME):
        keys = [key for key in chosen.keys if key.table == table and key.parent in has_parents | chosen.personal]
        concerns = [f"{key.column} IN chosen_{key.parent}" for key in keys if key.parent in chosen.personal]
        names = [f"({key.column} IS NULL OR {key.column} IN {allowed[key.parent]})" for key in keys]
        conditions[table] = " AND ".join([f"({' OR '.join(concerns)})", *names])
    while sum(chosen.add(table, where, run) for table, where in conditions.items()):
        pass


def _choose_context(chosen: Selection, run: dict[str, Any]) -> None:
    """What concerns no patient: the run, its register and settings, and the erasures that explain missing text."""
    chosen.add("run_ends", "run = :id", run)
    chosen.add("registers", "id <= :register", run)
    for table in ("threshold_changes", "setting_changes"):
        chosen.add(table, "acted_at <= :started_at", run)
    parents = [key for key in chosen.keys if key.parent not in chosen.personal]
    while sum(
        chosen.add(parent, f"id IN (SELECT {column} FROM {table} WHERE id IN chosen_{table})")
        for table, column, parent in parents
    ):
        pass
    rows = chosen.rows()
    for erasure, erased in chosen.db.execute("SELECT id, rows FROM erasures").fetchall():
        if overlap(decode_rows(erased), rows):
            chosen.add("erasures", "id = ?", [erasure])
