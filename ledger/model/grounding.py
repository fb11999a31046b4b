"""From a model's answer to a reading: each quote is located, and each value checked against its quote."""

from contextlib import suppress
from typing import NamedTuple

from ..judge.reading import Claim, ItemReading, Reading, Span, Stamp
from ..judge.register import Vocabulary
from ..judge.station import VERDICTS
from ..readers.dates import Date, find_stamps, read_stamp, stamp
from ..readers.editions import EditionFinder
from ..readers.plain import one_line, plain
from ..readers.times import Time
from ..readers.units import without_time_code
from .quotes import Locator
from .reply import Answer, Dated, Edition, Item

_DAY, _MINUTE = len("YYYY-MM-DD"), len("YYYY-MM-DDTHH:MM")
_NOTHING = ("", "null", "none", "n/a", "missing", "unknown")
_ILLEGIBLE = "illegible"
_LONGEST_WHY = 300


class _Found(NamedTuple):
    """An edition or a stamp, with the unit that its quote lies in."""

    value: str | None = None
    span: Span | None = None
    anchored: bool = True
    time_span: Span | None = None
    illegible: bool = False
    ambiguous: bool = False

    def item(self) -> ItemReading:
        if self.value:
            return ItemReading("present", self.span)
        return ItemReading("illegible", self.span) if self.illegible or self.ambiguous else ItemReading("missing")


class Grounding:
    """One record. `local` is the local reader's reading: it settles which is meant where a quote occurs twice."""

    def __init__(self, text: str, local: Reading, vocabulary: Vocabulary, finder: EditionFinder) -> None:
        self._text = text
        self._local = local
        self._vocabulary = vocabulary
        self._finder = finder
        self._places = Locator(text).places

    def reading(self, answer: Answer) -> Reading:
        edition = self._edition(answer.edition or Edition())
        signed = self._stamp(answer.signed or Dated(), self._local.date_span)
        refusal = answer.refusal if answer.refusal and _said(answer.refusal.quote or answer.refusal.date) else None
        refused = self._stamp(refusal or Dated(), self._local.refusal_span)
        values = {"edition": edition, "signature_date": signed}
        found = {"edition": edition, "signed": signed, "refusal": refused}
        return Reading(
            edition=edition.value,
            edition_span=edition.span if edition.value else None,
            signed=signed.value,
            date_span=signed.span if signed.value or signed.ambiguous else None,
            time_span=signed.time_span,
            ambiguous_date=signed.ambiguous,
            items={
                term.id: values[term.reads].item() if term.reads in values else self._item(term.id, answer.items)
                for term in self._vocabulary.items
            },
            refusal=refusal is not None,
            refusal_span=refused.span,
            refused=refused.value if refused.anchored else None,  # an undated refusal counts for every visit
            confidence=answer.confidence if 0 <= answer.confidence <= 1 else 0.0,
            unanchored=tuple(field for field, each in found.items() if not each.anchored),
        )

    def claim(self, answer: Answer, reading: Reading, breach: bool) -> Claim:
        """Words that may urge a re-consent stay in the raw reply, and are shown nowhere as a finding's reason."""
        verdict = (answer.verdict or "").strip().upper()
        missing = _said(answer.first_missing)
        cited = reading.date_span if verdict in ("LAPSED", "SIGNED-AFTER-VISIT") else reading.edition_span
        return Claim(
            verdict if verdict in VERDICTS else None,
            missing if missing is None or missing in reading.items else "not an item",
            self._unit(_said(answer.citation), cited),
            quoted=_said(answer.citation) is not None,
            why=None if breach else " ".join((answer.why or "").split())[:_LONGEST_WHY] or None,
            breach=breach,
        )

    def _edition(self, given: Edition) -> _Found:
        said = _said(given.value)
        span = self._unit(given.quote, self._local.edition_span)
        if said is None or said.lower() == _ILLEGIBLE:
            return _Found(None, span, illegible=said is not None)
        edition = self._finder.resolve(said)
        for quoted, unit in self._places(given.quote, self._local.edition_span):
            if edition and self._names(quoted, edition):
                return _Found(edition, unit)
        return _Found(edition, span, anchored=False)

    def _names(self, span: Span, edition: str) -> bool:
        return any(mention.edition == edition for mention in self._finder.find(self._plain(span)))

    def _stamp(self, given: Dated, prefer: Span | None) -> _Found:
        said, clock = _said(given.date), _said(given.time)
        places = self._places(given.quote, prefer)
        span = places[0].unit if places else None
        claimed = None
        with suppress(ValueError):
            claimed = read_stamp(f"{said} {clock}" if clock else said or "", self._vocabulary.date_order)
        for quoted, unit in places:
            days = {date.day for date in self._stamps(quoted)[0]}
            if claimed and claimed[:_DAY] in days:
                return self._as_written(claimed, unit, given.time_quote)
            if None in days:  # 04/05/2026 with no date order: the model's guess is not taken
                return _Found(None, unit, ambiguous=True)
        if said is None or said.lower() == _ILLEGIBLE:
            return _Found(None, span, illegible=said is not None)
        return _Found(claimed, span, anchored=False)

    def _as_written(self, claimed: Stamp, unit: Span, time_quote: str | None) -> _Found:
        """The record's own stamp, since a model tends to drop the zone, the seconds or the whole time."""
        day = claimed[:_DAY]
        beside, loose = self._times(unit, day)
        if claimed == day:
            return _Found(stamp(day, beside[0] if beside else None), unit)
        candidates: list[tuple[Time, Span | None]] = [(time, None) for time in beside + loose]
        for _, other in self._places(time_quote, self._local.time_span):
            candidates += [(time, other) for times in self._times(other, day) for time in times]
        for time, time_span in candidates:
            if stamp(day, time)[:_MINUTE] == claimed[:_MINUTE]:
                return _Found(stamp(day, time), unit, time_span=time_span)
        return _Found(claimed, unit, anchored=False)

    def _times(self, unit: Span, day: str) -> tuple[list[Time], list[Time]]:
        """Those written beside that day, and those beside no date."""
        dates, loose = self._stamps(unit)
        return [date.time for date in dates if date.day == day and date.time], loose

    def _stamps(self, span: Span) -> tuple[list[Date], list[Time]]:
        return find_stamps(self._plain(span).lower(), self._vocabulary.date_order)

    def _item(self, item_id: str, items: dict[str, Item | None]) -> ItemReading:
        given = items.get(item_id)
        if given is None:
            return ItemReading("missing", confidence=0.0)  # the model skipped it, so nobody knows
        if given.status == "missing":
            return ItemReading("missing")
        local = self._local.items.get(item_id)
        return ItemReading(given.status, self._unit(given.quote, local.span if local else None))

    def _unit(self, quote: str | None, prefer: Span | None) -> Span | None:
        return next((place.unit for place in self._places(quote, prefer)), None)

    def _plain(self, span: Span) -> str:
        return plain(without_time_code(one_line(self._text[span[0] : span[1]])))


def _said(value: str | float | None) -> str | None:
    """Models write null in many ways."""
    text = "" if value is None else str(value).strip()
    return None if text.lower() in _NOTHING else text
