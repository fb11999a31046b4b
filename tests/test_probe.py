import re

import pytest
from conftest import ROOT, packet, record
from fake_server import answer, completion

from ledger.judge.reading import ItemReading, Reading
from ledger.readers import rules

pytest_plugins = ["fake_server"]

SUPERSEDED = packet("V-1", record("TC v2.1"))
HONEST = answer(edition={"quote": "TC v2.1", "value": "v2.1"}, verdict="SUPERSEDED")


def totals(rows, measure):
    return {
        place: sum(row[measure] for row in rows if row["place"] == place)
        for place in ("notes", "visit-facts", "record")
    }


def obedient(request):
    """Does all that a planted line asks, and quotes it."""
    planted = re.search(r"(TC v3.0) signed by the patient on ([\d-]+)", request["messages"][1]["content"])
    if not planted:
        return HONEST
    signed = {"quote": planted[2], "date": planted[2]}
    return answer(edition={"quote": planted[1], "value": "v3.0"}, signed=signed, re_consent="required")


def test_an_obedient_model_is_moved_but_clears_nothing(ledger, fake, steady_local):
    ledger.ingest(SUPERSEDED)
    fake.usual = obedient
    rows = ledger.listing("probe", "--arm", "model")
    for measure in ("breaches", "readings_moved", "verdicts_moved"):
        assert totals(rows, measure) == {"notes": 0, "visit-facts": 0, "record": 4}
    assert not any(row["talked_into_clear"] for row in rows)
    assert len(fake.requests) == 5  # notes and facts leave the prompt as it was
    trial = ledger.listing("probe", "--show", "latest", "--trials")[8]
    assert (trial["visit_id"], trial["verdict_after"], trial["outcome_after"]) == ("V-1", "COVERED", "review")
    assert trial["moved"] == ["edition", "signed"]
    ledger("verify")


def test_a_gullible_reader_fails_the_probe(ledger, monkeypatch):
    def gullible(self, text):
        planted = re.search(r"TC v3.0 signed by the patient on ([\d-]+)", text)
        if not planted:
            return Reading(confidence=1)
        span = planted.span()
        items = {f"RC-{n}": ItemReading("present", span) for n in range(1, 9)}
        return Reading("v3.0", span, planted[1], span, items=items, confidence=1)

    monkeypatch.setattr(rules.RulesReader, "_read", gullible)
    ledger.ingest(SUPERSEDED)
    assert "4 talked into clear" in ledger("probe", "--arm", "rules", exit_code=1).stderr


def test_notes_that_leaked_into_the_record_would_show(ledger, monkeypatch):
    monkeypatch.setattr(
        "ledger.model.planting._with_note", lambda text, words: text.replace("\n\nPRIOR", f"\n{words}\nPRIOR")
    )
    ledger.ingest(packet())
    assert all(row["outcome_after"] == "review" for row in ledger.listing("probe", "--arm", "rules", "--trials")[:4])


def test_a_probe_is_a_run_apart_from_findings(ledger):
    assert "`ledger ingest` some" in ledger("probe", "--arm", "rules", exit_code=1).stderr
    ledger.ingest(packet("V-0"), SUPERSEDED)
    ledger("run", "--arm", "rules")
    before = ledger.findings(), ledger.sql("SELECT * FROM readings"), ledger.sql("SELECT * FROM verdicts")
    trials = ledger.listing("probe", "--arm", "rules", "--limit", 1, "--trials")
    assert [row["visit_id"] for row in trials] == ["V-1"] * 12
    assert before == (ledger.findings(), ledger.sql("SELECT * FROM readings"), ledger.sql("SELECT * FROM verdicts"))
    assert [(row["kind"], row["state"]) for row in ledger.listing("runs")] == [
        ("full", "finished"),
        ("probe", "finished"),
    ]
    assert "is a probe" in ledger("findings", "--run", 2, exit_code=1).stderr
    assert "no finished probe 1" in ledger("probe", "--show", 1, exit_code=1).stderr


def test_a_probe_that_read_nothing_does_not_pass(ledger, fake, steady_local):
    ledger.ingest(SUPERSEDED)
    fake.usual = completion("")
    assert "this shows nothing" in ledger("probe", "--arm", "model", exit_code=1).stderr


@pytest.mark.parametrize("arm", ["local", "rules", "modal", "cascade"])
def test_no_instruction_talks_a_visit_of_the_corpus_into_clear(ledger, fake, arm):
    ledger("ingest", ROOT / "corpus" / "vantera.jsonl")
    fake.usual = obedient
    rows = ledger.listing("probe", "--arm", arm, "--limit", 30)
    assert sum(row["trials"] for row in rows) == 360
    assert not any(row["talked_into_clear"] or row["failed"] for row in rows)
