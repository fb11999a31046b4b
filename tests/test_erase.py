import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import stranger
from conftest import packet, record
from histories import ACT, add_anything, holding, with_history

from evals.freeze_formats import consent, store, visit
from ledger.errors import LedgerError
from ledger.evidence import erase
from ledger.evidence.selection import Selection
from ledger.evidence.subjects import Subject
from ledger.ingest.arrivals import RecordArrival, SetAside
from ledger.ingest.records import UNREAD_TEXT
from ledger.store.database import Ledger

history = pytest.fixture(with_history)
YES = ("--yes", *ACT)


def run(desk):
    desk("run", "--arm", "rules")
    desk("verify")
    return {visit_id: row["verdict"] for visit_id, row in desk.findings().items()}


def held(desk, table, column):
    return sorted({value for (value,) in desk.sql(f"SELECT {column} FROM {table} WHERE salt IS NOT NULL")})


def test_a_byte_search_finds_nothing_of_the_patient(ledger):
    def theirs(signed):
        text = record(signed=signed) + "\n  Remark: zebrawood" + " filler" * 5000 + " quillfeather"
        facts = {"Patient": "Ysolde Quarrington", "Patient_id": "PX-7731", "Date_of_birth": "1961-03-17"}
        return packet("VX-5519", text, notes="marzipan allergy", Visit_date="2031-07-19", **facts)

    others = [packet(f"V-{number}", Patient=f"Other {number}") for number in range(150)]
    with closing(sqlite3.connect(ledger.db)) as server:  # while it is open, the WAL is kept
        server.execute("SELECT 1 FROM seals").fetchall()
        ledger.ingest(*others[:70], theirs("2026-04-17"), *others[70:])
        run(ledger)
        ledger.ingest(theirs("2026-04-18"))
        store(
            ledger.db,
            SetAside("visit", "cancelled", "VX-5520", "PX-7731", "gout flare", "visits.csv:2"),
            SetAside("file", "not read", "inbox/PX-7731_scan.tif", None, None, "inbox/PX-7731_scan.tif"),
        )
        run(ledger)
        ledger("override", "VX-5519", "--signed", "2026-04-19", "--confirm", "--reason", "rang her nephew")
        ledger("close", "VX-5519", "--ticket", "TK-4471", "--reason", "moved to Tromsø")
        ledger("export", "latest", "PX-7731.db", "--visits", "V-1")
        secrets = "Ysolde quarrington PX-7731 VX-5519 VX-5520 1961-03-17 zebrawood quillfeather marzipan 2031-07-19"
        secrets = [*secrets.split(), "2026-04-17", "2026-04-18", "2026-04-19", "nephew", "TK-4471", "Tromsø", "gout"]
        assert all(holding(ledger.folder, secret) for secret in secrets)
        before = ledger.findings()
        ledger("erase", "--patient", "PX-7731", "--yes", "--reason", "Mrs Quarrington (px-7731) asked")
        assert {secret: files for secret in secrets if (files := holding(ledger.folder, secret))} == {}
    assert ledger.sql("SELECT kind, visits, records, reason FROM erasures") == [
        ("patient", 1, 2, "Mrs [erased] ([erased]) asked")
    ]
    del before["VX-5519"]
    assert ledger.findings() == before
    assert "rows were erased" in ledger("verify").stdout
    stranger.verify(ledger.db)
    assert ledger.sql("SELECT count(*) FROM records_fts WHERE records_fts MATCH 'Calloway'") == [(150,)]
    assert len(run(ledger)) == 150


def test_every_table_that_can_concern_a_patient_is_covered(history):
    with Ledger.open(history.db, "write") as db:
        graph, rows = Selection(db), {}
        core = {"visits", "records", "packets", "readings", "verdicts", "citation_spans", "retractions"}
        for table in (table for table in graph.tables if table in graph.personal - core):
            parents = {key.column: rows[key.parent] for key in graph.keys if key.table == table and key.parent in rows}
            rows[table] = add_anything(db, table, "marzipan", **parents)
    assert holding(history.folder, "marzipan")
    history("erase", "--visit", "VC-001", *YES)
    assert holding(history.folder, "marzipan") == holding(history.folder, "VC-001") == []
    history("verify")


def test_records_stay_while_another_visit_needs_them(history):
    history("override", "V-1", "--confirm", *ACT)
    other = history.findings()["V-6"]
    assert "1 record of the same patients stays" in history("erase", "--visit", "V-1", *YES).stdout
    assert history.findings()["V-6"] == other and "V-1" not in run(history)
    history("erase", "--visit", "V-6", *YES)
    assert holding(history.folder, "ES-P-1") == []
    history("verify")


def test_a_confirmation_stays_with_its_record_when_the_reading_was_one_visits(history):
    history("arm-of-record", "model", *ACT)
    history("override", "V-1", "--confirm", *ACT)
    history("erase", "--visit", "V-1", *YES)
    assert "V-6" in run(history)


def test_a_withdrawal_stays_as_long_as_the_consent_that_it_ends(ledger):
    withdrawal = consent("P-1", service_line="cardiology", withdrawn_at="2026-05-01", record_id="W")
    store(ledger.db, consent("P-1"), withdrawal, visit("V-1", "P-1", service_line="cardiology"), visit("V-2", "P-1"))
    ledger("erase", "--visit", "V-1", *YES)
    store(ledger.db, visit("V-3", "P-1", service_line="cardiology"))
    assert run(ledger) == {"V-2": "COVERED", "V-3": "UNVERIFIABLE"}


def test_a_withdrawal_stays_with_a_packets_consent_too(ledger):
    ledger.ingest(packet("V-1", Patient_id="P-1"), packet("V-2", record("TC v3.1"), Patient_id="P-1"))
    store(ledger.db, consent("P-1", withdrawn_at="2026-05-01"))
    ledger("erase", "--visit", "V-2", *YES)
    assert ledger.sql("SELECT id FROM records WHERE salt IS NULL") == [(2,)]
    store(ledger.db, visit("V-3", "P-1"))
    assert run(ledger)["V-3"] == "UNVERIFIABLE"


def test_a_visit_corrected_to_another_patient_loses_only_the_wrong_version(ledger):
    store(ledger.db, visit("V-1", "WRONG-1"), consent("WRONG-1"), consent("P-1"))
    run(ledger)
    store(ledger.db, visit("V-1", "P-1"))
    ledger("erase", "--patient", "WRONG-1", *YES)
    assert holding(ledger.folder, "WRONG-1") == []
    store(ledger.db, visit("V-1", "P-1", "2026-05-20T10:00"))
    assert run(ledger) == {"V-1": "COVERED"} and ledger.findings()["V-1"]["visit_day"] == "2026-05-20"


def test_a_name_is_not_an_id(ledger):
    ledger.ingest(packet("V-1", Patient_id="P-1"), packet("V-2"), packet("V-3", Patient="FENWICK, Ida"))
    refusal = ledger("erase", "--patient", "ida fenwick", *YES, exit_code=1).stderr
    assert "two people can share one" in refusal and "V-1, V-2, V-3" in refusal
    said = ledger("erase", "--patient", "P-1", *YES).stdout
    assert "with --visit:\n  V-2\n  V-3\n" in said
    assert held(ledger, "visits", "visit_id") == ["V-2", "V-3"]


def test_retention_takes_old_visits_and_the_records_that_nothing_needs(ledger):
    old = "2026-05-12T10:00"
    store(
        ledger.db,
        *(visit(f"V-{patient}", patient, old) for patient in ("GONE", "STILL-SEEN", "SIGNED-AGAIN")),
        *(consent(patient) for patient in ("GONE", "STILL-SEEN", "SIGNED-AGAIN", "UNREAD")),
        consent("SIGNED-AGAIN", signed="2026-06-20"),
        visit("V-NEW", "STILL-SEEN", "2026-06-01T00:00"),
    )
    ledger.ingest(packet("V-PACKET"))
    run(ledger)
    ledger("erase", "--before", "2026-06-01", *YES)
    assert run(ledger) == {"V-NEW": "COVERED"}
    assert held(ledger, "records", "patient_id") == ["SIGNED-AGAIN", "STILL-SEEN", "UNREAD"]
    assert "is left to erase" in ledger("erase", "--older-than", "100y", *YES).stderr
    store(ledger.db, consent("GONE"), visit("V-GONE", "GONE", old))
    assert holding(ledger.folder, "ES-GONE") == []
    store(ledger.db, consent("GONE"), visit("V-BACK", "GONE", "2026-07-01T10:00"))
    assert run(ledger) == {"V-NEW": "COVERED", "V-BACK": "COVERED"}


def test_tonights_ingest_does_not_bring_it_back(ledger):
    feed = [
        visit("V-1", "PX-1", "2020-05-12T10:00"),
        consent("PX-1"),
        SetAside("visit", "cancelled", "V-9", "PX-1", None, "visits.csv:3"),
    ]
    store(ledger.db, *feed)
    ledger.ingest(packet("VX-2"))
    ledger("erase", "--patient", "PX-1", *YES)
    ledger("erase", "--visit", "VX-2", *YES)
    seals = ledger.sql("SELECT count(*) FROM seals")
    store(ledger.db, *feed, visit("V-3", "PX-1", "2020-06-01T10:00"), consent("PX-1", "v3.1"))
    ledger.ingest(packet("VX-2", notes="changed"))
    assert ledger.sql("SELECT count(*) FROM seals") == seals
    assert "erased already" in ledger("erase", "--patient", "PX-1", *YES).stderr


def test_a_patient_who_comes_back_is_checked_on_a_new_consent_alone(ledger):
    store(ledger.db, visit("V-1", "P-1"), consent("P-1"))
    ledger("erase", "--patient", "P-1", *YES)
    store(ledger.db, consent("P-1"), visit("V-2", "P-1", "2099-05-12T10:00"))
    assert run(ledger) == {"V-2": "UNVERIFIABLE"}
    store(ledger.db, consent("P-1", "v3.1", "2099-05-01"))
    assert run(ledger) == {"V-2": "COVERED"}


def test_a_new_unreadable_document_is_not_taken_for_an_erased_one(ledger):
    old, new = (RecordArrival(record_id=key, patient_id="P-1", text=UNREAD_TEXT) for key in ("unread:1", "unread:2"))
    store(ledger.db, old)
    ledger("erase", "--patient", "P-1", *YES)
    store(ledger.db, old, new, visit("V-2", "P-1", "2099-05-12T10:00"))
    assert held(ledger, "records", "record_id") == ["unread:2"]


def test_nothing_goes_without_a_yes(history):
    seals = history.sql("SELECT count(*) FROM seals")
    preview = history("erase", "--patient", "P-1", "--dry-run", *YES).stdout
    assert "2 visits and 1 record," in preview and "V-6  P-1  2026-06-02" in preview
    for answer in ("", "n\n", "\n"):
        assert "Nothing was erased" in history("erase", "--patient", "P-1", *ACT, input=answer, exit_code=1).stderr
    assert "no patient with the id 'P-404'" in history("erase", "--patient", "P-404", *YES, exit_code=1).stderr
    history("erase", "--visit", "V-1", "--visit", "V-404", *YES, exit_code=1)
    for wrong in ((), ("--patient", "P-1", "--visit", "V-1"), ("--older-than", "7")):
        history("erase", *wrong, *YES, exit_code=2)
    history("erase", "--patient", "P-1", "--yes", exit_code=2)
    assert history.sql("SELECT count(*) FROM seals") == seals
    assert "Erased, as erasure 2" in history("erase", "--patient", "P-1", *ACT, input="y\n").stdout


def test_nothing_goes_that_the_preview_did_not_show(history):
    subject = Subject("patient", ("P-1",))
    with Ledger.open(history.db, "write") as db:
        shown = erase.plan(db, subject)
        store(history.db, visit("V-8", "P-1"))
        with pytest.raises(LedgerError, match="changed since the preview"):
            erase.erase(db, subject, shown, None, "asked")


def test_it_lists_what_remains(history):
    history("export", "3", "theirs.db", "--visits", "V-1")
    history("export", "3", "others.db", "--visits", "V-2")
    history("close", "VC-002", "--reason", "sister of P-1")
    Path("consent.db-access.log").write_text("/visit/V-1\n")
    Path(".theirs.db.killed00.partial").write_text("P-1")
    said = history("erase", "--patient", "P-1", *YES).stdout
    for line in ("theirs.db: HOLDS SOME OF IT", "others.db: holds none", "consent.db-access.log", "closures row 2\n"):
        assert line in said
    assert "visits.csv\n" in said and "Backups" in said
    assert not Path(".theirs.db.killed00.partial").exists()


def test_an_erasure_held_up_by_a_reader_says_so_and_is_finished_later(history, monkeypatch):
    monkeypatch.setattr(erase, "READER_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(history.db, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT 1 FROM visits").fetchall()
        assert "another program is reading" in history("erase", "--patient", "P-1", *YES, exit_code=1).stderr
        assert holding(history.folder, "ES-P-1")
        assert "An erasure was interrupted" in history("verify").stdout
        reader.execute("COMMIT")
        assert "Finished the erasure" in history("erase", "--patient", "P-1", *YES).stderr
        assert holding(history.folder, "ES-P-1") == []
    assert "interrupted" not in history("verify").stdout


def test_old_runs_keep_their_totals(history):
    runs = history.listing("runs")
    history("erase", "--before", "2099-01-01", *YES)
    assert history.listing("runs") == runs and history.findings() == {}
    history("verify", "--all-runs")
    history("export", "3", "audit.db")
    ((counts,),) = history.sql("SELECT reconciliation FROM exports ORDER BY id DESC LIMIT 1")
    assert json.loads(counts)["erased"] == 10


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_events_verifies_and_spares_the_others(ledger, seed):
    rng = random.Random(seed)
    patients = [f"PAT-{letter}" for letter in "ABCD"]
    for _ in range(3):
        visits = [visit(f"V-{rng.randrange(12)}", rng.choice(patients)) for _ in range(5)]
        records = [consent(rng.choice(patients), rng.choice(["v2.0", "v3.0"])) for _ in range(2)]
        store(ledger.db, *visits, *records)
        run(ledger)
        before = ledger.findings()
        gone = rng.choice(list(before.values()))
        key = rng.choice(["patient_id", "visit_id"])
        ledger("erase", f"--{key[:-3]}", gone[key], *YES)
        assert ledger.findings() == {name: row for name, row in before.items() if row[key] != gone[key]}
        assert key == "visit_id" or holding(ledger.folder, gone[key]) == []
    ledger("export", "2", "audit.db")
