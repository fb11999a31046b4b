import pytest
import stranger
from conftest import packet
from histories import unguarded, with_history

from ledger.evidence import derived, verify
from ledger.runs import run

history = pytest.fixture(with_history)


def test_it_says_what_it_checked_and_what_it_cannot_detect(history):
    ((verdicts, erased),) = history.sql("SELECT count(salt), count(digest) FROM verdicts")
    said = history("verify").stdout
    assert f" {verdicts} verdicts derived again" in said
    assert f"\n{erased} verdicts are sealed only" in said
    assert "Without --checkpoint this cannot detect a cut tail" in said


def test_a_ledger_with_no_run_verifies(ledger):
    assert "1 row under 1 seal," in ledger("verify").stdout
    ledger.ingest(packet())
    assert "4 rows under 4 seals" in ledger("verify", ledger.db).stdout


def test_a_verifier_written_from_the_docs_agrees(history):
    hashes = stranger.verify(history.db)
    assert hashes == verify.verify(history.db).seals
    stranger.verify_checkpoint(history("checkpoint").stdout, history("checkpoint", "--public-key").stdout, hashes)
    with unguarded(history.db) as connection:
        connection.execute("UPDATE records SET text = text || '.' WHERE id = 1")
    with pytest.raises(AssertionError):
        stranger.verify(history.db)


def test_small_pieces_on_all_cores_give_the_same_answer(history, monkeypatch):
    whole = verify.verify(history.db)
    monkeypatch.setattr(verify, "_BATCH_ROWS", 40)
    assert verify.verify(history.db) == whole
    with unguarded(history.db) as connection:
        connection.execute("UPDATE verdicts SET outcome = 'clear' WHERE id IN (12, 30)")
    assert verify.verify(history.db).faults[0].startswith("verdicts row 12 ")


def test_old_runs_are_added_up_on_request(history, monkeypatch):
    monkeypatch.setattr(verify, "_RUN_MEMBERS", 1)
    assert "3 older runs have totals that are sealed only" in history("verify").stdout
    assert "older runs" not in history("verify", "--all-runs").stdout


def test_verdicts_of_another_station_are_counted_as_sealed_only(history, monkeypatch):
    monkeypatch.setattr(derived, "STATION_VERSION", 999)
    said = history("verify").stdout
    assert " 0 verdicts derived again" in said
    assert "as from another version of the station" in said


def test_every_table_is_sealed_or_checked_against_its_sources(history):
    unsealed = history.sql(
        """SELECT name FROM sqlite_schema AS t WHERE type = 'table' AND name NOT LIKE 'records_fts%'
        AND NOT EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'salt')"""
    )
    assert {name for (name,) in unsealed} == {"seals", "findings", "finding_counts", "_sqlite_migrations"}


def test_no_row_names_one_that_is_missing(history):
    assert history.sql("PRAGMA foreign_key_check") == []


def test_a_run_adds_up_the_same_in_pieces(history, monkeypatch):
    monkeypatch.setattr(run, "_SUMMED_AT_ONCE", 2)
    assert verify.verify(history.db, all_runs=True).faults == []


def test_statistics_and_vacuum_are_no_tampering(history):
    history.sql("ANALYZE")
    history.sql("VACUUM")
    history("verify")


@pytest.mark.parametrize("keep", [0.0, 0.00005, 0.3, 0.9])
def test_a_truncated_file_fails_with_a_message(history, keep):
    content = history.db.read_bytes()
    history.db.write_bytes(content[: int(len(content) * keep)])
    assert str(history.db) in history("verify", exit_code=1).stderr


def test_what_is_no_ledger_is_refused(bare):
    (bare.folder / "notes.txt").write_text("no database")
    assert "is not a consent ledger" in bare("verify", "notes.txt", exit_code=1).stderr
    assert "there is no file" in bare("verify", "absent.db", exit_code=1).stderr
    assert [path.name for path in bare.folder.iterdir()] == ["notes.txt"]
