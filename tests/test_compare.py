import json

import pytest
from conftest import packet
from fake_server import answer, error
from scripted_arm import CORPUS, all_present, corpus, figures, ids, run_script  # noqa: F401

from ledger.grading.cost import cost_of
from ledger.judge.reading import Reading
from ledger.store.database import Ledger

# ruff: noqa: F811

pytest_plugins = ["fake_server"]


def unread(habit, count):
    findings = [each for each in ids(habit=habit) if each not in ids("UNVERIFIABLE") + ids("COVERED")]
    return {each: {"edition": None} for each in findings[:count]}


def buy(desk, run, records, cost_usd):
    with Ledger.open(desk.db, "write") as db:
        for record in records:
            given = {"called_at": "2026-05-12T10:00:00Z", "host": "h", "model": "m", "result": "answered", "breach": 0}
            used = {"input_tokens": 500, "output_tokens": 50, "latency_ms": 800, "max_tokens": 99, "attempts": 1}
            db.add("calls", run=run, record=record, cost_usd=cost_usd, **given, **used)


def test_ten_against_none(corpus):
    faults = unread("transcript", 10)
    run_script(corpus)
    run_script(corpus, faults, name="rules")
    rows = {(row["figure"], row["habit"]): row for row in corpus.listing("compare", "1", "2", "--labels", CORPUS)}
    counts = [
        [rows["verdict", habit][n] for n in ("both", "only_a", "only_b", "neither")] for habit in ("all", "portal")
    ]
    assert counts == [[50, 10, 0, 0], [20, 0, 0, 0]]
    assert (round(rows["verdict", "transcript"]["p"], 4), rows["verdict", "portal"]["p"]) == (0.002, 1)
    assert rows["claimed_verdict", "all"]["p"] is None
    report = corpus("compare", "1", "2").stdout
    assert "0.0020" in report and "10 visits differ" in report and "Use local (run 1)" in report
    assert "Use local (run 1)" in corpus("compare", "2", "1").stdout
    assert [row["visit_id"] for row in corpus.listing("compare", "1", "2", "--visits")] == list(faults)
    stored = "SELECT score_a, only_a, only_b FROM comparisons WHERE figure = 'verdict' AND habit = 'all'"
    assert corpus.sql(stored) == [(1, 10, 0), (2, 0, 10)]


def test_each_arm_is_named_for_the_habit_that_it_reads_better(corpus):
    run_script(corpus, unread("narrative", 8))
    run_script(corpus, unread("transcript", 8), name="rules")
    report = corpus("compare", "1", "2", "--labels", CORPUS).stdout
    assert "For transcript records alone, local (run 1) is better on verdict." in report
    assert "For narrative records alone, rules (run 2) is better on verdict." in report
    assert "Neither is better throughout" in report


def test_an_arm_that_wrongly_clears_more_is_not_simply_recommended(corpus):
    run_script(corpus, {ids("COVERED", complete=False)[0]: all_present})
    run_script(corpus, unread("transcript", 10), name="rules")
    run_script(corpus, name="cascade")
    assert "reads better, but it wrongly clears more" in corpus("compare", "1", "2", "--labels", CORPUS).stdout
    assert "Use cascade (run 3), which wrongly clears fewer" in corpus("compare", "1", "3").stdout


def test_the_advice_weighs_the_work_of_review(corpus):
    run_script(corpus, {each: {"confidence": 0.3} for each in ids()}, name="rules")
    run_script(corpus, unread("transcript", 10))
    run_script(corpus, name="cascade")
    assert "sends 60 more visits to review" in corpus("compare", "1", "2", "--labels", CORPUS).stdout
    assert "Use cascade (run 3), which sends fewer to review" in corpus("compare", "1", "3").stdout


def test_a_small_difference_goes_to_the_cheaper_arm(corpus):
    run_script(corpus, unread("transcript", 2))
    run_script(corpus, name="cascade", model="m")
    buy(corpus, 2, range(1, 7), 0.01)
    report = corpus("compare", "1", "2", "--labels", CORPUS).stdout
    assert "neither is shown to read better. Use local (run 1), which costs less." in report
    (costs,) = [line.split() for line in report.splitlines() if line.startswith("cascade (run 2)")]
    assert costs[3:] == ["6", "3,000", "300", "0.0600", "1.00", "800", "80.0"]


def test_cost_follows_the_readings_that_a_run_rests_on(corpus):
    run_script(corpus, name="cascade", model="m")
    buy(corpus, 1, [1, 2], 0.01)
    buy(corpus, 1, [3], None)
    run_script(corpus, name="cascade", model="m")
    run_script(corpus, {"VC-001": {"second": Reading()}}, name="cascade", version="2", model="m")
    with Ledger.open(corpus.db) as db:
        costs = [cost_of(db, run, visits) for run, visits in ((2, [1, 2, 4]), (2, [1, 2, 3]), (3, [1, 2]))]
    assert [(cost.calls, cost.cost_usd) for cost in costs] == [(2, 0.02), (3, None), (1, 0.01)]


def test_a_limited_run_is_compared_on_the_visits_that_it_has(corpus):
    run_script(corpus)
    corpus("score", "1", "--labels", CORPUS)
    run_script(corpus, name="model", limit=20)
    assert "on the 20 visits they share" in corpus("compare", "1", "2").stdout


def test_without_labels_it_lists_what_differs_and_picks_no_arm(corpus):
    run_script(corpus)
    run_script(corpus, unread("portal", 3), name="rules")
    report = corpus("compare", "1", "2").stdout
    assert "3 visits differ" in report and "Without labels nothing says which is right" in report


@pytest.mark.parametrize(("runs", "message"), [(("1", "latest"), "both name run 1"), (("1", "7"), "there is no run 7")])
def test_it_needs_two_runs(corpus, runs, message):
    run_script(corpus, limit=1)
    assert message in corpus("compare", *runs, exit_code=1).stderr


def test_a_model_is_graded_costed_and_watched_with_no_further_call(ledger, fake, steady_local, monkeypatch):
    ledger.ingest(*(packet(f"V-{n}") for n in range(3)))
    rows = [{"id": f"V-{n}", "verdict": "COVERED", "first_missing": None, "citations": []} for n in range(3)]
    (ledger.folder / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    ledger("model", "rate", "fake-1", "--input", "10", "--output", "50", "--reason", "price list")
    ledger("run", "--arm", "model")
    monkeypatch.setenv("LEDGER_MODEL", "fake-2")
    fake.then(answer(verdict="LAPSED", citation="words that it made up"), error(400, "no"))
    ledger("run", "--arm", "model")
    calls = len(fake.requests)

    report = ledger("compare", "1", "2", "--labels", "labels.jsonl").stdout
    assert [line.split()[3:7] for line in report.splitlines() if line.startswith("model (run 1)  ")] == [
        ["3", "3,000", "600", "0.0600"]
    ]
    scored = figures(ledger, "2", "--labels", "labels.jsonl")
    counted = ("verdict", "claimed_verdict", "claimed_citation", "claimed_citation_not_found", "arm_failed")
    assert [scored[figure] for figure in counted] == [(2, 3), (1, 3), (1, 3), (1, 3), (1, 3)]
    assert "Changed: model fake-1 -> fake-2." in ledger("drift", exit_code=1).stderr
    assert len(fake.requests) == calls
