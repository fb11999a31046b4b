"""Checking that every span equals its source, in the ledger or in fixtures."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import LedgerError
from ..judge.reading import Reading, Span
from ..runs.cases import decode_reading
from ..store.database import Ledger
from ..wording import counted
from .json_files import decoded, pieces

NEGATIVE = "deliberate_negative"
LINE_SUFFIXES = (".jsonl", ".ndjson")
SUFFIXES = (".json", *LINE_SUFFIXES)

_SOURCE_KEYS = ("text", "transcript")
_STRING_OR_OBJECT = re.compile(r'"(?:[^"\\]++|\\.)*+"|\{')


class Drift(NamedTuple):
    place: str
    expected: str  # both as they are to be shown
    actual: str


class Tally:
    """What was found in one file or table."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.spans = self.negatives = self.erased = 0
        self.drifts: list[Drift] = []
        self.unreadable: str | None = None


def check_paths(paths: Iterable[Path]) -> Iterator[Tally]:
    """A folder stands for the JSON files in it. A file that cannot be read stops none of the others."""
    for path in paths:
        files = sorted(each for each in path.rglob("*") if each.suffix.lower() in SUFFIXES) if path.is_dir() else [path]
        if not files:
            raise LedgerError(f"{path} holds no JSON or JSON Lines file")
        for file in files:
            tally = Tally(str(file))
            try:
                _check_file(file, tally)
            except LedgerError as error:
                tally.unreadable = str(error)
            except OSError as error:
                tally.unreadable = f"{file}: {error.strerror}"
            yield tally


def _check_file(path: Path, tally: Tally) -> None:
    for line, piece in pieces(path, whole=path.suffix.lower() not in LINE_SUFFIXES):
        for number, json_path, span, sources, negative in _spans(decoded(piece, object, f"{path}:{line}")):
            if negative:
                tally.negatives += 1
                continue
            tally.spans += 1
            if fault := _fault(span.get("start_char"), span.get("end_char"), span.get("text"), sources):
                tally.drifts.append(Drift(f"{path}:{line + _lines_before(piece, number)}: {json_path}", *fault))


def check_ledger(db: Ledger) -> Iterator[Tally]:
    with db.transaction(write=False):
        yield _quoted(db, "citation_spans", "SELECT id, record, start_char, end_char, text FROM citation_spans")
        fields = ", ".join(f"json_extract(span, '$.{name}') AS {name}" for name in ("start_char", "end_char", "text"))
        sides = " UNION ALL ".join(
            f"SELECT id, record, {side} AS span FROM overrides WHERE field = 'citation' AND {side} LIKE '{{%'"
            for side in ("old", "new")
        )
        yield _quoted(db, "overrides", f"SELECT id, record, {fields} FROM ({sides})")
        yield _readings(db)


def _quoted(db: Ledger, table: str, spans: str) -> Tally:
    tally = Tally(table)
    for row, start, end, text, offset, source in db.execute(
        f"""SELECT s.id, start_char, end_char, s.text, text_offset, r.text
        FROM ({spans}) AS s LEFT JOIN records AS r ON r.id = s.record"""
    ):
        if text is None:
            tally.erased += 1
            continue
        tally.spans += 1
        if fault := _fault(start, end, text, [] if source is None else [source], offset):
            tally.drifts.append(Drift(f"{table} row {row}", *fault))
    return tally


def _readings(db: Ledger) -> Tally:
    """A reading holds offsets alone, so all that can drift is whether they lie in the record."""
    tally = Tally("readings")
    for row, reading, length in db.execute(
        """SELECT readings.id, reading, coalesce(length(text), 0) FROM readings JOIN records ON records.id = record
        WHERE reading IS NOT NULL"""
    ):
        for name, (start, end) in _offsets(decode_reading(reading)):
            tally.spans += 1
            if not 0 <= start < end <= length:
                inside = f"a span within the record's {counted(length, 'character')}"
                tally.drifts.append(Drift(f"readings row {row}: {name}", inside, f"{start} to {end}"))
    return tally


def _offsets(reading: Reading) -> Iterator[tuple[str, Span]]:
    spans = {name: getattr(reading, name) for name in ("edition_span", "date_span", "time_span", "refusal_span")}
    spans |= {item: read.span for item, read in reading.items.items()}
    spans["claim"] = reading.claim and reading.claim.citation
    yield from ((name, span) for name, span in spans.items() if span)
    if reading.second:
        yield from ((f"second.{name}", span) for name, span in _offsets(reading.second))


def _spans(document: object) -> Iterator[tuple[int, str, dict[str, Any], list[str], bool]]:
    """Each span with its number among the document's objects, its path, its sources, and whether it is a negative."""
    numbers = count()
    waiting: list[tuple[object, str, list[str], bool]] = [(document, "$", [], False)]
    while waiting:
        value, path, sources, negative = waiting.pop()
        children: list[tuple[str, object]] = []
        if isinstance(value, dict):
            number = next(numbers)
            negative = negative or value.get(NEGATIVE) is True
            if _is_span(value):
                yield number, path, value, _sources(value, ("transcript",)) or sources, negative
            else:
                sources = _sources(value) or sources or _beside(value)
            children = [(f".{key}" if key.isidentifier() else f"[{_shown(key)}]", v) for key, v in value.items()]
        elif isinstance(value, list):
            children = [(f"[{index}]", child) for index, child in enumerate(value)]
        waiting += [(v, path + step, sources, negative) for step, v in reversed(children) if isinstance(v, dict | list)]


def _is_span(value: dict[str, Any]) -> bool:
    return value.get("start_char") is not None or value.get("end_char") is not None


def _sources(value: dict[str, Any], keys: tuple[str, ...] = _SOURCE_KEYS) -> list[str]:
    return [value[key] for key in keys if isinstance(value.get(key), str)]


def _beside(value: dict[str, Any]) -> list[str]:
    """The source of a fixture shaped {"input": {"text": ...}, "expected": ...}, if just one child has any."""
    found = [_sources(child) for child in value.values() if isinstance(child, dict) and not _is_span(child)]
    found = [sources for sources in found if sources]
    return found[0] if len(found) == 1 else []


def _fault(start: object, end: object, text: object, sources: list[str], offset: int = 0) -> tuple[str, str] | None:
    """What the span says, and what its source holds there, if they differ."""
    if not sources:
        return _shown(text), "nothing: no `text` or `transcript` encloses this span"
    if type(start) is not int or type(end) is not int:
        return _shown(text), "nothing: start_char and end_char must be whole numbers"
    held = [
        source[start - offset : end - offset] for source in sources if 0 <= start - offset < end - offset <= len(source)
    ]
    if not held:
        return _shown(text), f"nothing: {start} to {end} is no span of {counted(offset + len(sources[0]), 'character')}"
    return None if text in held else (_shown(text), _shown(held[0]))


def _shown(text: object) -> str:
    return json.dumps(text, ensure_ascii=False) if isinstance(text, str) else "a span with `text`"


def _lines_before(piece: str, number: int) -> int:
    """Of the piece's object with that number."""
    if "\n" not in piece.rstrip():
        return 0
    objects = (token.start() for token in _STRING_OR_OBJECT.finditer(piece) if token[0] == "{")
    return piece.count("\n", 0, next(islice(objects, number, None), 0))
