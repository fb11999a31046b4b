"""A run: a start row, the readings and verdicts that were lacking, and a finish row."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any

from ..judge.station import STATION_VERSION
from ..pool import map_batches
from ..readers import REVIEW_BELOW
from ..store.database import Ledger, now, system_user, to_json
from ..store.findings import refresh, refresh_all, refresh_visits, visits_on_record
from ..store.registers import stored_register
from ..store.search import index_records
from ..store.settings import REVIEW_CONFIDENCE, threshold
from .arms import Arm, Job
from .cases import load_dossier, load_visits, visit_of
from .verdicts import drafter, rules_of, store_verdicts

_READ_BATCH = 500
_READ_BATCH_CHARS = 2_000_000
_JUDGE_BATCH = 2000
_SUMMED_AT_ONCE = 50_000

# Told what is being done, how many are done, and of how many.
Progress = Callable[[str, int, int], None]

# The newest reading of each record in a visit's basis; null for a record that is unread.
_READINGS = """(
    SELECT json_group_array((
        SELECT max(id) FROM readings
        WHERE record = json_extract(value, '$[0]') AND reader = :reader AND visit IS iif(:per_visit, due.id, NULL)
    )) FROM json_each(due.basis)
)"""


def execute_run(db: Ledger, arm: Arm, limit: int | None = None, progress: Progress = lambda *_: None) -> int:
    """Returns the run's id. Whatever an unfinished run stored is used, so running again resumes it."""
    db.trust_links()
    with db.lock("run"):
        with db.transaction():
            run = start_run(db, arm, "limit" if limit else "full", limit)
            _plan(db, run)
        began = time.monotonic()
        records_read = _read(db, run, arm, progress)
        reading_seconds = time.monotonic() - began
        visits_judged = _judge(db, run, progress)
        index_records(db, run["last_record"])
        _finish(db, run, records_read=records_read, visits_judged=visits_judged, reading_seconds=reading_seconds)
        db.execute("DROP TABLE due")
        db.execute("DROP TABLE unread")
    return int(run["id"])


def start_run(db: Ledger, arm: Arm, kind: str, limit: int | None = None) -> dict[str, Any]:
    """Add the row of `runs`, and return it with `per_visit`. Only `full` runs share a series."""
    with db.transaction():
        guards = {
            "kind": kind,
            "reader": _reader(db, arm),
            "register": db.last_id("registers"),
            "station": STATION_VERSION,
            "review_below": threshold(db, REVIEW_CONFIDENCE, REVIEW_BELOW),
        }
        alike = " AND ".join(f"{name} = :{name}" for name in guards) + " AND kind = 'full'"
        run = guards | {
            "arm": arm.name,
            "series": db.value(f"SELECT series FROM runs WHERE {alike}", guards) or db.last_id("runs") + 1,
            "base": db.value(f"SELECT max(id) FROM runs WHERE {alike} AND id IN (SELECT run FROM run_ends)", guards),
            "visit_limit": limit,
            "last_visit": db.last_id("visits"),
            "last_record": db.last_id("records"),
            "last_retraction": db.last_id("retractions"),
            "started_at": now(),
            "system_user": system_user(),
        }
        return run | {"id": db.add("runs", **run), "per_visit": arm.per_visit}


def rejudge(db: Ledger, record: int) -> None:
    """After a reviewer's act on a record, derive its visits' current verdicts again, outside any run."""
    with db.transaction():
        visits = visits_on_record(db, record)
        run = db.row(
            """SELECT current_run.id, series, reader, per_visit FROM current_run JOIN readers ON readers.id = reader
            WHERE register_is_current AND (SELECT station FROM runs WHERE id = current_run.id) = ?""",
            [STATION_VERSION],
        )
        if run:
            cases = db.execute(
                f"""SELECT id, basis, {_READINGS} AS readings FROM live_visits AS due
                WHERE id IN (SELECT value FROM json_each(:visits)) AND state = 'completed'
                    AND readings NOT LIKE '%null%' AND basis IS NOT (
                        SELECT basis FROM findings JOIN verdicts ON verdicts.id = verdict_row
                        WHERE findings.visit = due.id
                    )""",
                run | {"visits": to_json(visits)},
            ).fetchall()
            store_verdicts(db, drafter(db, rules_of(db, run["id"]), None)(load_dossier(db, cases)))
        refresh_visits(db, visits)


def summarise(db: Ledger, run: int) -> dict[str, Any]:
    """The columns of `run_ends` that commit to the run's whole membership."""
    membership, packet_set = sha256(), sha256()
    tally: Counter[str] = Counter()
    for first, last in db.ranges("visits", _SUMMED_AT_ONCE):
        verdict_rows, visit_rows, results = db.execute(
            """SELECT group_concat(verdict), group_concat(visit), group_concat(result) FROM (
                SELECT m.verdict, m.visit, j.verdict || ' ' || j.outcome AS result
                FROM run_members AS m CROSS JOIN verdicts AS j ON j.id = m.verdict
                WHERE m.run = ? AND m.visit BETWEEN ? AND ? ORDER BY m.visit
            )""",
            [run, first, last],
        ).fetchone()
        if results:
            membership.update(f"{verdict_rows},".encode())
            packet_set.update(f"{visit_rows},".encode())
            tally.update(results.split(","))
    by_verdict: Counter[str] = Counter()
    by_outcome: Counter[str] = Counter()
    for result, visits in sorted(tally.items()):
        verdict, outcome = result.split()
        by_verdict[verdict] += visits
        by_outcome[outcome] += visits
    return {
        "visits": tally.total(),
        "membership": membership.hexdigest(),
        "packet_set": packet_set.hexdigest(),
        "outcomes": to_json(by_outcome),
        "verdicts": to_json(by_verdict),
    }


def _reader(db: Ledger, arm: Arm) -> int:
    reader = {
        "arm": arm.name,
        "version": arm.version,
        "settings": to_json(dict(sorted(arm.settings.items()))),
        "per_visit": int(arm.per_visit),
        "vocabulary": to_json(stored_register(db).vocabulary()),
    }
    known = db.value("SELECT id FROM readers WHERE " + " AND ".join(f"{name} = :{name}" for name in reader), reader)
    return int(known or db.add("readers", **reader))


def _plan(db: Ledger, run: dict[str, Any]) -> None:
    """List the visits whose verdict is lacking or stale, and their unread records, as things stand at the start."""
    for table in ("due (id INTEGER PRIMARY KEY, basis TEXT)", "unread (record INTEGER, visit INTEGER)"):
        db.execute(f"DROP TABLE IF EXISTS temp.{table.split()[0]}")
        db.execute(f"CREATE TEMP TABLE {table}")
    db.execute(
        """INSERT INTO due SELECT id, basis FROM live_visits AS v
        WHERE state = 'completed' AND NOT EXISTS (
            SELECT 1 FROM verdicts AS j WHERE j.basis = v.basis AND NOT provisional
                AND j.id = (SELECT max(id) FROM verdicts WHERE visit = v.id AND series = :series)
        ) ORDER BY id LIMIT coalesce(:visit_limit, -1)""",
        run,
    )
    db.execute(
        """INSERT INTO unread SELECT DISTINCT * FROM (
            SELECT json_extract(value, '$[0]') AS record, iif(:per_visit, due.id, NULL) AS visit
            FROM due, json_each(due.basis)
        ) AS pair WHERE NOT EXISTS (
            SELECT 1 FROM readings
            WHERE record = pair.record AND reader = :reader AND visit IS pair.visit AND NOT failed
        )""",
        run,
    )


def _read(db: Ledger, run: dict[str, Any], arm: Arm, progress: Progress) -> int:
    total, done = db.value("SELECT count(*) FROM unread"), 0
    for reads in arm.read(_jobs(db)) if total else ():
        db.append("readings", [(run["id"], run["reader"], *read) for read in reads])
        if reads:  # while the workers read on
            index_records(db, reads[-1].record, whole_batches=True)
        done += len(reads)
        progress("Reading records", done, total)
    return done


def _jobs(db: Ledger) -> Iterator[list[Job]]:
    """Each batch is fetched whole, so that no cursor holds an old snapshot while the run writes."""
    done = 0
    while True:
        rows, chars = [], 0
        cursor = db.execute(
            """SELECT record, text, visit FROM unread JOIN records ON records.id = record
            WHERE unread.rowid > ? ORDER BY unread.rowid LIMIT ?""",
            [done, _READ_BATCH],
        )
        for row in cursor:
            rows.append(row)
            if (chars := chars + len(row[1])) > _READ_BATCH_CHARS:
                break
        cursor.close()
        if not rows:
            return
        done += len(rows)
        visits = load_visits(db, [visit for _, _, visit in rows if visit])
        yield [Job(record, text, visit, visit_of(visits[visit]) if visit else None) for record, text, visit in rows]


def _judge(db: Ledger, run: dict[str, Any], progress: Progress) -> int:
    def dossiers() -> Iterator[Any]:
        sql = f"SELECT id, basis, {_READINGS} FROM due WHERE id > :after ORDER BY id LIMIT {_JUDGE_BATCH}"
        after = 0
        while cases := db.execute(sql, run | {"after": after}).fetchall():
            after = cases[-1][0]
            yield load_dossier(db, cases)

    total, done = db.value("SELECT count(*) FROM due"), 0
    for drafted in map_batches(drafter(db, rules_of(db, run["id"]), run["id"]), dossiers()):
        done += store_verdicts(db, drafted)
        progress("Judging visits", done, total)
    return done


def _finish(db: Ledger, run: dict[str, Any], **figures: float) -> None:
    with db.transaction():
        before = db.row("SELECT series, last_verdict FROM current_run")
        summary = summarise(db, run["id"]) | figures
        db.add("run_ends", run=run["id"], finished_at=now(), last_verdict=db.last_id("verdicts"), **summary)
        if db.value("SELECT id FROM current_run") != run["id"]:
            return
        if before and before["series"] == run["series"]:
            refresh(db, "SELECT visit FROM verdicts WHERE id > :last_verdict AND series = :series", before)
        else:
            refresh_all(db)
