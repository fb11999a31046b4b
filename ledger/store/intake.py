"""Storing what arrives: new visits and records, new versions of known ones, and what was set aside."""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import astuple, replace

from ..evidence.tombstones import without_erased
from ..ingest.arrivals import NOT_HELD, Arrival, PacketArrival, RecordArrival, Refusal, SetAside, VisitArrival
from ..ingest.records import content_key
from ..pool import batched
from .database import Ledger, now, to_json
from .findings import refresh
from .parcels import TABLES, Parcel, packet_row, record_row, visit_row
from .seals import Row

Keyed = VisitArrival | RecordArrival | PacketArrival

_VISIT_COLUMNS = ", ".join(f"visits.{name}" for name in VisitArrival.__struct_fields__)
_RECORD_COLUMNS = ", ".join(RecordArrival.__struct_fields__)


class Current(msgspec.Struct, gc=False):
    """The newest stored version of a key."""

    id: int
    arrival: VisitArrival | RecordArrival
    packet_text: str | None = None
    record: int | None = None


class Intake:
    """One ingest. `counts` tells what has been committed."""

    def __init__(self, db: Ledger) -> None:
        self.db = db
        db.trust_links()
        self.counts: Counter[str] = Counter()
        # A changed key waits here until the end. Its last arrival then wins, so that a file which holds a visit
        # twice adds nothing when it is ingested again.
        db.execute("CREATE TEMP TABLE revised (is_record INTEGER, key TEXT, arrival BLOB, UNIQUE (is_record, key))")
        self._has_revisions = False

    def take(self, parcel: Parcel) -> list[Refusal]:
        """As `store`. Drafted packets that are all new, and cannot have been erased, need only their links."""
        db, keys = self.db, parcel.visit_ids()
        known = "SELECT 1 FROM json_each(?) CROSS JOIN visits ON visit_id = value"
        with db.transaction():
            if not keys or db.last_id("tombstones") or db.value(known, [to_json(keys)]):
                return self.store(parcel.unpacked())
            last_record, last_packet, last_visit = map(db.last_id, TABLES)
            record, packet = (range(last + 1, last + 1 + len(keys)) for last in (last_record, last_packet))
            received = [now()] * len(keys)
            db.append_draft("records", parcel.packets["records"], received_at=received)
            db.append_draft("packets", parcel.packets["packets"], record=record)
            db.append_draft("visits", parcel.packets["visits"], received_at=received, record=record, packet=packet)
            self._refresh(last_visit, last_record)
        self.counts.update(dict.fromkeys(TABLES, len(keys)))
        return []

    def store(self, arrivals: Iterable[Arrival]) -> list[Refusal]:
        """Returns the arrivals that were refused for reusing another patient's id."""
        counts: Counter[str] = Counter()
        arrivals, refusals = _without_collisions(map(_keyed, arrivals))
        with self.db.transaction():
            arrivals = list(without_erased(self.db, arrivals, counts))
            visits, records, asides = _sorted(arrivals)
            for is_record, keyed in ((True, records), (False, visits)):
                if keyed:
                    self._append([(new, None) for new in self._sift(is_record, keyed, counts)], counts)
            if asides:
                self._set_aside(asides, counts)
                last = {_key(arrival): arrival for arrival in arrivals}
                final = [aside for aside in asides if last[_key(aside)] is aside]
                self._retire(True, [aside.key for aside in final if aside.kind == "record"])
                self._retire(False, [aside.key for aside in final if aside.cause == NOT_HELD])
        self.counts += counts
        return refusals

    def finish(self) -> None:
        """Store the new versions."""
        waiting = self.db.execute("SELECT rowid FROM revised ORDER BY rowid").fetchall()
        for batch in batched(waiting, 2000):
            counts: Counter[str] = Counter()
            with self.db.transaction():
                held = self.db.execute("SELECT arrival FROM revised WHERE rowid BETWEEN ? AND ?", batch[0] + batch[-1])
                arrivals = [msgspec.msgpack.decode(arrival, type=Keyed) for (arrival,) in held]
                visits, records, _ = _sorted(without_erased(self.db, arrivals, counts))
                for is_record, keyed in ((True, records), (False, visits)):
                    current = self._current(is_record, [key for key, _ in keyed])
                    pairs = [(arrival, current.get(key)) for key, arrival in keyed]
                    self._append([(new, old) for new, old in pairs if not (old and _same(new, old))], counts)
            self.counts += counts
        self.db.execute("DROP TABLE revised")

    def _sift(self, is_record: bool, keyed: list[tuple[str, Keyed]], counts: Counter[str]) -> list[Keyed]:
        """The arrivals with new keys. Changed ones are held back, and unchanged ones counted."""
        current = self._current(is_record, [key for key, _ in keyed])
        new: dict[str, Keyed] = {}
        for key, arrival in keyed:
            if key not in current and key not in new:
                new[key] = arrival
            elif _same(arrival, current.get(key) or _as_current(new[key])):
                counts["unchanged"] += 1
                self._release(is_record, key)
            else:
                self._hold(is_record, key, arrival)
        return list(new.values())

    def _hold(self, is_record: bool, key: str, arrival: Keyed) -> None:
        self._has_revisions = True
        self.db.execute("REPLACE INTO revised VALUES (?, ?, ?)", [is_record, key, msgspec.msgpack.encode(arrival)])

    def _release(self, is_record: bool, key: str) -> None:
        if self._has_revisions:
            self.db.execute("DELETE FROM revised WHERE is_record = ? AND key = ?", [is_record, key])

    def _current(self, is_record: bool, keys: Sequence[str]) -> dict[str, Current]:
        wanted = "IN (SELECT value FROM json_each(?))"
        if is_record:
            sql = f"SELECT record_id, id, {_RECORD_COLUMNS} FROM records WHERE record_id {wanted} ORDER BY id"
            return {
                key: Current(row, RecordArrival(*rest)) for key, row, *rest in self.db.execute(sql, [to_json(keys)])
            }
        sql = f"""SELECT visits.visit_id, visits.id, packets.text, visits.record, {_VISIT_COLUMNS}
            FROM visits LEFT JOIN packets ON packets.id = visits.packet
            WHERE visits.visit_id {wanted} ORDER BY visits.id"""
        return {
            key: Current(row, VisitArrival(*rest), text, record)
            for key, row, text, record, *rest in self.db.execute(sql, [to_json(keys)])
        }

    def _append(self, arrivals: Sequence[tuple[Keyed, Current | None]], counts: Counter[str]) -> None:
        if not arrivals:
            return
        db, received = self.db, now()
        last_record, last_packet, last_visit = map(db.last_id, TABLES)
        records: list[Row] = []
        packets: list[Row] = []
        visits: list[Row] = []
        for arrival, old in arrivals:
            if isinstance(arrival, RecordArrival):
                records.append(record_row(arrival, received, old.id if old else None))
                continue
            visit, packet, record = arrival, None, None
            if isinstance(arrival, PacketArrival):
                visit, record = arrival.visit, old.record if old else None
                # Where only the visit or the notes changed, the record stays, and what reviewers did to it.
                if record is None or not self._holds(record, arrival.record):
                    records.append(record_row(arrival.record, received, record))
                    record = last_record + len(records)
                packets.append(packet_row(arrival, record))
                packet = last_packet + len(packets)
            assert isinstance(visit, VisitArrival)
            visits.append(visit_row(visit, received, (old.id if old else None, packet, record)))
        for table, rows in zip(TABLES, (records, packets, visits), strict=True):
            db.append(table, rows)
            counts[table] += len(rows)
        for arrival, old in arrivals:
            if old:
                _count_version(_as_current(arrival).arrival, old.arrival, counts)

        self._carry_corrections(last_record)
        self._refresh(last_visit, last_record)

    def _refresh(self, last_visit: int, last_record: int) -> None:
        """The findings that the rows after these bear on, or that the rows which they replace bore on."""
        refresh(
            self.db,
            """SELECT id FROM visits WHERE id > :visit
            UNION ALL SELECT replaces FROM visits WHERE id > :visit AND replaces
            UNION ALL SELECT id FROM visits WHERE patient_id IN (
                SELECT patient_id FROM records WHERE id > :record
                UNION ALL SELECT old.patient_id FROM records AS new CROSS JOIN records AS old ON old.id = new.replaces
                WHERE new.id > :record
            )""",
            {"visit": last_visit, "record": last_record},
        )

    def _carry_corrections(self, last_record: int) -> None:
        """A correction is about the text, so it holds for a new version that differs only in what came beside it."""
        # A reason may speak of the patient, so it does not follow a record to another.
        changed = {
            "record": "new.id",
            "reason": "iif(new.patient_id IS old.patient_id, o.reason, 'made before it moved')",
        }
        columns = ", ".join(changed.get(name, f"o.{name}") for name in self.db.layout("overrides").columns)
        carried = self.db.execute(
            f"""SELECT {columns} FROM records AS new
            CROSS JOIN overrides AS o ON o.record = new.replaces AND o.kind = 'reviewer'
            CROSS JOIN records AS old ON old.id = new.replaces AND old.text = new.text
            WHERE new.replaces IS NOT NULL AND new.id > ? ORDER BY o.id""",
            [last_record],
        )
        self.db.append("overrides", carried.fetchall())

    def _holds(self, record: int, arrival: RecordArrival) -> bool:
        stored = self.db.execute(f"SELECT {_RECORD_COLUMNS} FROM records WHERE id = ?", [record]).fetchone()
        return _same(arrival, Current(record, RecordArrival(*stored)))

    def _set_aside(self, asides: list[SetAside], counts: Counter[str]) -> None:
        rows: dict[Row, Row] = {}
        for aside in asides:
            counts["set aside"] += 1
            identity = aside.key, aside.kind, aside.cause
            if not self.db.value("SELECT 1 FROM set_aside WHERE key = ? AND kind = ? AND cause = ?", identity):
                rows[identity] = (now(), *astuple(aside))
        self.db.append("set_aside", list(rows.values()))

    def _retire(self, is_record: bool, keys: list[str]) -> None:
        """What was stored and now comes as none of our business gets a last version that says so."""
        for key, old in self._current(is_record, keys).items():
            retired = replace(old.arrival, void=1) if is_record else replace(old.arrival, state="cancelled")
            if retired == old.arrival:
                self._release(is_record, key)
            else:
                self._hold(is_record, key, retired)


def _sorted(arrivals: Iterable[Arrival]) -> tuple[list[tuple[str, Keyed]], list[tuple[str, Keyed]], list[SetAside]]:
    """Visits (packets among them) and records, each with its key, and what was set aside."""
    visits: list[tuple[str, Keyed]] = []
    records: list[tuple[str, Keyed]] = []
    asides: list[SetAside] = []
    for arrival in arrivals:
        if isinstance(arrival, PacketArrival):
            visits.append((arrival.visit.visit_id, arrival))
        elif isinstance(arrival, VisitArrival):
            visits.append((arrival.visit_id, arrival))
        elif isinstance(arrival, RecordArrival):
            records.append((arrival.record_id or "", arrival))
        elif isinstance(arrival, SetAside):
            asides.append(arrival)
    return visits, records, asides


def _key(arrival: Arrival) -> tuple[str, str | None]:
    if isinstance(arrival, PacketArrival | VisitArrival):
        return "visit", (arrival.visit if isinstance(arrival, PacketArrival) else arrival).visit_id
    if isinstance(arrival, RecordArrival):
        return "record", arrival.record_id
    return (arrival.kind, arrival.key) if isinstance(arrival, SetAside) else ("refusal", None)


def _keyed(arrival: Arrival) -> Arrival:
    """A withdrawal or refusal gets a key of its own, so that no other row, older or newer, can replace it."""
    if isinstance(arrival, RecordArrival):
        key = arrival.record_id or content_key(arrival.patient_id, arrival.visit_id, arrival.service_line, arrival.text)
        ends = arrival.withdrawn_at or arrival.status in ("withdrawn", "refused")
        arrival.record_id = f"{key} ended by {arrival.patient_id}" if ends else key
    return arrival


def _without_collisions(arrivals: Iterable[Arrival]) -> tuple[list[Arrival], list[Refusal]]:
    """One id for two patients in one batch is no new version of either."""
    first: dict[tuple[str, str | None], VisitArrival | RecordArrival] = {}
    kept, refusals = [], []
    for arrival in arrivals:
        row = arrival.visit if isinstance(arrival, PacketArrival) else arrival
        if isinstance(row, VisitArrival | RecordArrival):
            kind, key = _key(row)
            earlier = first.setdefault((kind, key), row)
            if earlier is not row and _patient(earlier) != _patient(row):
                refusals.append(Refusal(row.place, f"{kind} {key} is another patient's, at {earlier.place}"))
                continue
        kept.append(arrival)
    return kept, refusals


def _count_version(new: VisitArrival | RecordArrival, old: VisitArrival | RecordArrival, counts: Counter[str]) -> None:
    counts["new versions"] += 1
    counts["moved"] += _patient(new) != _patient(old)
    if isinstance(new, VisitArrival) and isinstance(old, VisitArrival):
        counts["retired"] += old.state == "completed" != new.state


def _patient(row: VisitArrival | RecordArrival) -> str | None:
    return row.patient_id or (row.patient_name if isinstance(row, VisitArrival) else None)


def _as_current(arrival: Keyed) -> Current:
    return Current(0, arrival.visit, arrival.text) if isinstance(arrival, PacketArrival) else Current(0, arrival)


def _same(arrival: Keyed, current: Current) -> bool:
    """Equal but for where it was found."""
    new = _as_current(arrival)
    return (
        new.packet_text == current.packet_text and replace(new.arrival, place=current.arrival.place) == current.arrival
    )
