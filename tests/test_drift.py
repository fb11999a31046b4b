import json

import pytest
from conftest import VANTERA, packet, record
from scripted_arm import CORPUS, LABELS, all_present, corpus, ids, run_script  # noqa: F401

from ledger.judge.reading import Claim

# ruff: noqa: F811

CLEAN = ids("COVERED", complete=True)[0]
AFTER = next(label for label in LABELS if label["id"] == ids("SIGNED-AFTER-VISIT", complete=True)[0])
JUST_IN_TIME = {"signed": AFTER["text"].split("Visit date")[1].split()[0] + "T00:00", "confidence": 0.5}


def scored(desk, faults=None, **guards):
    desk("score", run_script(desk, faults, **guards), "--labels", CORPUS)


def deviations(desk, columns="figure"):
    return desk.sql(f"SELECT {columns} FROM deviations WHERE current AND NOT accepted ORDER BY id")


def watched(desk, test, exit_code=0):
    rows = map(json.loads, desk("drift", "--all", "--format", "jsonl", exit_code=exit_code).stdout.splitlines())
    return {row["figure"]: row for row in rows if row["test"] == test and row["source"] is None}


def test_a_harmless_rerun_is_no_deviation_and_a_planted_regression_is(corpus):
    scored(corpus)
    scored(corpus)
    scored(corpus, version="2")
    assert {row["status"] for row in watched(corpus, "labels").values()} == {"steady", "not measured"}
    assert corpus.sql("SELECT * FROM deviations") == []

    scored(corpus, {CLEAN: {"edition": None}}, version="3", model="small")
    assert deviations(corpus, "figure, baseline_run, run, baseline_count, count, band, changed") == [
        ("flagged_when_covered", 3, 4, 0, 1, 0, "reader_version 2 -> 3; model None -> small")
    ]
    message = corpus("drift", exit_code=1).stderr
    assert "flagged_when_covered went from 0/18 0.0% in run 3 to 1/18 5.6% in run 4, past its band of 0." in message
    corpus("drift", "--arm", "local", exit_code=1)
    corpus("verify")


@pytest.mark.parametrize(
    ("faults", "figures"),
    [
        ({AFTER["id"]: JUST_IN_TIME}, ["filed_as_covered_when_not"]),
        ({ids("COVERED", complete=False)[0]: all_present}, ["wrongly_clear"]),
        (dict.fromkeys(ids("LAPSED")[:2], lambda _: {"items": {}}), ["item_map", "first_missing"]),
        (dict.fromkeys(ids("LAPSED")[:2], lambda _: {"signed": "2030-01-01"}), ["verdict"]),
        (dict.fromkeys(ids("LAPSED")[:2], lambda _: {"date_span": (0, 3)}), ["citation"]),
        (dict.fromkeys(ids()[:4], lambda _: {"confidence": 0.3}), ["review_share"]),
        (dict.fromkeys(ids()[:3], lambda _: {"confidence": 0.3}), []),
        ({CLEAN: {"claim": Claim("LAPSED")}}, ["claimed_verdict"]),
    ],
)
def test_each_labelled_alarm_trips_on_its_own_fault(corpus, faults, figures):
    scored(corpus, {CLEAN: {"claim": Claim("COVERED")}})
    scored(corpus, faults, version="2")
    assert [figure for (figure,) in deviations(corpus)] == figures
    corpus("drift", exit_code=1 if figures else 0)


def test_an_alarm_lasts_until_it_is_mended_or_accepted(corpus):
    fault = {CLEAN: {"edition": None}}
    scored(corpus)
    scored(corpus, fault, version="2")
    scored(corpus, fault, version="2")
    assert deviations(corpus, "baseline_run, run") == [(1, 3)]
    scored(corpus)
    corpus("drift")
    scored(corpus, fault, version="2")
    corpus("drift", "--accept", exit_code=2)
    corpus("drift", "--accept", "--reason", "the label is doubtful")
    corpus("drift")
    scored(corpus, fault, version="2")
    corpus("drift")
    assert corpus.sql("SELECT run, accepted FROM deviations ORDER BY run") == [(2, 0), (3, 0), (5, 1)]


def test_the_order_of_scoring_does_not_matter_and_a_wider_band_counts_at_once(corpus):
    run_script(corpus)
    scored(corpus, dict.fromkeys(ids("LAPSED")[:2], lambda _: {"date_span": (0, 3)}), version="2")
    corpus("score", "1", "--labels", CORPUS)
    assert deviations(corpus) == [("citation",)]
    corpus("threshold", "set", "band_citation", "0.05", "--reason", "two will do")
    corpus("drift")
    checks = corpus.sql("SELECT count(*) FROM drift_checks")
    corpus("drift")
    assert corpus.sql("SELECT count(*) FROM drift_checks") == checks


@pytest.mark.parametrize(
    ("name", "differs"),
    [("citation_cover", {"citation"}), ("review_confidence", {"review_share", "wrongly_clear"})],
)
def test_a_threshold_stops_only_the_comparisons_that_it_bears_on(corpus, name, differs):
    scored(corpus)
    corpus("threshold", "set", name, "0.5", "--reason", "trial")
    scored(corpus)
    stopped = {figure: row for figure, row in watched(corpus, "labels").items() if row["status"] == "not comparable"}
    assert set(stopped) == differs
    assert all(row["differs"].startswith(name) and row["baseline"] is None for row in stopped.values())


def test_runs_with_other_registers_or_packets_are_not_differenced(corpus):
    worse = {label["id"]: {"edition": None} for label in LABELS}
    scored(corpus)
    scored(corpus, worse, version="2", limit=30)
    assert "not comparable: differs in packet_set" in corpus("drift").stdout
    (corpus.folder / "new.yml").write_text(VANTERA.read_text().replace("valid_months: 12", "valid_months: 6"))
    corpus("register", "load", "new.yml")
    scored(corpus, worse, version="2")
    for test in ("labels", "runs"):
        assert watched(corpus, test)["review_share"]["differs"].startswith("register 1 -> 2")


def test_what_was_not_measured_is_null(corpus):
    assert "nothing to check" in corpus("drift", exit_code=1).stderr
    run_script(corpus)
    assert {(row["status"], row["count"], row["value"]) for row in watched(corpus, "labels").values()} == {
        ("not measured", None, None)
    }


@pytest.mark.parametrize(
    ("fault", "figure"),
    [
        ({"signed": None}, "verdict_mix:UNVERIFIABLE"),
        ({"confidence": 0.3}, "review_share"),
        ({"claim": Claim("COVERED")}, "override_rate"),
        ({"edition": "v9.9"}, "intake_mismatch"),
    ],
)
def test_without_labels_a_worse_reader_trips_each_alarm(corpus, fault, figure):
    run_script(corpus)
    for _ in range(2):
        run_script(corpus, dict.fromkeys(ids(), fault), version="2")
    row = watched(corpus, "runs", exit_code=1)[figure]
    assert (row["status"], row["baseline_run"], row["changed"]) == ("deviation", 1, "reader_version 1 -> 2")


def visits(month, good, bad=0, source="portal export", tag="", edition="TC v3.0"):
    """The bad ones lack a date."""
    texts = [record(edition, "2026-04-02")] * good + [record(edition, "")] * bad
    return [
        packet(f"{month}-{source}-{tag}{n}", text, Visit_date=f"{month}-12").replace("portal export", source)
        for n, text in enumerate(texts)
    ]


def run_rules(desk, *packets):
    desk.ingest(*packets)
    desk("run", "--arm", "rules")


@pytest.mark.parametrize(("size", "exit_code"), [(1, 0), (15, 1)])
def test_the_same_shift_alarms_only_in_a_sample_large_enough(ledger, size, exit_code):
    run_rules(ledger, *visits("2026-05", 3 * size), *visits("2026-06", size, 2 * size))
    ledger("drift", exit_code=exit_code)


def test_a_shift_in_one_source_and_month_is_named_until_it_is_accepted(ledger):
    steady = visits("2026-05", 60, 6) + visits("2026-06", 60, 6) + visits("2026-05", 20, source="Fax, ward 3")
    run_rules(ledger, *steady, *visits("2026-06", 0, 12, source="fax"), *visits("2062-06", 1))
    ledger("drift", exit_code=1)
    assert set(deviations(ledger, "test, month, source")) == {("months", "2026-06", "fax")}
    ledger("drift", "--accept", "--reason", "the fax is being replaced")
    run_rules(ledger, *visits("2026-06", 1, tag="late"))
    ledger("drift")


def test_a_shift_long_past_is_shown_and_does_not_alarm(ledger):
    run_rules(
        ledger, *visits("2026-05", 30), *visits("2026-06", 0, 30), *visits("2026-07", 5, 5), *visits("2026-08", 5, 5)
    )
    assert "past shift" in ledger("drift").stdout


def test_a_bad_batch_stands_out_from_the_visits_before_it(ledger):
    run_rules(ledger, *visits("2026-05", 100))
    ledger("drift")
    run_rules(ledger, *visits("2026-05", 20, tag="second"))
    ledger("drift")
    run_rules(ledger, *visits("2026-05", 2, 8, tag="third"))
    ledger("drift", exit_code=1)
    assert set(deviations(ledger, "test, baseline_run, run, total")) == {("arrivals", 2, 3, 10)}
    ledger("run", "--arm", "rules")
    ledger("drift", exit_code=1)


def test_a_revision_that_needs_reconsent_rightly_changes_the_verdicts(ledger):
    old = record("TC v2.1", "2026-01-05")
    run_rules(ledger, *(packet(f"{m}-{n}", old, Visit_date=f"2026-0{m}-12") for m in (3, 4) for n in range(30)))
    assert watched(ledger, "months")["verdict_mix:SUPERSEDED"]["differs"] == "the edition in force"


def test_many_visits_on_one_record_are_one_observation(ledger):
    starts = [(f"P-{n}", "2026-05-12T10:00") for n in range(10)] + [("P-undated", "2026-06-12T10:00")] * 40
    rows = [f"V-{n},{patient},{start},adult,no" for n, (patient, start) in enumerate(starts)]
    (ledger.folder / "visits.csv").write_text("\n".join(["visit_id,patient_id,start,age_class,interpreted", *rows]))
    records = [{"patient_id": p, "text": record(signed="" if "undated" in p else "2026-04-02")} for p in dict(starts)]
    (ledger.folder / "records.jsonl").write_text("\n".join(map(json.dumps, records)))
    ledger("ingest", "visits.csv", "records.jsonl")
    ledger("run", "--arm", "rules")
    row = watched(ledger, "months")["verdict_mix:UNVERIFIABLE"]
    assert (row["count"], row["total"], row["baseline_count"], row["status"]) == (40, 40, 0, "steady")


def test_erasing_a_patient_erases_their_labels_and_a_source_that_names_them(ledger):
    packets = [packet(f"V-{n}", Patient_id="P-1").replace("portal export", "call with Ida Fenwick") for n in range(5)]
    run_rules(ledger, *packets, packet("V-9", Patient="Other", Patient_id="P-2"))
    rows = [{"id": f"V-{n}", "verdict": "COVERED", "signed_at": "2026-04-20"} for n in (0, 9)]
    (ledger.folder / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    ledger("score", "1", "--labels", "labels.jsonl")
    ledger("drift")
    sources = "SELECT DISTINCT source FROM watched_figures WHERE source NOT NULL"
    assert ledger.sql(sources) == [("call with ida fenwick",)]
    ledger("erase", "--patient", "P-1", "--reason", "asked", "--yes")
    assert ledger.sql(sources) == [("(erased)",)]
    assert ledger.sql("SELECT count(label), (SELECT count(marks) FROM grades) FROM labels") == [(1, 1)]
    ledger("run", "--arm", "modal")
    assert "on the 1 visit they share" in ledger("compare", "1", "2").stdout
    for command in ("drift", "anchors", "verify"):
        ledger(command)
    assert b"fenwick" not in ledger.db.read_bytes().lower()


def test_with_nothing_to_check_it_says_why(ledger):
    assert "no full run has finished" in ledger("drift", exit_code=1).stderr
    ledger("run", "--arm", "rules")
    assert "run 1 has no visits" in ledger("drift", exit_code=1).stderr
