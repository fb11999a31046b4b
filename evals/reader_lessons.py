"""Labelled records as what the network trains on: a batch, with the right options of each question marked."""

import random
from dataclasses import dataclass, fields
from functools import cache, lru_cache

import numpy as np
from msgspec import structs

from evals.reader_data import Labelled, tag_of
from evals.reader_grammar import Grammar
from evals.reader_variants import Variants, WordNoise
from ledger.readers.features import (
    Layout,
    Wording,
    breaks_of,
    candidates_of,
    hints_of,
    layout_of,
    tokens_of,
    value_of,
    wording_of,
)
from ledger.readers.network import CHOOSING_CANDIDATES, HEADS, TAGS, Choices
from ledger.readers.scan import Scanner
from ledger.readers.topics import Topics, in_context

RECORDS_PER_LESSON = 48
EXPANDED_PER_EPOCH = 8000

# The arrays whose lengths are the offsets of a batch's positions, by the last word of a field's name.
_COUNTED_BY = {
    Wording: {"kind": "kinds", "token": "token_unit", "unit": "unit_token", "word": "word_kind", "topic": "topic_word"},
    Layout: {"unit": "unit_record", "record": "record_unit", "question": "question_record"},
}
_scanner, _topics = cache(Scanner), lru_cache(maxsize=4096)(Topics)


@dataclass
class Lesson:
    wording: Wording
    layout: Layout
    matches: np.ndarray
    right: Choices  # 1 for each right option, and for every option of a question whose answer is unknown
    unit_tags: np.ndarray  # -1 where unknown
    pair_tags: np.ndarray


def course(records: list[Labelled], epochs: int, seed: int = 0) -> list[Lesson]:
    """An epoch has a fresh variant of each record, five of each packet and case, and records from the grammar."""
    variants, noise, rng = Variants(records, seed), WordNoise(records, seed), random.Random(seed)
    grammar = Grammar(list({record.register.name: record.register for record in records}.values()), seed)
    weighty = [record for record in records if record.visit or record.voice.startswith("cases")]
    epoch = [*records, *weighty * 4, *[None] * EXPANDED_PER_EPOCH]
    lessons = []
    for _ in range(epochs):
        rng.shuffle(epoch)
        for start in range(0, len(epoch), RECORDS_PER_LESSON):
            drawn = epoch[start : start + RECORDS_PER_LESSON]
            varied = [variants.of(record) if record else variants.restyled(grammar.record()) for record in drawn]
            lessons.append(_joined([_lesson(record, noise) for record in varied]))
    return lessons


def _lesson(record: Labelled, noise: WordNoise) -> Lesson:
    vocabulary = record.register.vocabulary()
    spans, scanned = _scanner(structs.replace(vocabulary, items=())).scan(record.text)
    topics, offered = _topics(vocabulary.items), [candidates_of(unit) for unit in scanned]
    candidates = [found for some in offered for found in some]
    places = [place for place, some in enumerate(offered) for _ in some]
    wording = wording_of(noise.applied(list(map(tokens_of, scanned, offered)), topics), topics)
    layout = layout_of([breaks_of(record.text, spans)], [hints_of(candidates)], [places], len(topics.terms))
    tags = [
        {tag for (first, last), some in record.tagged if first < end and start < last for tag in some}
        for start, end in spans
    ]
    statuses = record.statuses | {"other": "missing"} if record.consent else {"other": "present"}
    none, units = map(np.array, zip(*(_right_units(head, statuses, tags) for head in HEADS), strict=True))

    chosen = np.zeros((len(candidates), CHOOSING_CANDIDATES))
    candidate_tags = [tags[place] for place in places]
    wanted = [(record.edition, "edition"), (record.day, "date"), (record.time, "date"), (record.withdrawn, "refusal")]
    for head, (value, tag) in enumerate(wanted):
        same = np.array([value is not None and value_of(found) == value for found in candidates], bool)
        placed = same & np.array([tag in some for some in candidate_tags], bool)
        chosen[:, head] = placed if placed.any() else same
        unknown = {
            "time": record.day is None,
            # Writers dated withdrawals, but not always refusals.
            "refused": not same.any() and bool(value or any("refusal" in some for some in candidate_tags)),
        }.get(HEADS[head], value is not None and not same.any())
        if unknown or not record.consent:
            none[head], units[head], chosen[:, head] = True, 1, 1
        elif value or HEADS[head] in ("time", "refused"):
            none[head], units[head] = not same.any(), 0

    topic_tags = [tag_of(term) for term in topics.terms]
    unacknowledged, pairs = zip(*(_right_units(tag, statuses, tags) for tag in topic_tags), strict=True)
    right = Choices(
        none[None], units.transpose(1, 0, 2), chosen, np.array(unacknowledged), np.stack(pairs, 1).reshape(-1, 2)
    )
    general = [{tag.partition(":")[0] for tag in some} for some in tags]
    unit_tags = np.array([[tag in some for tag in TAGS] for some in general], np.int8)
    pair_tags = np.array(
        [[mark + tag in some for mark in ("", "?", "-")] for some in tags for tag in topic_tags], np.int8
    )
    if record.visit or not record.consent:
        unit_tags[:], pair_tags[:] = -1, -1
    matches = in_context(wording.matches, layout.unit_record, layout.record_unit)
    return Lesson(wording, layout, matches.astype(np.uint8), right, unit_tags, pair_tags)


def _right_units(tag: str, statuses: dict[str, str], tags: list[set[str]]) -> tuple[bool, np.ndarray]:
    """Whether choosing none is right, and which units are right as present and as illegible."""
    status, units = statuses.get(tag), np.zeros((len(tags), 2))
    if status is None:
        return True, units + 1
    if status != "missing":
        illegible = status == "illegible"
        showing = ["?" * illegible + tag in some for some in tags]
        units[:, int(illegible)] = showing if any(showing) else 1
    return status == "missing", units


def _joined(lessons: list[Lesson]) -> Lesson:
    wording, layout = _end_to_end([each.wording for each in lessons]), _end_to_end([each.layout for each in lessons])
    wording.kinds, distinct = np.unique(wording.kinds, return_inverse=True)
    wording.token_kind, wording.word_kind = (
        distinct.astype(np.int32)[k] for k in (wording.token_kind, wording.word_kind)
    )
    right = zip(*(vars(lesson.right).values() for lesson in lessons), strict=True)
    return Lesson(
        wording,
        layout,
        np.concatenate([lesson.matches for lesson in lessons]),
        Choices(*(np.concatenate(arrays).astype(bool) for arrays in right)),
        np.concatenate([lesson.unit_tags for lesson in lessons]),
        np.concatenate([lesson.pair_tags for lesson in lessons]),
    )


def _end_to_end(batches):
    kind = type(batches[0])
    parts = {}
    for name in (field.name for field in fields(kind)):
        arrays = [getattr(batch, name) for batch in batches]
        # Each record has topics of its own, so its matches are kept apart, in context.
        parts[name] = np.zeros(0) if name == "matches" else np.concatenate(arrays)
        if counter := _COUNTED_BY[kind].get(name.rpartition("_")[2]):
            offsets = np.cumsum([0] + [len(getattr(batch, counter)) for batch in batches[:-1]])
            parts[name] = (parts[name] + np.repeat(offsets, [len(array) for array in arrays])).astype(np.int32)
    return kind(**parts)
