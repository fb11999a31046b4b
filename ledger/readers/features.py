"""Scanned records as the arrays that the network reads. Every number here is whole, so sums of them are exact."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, pairwise
from operator import attrgetter

import numpy as np

from ledger.judge.reading import Span

from . import words as marks
from .arrays import ONE, Array, groups_of
from .dates import Date
from .editions import Mention
from .scan import Unit
from .times import Time
from .topics import Topics
from .words import Shape, rows_of, shapes_of, words

Candidate = Mention | Date | Time
Tokens = tuple[int, ...]

_MARK = re.compile(f"[{''.join(marks.MARKS)}]")
_BOX = re.compile(r"[\[(] {0,3}(?:([xX✓✔*])|_*) {0,3}[\])]")
BREAKS = 3  # before a unit: none, a line end, or an empty line


class Hint(IntEnum):
    """How a candidate stands among the others of its record."""

    ONLY_EDITION = 0
    ONE_OF_SEVERAL = 1
    UNLIKELY = 2  # a bare number that is no registered edition
    TIME = 3
    AMBIGUOUS_DAY = 4
    ONLY_DAY = 5
    EARLIEST = 6
    BETWEEN = 7
    LATEST = 8
    LONG_AGO = 9


@dataclass
class Wording:
    """Units, each on its own. A pair is a unit and a topic."""

    kinds: Array  # the distinct tokens, doubled, plus one for a topic's word
    token_kind: Array
    token_unit: Array
    unit_token: Array
    candidate_token: Array
    word_kind: Array  # the words of the topics
    topic_word: Array
    pair_unit: Array
    pair_topic: Array
    pair_token: Array  # the one nearest the topic in meaning
    matches: Array


@dataclass
class Layout:
    """Where units stand in their records. A question is a record and a topic."""

    breaks: Array
    unit_record: Array
    record_unit: Array
    hints: Array
    candidate_unit: Array
    pair_unit: Array
    pair_question: Array
    question_record: Array


def candidates_of(unit: Unit) -> list[Candidate]:
    """What the finders found, in the order of their marks."""
    found: list[Candidate] = [*unit.editions, *unit.dates, *unit.times]
    return sorted(found, key=attrgetter("start")) if len(found) > 1 else found


def value_of(found: Candidate) -> str | None:
    return found.edition if isinstance(found, Mention) else found.day if isinstance(found, Date) else found.clock[:5]


def tokens_of(unit: Unit, candidates: list[Candidate]) -> Tokens:
    """The unit's tokens, with a mark at its start and in place of each candidate."""
    text = unit.text if unit.text.isascii() else _MARK.sub("?", unit.text)
    parts, position = [marks.START], 0
    for candidate in candidates:
        parts += text[position : candidate.start].strip(" "), _mark(candidate)
        position = max(position, candidate.end)
    text = " ".join([*filter(None, parts), text[position:].strip(" ")]).rstrip()
    if "[" in text or "(" in text:
        text = _BOX.sub(lambda box: " ✓ " if box[1] else " ☐ ", text)
    return tuple(chain.from_iterable(map(words().tokens, text.replace("  ", " | ").replace(" . .", "..").split())))


def breaks_of(record: str, spans: list[Span]) -> list[int]:
    return [2, *[min(2, record.count("\n", last[1], span[0])) for last, span in pairwise(spans)]]


def hints_of(candidates: list[Candidate]) -> list[Hint]:
    """For all the candidates of one record."""
    days = sorted({found.day for found in candidates if isinstance(found, Date) and found.day})
    recent = [day for day in days if int(day[:4]) + 6 > int(days[-1][:4])] if len(days) > 1 else days
    editions = {each.edition for each in candidates if isinstance(each, Mention) and (each.registered or not each.bare)}
    hints = []
    for found in candidates:
        if isinstance(found, Mention):
            several = Hint.ONE_OF_SEVERAL if len(editions) > 1 else Hint.ONLY_EDITION
            hints.append(Hint.UNLIKELY if found.bare and not found.registered else several)
        elif isinstance(found, Time):
            hints.append(Hint.TIME)
        elif found.day is None:
            hints.append(Hint.AMBIGUOUS_DAY)
        elif found.day < recent[0]:
            hints.append(Hint.LONG_AGO)
        elif found.day == recent[0]:
            hints.append(Hint.ONLY_DAY if len(recent) == 1 else Hint.EARLIEST)
        else:
            hints.append(Hint.LATEST if found.day == recent[-1] else Hint.BETWEEN)
    return hints


def wording_of(units: Sequence[Tokens], topics: Topics) -> Wording:
    tokens = np.fromiter(chain(chain.from_iterable(units), topics.tokens.tolist()), np.int64)
    kinds, kind = np.unique(tokens, return_inverse=True)
    token_unit, unit_token = groups_of(map(len, units))
    token_kind, word_kind = kind[: len(token_unit)], kind[len(token_unit) :]
    on_topic, pair_token, matches = topics.match(kinds, token_kind, unit_token)
    rows = rows_of(kinds)
    candidate_token = np.flatnonzero(((rows > 0) & (rows <= words().rows[marks.TIME]))[token_kind])
    pair_unit, pair_topic = np.indices(matches.shape[:2]).reshape(2, -1)
    return Wording(
        kinds * 2 + on_topic,
        token_kind,
        token_unit,
        unit_token,
        candidate_token,
        word_kind,
        topics.topic_word,
        pair_unit,
        pair_topic,
        pair_token,
        matches,
    )


def layout_of(
    breaks: Sequence[list[int]], hints: Sequence[list[Hint]], places: Sequence[list[int]], topics: int
) -> Layout:
    """Each has a list for each record; `places` says which of its units holds each candidate."""
    unit_record, record_unit = groups_of(map(len, breaks))
    pair_unit, pair_topic = np.indices((len(unit_record), topics)).reshape(2, -1)
    return Layout(
        np.fromiter(chain.from_iterable(breaks), np.int64),
        unit_record,
        record_unit,
        np.fromiter(chain.from_iterable(hints), np.int64),
        np.fromiter(chain.from_iterable(places), np.int64) + record_unit[groups_of(map(len, places))[0]],
        pair_unit,
        unit_record[pair_unit] * topics + pair_topic,
        np.repeat(np.arange(len(breaks)), topics),
    )


def meanings_of(kinds: Array) -> tuple[Array, Array]:
    """Each kind's row in the word table; and its vector, its concepts, its shape and whether it is a topic's word."""
    table, rows = words(), rows_of(kinds >> 1)
    shapes = shapes_of(kinds >> 1)[:, None] == np.arange(len(Shape))
    flags = np.hstack([table.concepts[rows], shapes, kinds[:, None] & 1 > 0])
    return rows, np.hstack([table.vectors[rows] * np.float32(2), flags * np.float32(ONE)])


def _mark(candidate: Candidate) -> str:
    if isinstance(candidate, Mention):
        return marks.BARE_EDITION if candidate.bare else marks.EDITION
    if isinstance(candidate, Time):
        return marks.TIME
    return marks.DATE_AND_TIME if candidate.time else marks.DATE
