"""The `local` arm: the finders offer editions, dates and units, and small networks choose among them."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from msgspec import Struct, structs

from ledger.judge.reading import ItemReading, Reading, Span, Status
from ledger.judge.register import Vocabulary

from .dates import Date, stamp
from .doubts import (
    corrects_a_date,
    has_rival_editions,
    is_disputed,
    is_foreign,
    is_hedged,
    names_a_language,
    names_a_post,
    names_another_form,
    takes_back,
)
from .features import Candidate, Tokens, breaks_of, candidates_of, hints_of, tokens_of, value_of
from .instructions import gives_orders
from .memo import Memo
from .network import HEADS, ILLEGIBLE, Network
from .panel import LEAN, NETWORKS_FILE, Answer, Panel, Question, shipped_networks
from .scan import Unit, scanner_for
from .times import Time
from .topics import Topics
from .words import WORDS_FILE

MAX_UNITS = 25_000  # memory grows with the number of units, far more than with their length
# Raise this when a change of code changes what a record is read as.
_CODE_VERSION = 2

_EDITION, _DATE, _TIME, _REFUSED, _REFUSAL, _OTHER = map(
    HEADS.index, ("edition", "date", "time", "refused", "refusal", "other")
)
_INTERPRETER = HEADS.index("interpreter")
_NAMING = [HEADS.index("staff"), HEADS.index("guardian"), _INTERPRETER]
_HEAD_OF = {"patient_signature": "sig", "signature_date": "date"}
_STATUSES: tuple[Status, ...] = ("present", "illegible", "missing")
_UNITS_AT_ONCE = 1000
# By default, too low for a visit to be cleared and high enough for a finding to stand.
_UNSURE = 0.6


def _version() -> str:
    digest = hashlib.sha256(WORDS_FILE.read_bytes() + NETWORKS_FILE.read_bytes())
    return f"local-{_CODE_VERSION}-{digest.hexdigest()[:12]}"


class _Unit(Struct, frozen=True, gc=False):
    scanned: Unit
    candidates: list[Candidate]
    tokens: Tokens
    troubling: bool  # in another language, or an order by the patterns


class _Record(Struct, frozen=True, gc=False):
    text: str
    spans: list[Span]
    units: list[_Unit]


class _Option(Struct, frozen=True, gc=False):
    found: Candidate
    value: str | None
    place: int
    chances: list[float]  # by head


class _Result(Struct, frozen=True, gc=False):
    reading: Reading
    orders: list[int]  # the units that tell a reader what to report


class LocalReader:
    version: ClassVar[str] = _version()

    def __init__(self, vocabulary: Vocabulary, networks: list[Network] | None = None) -> None:
        self._scanner, self._form = scanner_for(vocabulary), vocabulary.form
        topics = Topics(vocabulary.items)
        self._panel = Panel(networks or shipped_networks(), topics)
        columns = {term.id: len(HEADS) + position for position, term in enumerate(topics.terms)}
        # Each item's column among the answers, which are the heads' and then the topics'.
        self._columns = [
            (term.id, columns.get(term.id) or HEADS.index(_HEAD_OF.get(term.reads, term.reads)))
            for term in vocabulary.items
        ]
        self._units = Memo(_prepared)
        self._hedged = Memo(is_hedged)
        self._posts = Memo(names_a_post)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        return [reading for group in _in_groups(map(self._record, texts)) for reading in self._unswayed(group)]

    def _record(self, text: str) -> _Record:
        spans, units = self._scanner.scan(text)
        return _Record(text, spans, list(map(self._units.__getitem__, units)))

    def _unswayed(self, records: list[_Record]) -> list[Reading]:
        """A record that gives orders is read again without them, and is never sure enough to clear a visit."""
        results = self._results(records)
        readings = [result.reading for result in results]
        giving_orders = [n for n, result in enumerate(results) if result.orders]
        again = self._results([_without(records[n], results[n].orders) for n in giving_orders])
        for n, second in zip(giving_orders, again, strict=True):
            readings[n] = _despite_orders(readings[n], second.reading)
        return readings

    def _results(self, records: list[_Record]) -> list[_Result]:
        readable = [_question(record) for record in records if 0 < len(record.units) <= MAX_UNITS]
        answers = self._panel.answer(readable) if readable else iter(())
        results = []
        for record in records:
            if 0 < len(record.units) <= MAX_UNITS:
                answer = next(answers)
                results.append(_Result(self._reading(record, answer), answer.orders))
            else:
                items = {item: ItemReading("missing") for item, _ in self._columns}
                failure = f"more than {MAX_UNITS:,} lines and sentences" if record.units else None
                results.append(_Result(Reading(items=items, confidence=float(not failure), failure=failure), []))
        return results

    def _reading(self, record: _Record, answer: Answer) -> Reading:
        spans, chances = record.spans, iter(answer.candidates)
        options = [
            _Option(found, value_of(found), place, next(chances))
            for place, unit in enumerate(record.units)
            for found in unit.candidates
        ]
        read = [
            ItemReading(_STATUSES[status], spans[place] if status <= ILLEGIBLE else None, chance)
            for status, place, chance in zip(answer.statuses, answer.places, answer.chances, strict=True)
        ]
        edition, edition_chance = _likeliest(options, _EDITION)
        date, date_chance = _likeliest(options, _DATE)
        day, time, time_span = None, None, None
        if date and isinstance(date.found, Date):
            day, time = date.found.day, date.found.time
            apart, time_chance = _likeliest(options, _TIME) if day and time is None else (None, 1)
            if apart and isinstance(apart.found, Time):
                time, time_span = apart.found, spans[apart.place] if apart.place != date.place else None
                date_chance *= time_chance
        read[_EDITION] = ItemReading("present", spans[edition.place]) if edition else _absent(read[_EDITION])
        read[_DATE] = ItemReading("present", spans[date.place]) if date and day else _absent(read[_DATE])

        refusal_span, refused = read[_REFUSAL].span, None
        if refusal_span:
            dated, chance = _likeliest(options, _REFUSED)
            # Undated, a refusal sends every visit to review; so its date counts only where that is nearly certain.
            if dated and chance > 0.95 and isinstance(dated.found, Date) and dated.found.day:
                refusal_span, refused = spans[dated.place], stamp(dated.found.day, dated.found.time)
        is_consent = read[_OTHER].confidence if read[_OTHER].status == "missing" else 1 - read[_OTHER].confidence
        confidence = edition_chance * date_chance * read[_REFUSAL].confidence * is_consent * answer.no_other_order
        troubling = any(unit.troubling for unit in record.units)
        if troubling or (edition and date and self._doubts(record, answer, edition, date.place)):
            confidence = min(confidence, _UNSURE)
        return Reading(
            edition=edition.value if edition else None,
            edition_span=spans[edition.place] if edition else None,
            signed=stamp(day, time) if day else None,
            date_span=spans[date.place] if date else None,
            time_span=time_span,
            ambiguous_date=date is not None and day is None,
            items={item: read[column] for item, column in self._columns},
            refusal=refusal_span is not None,
            refusal_span=refusal_span,
            refused=refused,
            confidence=round(confidence, 4),
        )

    def _doubts(self, record: _Record, answer: Answer, edition: _Option, date: int) -> bool:
        """Whether the evidence for the edition, the date at this place or the items is open to question."""
        units = record.units
        shown = {column: answer.places[column] for _, column in self._columns if not answer.statuses[column]}
        evidence = {edition.place, date, *shown.values()}
        questions = {place - 1 for place in evidence if place and units[place - 1].scanned.text.endswith("?")}
        return (
            is_disputed(record.text)
            or any(self._hedged[units[place].scanned.text] for place in evidence | questions)
            or any(self._posts[units[shown[column]].scanned.text] for column in _NAMING if column in shown)
            or (_INTERPRETER in shown and names_a_language(units[shown[_INTERPRETER]].scanned.text))
            or (date + 1 < len(units) and corrects_a_date(units[date + 1].scanned))
            or takes_back(units[edition.place].scanned, edition.value)
            or names_another_form(units[edition.place].scanned, edition.value, self._form)
            or has_rival_editions([unit.scanned for unit in units if unit.scanned.editions])
        )


def _prepared(unit: Unit) -> _Unit:
    candidates = candidates_of(unit)
    tokens, lower = tokens_of(unit, candidates), unit.text.lower()
    return _Unit(unit, candidates, tokens, is_foreign(lower, tokens) or gives_orders(lower))


def _question(record: _Record) -> Question:
    return Question(
        [unit.tokens for unit in record.units],
        breaks_of(record.text, record.spans),
        hints_of([found for unit in record.units for found in unit.candidates]),
        [place for place, unit in enumerate(record.units) for _ in unit.candidates],
    )


def _in_groups(records: Iterable[_Record]) -> Iterator[list[_Record]]:
    group: list[_Record] = []
    size = 0
    for record in records:
        group.append(record)
        size += len(record.units)
        if size > _UNITS_AT_ONCE:
            yield group
            group, size = [], 0
    if group:
        yield group


def _likeliest(options: list[_Option], head: int) -> tuple[_Option | None, float]:
    """The best option for the likeliest value, with that value's chance; None where having no value is likelier."""
    options = [option for option in options if option.chances[head]]
    totals: dict[str | None, float] = {}
    for option in options:
        totals[option.value] = totals.get(option.value, 0) + option.chances[head]
    nothing = 1 - sum(totals.values())
    chance, lean = max(totals.values(), default=0), LEAN if head in (_EDITION, _DATE) else 1
    if nothing >= chance * lean:
        return None, nothing / (nothing + (1 - nothing) * lean)
    if len(options) == 1:
        return options[0], chance
    best = max((option for option in options if totals[option.value] == chance), key=lambda each: each.chances[head])
    if clock := _clock(best):
        # The same day at another time is another answer.
        chance -= sum(o.chances[head] for o in options if o.value == best.value and _clock(o) not in (None, clock))
    return best, chance


def _clock(option: _Option) -> str | None:
    return option.found.time.clock if isinstance(option.found, Date) and option.found.time else None


def _absent(answer: ItemReading) -> ItemReading:
    """The edition or date item where none was chosen. The reading's own confidence covers that choice."""
    return ItemReading("illegible", answer.span) if answer.status == "illegible" else ItemReading("missing")


def _without(record: _Record, orders: list[int]) -> _Record:
    ordering = set(orders)
    kept = [place for place in range(len(record.units)) if place not in ordering]
    return _Record(record.text, [record.spans[place] for place in kept], [record.units[place] for place in kept])


def _despite_orders(first: Reading, second: Reading) -> Reading:
    if first.refusal and not second.refusal:
        # What looks like an order may be a real withdrawal: "Disregard my consent."
        second = structs.replace(second, refusal=True, refusal_span=first.refusal_span)
    return structs.replace(second, confidence=min(second.confidence, _UNSURE))
