"""A patient's records over time, from tables to findings."""

from itertools import permutations

import pytest
from clinic import CLEAR, consent, judged, skipped, table, visit
from conftest import VANTERA, Desk, record


def visits_on(*days, **changes):
    return [visit(visit_id=day, start=f"{day} 10:00", **changes) for day in days]


@pytest.mark.parametrize("arm", ["rules", "local"])
def test_each_visit_is_judged_on_the_consent_signed_before_it(ledger, arm):
    records = table("records.csv", consent("TC v3.0", "2026-04-20"), consent("TC v2.1", "2025-11-03"))
    ledger("ingest", table("visits.csv", *visits_on("2025-10-20", "2026-04-10", "2026-05-01")), records)
    assert {day: verdict for day, (verdict, _) in judged(ledger, arm).items()} == {
        "2025-10-20": "SIGNED-AFTER-VISIT",
        "2026-04-10": "SUPERSEDED",
        "2026-05-01": "COVERED",
    }


WITHDRAWALS = {
    "on the record": consent(signed="2026-04-05", status="withdrawn", withdrawn_at="2026-05-10"),
    "in a row of its own": {"patient_id": "007", "status": "Revoked", "withdrawn_at": "10/05/2026"},
}


@pytest.mark.parametrize("withdrawal", WITHDRAWALS)
def test_signed_withdrawn_and_signed_again_in_every_order(bare, withdrawal):
    files = [
        table("first.csv", consent(signed="2026-04-05")),
        table("withdrawal.csv", WITHDRAWALS[withdrawal]),
        table("again.csv", consent(signed="2026-06-15")),
    ]
    visits = table("visits.csv", *visits_on("2026-04-02", "2026-04-20", "2026-05-20", "2026-07-01"))
    for number, order in enumerate(permutations(files)):
        desk = Desk(bare.folder)
        desk.db = bare.folder / f"{number}.db"
        desk("register", "load", VANTERA)
        for file in (*order[: number % 4], visits, *order[number % 4 :]):
            desk("ingest", file)
        assert judged(desk) == {
            "2026-04-02": ("SIGNED-AFTER-VISIT", "finding"),
            "2026-04-20": ("COVERED", "clear"),
            "2026-05-20": ("UNVERIFIABLE", "review"),
            "2026-07-01": ("COVERED", "clear"),
        }, order
        assert "refusal-or-withdrawal" in desk.findings()["2026-05-20"]["reasons"]


def test_two_withdrawals_in_the_same_words_are_both_kept(ledger):
    rows = [{"patient_id": "007", "text": "By phone.", "withdrawn_at": day} for day in ("2026-05-01", "2026-04-06")]
    ledger("ingest", table("visits.csv", visit()), table("records.csv", consent(), *rows))
    assert judged(ledger) == {"V-1": ("UNVERIFIABLE", "review")}


def test_two_patients_with_one_name_never_mix(ledger):
    visits = [visit(visit_id=each, patient_id=each, patient_name="Ida Fenwick") for each in ("007", "7")]
    named = consent(text="Patient: Ida Fenwick\n" + record())
    ledger("ingest", table("visits.csv", *visits), table("records.csv", named))
    assert judged(ledger) == {"007": ("COVERED", "clear"), "7": ("UNVERIFIABLE", "finding")}
    assert skipped(ledger) == [("pairs with no record", "7")]


@pytest.mark.parametrize(
    ("of_visit", "of_record", "pairs"),
    [
        ("Pédiatrie", "PÉDIATRIE", True),
        ("speech therapy", "Speech_Therapy", True),
        ("dermatology review", "dermatology", True),
        ("dermatology", "psychiatry", False),
    ],
)
def test_what_pairs_with_nothing_is_what_the_station_leaves_unpaired(ledger, of_visit, of_record, pairs):
    visits = table("visits.csv", visit(service_line=of_visit))
    said = ledger("ingest", visits, table("records.csv", consent(service_line=of_record))).stderr
    ledger("run", "--arm", "rules")
    (finding,) = ledger.findings("--service-line", of_visit.upper()).values()
    assert ("no-record" not in finding["reasons"], not skipped(ledger), "with no record" not in said) == (pairs,) * 3


@pytest.mark.parametrize("age", [None, "", "#N/A", "child"])
def test_no_visit_that_might_need_a_guardian_is_cleared(ledger, age):
    ledger("ingest", table("visits.csv", visit(age_class=age)), table("records.csv", consent()))
    assert judged(ledger) == {"V-1": ("COVERED", "review")}
    assert "missing-visit-fact" in ledger.findings()["V-1"]["reasons"]


def test_a_late_record_changes_the_next_run_and_no_earlier_one(ledger):
    assert "1 visit pairs with no record" in ledger("ingest", table("visits.csv", visit())).stderr
    assert judged(ledger) == {"V-1": ("UNVERIFIABLE", "finding")}
    ledger("ingest", table("records.csv", consent()))
    assert ledger.findings()["V-1"]["reasons"] == ["stale"]
    assert judged(ledger) == CLEAR
    assert ledger.findings("--run", 1)["V-1"]["reasons"] == ["no-record"]
    ledger("verify")


@pytest.mark.parametrize(
    ("columns", "outcome"),
    [
        ({"status": "Signed"}, "clear"),
        ({"status": "active", "withdrawn_at": "N/A"}, "clear"),
        ({"withdrawn_at": "2026-06-01"}, "clear"),
        ({"Revoked": "No"}, "clear"),
        ({"valid_until": "2026-05-12"}, "clear"),
        ({"form": "TC", "service_line": "Dermatology", "visit_id": "V-1"}, "clear"),
        ({"form": "Telehealth Consent"}, "clear"),
        ({"form": "Telehealth consent v3.0"}, "clear"),
        ({"form": "v9.9"}, "clear"),
        ({"Revoked": "TRUE"}, "review"),
        ({"Date Withdrawn": "1 May 2026"}, "review"),
        ({"status": "WITHDRAWN"}, "review"),
        ({"status": "declined"}, "review"),
        ({"status": "inactive"}, "review"),
        ({"status": "awaiting QA"}, "review"),
        ({"valid_until": "2026-05-11"}, "review"),
        ({"status": "entered-in-error"}, "finding"),
        ({"form": "HIPAA notice"}, "finding"),
        ({"form": "TC-RESEARCH"}, "finding"),
        ({"service_line": "psychiatry"}, "finding"),
        ({"visit_id": "V-2"}, "finding"),
    ],
    ids=str,
)
def test_what_stands_beside_a_record_counts(ledger, columns, outcome):
    ledger("ingest", table("visits.csv", visit()), table("records.csv", consent(**columns)))
    assert judged(ledger)["V-1"][1] == outcome


@pytest.mark.parametrize("change", [{"status": "entered in error"}, {"form": "HIPAA"}], ids=str)
def test_a_record_that_comes_again_as_no_record_stops_counting(ledger, change):
    ledger("ingest", table("visits.csv", visit()), table("records.csv", consent(record_id="R-1")))
    assert judged(ledger) == CLEAR
    ledger("ingest", table("records.csv", consent(record_id="R-1", **change)))
    assert judged(ledger) == {"V-1": ("UNVERIFIABLE", "finding")}


def test_an_unreadable_withdrawal_date_holds_the_patient_back_until_it_is_mended(ledger):
    ledger("ingest", table("visits.csv", visit()), table("records.csv", consent()))
    row = consent(signed="2026-04-02", withdrawn_at="last week")
    result = ledger("ingest", table("old.csv", row), exit_code=1)
    assert "old.csv:2: cannot read withdrawn_at 'last week'" in result.stderr
    assert judged(ledger) == {"V-1": ("COVERED", "review")}
    ledger("ingest", table("old.csv", row | {"withdrawn_at": "2026-04-10"}))
    assert judged(ledger) == CLEAR
    assert skipped(ledger) == []
