"""Every finder, over each unit of a record."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial

from msgspec import Struct

from ledger.judge.reading import Span
from ledger.judge.register import DateOrder, Vocabulary

from .dates import Date, find_stamps
from .editions import EditionFinder, Mention
from .memo import Memo
from .plain import one_line, plain
from .times import Time
from .units import find_units, without_time_code

_RELEASE = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{1,2}")


class Unit(Struct, frozen=True, gc=False, eq=False):
    """What a unit holds, wherever it stands."""

    text: str  # plain; the offsets below are in this
    editions: list[Mention]
    dates: list[Date]
    times: list[Time]  # those that stand beside no date
    breaks_order: bool  # a date in it is only real with day and month the other way round

    def __len__(self) -> int:
        return len(self.text)


class Scanner:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._editions = EditionFinder(vocabulary)
        self._date_order = vocabulary.date_order
        self.units: Memo[str, Unit] = Memo(partial(self._unit, self._date_order))

    def scan(self, record: str) -> tuple[list[Span], list[Unit]]:
        spans = find_units(record)
        units = [self.units[record[start:end]] for start, end in spans]
        if self._date_order and any(unit.breaks_order for unit in units):
            # A record that breaks the register's order once cannot be trusted to keep it elsewhere.
            units = [self._unit(None, record[start:end]) for start, end in spans]
        return spans, units

    def _unit(self, date_order: DateOrder | None, written: str) -> Unit:
        text = plain(without_time_code(one_line(written)))
        dates, times = find_stamps(text.lower(), date_order)
        editions = self._editions.find(text)
        if editions and (dates or times):
            # An alias may look like a date, and an id like a time or part of a date. A bare id loses,
            # unless the register has it and it has no year in full: 2.1.25.
            named = _covered(mention for mention in editions if not mention.bare or _is_release(text, mention))
            if any(time and time.start in named for time in [*times, *(found.time for found in dates)]):
                hidden = "".join("_" if at in named else character for at, character in enumerate(text.lower()))
                dates, times = find_stamps(hidden, date_order)
            dates = [found for found in dates if found.start not in named or found.end - 1 not in named]
            stamps = _covered(dates) | _covered(times)
            editions = [found for found in editions if found.start not in stamps and found.end - 1 not in stamps]
        return Unit(text, editions, dates, times, bool(dates) and any(found.breaks_order for found in dates))


@lru_cache(maxsize=4)
def scanner_for(vocabulary: Vocabulary) -> Scanner:
    """Shared, so that anchoring finds a unit that the reader has just scanned."""
    return Scanner(vocabulary)


def _is_release(text: str, mention: Mention) -> bool:
    return mention.registered and _RELEASE.fullmatch(text, mention.start, mention.end) is not None


def _covered(found: Iterable[Mention | Date | Time]) -> set[int]:
    positions: set[int] = set()
    for each in found:
        positions.update(range(each.start, each.end))
    return positions
