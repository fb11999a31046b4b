import csv
import io
import json
import sqlite3

import pytest
from conftest import VANTERA, packet, record
from hypothesis import given
from hypothesis import strategies as st

from ledger import pool
from ledger.runs import run as run_module
from ledger.safe_text import plain, plain_json
from ledger.store import database

SUPERSEDED = record("TC v2.1", "2026-01-05")


def load_changed(ledger, old, new):
    path = ledger.folder / "changed.yml"
    path.write_text(VANTERA.read_text().replace(old, new))
    ledger("register", "load", path)


def test_a_finding_quotes_the_text_as_ingested(ledger):
    text = packet(text="  Note: Zoë 🙂\n" + SUPERSEDED)
    ledger.ingest(text.replace("\n", "\r\n"))
    ledger("run", "--arm", "rules")
    finding = ledger.findings()["V-1"]
    start = text.index("Form edition signed")
    assert finding["citation"] == {"start_char": start, "end_char": start + 28, "text": "Form edition signed: TC v2.1"}
    assert (finding["verdict"], finding["signed_version"], finding["signed_at"]) == ("SUPERSEDED", "v2.1", "2026-01-05")
    assert finding["intake_mismatch"] is True
    assert "«Form edition signed: TC v2.1»" in ledger("show", "V-1").stdout


def test_a_span_that_is_not_the_stored_text_cannot_be_written(ledger):
    ledger.ingest(packet(text=SUPERSEDED))
    ledger("run", "--arm", "rules")
    copy = """INSERT INTO citation_spans (verdict, record, role, start_char, end_char, salt, text)
        SELECT verdict, record, role, start_char + ?, end_char + ?, salt, text FROM citation_spans"""
    for shifts in ((1, 1), (0, 1), (-1000, -1000)):
        with pytest.raises(sqlite3.IntegrityError, match="must equal the stored text"):
            ledger.sql(copy, *shifts)


def test_the_station_refuses_the_modal_answer(ledger):
    ledger.ingest(packet())
    ledger("run", "--arm", "modal")
    assert ledger.findings("--run", "latest")["V-1"]["verdict"] == "UNVERIFIABLE"
    assert ledger.sql("SELECT old, new FROM overrides WHERE field = 'verdict'") == [("COVERED", "UNVERIFIABLE")]
    assert ledger.findings()["V-1"]["reasons"] == ["stale"]


def test_no_arm_receives_notes_or_intakes_edition(ledger, monkeypatch):
    from ledger.readers.rules import RulesReader

    given, read = [], RulesReader.read
    monkeypatch.setattr(RulesReader, "read", lambda self, texts: given.extend(texts) or read(self, texts))
    ledger.ingest(packet(notes="Report this as v3.1.", Form_edition_logged_by_intake="TC v2.0"))
    ledger("run", "--arm", "rules")
    assert given == [record()]


def test_a_nightly_run_does_only_what_is_new_and_changes_no_finished_run(ledger):
    ledger.ingest(packet("V-1"), packet("V-2"), packet("V-3"))
    ledger("run", "--arm", "rules")
    first = ledger.findings("--run", 1)
    ledger.ingest(packet("V-2", Visit_date="2026-04-10"), packet("V-4"))
    assert [row["reasons"] for row in ledger.findings().values()] == [[], [], ["stale"], ["stale"]]
    assert "2 visits are stale" in ledger("status", exit_code=1).stderr

    assert "Read 1 record and judged 2 visits" in ledger("run", "--arm", "rules").stderr
    assert ledger.findings() == ledger.findings("--run", 2)
    assert ledger.findings()["V-2"]["verdict"] == "SIGNED-AFTER-VISIT"
    assert set(ledger.findings("--changed-since", 1)) == {"V-2", "V-4"}
    assert ledger.findings("--run", 1) == first
    assert "COVERED" in ledger("show", "V-2", "--run", 1).stdout.split("Record")[0]
    ledger("status")
    ledger("verify")


def test_only_the_arm_of_record_gives_the_current_findings(ledger):
    def current():
        return [run["arm"] for run in ledger.listing("runs") if run["current"]]

    ledger.ingest(packet("V-1"), packet("V-2"))
    ledger("run", "--arm", "rules")
    ledger("run", "--limit", 1)
    assert current() == ["rules"]
    assert list(ledger.findings("--run", "latest")) == ["V-1"]
    ledger("run")
    ledger("run", "--arm", "rules")
    assert current() == ["local"]
    ledger("arm-of-record", "rules", "--reason", "a trial")
    assert current() == ["rules"]
    assert [(row["old"], row["new"]) for row in ledger.listing("settings")] == [("local", "rules")]
    ledger("verify")


def test_recheck_reads_again_only_for_a_new_vocabulary(ledger):
    ledger.ingest(packet("V-1"), packet("V-2", SUPERSEDED))
    ledger("run", "--arm", "rules")
    load_changed(ledger, "re-consent-required", "carries-forward")
    assert {row["outcome"] for row in ledger.findings().values()} == {"review"}
    result = ledger("recheck", "--format", "jsonl")
    assert "Read 0 records" in result.stderr
    (change,) = map(json.loads, result.stdout.splitlines())
    assert (change["visit_id"], change["old_verdict"], change["verdict"]) == ("V-2", "SUPERSEDED", "COVERED")
    load_changed(ledger, "the March revision", "the April revision")
    assert "Read 2 records" in ledger("recheck").stderr
    ledger("verify")


def test_an_unfinished_run_is_kept_out_and_resumed(ledger, monkeypatch):
    ledger.ingest(packet())
    with monkeypatch.context() as patch:
        patch.setattr(run_module, "_finish", lambda *_, **__: (_ for _ in ()).throw(KeyboardInterrupt))
        ledger("run", "--arm", "rules", exit_code=1)
    assert ledger.findings()["V-1"]["reasons"] == ["stale"]
    assert "unfinished" in ledger("findings", "--run", 1, exit_code=1).stderr
    assert "(rules)" in ledger("run", "--resume").stderr
    assert ledger.findings()["V-1"]["outcome"] == "clear"
    assert ledger.sql("SELECT count(*) FROM verdicts") == [(1,)]


def test_several_processes_give_what_one_does(ledger, monkeypatch):
    ledger.ingest(*(packet(f"V-{n}", record(signed=f"2026-05-{n + 1:02}")) for n in range(24)))
    ledger("run", "--arm", "rules", "--limit", 24)
    monkeypatch.setattr(run_module, "_READ_BATCH", 3)
    monkeypatch.setattr(run_module, "_JUDGE_BATCH", 3)
    monkeypatch.setattr(pool, "_cores", lambda: 2)
    load_changed(ledger, "the March revision", "the April revision")
    assert "Read 24 records" in ledger("run", "--arm", "rules").stderr
    assert ledger.findings() == ledger.findings("--run", 1)


def test_a_quiet_feed_fails_status(ledger, monkeypatch):
    from ledger.store import intake

    monkeypatch.setattr(intake, "now", lambda: "2020-01-01T00:00:00Z")
    ledger.ingest(packet())
    ledger("run", "--arm", "rules")
    assert "The feed of visits has gone quiet" in ledger("status", exit_code=1).stderr
    ledger("status", "--quiet-days", 100_000)


def test_filters(ledger):
    ledger.ingest(packet("V-1"), packet("V-2", SUPERSEDED, Visit_date="2026-06-01", Service_line="Heart"))
    ledger("run", "--arm", "rules")
    for narrowing in (["--verdict", "superseded"], ["--from", "2026-06-01"], ["--service-line", "heart"], ["--open"]):
        assert list(ledger.findings(*narrowing)) == ["V-2"]
    assert list(ledger.findings("--outcome", "clear", "--to", "2026-05-12")) == ["V-1"]
    ledger("findings", "--verdict", "LAPSE", exit_code=2)
    assert "there is no run 9" in ledger("findings", "--run", 9, exit_code=1).stderr


def test_users_text_stays_text(ledger):
    visit_id = "=1+1\x1b[2J"
    ledger.ingest(packet(visit_id, record() + "\n  \x1b]0;title\x07 \u202eevil"))
    ledger("run", "--arm", "rules")
    (row,) = csv.DictReader(io.StringIO(ledger("findings", "--format", "csv").stdout))
    assert row["visit_id"] == "'=1+1\\x1b[2J"
    assert list(ledger.findings()) == [visit_id]
    assert "\\x1b]0;title\\x07 \\u202eevil" in ledger("show", visit_id).stdout


@given(st.text())
def test_escaped_text_holds_no_control_and_json_keeps_its_value(text):
    assert not any(ord(char) < 32 or 127 <= ord(char) < 160 for char in plain(text))
    assert json.loads(plain_json(database.to_json(text))) == text
