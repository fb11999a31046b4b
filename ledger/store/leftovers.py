"""What ingest left over: input that was set aside or unread, and visits and records that pair with nothing."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from ..ingest.arrivals import VisitArrival
from ..ingest.patients import KEPT_FOR_LATER, KnownPatients, Person, patient_key
from ..ingest.records import UNREAD_PREFIX
from ..judge.pairing import in_service_line
from ..judge.register import Register
from ..judge.visit import Visit
from .database import Ledger
from .registers import stored_register

COLUMNS = ("kind", "cause", "key", "patient_id", "detail", "place")

_UNREAD = f"record_id GLOB '{UNREAD_PREFIX}*'"
_PAIRED = """r.patient_id = v.patient_id AND coalesce(r.visit_id = v.visit_id, TRUE)
    AND (r.service_line IS NULL OR may_serve(r.service_line, v.service_line))"""
_LONE_VISITS = f"""FROM live_visits AS v WHERE id > :visit AND state = 'completed' AND packet IS NULL
    AND visit_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM live_records AS r WHERE {_PAIRED})"""
_LONE_RECORDS = f"""FROM live_records AS r WHERE id > :record AND record_id IS NOT NULL AND NOT {_UNREAD}
    AND NOT EXISTS (SELECT 1 FROM live_visits AS v WHERE {_PAIRED} AND packet IS NULL AND state != 'cancelled')"""
_LISTS = (
    f"SELECT 'record', 'could not be read', record_id, patient_id, source, place FROM live_records WHERE {_UNREAD}",
    f"""SELECT kind, cause, key, patient_id, detail, place FROM set_aside AS s WHERE key IS NOT NULL AND NOT CASE kind
        WHEN 'visit' THEN EXISTS (SELECT 1 FROM live_visits WHERE visit_id = s.key AND state != 'cancelled')
        WHEN 'record' THEN EXISTS (SELECT 1 FROM live_records WHERE record_id = s.key)
        ELSE cause = '{KEPT_FOR_LATER}' AND EXISTS (SELECT 1 FROM visits WHERE patient_id = s.patient_id) END
        ORDER BY id""",
    """SELECT 'visit', 'still booked after its day, so not judged', visit_id, patient_id, start, place FROM live_visits
        WHERE state = 'booked' AND start < date()""",
    f"SELECT 'visit', 'pairs with no record', visit_id, patient_id, NULL, place {_LONE_VISITS}",
    f"SELECT 'record', 'pairs with no visit', record_id, patient_id, NULL, place {_LONE_RECORDS}",
)


def leftovers(db: Ledger) -> Iterator[dict[str, Any]]:
    _pair_as_the_station_does(db)
    for sql in _LISTS:
        for row in db.execute(sql, {"visit": 0, "record": 0}):
            yield dict(zip(COLUMNS, row, strict=True))


def count_unpaired(db: Ledger, after_visit: int, after_record: int) -> tuple[int, int]:
    """The visits and the records, of those stored after these rows, that pair with nothing."""
    _pair_as_the_station_does(db)
    after = {"visit": after_visit, "record": after_record}
    return db.value(f"SELECT count(*) {_LONE_VISITS}", after), db.value(f"SELECT count(*) {_LONE_RECORDS}", after)


def _pair_as_the_station_does(db: Ledger) -> None:
    register = stored_register(db) if db.last_id("registers") else Register("", "", (), ())

    def may_serve(of_record: str, of_visit: str | None) -> bool:
        return in_service_line(Visit("", {"service_line": of_visit}), of_record, register) is not False

    db.connection.create_function("may_serve", 2, may_serve, deterministic=True)


def unread_keys(db: Ledger) -> frozenset[str]:
    return frozenset(key for (key,) in db.execute(f"SELECT record_id FROM live_records WHERE {_UNREAD}"))


class StoredPatients(KnownPatients):
    def __init__(self, db: Ledger) -> None:
        self.db = db

    def person(self, patient_id: str) -> Person:
        newest = self.db.execute(
            """SELECT birth_date, patient_name, received_at, id FROM live_visits
            WHERE patient_id = :patient AND birth_date IS NOT NULL
            UNION ALL SELECT nullif(substr(key, length(:key) + 1), ''), detail, received_at, id FROM set_aside
            WHERE key BETWEEN :key AND :key || '~' AND patient_id = :patient AND cause = :cause
            ORDER BY received_at DESC, id DESC LIMIT 1""",
            {"patient": patient_id, "key": patient_key(patient_id), "cause": KEPT_FOR_LATER},
        ).fetchone()
        return Person(*newest[:2]) if newest else Person()

    def visits_completed_by(self, patient_id: str, person: Person) -> list[VisitArrival]:
        """Only Encounters, known by their `class`: a table's visit would be changed back by its next ingest."""
        rows = self.db.execute(
            f"""SELECT {", ".join(VisitArrival.__struct_fields__)} FROM live_visits
            WHERE patient_id = ?1 AND json_extract(extra, '$.class') IS NOT NULL AND state != 'cancelled'
                AND birth_date IS NOT ?2 AND start >= ?2""",
            [patient_id, person.birth_date],
        )
        visits = [VisitArrival(*row) for row in rows]
        return [replace(v, birth_date=person.birth_date, patient_name=person.name or v.patient_name) for v in visits]
