import json
import os
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
import stranger
from conftest import VANTERA, packet
from histories import ACT, copy_of, desk_of, every_column, holding, reseal, unguarded, with_history

from evals.freeze_formats import consent, store, visit
from ledger.evidence import export, files
from ledger.evidence.verify import verify
from ledger.judge.explain import CLEAR_DOES_NOT_MEAN

history = pytest.fixture(with_history)


def exported(desk, *options, run="3", name="audit.db"):
    (desk.folder / "out").mkdir(exist_ok=True)
    desk("export", run, f"out/{name}", *options)
    stranger.verify(desk.folder / "out" / name)
    return desk_of(desk.folder / "out" / name)


def reconciliation(archive):
    counts = json.loads(archive.sql("SELECT reconciliation FROM exports")[0][0])
    return {fate: visits for fate, visits in counts.items() if visits}


def test_an_archive_stands_alone_with_the_findings_and_acts_to_date(history):
    archive = exported(history)
    current, of_run, shown = history.findings(), history.findings("--run", "3"), history("show", "V-2").stdout
    history("verify")
    history.db.unlink()
    assert archive.findings() == current and current["V-2"]["closed"]
    assert archive.findings("--run", "latest") == of_run != current
    assert "Signed: 2024-09-02" in shown and "Signed: 2024-09-02" in archive("show", "V-2").stdout
    assert "11 visits received = 8 judged + 1 erased + 1 set aside + 1 retracted." in archive("verify").stdout
    assert archive.sql("SELECT count(*) FROM records_fts WHERE records_fts MATCH 'Calloway'")[0][0] >= 3
    assert archive.db.stat().st_mode & 0o777 == 0o400
    assert os.listdir(archive.folder) == ["audit.db"]


@pytest.mark.parametrize("run", ["1", "2", "4"])
def test_an_archive_shows_its_own_run_whichever_is_current(history, run):
    archive = exported(history, run=run)
    theirs = history.findings("--run", run)
    assert archive.findings("--run", run) == theirs
    expected = {key: row["verdict"] for key, row in theirs.items() if key is not None and key != "V-5"}
    if run == "1":
        expected["V-2"] = None  # corrected since, under another arm
    assert {key: row["verdict"] for key, row in archive.findings().items()} == expected
    assert [row["run"] for row in archive.listing("runs")] == [int(run)]


def test_a_new_register_does_not_make_an_archive_stale(history):
    Path("new.yml").write_text(VANTERA.read_text("utf-8") + "\ngrace_minutes: 5\n", "utf-8")
    before = history.findings()
    history("register", "load", "new.yml")
    assert exported(history).findings() == before != history.findings()


def test_a_trial_run_is_exported_with_its_visits_alone(history):
    history("run", "--arm", "rules", "--limit", "2")
    archive = exported(history, run="latest")
    assert list(archive.findings()) == ["VC-001", "VC-002"]
    assert holding(archive.folder, "VC-003") == []


@pytest.mark.parametrize("options", [("--visits", "V-6"), ("--from", "2026-06-02", "--to", "2026-06-02")])
def test_a_narrowed_archive_holds_nothing_of_anyone_else(history, options):
    archive = exported(history, *options, "--report")
    assert list(archive.findings()) == ["V-6"]
    assert reconciliation(archive) == {"received": 1, "judged": 1}
    assert holding(archive.folder, "ES-P-1") == ["audit.db"]
    names = [name for (name,) in history.sql("SELECT patient_name FROM visits WHERE patient_name IS NOT NULL")]
    for text in ("ES-P-2", "ES-P-4", "VC-00", "2026-05-12", "2024-09", "visit in calls", "surgery", "out/", *names):
        assert holding(archive.folder, text) == [], text


def test_rows_of_any_table_go_along_with_their_visit(history):
    archive = exported(history, "--visits", "VC-001")
    assert archive.sql("SELECT reason FROM sample_checks") == [("text of the first visit in sample_checks",)]
    assert archive.sql("SELECT count(*) FROM samples") == [(1,)]


def test_a_narrowed_archive_lacks_the_version_that_named_another_patient(ledger):
    store(ledger.db, visit("V-1", "WRONG-1"), consent("WRONG-1"), consent("P-1"))
    ledger("run", "--arm", "rules")
    store(ledger.db, visit("V-1", "P-1"))
    ledger("run", "--arm", "rules")
    assert holding(exported(ledger, "--visits", "V-1", run="2").folder, "WRONG-1") == []


def test_visits_erased_or_set_aside_are_reconciled_in_a_scope(history):
    assert reconciliation(exported(history, "--visits", "V-7,V-5", "--visits", "V-1")) == {
        "received": 3,
        "judged": 1,
        "set aside": 1,
        "retracted": 1,
    }
    may = exported(history, "--from", "2026-05-12", "--to", "2026-05-12", name="may.db")
    assert reconciliation(may) == {"received": 4, "judged": 2, "erased": 1, "retracted": 1}
    assert "in or out of this scope: 1 more" in may("verify").stdout


def test_a_visit_retracted_since_the_run_is_not_counted_as_judged(history):
    history("retract", "--visit", "V-1", *ACT)
    archive = exported(history)
    assert reconciliation(archive) == {"received": 11, "judged": 7, "erased": 1, "set aside": 1, "retracted": 2}
    assert len(archive.findings()) == 7


@pytest.mark.parametrize(
    "content",
    [
        "V-1\nV-2\n",
        '\ufeff"V-1"\r\n\r\n V-2 \r\n',
        "Visit ID,note\nV-1,a\nV-2,b\n,\n",
        "Audit sample\n\nnote;visit_id\na;V-1\nb;V-2",
        "visit_id\tnote\nV-1\nV-2\tb",
    ],
)
def test_a_list_of_visits_is_read_as_people_save_it(history, content):
    Path("list.csv").write_bytes(content.encode())
    assert list(exported(history, "--visits", "list.csv").findings()) == ["V-1", "V-2"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("3", "a.db", "--visits", "V-1,V-404"), "run 3 has no visit 'V-404'"),
        (("3", "a.db", "--visits", ""), "nothing to export"),
        (("3", "a.db", "--from", "2040-01-01"), "nothing to export"),
        (("3", "absent/a.db"), "there is no folder"),
        (("3", "consent.db"), "exists already"),
        (("3", "consent.db-wal"), "SQLite keeps names"),
        (("9", "a.db"), "there is no run 9"),
    ],
)
def test_a_refused_export_leaves_nothing(history, arguments, message):
    before = history.sql("SELECT count(*) FROM seals")
    assert message in history("export", *arguments, exit_code=1).stderr
    assert history.sql("SELECT count(*) FROM seals") == before
    assert {name.split("-")[0] for name in os.listdir()} == {"consent.db"}


def test_a_redacted_archive_has_no_erasable_column_and_verifies(history):
    archive = exported(history, "--redact", "--report")
    assert "sealed only" in archive("verify").stdout
    assert reconciliation(archive)["judged"] == 8
    results = "SELECT visit, verdict, outcome, closed FROM findings"
    assert archive.sql(results) == history.sql(results)
    for text in ("ES-P-", "VC-00", "Calloway", "2026-05-12", "for the fixture", "the first visit"):
        assert holding(archive.folder, text) == [], text


@pytest.mark.parametrize("options", [(), ("--redact", "--visits", "V-2,VC-002")])
def test_a_row_left_out_is_named(history, options):
    archive = exported(history, *options)
    for table in every_column():
        ((row,),) = archive.sql(f"SELECT min(id) FROM {table}")
        if row is not None:
            copy = copy_of(archive.db).db
            with unguarded(copy, table) as connection:
                connection.execute(f"DELETE FROM {table} WHERE id = {row}")
            assert verify(copy).faults[0].startswith(f"{table} row {row} is missing")


def test_a_visit_left_out_is_noticed_even_if_the_export_is_sealed_again(history):
    copy = copy_of(exported(history, "--redact").db).db
    with unguarded(copy) as connection:
        ((held,),) = connection.execute("SELECT rows FROM exports")
        rows = json.loads(held)
        for table, ranges in rows.items():
            if "visit" in every_column()[table] or table == "visits":
                connection.execute(f"DELETE FROM {table} WHERE {'id' if table == 'visits' else 'visit'} = 10")
                ranges[:] = [[row, row] for (row,) in connection.execute(f"SELECT id FROM {table} ORDER BY id")]
        connection.execute("DELETE FROM findings WHERE visit = 10")
        connection.execute("UPDATE exports SET rows = ?", [json.dumps(rows)])
        reseal(connection)
    assert "the archive lacks 1 of the rows of visits that run 3 began with" in verify(copy).faults


def test_a_true_row_that_is_no_part_of_the_archive_is_named(history):
    copy = copy_of(exported(history, "--visits", "V-1").db).db
    row = history.sql("SELECT * FROM visits WHERE visit_id = 'V-2'")[0]
    with unguarded(copy) as connection:
        connection.execute(f"INSERT INTO visits VALUES ({', '.join('?' * len(row))})", row)
    assert verify(copy).faults[0] == f"visits row {row[0]} is no part of this archive"


def test_a_ledger_that_does_not_verify_is_not_exported(history):
    with unguarded(history.db) as connection:
        connection.execute("UPDATE visits SET visit_id = 'hidden' WHERE visit_id = 'V-2'")
    assert "the ledger does not verify" in history("export", "3", "a.db", "--visits", "V-1", exit_code=1).stderr


def test_a_failure_midway_leaves_no_file(history, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(export, "write_report", fail)
    Path("out").mkdir()
    Path("out/.a.db.killed00.partial").write_text("left by kill -9")
    assert "disk is full" in history("export", "3", "out/a.db", "--report", exit_code=1).stderr
    assert os.listdir("out") == []


@pytest.mark.parametrize("has_links", [True, False])
def test_a_name_taken_meanwhile_is_not_written_over(tmp_path, monkeypatch, has_links):
    def no_links(*_):
        raise PermissionError(1, "Operation not permitted")

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    with pytest.raises(Exception, match="exists already"), files.whole_file(tmp_path / "taken"):
        (tmp_path / "taken").write_text("theirs")
    with files.whole_file(tmp_path / "free") as draft:
        draft.write_text("ours")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"taken": "theirs", "free": "ours"}


def test_every_writing_command_refuses_an_archive(history):
    archive = exported(history, name="Q2 audit #1? 100% é.db")
    before = archive.db.read_bytes()
    for command in (
        ("ingest", "-"),
        ("run", "--arm", "rules"),
        ("recheck",),
        ("register", "load", VANTERA),
        ("override", "V-1", "--confirm", *ACT),
        ("close", "V-1", *ACT),
        ("retract", "--visit", "V-1", *ACT),
        ("erase", "--patient", "P-1", "--yes", *ACT),
        ("export", "3", "again.db"),
        ("checkpoint",),
    ):
        assert "is an archive" in archive(*command, exit_code=1).stderr, command
    archive("verify")
    assert archive.db.read_bytes() == before
    assert os.listdir(archive.folder) == [archive.db.name]
    with closing(sqlite3.connect(archive.db)) as connection:  # WAL mode would need a folder that can be written to
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_the_report_is_self_contained_and_keeps_text_as_text(ledger):
    ledger.ingest(packet("<script>1</script>", Visit_date="2031-01-01"))
    ledger("run", "--arm", "rules")
    ledger("close", "<script>1</script>", "--reason", '<img src="x">')
    archive = exported(ledger, "--report", run="1")
    page = archive.db.with_suffix(".html").read_text("utf-8")
    assert CLEAR_DOES_NOT_MEAN in page
    assert sha256(archive.db.read_bytes()).hexdigest() in page
    assert "&lt;script&gt;1" in page and "&lt;img" in page and "LAPSED" in page
    assert not any(mark in page for mark in ("<script", "<img", "<link", "href=", "url("))
    assert "audit.html exists already" in ledger("export", "1", "out/audit.sqlite", "--report", exit_code=1).stderr
