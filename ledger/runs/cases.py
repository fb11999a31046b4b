"""Loading all that a batch of verdicts rests on, by the row ids that a verdict names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from ..judge.pairing import Evidence, RecordStatus
from ..judge.reading import Reading, reviewed
from ..judge.visit import Visit
from ..store.database import Ledger, to_json

_FACTS = ("service_line", "modality", "age_class", "interpreted", "clinician", "coordinator", "patient_id", "visit_id")

# A record, and the latest correction and confirmation of it.
RecordState = tuple[int, int | None, int | None]

decode_basis = msgspec.json.Decoder(list[RecordState]).decode
decode_reading = msgspec.json.Decoder(Reading).decode
decode_ids = msgspec.json.Decoder(list[int]).decode


class Case(msgspec.Struct, array_like=True, gc=False):
    """As in `verdicts`: a visit row, its records' states, and the reading of each."""

    visit: int
    basis: str
    readings: str


class StoredRecord(msgspec.Struct, gc=False):
    status: RecordStatus | None
    withdrawn_at: str | None
    valid_from: str | None
    valid_until: str | None
    service_line: str | None
    visit_id: str | None
    text_offset: int
    text: str


class Dossier(msgspec.Struct):
    """Plain rows, so that it travels cheaply to another process."""

    cases: list[Case]
    visits: dict[int, tuple[Any, ...]]
    records: dict[int, tuple[Any, ...]]
    readings: dict[int, tuple[Any, ...]]
    corrections: dict[int, list[tuple[Any, ...]]]
    confirmations: dict[int, tuple[Any, ...]]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (msgspec.msgpack.encode(self),)  # several times faster than a pickle

    def visit(self, row: int) -> Visit:
        return visit_of(self.visits[row])

    def logged_edition(self, row: int) -> str | None:
        logged: str | None = self.visits[row][0]
        return logged

    def record(self, row: int) -> StoredRecord:
        return StoredRecord(*self.records[row])

    def read_under(self, reading: int) -> int:
        """The version of the register that the arm had."""
        return int(self.readings[reading][1])

    def evidence(self, state: RecordState, reading: Reading, visit: Visit) -> Evidence:
        """The reading as reviewers had left it in that state."""
        record, last_correction, confirmation = state
        if last_correction or confirmation:
            values: dict[str, str | None] = {}
            for row, field, undo, new in self.corrections.get(record, ()):
                if row <= (last_correction or 0):
                    values.pop(field, None)
                    values |= {} if undo else {field: new}
            confirmed = msgspec.json.decode(self.confirmations[confirmation][0]) if confirmation else None
            reading = reviewed(reading, values, confirmed)
        status, withdrawn_at, valid_from, valid_until, service_line, visit_id, _, _ = self.records[record]
        elsewhere = record != visit.record if visit.record else visit_id not in (None, visit.facts.get("visit_id"))
        return Evidence(reading, status, withdrawn_at, valid_from, valid_until, service_line, elsewhere)

    def all_evidence(self, case: Case, visit: Visit) -> list[Evidence]:
        return [
            self.evidence(state, decode_reading(self.readings[reading][0]), visit)
            for state, reading in zip(decode_basis(case.basis), decode_ids(case.readings), strict=True)
        ]


def _unpacked(packed: bytes) -> Dossier:
    return msgspec.msgpack.decode(packed, type=Dossier)


def load_dossier(db: Ledger, cases: Sequence[tuple[int, str, str]]) -> Dossier:
    states = {state for _, basis, _ in cases for state in decode_basis(basis)}
    corrections = defaultdict(list)
    for record, *correction in db.execute(
        """SELECT record, id, field, undo, new FROM overrides
        WHERE kind = 'reviewer' AND record IN (SELECT value FROM json_each(?)) ORDER BY id""",
        [to_json([record for record, corrected, _ in states if corrected])],
    ):
        corrections[record].append(tuple(correction))
    return Dossier(
        [Case(*case) for case in cases],
        load_visits(db, [visit for visit, _, _ in cases]),
        _by_id(db, "records", ", ".join(StoredRecord.__struct_fields__), {record for record, _, _ in states}),
        _by_id(
            db,
            "readings",
            "reading, (SELECT register FROM runs WHERE runs.id = run)",
            {reading for _, _, readings in cases for reading in decode_ids(readings)},
        ),
        dict(corrections),
        _by_id(db, "confirmations", "confirmed_values", {confirmed for _, _, confirmed in states if confirmed}),
    )


def load_visits(db: Ledger, rows: Iterable[int]) -> dict[int, tuple[Any, ...]]:
    return _by_id(
        db, "visits", f"logged_edition, start, birth_date, timezone, record, extra, {', '.join(_FACTS)}", rows
    )


def visit_of(row: tuple[Any, ...]) -> Visit:
    """From a row of `load_visits`. Intake's edition is never evidence, so it is no fact."""
    _, start, birth_date, timezone, record, extra = row[:6]
    facts = dict(zip(_FACTS, row[6:]))  # noqa: B905 (`strict` would cost as much as all the rest)
    if extra:
        facts |= msgspec.json.decode(extra)
    return Visit(start, facts, birth_date, timezone, record)


def _by_id(db: Ledger, table: str, columns: str, rows: Iterable[int]) -> dict[int, tuple[Any, ...]]:
    sql = f"SELECT id, {columns} FROM {table} WHERE id IN (SELECT value FROM json_each(?))"
    return {row[0]: row[1:] for row in db.execute(sql, [to_json(list(rows))])}
