"""Labels, from files or from reviewers' confirmed readings, stored against the visits of a run."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import structs

from ..errors import LedgerError
from ..judge.pairing import decide
from ..pool import batched
from ..runs.cases import decode_basis, load_dossier
from ..runs.verdicts import rules_of
from ..store.database import Ledger, to_json
from . import json_files
from .graders import ALL, Label, Unit
from .json_files import decoded

BATCH = 2000
FILES, CONFIRMED = "file", "confirmed"

# A confirmed reading has no habit but what its record's source suggests.
_HABITS = {"transcript": "call|transcript|recording", "portal": "portal|export", "narrative": "note|narrative"}

decode_label = msgspec.json.Decoder(Label).decode


class Labelled(NamedTuple):
    source: str
    rows: list[int]  # of `labels`
    left_out: int = 0  # labels or visits that could not be used


class _Identity(msgspec.Struct):
    id: str | int
    text: str | None = None


class _Given(NamedTuple):
    place: str
    visit_id: str
    text: str | None
    label: Label


def from_files(db: Ledger, run: int, paths: Sequence[Path]) -> Labelled:
    """Labels of visits that the run lacks are counted and left out. One bad label refuses them all."""
    known_items = {item.id for item in rules_of(db, run).register.items}
    rows: dict[int, int] = {}
    left_out = 0
    with db.transaction():
        for batch in batched(_read(paths), BATCH):
            judged = _judged(db, run, [given.visit_id for given in batch])
            usable = [given for given in batch if given.visit_id in judged]
            left_out += len(batch) - len(usable)
            labels = [(judged[g.visit_id]["visit"], _checked(g, judged[g.visit_id], known_items)) for g in usable]
            for given, (visit, _), row in zip(usable, labels, _store(db, FILES, labels), strict=True):
                if rows.setdefault(visit, row) != row:
                    raise LedgerError(f"{given.place}: {given.visit_id} has another label too, and the two differ")
    if not rows:
        raise LedgerError(f"{', '.join(map(str, paths))}: no label names a visit of run {run}")
    return Labelled(FILES, list(rows.values()), left_out)


def from_confirmations(db: Ledger, run: int) -> Labelled:
    """The visits all of whose records are confirmed. With fewer, the arm's own readings would pick what is graded."""
    rules = rules_of(db, run)
    confirmed = {
        record: (decode_basis(f"[{state}]")[0], reading)
        for record, state, reading in db.execute(
            """SELECT s.id, s.state, c.reading FROM confirmations AS c CROSS JOIN record_states AS s ON s.id = c.record
            WHERE c.id = json_extract(s.state, '$[2]') AND c.salt IS NOT NULL"""
        )
    }
    touched = db.execute(
        """SELECT m.visit, j.basis FROM run_members AS m CROSS JOIN verdicts AS j ON j.id = m.verdict
        WHERE m.run = ? AND j.salt IS NOT NULL AND EXISTS (
            SELECT 1 FROM json_each(j.basis) JOIN confirmations ON record = json_extract(value, '$[0]')
        )""",
        [run],
    ).fetchall()
    cases = []
    for visit_row, basis in touched:
        records = [record for record, _, _ in decode_basis(basis)]
        if all(record in confirmed for record in records):
            states, readings = zip(*(confirmed[record] for record in records), strict=True)
            cases.append((visit_row, to_json(states), to_json(readings)))
    rows = []
    for batch in batched(cases, BATCH):
        dossier, labels = load_dossier(db, batch), []
        for case in dossier.cases:
            visit = dossier.visit(case.visit)
            evidence = dossier.all_evidence(case, visit)
            if all(each.reading.confirmed for each in evidence):
                vouched = [structs.replace(e, reading=structs.replace(e.reading, failure=None)) for e in evidence]
                deciding, result = decide(visit, vouched, rules.register, rules.review_below)
                habit = _habit(db, decode_basis(case.basis)[deciding or 0][0])
                values = result.signed_version, result.signed_at, result.signed_time, result.items, result.first_missing
                labels.append((case.visit, Label(result.verdict, habit, *values)))
        rows += _store(db, CONFIRMED, labels)
    return Labelled(CONFIRMED, rows, len(touched) - len(rows))


def from_score(db: Ledger, score: int) -> Labelled:
    rows = [row for (row,) in db.execute("SELECT label FROM grades WHERE score = ?", [score])]
    return Labelled(db.value("SELECT source FROM scores WHERE id = ?", [score]), rows)


def _read(paths: Iterable[Path]) -> Iterator[_Given]:
    for path in paths:
        for place, piece in json_files.rows(path):
            identity = decoded(piece, _Identity, place)
            yield _Given(place, str(identity.id).strip(), identity.text, decoded(piece, Label, place))


def _judged(db: Ledger, run: int, visit_ids: list[str]) -> dict[str, dict[str, Any]]:
    rows = db.rows(
        """SELECT v.visit_id, v.id AS visit, p.text AS packet, r.text_offset + length(r.text) AS record_end
        FROM visits AS v CROSS JOIN run_members AS m ON m.visit = v.id
        LEFT JOIN packets AS p ON p.id = v.packet LEFT JOIN records AS r ON r.id = v.record
        WHERE v.visit_id IN (SELECT value FROM json_each(?)) AND m.run = ?""",
        [to_json(visit_ids), run],
    )
    return {row["visit_id"]: row for row in rows}


def _checked(given: _Given, judged: dict[str, Any], known_items: set[str]) -> Label:
    """The label as it is stored, once it is known to be about the text that was judged."""
    label, packet, end = given.label, judged["packet"], judged["record_end"]
    if packet and given.text is not None and re.sub(r"\r\n?", "\n", given.text)[:end] != packet[:end]:
        raise LedgerError(f"{given.place}: this is not the text of {given.visit_id} that the run judged")
    for item in (*(label.items or ()), label.first_missing):
        if item and item not in known_items:
            raise LedgerError(f"{given.place}: the run's register has no item {item!r}")
    if label.habit == ALL:
        raise LedgerError(f"{given.place}: no habit may be called {ALL!r}, which names the total")
    for unit in label.citations or ():
        held = packet[unit.start_char : unit.end_char] if packet else unit.text
        if not 0 <= unit.start_char < unit.end_char or unit.text not in (None, held):
            raise LedgerError(f"{given.place}: a citation does not equal the text at its offsets; see `ledger anchors`")
    if label.citations:
        return structs.replace(label, citations=[Unit(unit.start_char, unit.end_char) for unit in label.citations])
    return label


def _store(db: Ledger, source: str, labels: Sequence[tuple[int, Label]]) -> list[int]:
    """The row of each. An equal label is never stored twice, so equal sets of labels have equal rows."""
    keys = [(visit, source, to_json(label)) for visit, label in labels]
    stored = db.execute(
        "SELECT id, visit, source, label FROM labels WHERE visit IN (SELECT value FROM json_each(?))",
        [to_json([visit for visit, _ in labels])],
    )
    rows = {row[1:]: row[0] for row in stored}
    new = [key for key in dict.fromkeys(keys) if key not in rows]
    rows |= {key: row for row, key in enumerate(new, db.append("labels", new))}
    return [rows[key] for key in keys]


def _habit(db: Ledger, record: int) -> str | None:
    source = (db.value("SELECT source FROM records WHERE id = ?", [record]) or "").lower()
    return next((habit for habit, words in _HABITS.items() if re.search(words, source)), None)
