"""The full-text index of records. Runs extend it, so that ingest stays quick."""

from .database import Ledger

_BATCH = 5000


def index_records(db: Ledger, up_to: int, whole_batches: bool = False) -> None:
    """Index the records not yet indexed, as far as that row. Each batch is a segment, and small ones cost twice."""
    while not whole_batches or up_to - db.last_id("records_fts_docsize") >= _BATCH:
        with db.transaction():
            added = db.execute(
                """INSERT INTO records_fts (rowid, text) SELECT id, text FROM records
                WHERE id > (SELECT coalesce(max(id), 0) FROM records_fts_docsize) AND id <= ? AND text IS NOT NULL
                ORDER BY id LIMIT ?""",
                [up_to, _BATCH],
            ).rowcount
        if added < _BATCH:
            return


def reindex(db: Ledger, up_to: int) -> None:
    """Build the index anew. Deleting from it would leave a record's words behind, as markers."""
    with db.transaction():
        db.execute("INSERT INTO records_fts (records_fts) VALUES ('delete-all')")
        index_records(db, up_to)


def indexed_up_to(db: Ledger) -> int:
    """Every record as far as this row belongs in the index."""
    if db.is_archive:
        return db.last_id("records")
    finished = db.value("SELECT max(last_record) FROM runs JOIN run_ends ON run = runs.id WHERE kind != 'probe'")
    return max(db.last_id("records_fts_docsize"), int(finished or 0))
