"""Versions: whatever came last for a key is current, however the input was split, and a repeat adds nothing."""

import tempfile
from pathlib import Path

from conftest import packet, record
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from ledger.evidence.verify import verify
from ledger.ingest.arrivals import NOT_HELD, RecordArrival, Refusal, SetAside, VisitArrival
from ledger.ingest.packet import parse_packet
from ledger.pool import batched
from ledger.store.database import Ledger
from ledger.store.intake import Intake
from ledger.store.parcels import TABLES, Parcel, parcel

ARRIVALS = st.tuples(st.sampled_from(["visit", "record"]), st.sampled_from("AB"), st.sampled_from(["1", "2", None]))


def arrival(kind, key, value):
    if value is None:
        return SetAside(kind, NOT_HELD if kind == "visit" else "another form", key, "P", None, "here")
    if kind == "visit":
        return VisitArrival(visit_id=key, patient_id="P", start="2026-05-12", clinician=value)
    return RecordArrival(record_id=key, patient_id="P", text=value)


def ingest(db, rows, size):
    intake = Intake(db)
    for batch in batched(rows, size):
        intake.store([arrival(*row) for row in batch])
    intake.finish()


@settings(max_examples=40)
@given(st.lists(ARRIVALS, max_size=6), st.lists(ARRIVALS, max_size=6), st.integers(1, 6))
def test_the_last_arrival_wins_and_a_repeat_adds_nothing(first, second, size):
    with tempfile.TemporaryDirectory() as folder, Ledger.open(Path(folder) / "consent.db", "create") as db:
        ingest(db, first, size)
        ingest(db, second, size)
        live = db.execute(
            """SELECT 'visit', visit_id, clinician FROM live_visits WHERE state = 'completed'
            UNION ALL SELECT 'record', record_id, text FROM live_records"""
        )
        last = {(kind, key): value for kind, key, value in first + second}
        assert sorted(live) == sorted((*key, value) for key, value in last.items() if value)
        seals = db.last_id("seals")
        ingest(db, second, size)
        assert db.last_id("seals") == seals


def mixed(kind, key, patient, edition):
    if kind == "packet":
        return parse_packet(packet(key, record(edition), Patient_id=patient))
    return Refusal("here", "unreadable") if kind == "refusal" else arrival(kind, key, edition)


def stored_by(batches, drafted):
    with tempfile.TemporaryDirectory() as folder, Ledger.open(Path(folder) / "consent.db", "create") as db:
        intake, refusals = Intake(db), []
        for batch in batches:
            arrivals = [mixed(*row) for row in batch]
            sent = parcel({table: db.layout(table) for table in TABLES}, arrivals) if drafted else Parcel(arrivals)
            refusals += intake.take(msgpack.decode(msgpack.encode(sent), type=Parcel))
        intake.finish()
        assert not drafted or verify(db.path).faults == []
        rows = [
            row | {"salt": None, "received_at": None}
            for table in (*TABLES, "findings", "finding_counts")
            for row in db.rows(f"SELECT * FROM {table}")
        ]
        return rows, refusals, +intake.counts


MIXED = st.tuples(
    st.sampled_from(["packet"] * 6 + ["refusal", "visit", "record"]),
    st.sampled_from("ABCDEFGH"),
    st.sampled_from(["P", "Q", None]),
    st.sampled_from(["TC v3.0", "TC v2.1"]),
)


@settings(max_examples=30)
@given(st.lists(st.lists(MIXED, min_size=1, max_size=3), min_size=1, max_size=4))
def test_packets_that_a_worker_drafted_are_stored_like_any_others(batches):
    assert stored_by(batches, drafted=True) == stored_by(batches, drafted=False)
