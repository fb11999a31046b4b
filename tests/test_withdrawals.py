"""However a withdrawal or a correction is filed, no visit is cleared past it."""

import csv

import pytest
from conftest import VANTERA, packet, record

FORM = {"patient_id": "P", "text": record()}
GONE = {"patient_id": "P", "status": "withdrawn", "withdrawn_at": "2026-05-01", "text": "Patient withdrew consent"}
VISIT = {"visit_id": "V", "patient_id": "P", "start": "2026-05-12 10:00", "age_class": "adult", "interpreted": "no"}
WHY = ("--reason", "checked")


def ingest(ledger, *rows, options=(), exit_code=0):
    path = ledger.folder / "table.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list({name: None for row in rows for name in row}))
        writer.writeheader()
        writer.writerows(rows)
    return ledger("ingest", path, *options, exit_code=exit_code).stderr


def judged(ledger, visit_id="V"):
    ledger("run", "--arm", "rules")
    ledger("verify")
    return ledger.findings()[visit_id]


@pytest.mark.parametrize(
    ("facts", "records"),
    [
        ({"service_line": "mental health"}, [FORM, GONE | {"service_line": "Mental-Health"}]),
        ({"service_line": "PÉDIATRIE"}, [FORM, GONE | {"service_line": "pédiatrie"}]),
        ({"service_line": "unknown"}, [FORM, GONE | {"service_line": "skin"}]),
        ({}, [FORM, GONE | {"visit_id": "an earlier one"}]),
        ({}, [FORM, GONE | {"form": "Virtual care consent"}]),
        ({}, [FORM | {"status": "withdrawn"}, FORM | {"status": "active"}]),
        ({}, [GONE | {"record_id": "R"}, FORM | {"record_id": "R"}]),
        ({}, [FORM, GONE | {"record_id": "R"}, FORM | {"record_id": "R", "patient_id": "Q"}]),
        ({}, [FORM, GONE | {"record_id": "R"}, FORM | {"record_id": "R", "form": "HIPAA"}]),
        ({}, [FORM | {"Date consent withdrawn": "2026-05-01"}]),
        ({}, [FORM | {"Expiry date": "2026-05-01"}]),
        ({}, [FORM | {"status": "refused", "withdrawn_at": "2026-06-01"}]),
        ({}, [FORM | {"text": record(signed="2026-04-10")}, FORM | {"withdrawn_at": "1970-01-01"}]),
        ({}, [FORM | {"status": "inactive"}, GONE | {"withdrawn_at": "2026-06-01", "text": "Date: 2026-06-01"}]),
    ],
)
def test_an_ended_consent_sends_the_visit_to_review_in_any_order(ledger, facts, records):
    for patient, ordered in (("P1", records), ("P2", records[::-1])):
        ingest(ledger, VISIT | facts | {"visit_id": patient, "patient_id": patient})
        own = [row | {"patient_id": patient + row["patient_id"].strip("P")} for row in ordered]
        own = [row | {"record_id": patient} if "record_id" in row else row for row in own]
        ingest(ledger, *own)
        assert "Stored 0 visits and 0 records" in ingest(ledger, *own)
        assert judged(ledger, patient)["outcome"] == "review"


@pytest.mark.parametrize(
    "records",
    [
        [FORM, GONE | {"service_line": "heart"}],
        [FORM, GONE | {"form": "Research consent"}],
        [FORM, GONE | {"visit_id": "a later one", "withdrawn_at": "2026-06-01"}],
        [FORM, FORM | {"text": record("TC v2.0", "2025-04-30"), "valid_until": "2026-04-30"}],
        [FORM | {"valid_until": "9999-12-31 23:59:59"}],
    ],
)
def test_an_end_that_does_not_bear_on_the_visit_leaves_it_clear(ledger, records):
    ingest(ledger, VISIT | {"service_line": "skin"})
    ingest(ledger, *records)
    assert judged(ledger)["outcome"] == "clear"


def test_an_older_export_does_not_undo_a_withdrawal_but_a_person_can(ledger):
    ingest(ledger, VISIT)
    for extra in ({}, {"withdrawn_at": "2026-05-01"}, {}):
        ingest(ledger, FORM | {"record_id": "R"} | extra)
    assert judged(ledger)["verdict"] == "UNVERIFIABLE"
    ledger("retract", "--record", "R ended by P", *WHY)
    assert ledger.findings()["V"]["outcome"] == "clear"


def test_a_packet_is_not_cleared_past_its_patients_withdrawal(ledger):
    ledger.ingest(packet("V", Patient_id="P"))
    ingest(ledger, GONE)
    finding = judged(ledger)
    assert (finding["verdict"], finding["reasons"]) == ("COVERED", ["conflicting-records"])


def test_a_new_withdrawal_in_the_words_of_an_erased_one_counts(ledger):
    ingest(ledger, GONE)
    ledger("erase", "--patient", "P", "--yes", *WHY)
    ingest(ledger, VISIT | {"start": "2099-03-01"})
    ingest(ledger, FORM | {"text": record("TC v3.1", "2099-01-10")}, GONE | {"withdrawn_at": "2099-02-01"})
    assert "refusal-or-withdrawal" in judged(ledger)["reasons"]


def test_input_that_could_hide_a_finding_is_refused_or_told(ledger):
    assert "may end a consent" in ingest(ledger, FORM | {"Opt-out date": "2026-05-01"}, exit_code=1)
    ingest(ledger, FORM | {"Opt-out date": "2026-05-01"}, options=["--map", "note=Opt-out date"])
    assert "not from 1900 to 2199" in ingest(ledger, VISIT | {"start": "9999-12-31T23:59-11:00"}, exit_code=1)
    assert "table.csv:3: visit V is another patient's" in ingest(
        ledger, VISIT, VISIT | {"patient_id": "Q"}, exit_code=1
    )
    ingest(ledger, VISIT, options=["--only", "interpreted=yes"])
    assert judged(ledger)["outcome"] == "clear"
    assert "1 completed visit came again" in ingest(ledger, VISIT | {"status": "scheduled"})
    assert "still booked after its day" in ledger("skipped").stdout


def load_changed(ledger, old, new):
    (ledger.folder / "new.yml").write_text(VANTERA.read_text().replace(old, new))
    ledger("register", "load", "new.yml")
    ledger("recheck")


def test_an_archive_does_not_clear_a_visit_past_a_later_correction(ledger):
    ledger.ingest(packet("V"), packet("W"))
    judged(ledger)
    load_changed(ledger, "valid_months: 12", "valid_months: 9")
    ledger("override", "V", "--edition", "v2.1", *WHY)
    assert "not the run behind the current findings" in ledger("export", 1, "old.db", "--report").stderr
    assert [row["outcome"] for row in ledger.findings("--db", "old.db").values()] == ["review", "clear"]
    assert "an archive holds one past run" in ledger("forecast", "--db", "old.db", exit_code=1).stderr


def test_a_correction_lapses_when_its_item_means_something_else(ledger):
    ledger.ingest(packet("V"))
    judged(ledger)
    ledger("override", "V", "--item", "RC-8=present", "--confirm", *WHY)
    load_changed(ledger, "[data sharing, third party]", "[recording]")
    assert judged(ledger)["first_missing"] == "RC-8"


def test_a_reviewers_words_do_not_follow_a_record_to_another_patient(ledger):
    ingest(ledger, VISIT)
    ingest(ledger, FORM | {"record_id": "R"})
    judged(ledger)
    ledger("override", "V", "--item", "RC-8=missing", "--reason", "about Alma")
    assert "names another patient" in ingest(ledger, FORM | {"record_id": "R", "patient_id": "Q"})
    assert ledger.sql("SELECT reason FROM overrides") == [("about Alma",), ("made before it moved",)]
