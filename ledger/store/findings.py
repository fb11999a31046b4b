"""Keeps the derived tables `findings` and `finding_counts` equal to the view `findings_due`."""

from collections import Counter
from collections.abc import Iterable

from msgspec import json

from .database import Ledger, Parameters, to_json

# `reasons` is counted by the whole list, so that each dimension sums to the number of visits.
DIMENSIONS = ("reasons", "month", "service_line", "coordinator", "signed_version", "first_missing", "intake_mismatch")
_COUNTED_AT_ONCE = 20_000

CountKey = tuple[str, str, str, str, int]


def refresh(db: Ledger, visits_sql: str, parameters: Parameters = ()) -> None:
    """Derive again the findings of the visit rows whose ids `visits_sql` selects."""
    with db.transaction():
        db.execute("CREATE TEMP TABLE IF NOT EXISTS touched (visit INTEGER PRIMARY KEY)")
        db.execute(f"INSERT OR IGNORE INTO touched {visits_sql}", parameters)
        before = count_findings(db, "visit IN touched")
        db.execute("DELETE FROM findings WHERE visit IN touched")
        db.execute("INSERT INTO findings SELECT * FROM findings_due WHERE visit IN touched")
        change = count_findings(db, "visit IN touched")
        change.subtract(before)
        _add_counts(db, change)
        db.execute("DELETE FROM touched")


def refresh_visits(db: Ledger, visits: Iterable[int]) -> None:
    refresh(db, "SELECT value FROM json_each(?)", [to_json(list(visits))])


def refresh_all(db: Ledger) -> None:
    with db.transaction():
        db.execute("DELETE FROM findings")
        db.execute("DELETE FROM finding_counts")
        db.execute("INSERT INTO findings SELECT * FROM findings_due")
        _add_counts(db, count_findings(db, "TRUE"))


def visits_on_record(db: Ledger, record: int) -> list[int]:
    """Every visit row that could rest on this record: its packet's, and its patient's."""
    sql = """SELECT visits.id FROM records JOIN visits USING (patient_id) WHERE records.id = :record
        UNION SELECT id FROM visits WHERE record = :record"""
    return [visit for (visit,) in db.execute(sql, {"record": record})]


def count_stale(db: Ledger) -> int:
    return int(db.value("SELECT total(visits) FROM finding_counts WHERE dimension = 'reasons' AND verdict = ''"))


def count_findings(db: Ledger, where: str) -> Counter[CountKey]:
    """The rows of `finding_counts` that these findings add up to."""
    lists = ", ".join(f"json_group_array({dimension})" for dimension in DIMENSIONS)
    counts: Counter[CountKey] = Counter()
    for verdict, outcome, closed, *columns in db.execute(
        f"""SELECT coalesce(verdict, ''), outcome, closed, {lists} FROM findings WHERE {where}
        GROUP BY visit / {_COUNTED_AT_ONCE}, verdict, outcome, closed"""
    ):
        for dimension, values in zip(DIMENSIONS, columns, strict=True):
            for value, visits in Counter(json.decode(values)).items():
                counts[dimension, "" if value is None else str(value), verdict, outcome, closed] += visits
    return counts


def _add_counts(db: Ledger, change: Counter[CountKey]) -> None:
    db.connection.executemany(
        """INSERT INTO finding_counts VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET visits = visits + excluded.visits""",
        [(*key, visits) for key, visits in change.items() if visits],
    )
    if min(change.values(), default=0) < 0:
        db.execute("DELETE FROM finding_counts WHERE visits = 0")
