"""Does the record bear a reading out? Every arm's reading passes through here before the station."""

from datetime import datetime

from ledger.judge.reading import ITEM, Reading, Span, Stamp
from ledger.judge.register import Vocabulary

from .dates import stamp
from .scan import Unit, scanner_for

_DAY = len("YYYY-MM-DD")


class Anchorer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._units = scanner_for(vocabulary).units

    def unanchored(self, reading: Reading, text: str) -> tuple[str, ...]:
        """The fields whose span is absent, lies outside the text or does not state the value."""
        fields = []
        if reading.edition is not None and not self._names(reading.edition, text, reading.edition_span):
            fields.append("edition")
        if reading.signed is not None and not self._states(reading.signed, text, reading.date_span, reading.time_span):
            fields.append("signed")
        if reading.refusal and not (
            self._states(reading.refused, text, reading.refusal_span, None)
            if reading.refused
            else _inside(text, reading.refusal_span)
        ):
            fields.append("refusal")
        for item, read in reading.items.items():
            if read.status == "present" and not _inside(text, read.span):
                fields.append(ITEM + item)
        return tuple(fields)

    def _unit(self, text: str, span: Span | None) -> Unit:
        return self._units[_quoted(text, span)]

    def _names(self, edition: str, text: str, span: Span | None) -> bool:
        return edition in [mention.edition for mention in self._unit(text, span).editions]

    def _states(self, value: Stamp, text: str, date_span: Span | None, time_span: Span | None) -> bool:
        day = value[:_DAY]
        unit = self._unit(text, date_span)
        dates = [found for found in unit.dates if found.day == day]
        if value == day:
            # Without its zone a stamp may fall on another day.
            return any(not (found.time and found.time.zone) for found in dates)
        if dates and time_span:
            unit = self._unit(text, time_span)
            dates += [found for found in unit.dates if found.day == day]
        times = [*unit.times, *(found.time for found in dates if found.time)]
        return bool(dates) and any(_same_moment(value, stamp(day, time)) for time in times)


def _inside(text: str, span: Span | None) -> bool:
    return span is not None and 0 <= span[0] < span[1] <= len(text) and not text[span[0] : span[1]].isspace()


def _quoted(text: str, span: Span | None) -> str:
    """The span's text, widened to whole words: a quote of `v3.1` from `v3.10` states v3.10."""
    if span is None or not _inside(text, span):
        return ""
    start, end = span
    while start > max(0, span[0] - 40) and not text[start - 1].isspace():
        start -= 1
    while end < min(len(text), span[1] + 40) and not text[end].isspace():
        end += 1
    return text[start:end]


def _same_moment(claimed: Stamp, written: Stamp) -> bool:
    """The same clock and offset. Seconds may be left off."""
    if claimed == written:
        return True
    try:
        one, other = datetime.fromisoformat(claimed), datetime.fromisoformat(written)
    except ValueError:
        return False
    return one.utcoffset() == other.utcoffset() and one in (other, other.replace(second=0))
