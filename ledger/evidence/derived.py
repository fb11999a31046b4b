"""Checking that what was worked out follows from what it was worked out from."""

import sqlite3
from collections import Counter, defaultdict

from ..judge.station import STATION_VERSION
from ..runs.cases import decode_basis, decode_ids, decode_reading, load_dossier
from ..runs.run import summarise
from ..runs.verdicts import Derived, derive, rules_of
from ..store.database import Ledger, to_json
from ..store.findings import count_findings
from ..store.seals import Row
from ..store.search import indexed_up_to
from .rowsets import RowSet, erased_rows, holds
from .scope import reconcile, reconciliation_in_words
from .sealed import Fault

_CHUNK = 500  # rows with their texts in memory at once


def check_verdicts(db: Ledger, first: int, last: int) -> Counter[str]:
    """Derive each again, with its span and the station's overrides, unless its inputs or its station are gone."""
    columns, erased = db.layout("verdicts").columns[1:], erased_rows(db)
    by_series: dict[int, list[tuple[int, Row]]] = defaultdict(list)
    counts: Counter[str] = Counter()
    spans = _by_verdict(db, "citation_spans", ", ".join(db.layout("citation_spans").columns[1:]), "TRUE", first, last)
    overrides = _by_verdict(db, "overrides", "record, field, old, new", "kind = 'station'", first, last)
    for row in db.execute(
        f"SELECT id, salt IS NULL, {', '.join(columns)} FROM verdicts WHERE id BETWEEN ? AND ?", [first, last]
    ):
        row_id, is_empty, series, station, visit, basis, readings = row[:7]
        if is_empty or (erased and _rests_on_erased(erased, visit, basis, readings)):
            counts["verdicts without text"] += 1
        elif station != STATION_VERSION:
            counts["verdicts of another station"] += 1
        else:
            by_series[series].append((row_id, row[2:]))
    for series, verdicts in by_series.items():
        rules = rules_of(db, series)
        for start in range(0, len(verdicts), _CHUNK):
            chunk = verdicts[start : start + _CHUNK]
            dossier = load_dossier(db, [verdict[2:5] for _, verdict in chunk])
            for (row_id, verdict), due in zip(chunk, derive(rules, dossier), strict=True):
                stored = Derived(verdict, spans.get(row_id, []), overrides.get(row_id, []))
                if stored != due:
                    raise Fault(f"verdicts row {row_id} {_difference(columns, stored, due)}")
        counts["verdicts"] += len(verdicts)
    return counts


def _by_verdict(db: Ledger, table: str, columns: str, where: str, first: int, last: int) -> dict[int, list[Row]]:
    rows = defaultdict(list)
    sql = f"SELECT verdict, {columns} FROM {table} WHERE verdict BETWEEN ? AND ? AND {where} ORDER BY id"
    for row in db.execute(sql, [first, last]):
        rows[row[0]].append(row[1:])
    return rows


def _rests_on_erased(erased: RowSet, visit: int, basis: str, readings: str) -> bool:
    inputs = [("visits", visit), *(("readings", reading) for reading in decode_ids(readings))]
    inputs += [("records", record) for record, _, _ in decode_basis(basis)]
    return any(holds(erased.get(table, []), row) for table, row in inputs)


def _difference(columns: tuple[str, ...], stored: Derived, due: Derived) -> str:
    for column, has, follows in zip(columns, stored.verdict, due.verdict, strict=True):
        if has != follows:
            return f"has {column} {has!r}, but its reading and register give {follows!r}"
    part = "citation_spans" if stored.spans != due.spans else "overrides"
    return f"has rows of {part} that its reading and register do not give"


def check_readings(db: Ledger, first: int, last: int) -> Counter[str]:
    """Each span lies in its record, and the columns agree with the reading that they were taken from."""
    spans = 0
    for row, length, stored, *columns in db.execute(
        """SELECT readings.id, length(text), reading, failed, edition, confidence, signed
        FROM readings LEFT JOIN records ON records.id = record
        WHERE readings.id BETWEEN ? AND ? AND readings.salt IS NOT NULL""",
        [first, last],
    ):
        reading = decode_reading(stored)
        if columns != [reading.failure is not None, reading.edition, reading.confidence, reading.signed]:
            raise Fault(f"readings row {row} has columns that differ from its reading")
        found = [item.span for item in reading.items.values()]
        found += reading.edition_span, reading.date_span, reading.time_span, reading.refusal_span
        for span in filter(None, found):
            spans += 1
            if not 0 <= span[0] < span[1] <= (length or 0) and not reading.unanchored:
                raise Fault(f"readings row {row} has a span outside its record")
    return Counter(spans=spans)


def check_citations(db: Ledger, first: int, last: int) -> Counter[str]:
    spans, bad = db.execute(
        """SELECT count(*), min(s.id) FILTER (WHERE (
            start_char >= text_offset AND length(s.text) = end_char - start_char
            AND s.text = substr(records.text, start_char - text_offset + 1, end_char - start_char)
        ) IS NOT TRUE)
        FROM citation_spans AS s LEFT JOIN records ON records.id = record
        WHERE s.id BETWEEN ? AND ? AND s.salt IS NOT NULL""",
        [first, last],
    ).fetchone()
    if bad is not None:
        raise Fault(f"citation_spans row {bad} does not equal the stored text")
    return Counter(spans=spans)


def check_run(db: Ledger, run: int) -> Counter[str]:
    due = summarise(db, run)
    for end in db.rows("SELECT * FROM run_ends WHERE run = ?", [run]):
        for column, value in due.items():
            if end[column] != value:
                raise Fault(f"run_ends row {end['id']} differs in {column} from the verdicts of run {run}")
    return Counter(runs=1)


def check_archive(db: Ledger) -> Counter[str]:
    """Its visits add up, and it lacks nothing that its rows name."""
    export = next(db.rows("SELECT * FROM exports"))
    for table, row, parent, _ in db.execute("PRAGMA foreign_key_check"):
        if parent != table and (table, parent) != ("confirmations", "readings"):  # that may be another arm's
            raise Fault(f"{table} row {row} names a row of {parent} that is missing")
    if export["whole"]:
        lacking = db.value("SELECT last_visit - (SELECT count(*) FROM visits) FROM runs WHERE id = ?", [export["run"]])
        if lacking:
            raise Fault(f"the archive lacks {lacking:,} of the rows of visits that run {export['run']} began with")
        check_run(db, export["run"])
    reconciliation = reconcile(db, export["run"])
    if to_json(reconciliation) != export["reconciliation"] or reconciliation["not judged"]:
        held = reconciliation_in_words(to_json(reconciliation))
        raise Fault(f"exports row {export['id']} does not agree with the archive, which has {held}")
    return Counter()


def check_findings(db: Ledger, first: int, last: int) -> Counter[str]:
    """Those of these visits equal `findings_due`."""
    names = [name for (name,) in db.execute("SELECT name FROM pragma_table_info('findings')")]
    due, held = (", ".join(f"{table}.{name}" for name in names) for table in ("due", "held"))
    here = f"visit BETWEEN {first} AND {last}"
    count, wrong = db.execute(
        f"""SELECT count(*), min(due.visit) FILTER (WHERE ({due}) IS NOT ({held}))
        FROM findings_due AS due LEFT JOIN findings AS held ON held.visit = due.visit WHERE due.{here}"""
    ).fetchone()
    if wrong is None and count != db.value(f"SELECT count(*) FROM findings WHERE {here}"):
        wrong = db.value(f"SELECT visit FROM findings WHERE {here} EXCEPT SELECT visit FROM findings_due WHERE {here}")
    if wrong is not None:
        raise Fault(f"findings row {wrong} does not follow from the sealed rows")
    return Counter()


def check_counts(db: Ledger) -> Counter[str]:
    held = {row[:-1]: row[-1] for row in db.execute("SELECT * FROM finding_counts")}
    if wrong := held.items() ^ count_findings(db, "TRUE").items():
        raise Fault(f"finding_counts row {min(wrong, key=str)[0]} does not follow from findings")
    return Counter()


def check_search_index(db: Ledger) -> Counter[str]:
    """FTS5's own check counts as a write, and expects every record to be indexed, so it is given a copy."""
    db.execute("PRAGMA query_only = OFF")
    where = f"id <= {indexed_up_to(db)} AND text IS NOT NULL"
    db.execute(f"CREATE TEMP VIEW searchable AS SELECT id, text FROM main.records WHERE {where}")
    db.execute("CREATE VIRTUAL TABLE temp.copy USING fts5 (text, content=searchable, content_rowid=id)")
    db.execute("INSERT INTO temp.copy (copy, rank) VALUES ('automerge', 16)")
    if set(db.execute("SELECT * FROM records_fts_config")) != set(db.execute("SELECT * FROM copy_config")):
        raise Fault("the search index records_fts has other settings than it was made with")
    for part in ("data", "idx", "docsize"):
        db.execute(f"DELETE FROM temp.copy_{part}")
        db.execute(f"INSERT INTO temp.copy_{part} SELECT * FROM main.records_fts_{part}")
    db.execute("ALTER TABLE temp.copy RENAME TO checked")  # or FTS5 would remember it as empty
    try:
        db.execute("INSERT INTO temp.checked (checked, rank) VALUES ('integrity-check', 1)")
    except sqlite3.DatabaseError as error:
        if not error.sqlite_errorname.startswith("SQLITE_CORRUPT"):
            raise
        raise Fault("the search index records_fts does not match the records") from None
    return Counter()


def check_pages(db: Ledger, table: str) -> Counter[str]:
    """An index with forged entries would mislead every query that uses it."""
    if (problem := db.value(f"PRAGMA integrity_check('{table}')")) != "ok":
        raise Fault(f"the file is damaged in {table}: {problem}")
    return Counter()
