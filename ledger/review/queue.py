"""The review queue: one entry for each record and reason."""

from collections.abc import Iterator
from typing import Any

import msgspec

from ..store.database import Ledger

COLUMNS = ("visit_id", "patient_id", "record", "visits", "verdict", "outcome", "reasons")

# Withdrawals first, then absent consents, the rest of `review`, and findings. One record is in one share.
_ENTRIES = """FROM review_queue
    GROUP BY record, iif(record, NULL, coalesce(patient_id, visit)), verdict, reasons
    HAVING coalesce(record, (SELECT min(id) FROM visits WHERE patient_id = review_queue.patient_id), min(visit))
        % :shares = :share - 1
    ORDER BY urgency, min(visit)"""


def entries(db: Ledger, share: int = 1, shares: int = 1) -> Iterator[dict[str, Any]]:
    sql = f"SELECT visit_id, patient_id, record, count(*) AS visits, verdict, outcome, reasons, min(visit) {_ENTRIES}"
    for row in db.rows(sql, {"share": share, "shares": shares}):
        del row["min(visit)"]  # it makes the ids those of the entry's first visit
        yield row | {"reasons": msgspec.json.decode(row["reasons"])}


def line_up(db: Ledger, share: int = 1, shares: int = 1) -> int:
    """Number the entries as they stand, from 1, and return how many. No snapshot is held while a person works."""
    sql = f"CREATE TEMP TABLE lined_up AS SELECT json_group_array(visit) AS visits {_ENTRIES}"
    db.execute(sql, {"share": share, "shares": shares})
    return int(db.value("SELECT count(*) FROM lined_up"))


def still_open(db: Ledger, entry: int) -> list[dict[str, Any]]:
    """The entry's findings that nobody has settled since it was lined up, and that still have the same result."""
    visits = "SELECT value FROM lined_up, json_each(visits) WHERE lined_up.rowid = ?"
    rows = list(db.rows(f"SELECT * FROM review_queue WHERE visit IN ({visits}) ORDER BY visit", [entry]))
    return [row for row in rows if all(row[name] == rows[0][name] for name in ("record", "verdict", "reasons"))]
