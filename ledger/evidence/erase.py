"""`ledger erase`: empty the erasable columns of the chosen rows, say so in a sealed row, and rewrite the file."""

import re
import sqlite3
from pathlib import Path
from typing import NamedTuple

from ..errors import LedgerError
from ..store.database import Ledger, act, now, to_json
from ..store.findings import refresh_all
from ..store.seals import digest_sql, sealed_tables
from ..store.search import indexed_up_to, reindex
from .files import remove_drafts
from .rowsets import RowSet, decode_rows, overlap
from .selection import Selection
from .subjects import Subject, choose, names_to_bury, visits_by_name, whole_words
from .tombstones import bury

READER_WAIT_SECONDS = 30
_MOST_SOUGHT = 50  # with more ids and names than this, the rest of the ledger is not searched for them


class Plan(NamedTuple):
    rows: RowSet
    visits: list[tuple[str, ...]]  # id, patient, name and day of each
    records_kept: int  # of the same patients
    namesakes: list[str]  # visits that stay, with one of the names and no patient id
    identifiers: list[str]  # the ids and names that are to be gone
    files: list[str]  # where the rows were ingested from
    hosts: list[str]  # the model servers that were sent the records
    exports: list[str]


def plan(db: Ledger, subject: Subject) -> Plan:
    with db.transaction(write=False):
        return _plan(choose(db, subject), subject)


def erase(db: Ledger, subject: Subject, shown: Plan, by: str | None, reason: str) -> tuple[int, Plan]:
    """Returns the row of `erasures`, and what it covered. `finish` must follow."""
    with db.lock("run"), db.lock("erase"), db.transaction():
        chosen = choose(db, subject)
        planned = _plan(chosen, subject)
        if any(planned.rows.get(table) != shown.rows.get(table) for table in ("visits", "records")):
            raise LedgerError("the ledger has changed since the preview, so nothing was erased; ask again")
        names = list(names_to_bury(chosen, subject))
        for paths in db.execute("SELECT path, report_path FROM exports").fetchall():
            for path in filter(None, paths):
                remove_drafts(Path(path))
        retracted = _not_yet_retracted(chosen)
        indexed = indexed_up_to(db)
        counts = {"visits": len(planned.visits), "records": db.value("SELECT count(*) FROM chosen_records")}
        for table in planned.rows:
            emptied = ", ".join(f"{column} = NULL" for column in ("salt", *db.layout(table).erasable))
            digest = digest_sql(db.connection, table)
            db.execute(f"UPDATE {table} SET digest = {digest}, {emptied} WHERE id IN chosen_{table}")
        who = act(by, _without(reason, planned.identifiers))
        erasure = db.add(
            "erasures", kind=subject.kind, before_day=subject.before_day, rows=to_json(planned.rows), **counts, **who
        )
        # Liveness, and the membership of later runs, rest on retractions alone.
        when_and_who = who["acted_at"], who["acted_by"], who["system_user"]
        db.append("retractions", [(*row, *when_and_who, f"erasure {erasure}") for row in retracted])
        bury(db, erasure, names)
        refresh_all(db)
        reindex(db, indexed)
    return erasure, planned


def is_unfinished(db: Ledger) -> bool:
    return db.last_id("erasures") != int(db.value("SELECT coalesce(max(erasure), 0) FROM erasure_ends"))


def finish(db: Ledger) -> None:
    """Even with `secure_delete`, pages keep scraps of rows that were moved, and the WAL keeps whole old pages."""
    unfinished = "the rows are erased, but their old text may still be in the file or its WAL"
    with db.lock("erase"):
        if not is_unfinished(db):
            return
        erasure = db.last_id("erasures")
        try:
            db.when_free("VACUUM")
            is_rewritten = db.when_free("PRAGMA wal_checkpoint(TRUNCATE)", READER_WAIT_SECONDS)
        except sqlite3.OperationalError as error:
            raise LedgerError(f"{unfinished} ({error}); make room for two more copies of it, and erase again") from None
        if not is_rewritten:
            raise LedgerError(f"{unfinished}, as another program is reading the ledger; stop it, and erase again")
        db.add("erasure_ends", erasure=erasure, finished_at=now())


def mentions(db: Ledger, identifiers: list[str]) -> list[str]:
    """Rows that stay, and have one of these ids or names in their text."""
    if not 0 < len(identifiers) <= _MOST_SOUGHT:
        return []
    pattern, found = whole_words(identifiers), []
    for table in sealed_tables(db.connection):
        if erasable := db.layout(table).erasable:
            text = " || ' ' || ".join(f"coalesce({column}, '')" for column in erasable)
            sought = " OR ".join(["instr(text, ?)"] * len(identifiers))
            # The offset keeps SQLite from joining the columns again for each identifier.
            sql = f"SELECT * FROM (SELECT id, {text} AS text FROM {table} LIMIT -1 OFFSET 0) WHERE {sought}"
            if table != "tombstones":
                found += [f"{table} row {row}" for row, text in db.execute(sql, identifiers) if pattern.search(text)]
    return found


def _plan(chosen: Selection, subject: Subject) -> Plan:
    db = chosen.db
    # A patient who keeps other visits or records keeps an id and a name.
    stay = """SELECT 1 FROM {0} AS other WHERE other.patient_id = visits.patient_id AND other.id NOT IN chosen_{0}"""
    gone = db.execute(
        f"""SELECT DISTINCT patient_id, patient_name FROM visits WHERE id IN chosen_visits
        AND NOT EXISTS ({stay.format("visits")}) AND NOT EXISTS ({stay.format("records")})"""
    ).fetchall()
    visits = db.execute(
        """SELECT visit_id, patient_id, patient_name, substr(start, 1, 10), max(id) FROM visits
        WHERE id IN chosen_visits GROUP BY visit_id ORDER BY start"""
    ).fetchall()
    named = {*subject.ids, *(visit[0] for visit in visits), *(each for patient in gone for each in patient if each)}
    identifiers = sorted(named)
    names = [name for _, name in gone if name] if subject.kind != "retention" else []
    places = [place for table in ("visits", "records", "set_aside") for (place,) in chosen.values(table, "place")]
    exports = _exports(chosen, identifiers)
    return Plan(
        chosen.rows(),
        [visit[:-1] for visit in visits],
        db.value(
            """SELECT count(*) FROM records WHERE id NOT IN chosen_records
            AND patient_id IN (SELECT patient_id FROM visits WHERE id IN chosen_visits)"""
        ),
        visits_by_name(db, names, "patient_id IS NULL AND id NOT IN chosen_visits") if names else [],
        identifiers,
        sorted({re.sub(r":\d+$", "", place) for place in places if place} - {"stdin"}),
        sorted(host for (host,) in chosen.values("calls", "host")),
        exports,
    )


def _exports(chosen: Selection, identifiers: list[str]) -> list[str]:
    """Say of each whether it holds any of the rows. A path that names the patient is chosen as well."""
    lines, rows = [], chosen.rows()
    for export in list(chosen.db.rows("SELECT * FROM exports ORDER BY id")):
        paths = " and ".join(filter(None, (export["path"], export["report_path"])))
        if _without(paths, identifiers) != paths:
            chosen.add("exports", "id = ?", [export["id"]])
        held = "holds none of it"
        if overlap(rows, decode_rows(export["rows"])):
            held = "is redacted, so holds none of the text" if export["redacted"] else "HOLDS SOME OF IT"
        lines.append(f"export {export['id']} of {export['exported_at'][:10]}, {paths or 'its path erased'}: {held}")
    return lines


def _not_yet_retracted(chosen: Selection) -> list[tuple[int | None, int | None]]:
    return chosen.db.execute(
        """SELECT id, NULL FROM chosen_visits AS v WHERE NOT EXISTS (SELECT 1 FROM retractions WHERE visit = v.id)
        UNION ALL
        SELECT NULL, id FROM chosen_records AS r WHERE NOT EXISTS (SELECT 1 FROM retractions WHERE record = r.id)"""
    ).fetchall()


def _without(text: str, identifiers: list[str]) -> str:
    """The reason for an erasure must not keep what it erased."""
    parts = [part for each in identifiers for part in re.split(r"[\s,]+", each) if len(part) > 2]
    folded = text.casefold()
    return whole_words([each for each in identifiers + parts if each.casefold() in folded]).sub("[erased]", text)
