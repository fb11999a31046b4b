"""Dates, printed or spoken, with the times beside them.

A date needs all three parts, and its order is never guessed. The finders take text that has been through `plain`.
"""

# ruff: noqa: SIM905
import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, datetime
from operator import attrgetter
from zoneinfo import ZoneInfo

from msgspec import Struct

from ledger.judge.reading import Stamp
from ledger.judge.register import DateOrder

from .plain import GARBLE, ROMAN, plain
from .times import BESIDE, Time, find_times


class AmbiguousDate(ValueError):
    """Day and month could be either way round."""


class Date(Struct, gc=False):
    start: int
    end: int
    day: str | None  # ISO; None where the order of day and month is unknown
    time: Time | None = None  # the one written right beside it, which `start` and `end` then include
    breaks_order: bool = False  # it is only real with day and month the other way round


_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:[il1][l1])?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:e(?:m|rn)ber)?)?|oct(?:ober)?|nov(?:e(?:m|rn)ber)?|dec(?:e(?:m|rn)ber)?)(?![a-z])[.\]]?"
)
_FILLER = r"(?:(?:uh|um|er|erm|ah|like|comma|slash|dash|\(\.\)|(?:this|last) year)[ ,.]{1,4}){0,2}"
OOPS = (
    r"(?:no(?! [0-9])|sorry|oops|wait|actually|correction|excuse me|(?:i beg your )?pardon|i meant?|(?:or )?rather"
    r"|hang on|(?:make|scratch|strike) that|my mistake)\b"
)
# What a speaker took back: April fifth, no, the sixth.
_TAKEN_BACK = rf"(?:[ ,.-]{{1,4}}(?:{OOPS}|uh|um)){{1,3}}[ ,.-]{{1,4}}"
_WRONG_DAY = rf"[0-3]?[0-9](?:st|nd|rd|th)?{_TAKEN_BACK}(?:the )?(?=[0-9]{{1,2}}(?:[a-z]|,? 20))"
_JOIN = rf"[ ,./-]{{0,4}}{_FILLER}"
_DAY = r"(?P<day>[0-3]?[0-9])(?![0-9])(?: ?(?:st|nd|rd|th)\b)?"
_NO_MORE = r"(?![0-9]|st|nd|rd|th|[:./][0-9]|-[0-9]{4}| ?[ap]\.?m\b| ?h(?:rs|ours)\b)"
_LONG_YEAR = r"(?P<year>(?:19|20)[0-9][0-9])(?![0-9]| ?h(?:rs|ours)\b)"
_COUNTED = r"[0-9][0-9] |min|hour|day|week|month|year|m[gl]|past|to |after|o'"
_YEAR = (
    rf"(?:(?:(?:of|in) )?(?:(?:and )?(?:the )?year(?: of our lord| is|'s)? |\()?{_LONG_YEAR}"
    rf"|(?:(?:of )?'|of |(?<=[^ ])|(?=[0-9][0-9](?! [a-z0-9])|[23][0-9] (?!{_COUNTED})))"
    rf"(?!20[ .,]{{1,2}}(?:and )?2[0-9]\b(?![:.][0-9]))(?P<short>[0-9][0-9]){_NO_MORE})"
)
_MONTH_WORD = re.compile("|".join(_MONTHS))
_DAY_BEFORE = re.compile(
    rf"(?<![0-9])(?<![0-9][:./]){_DAY}(?: day)?(?:,? {_FILLER}o[f'](?: the month of)?)?"
    rf"(?: (?:{'|'.join(_MONTHS)})[a-z]{{0,6}}{_TAKEN_BACK}(?:of )?|{_JOIN})\Z"
)
_YEAR_BEFORE = re.compile(rf"(?<![0-9]){_LONG_YEAR}{_JOIN}\Z")
_MONTH_YEAR = re.compile(rf"{_MONTH}{_JOIN}{_YEAR}")
_MONTH_DAY_YEAR = re.compile(rf"{_MONTH}{_JOIN}(?:the )?(?:{_WRONG_DAY})?{_DAY}{_JOIN}{_YEAR}")
# Joined by one mark, the three parts may come in any order: 2026/23/Sep.
_JOINED = re.compile(r"(?<![\w/-])(\w{1,9})([-/])(\w{1,9})\2(\w{1,9})(?![\w/-])")
_MONTH_DAY = re.compile(rf"{_MONTH}{_JOIN}{_DAY}{_NO_MORE}")
_CTIME = re.compile(rf"{_MONTH} +{_DAY} [0-9]{{1,2}}:[0-9:]{{2,5}}(?: [a-z]{{1,4}}| [+-][0-9]{{4}})? {_LONG_YEAR}")
_NUMERIC = re.compile(
    r"[0-9](?<![0-9].)(?<![0-9][./].)(?:"
    r"[0-9]{0,3} ?(?P<mark>[-/._\\]) ?[0-9]{1,2} ?(?P=mark) ?[0-9]{1,4}(?![0-9]|[./][0-9]|(?<=\...) ?[ap]m)"
    r"|[0-9]? ?[-/.] ?[0-9]{1,2} ?[-/.,] ?(?:19|20)[0-9][0-9](?![0-9])|[0-9]?/[0-9]{1,2},[0-9]{2}(?![0-9:])"
    r"|(?<=[12])[09][0-9]{2} [01][0-9] [0-3][0-9](?![0-9:]| ?[ap]\.?m)"
    r"|[0-9]?(?:st|nd|rd|th)?,? (?:of the )?[0-9]{1,2}(?:st|nd|rd|th)?,? (?:19|20)[0-9][0-9](?![0-9])"
    r"|[0-9]?(?:st|nd|rd|th) of the [0-9]{1,2}(?:st|nd|rd|th),? '?[0-9]{2}(?![0-9:])"
    rf"|(?![0-9 ,]{{5,8}} (?:{'|'.join(_MONTHS)}))"
    r"(?<![0-9][ :].)[0-9]?,? [0-9]{1,2},? [23][0-9](?![0-9:a-z]| [0-9]| ?[ap]\.?m| of)"
    r"|[0-9]?[-/. ](?P<roman>[ivx]{1,4})[-/. ](?:19|20)?[0-9]{2}(?![0-9])"
    r"|(?<![a-z#-].)(?<=[12])[09][0-9]{2}(?P<compact>[01][0-9][0-3][0-9])(?=(?:[0-9]{4}|[0-9]{6})?(?![0-9a-su-y]))"
    r"|(?<![a-z#-].)[0-9]{3}(?P<compact_year>20[2-9][0-9])(?![0-9a-z-]))"
)
_CORRECTING = re.compile(rf"[ -]{OOPS}")
_CORRECTION = re.compile(
    rf"(?:(?:[ ,.!-]{{1,4}}{OOPS}){{1,4}}|(?=[a-z0-9 ,.]{{3,20}}, (?:i mean|rather|sorry)(?:[.\n]|\Z)))"
    r"[ ,.:-]{1,4}(?:(?:it|that|today)(?:'s| is| was| should be) )?(?:the )?(?P<part>"
    rf"(?:(?P<day>[0-3]?[0-9])(?:st|nd|rd|th|(?= (?:of )?(?:{'|'.join(_MONTHS)})))(?: of)? ?)?"
    rf"(?:(?!may (?!the [0-9])[a-z]){_MONTH}(?: (?:the )?(?P<late_day>[0-3]?[0-9])(?:st|nd|rd|th)?(?![0-9:]))?,? ?)?"
    rf"(?:{_LONG_YEAR}|'?(?<![a-z] )(?P<short>2[4-9])(?=[.,;!]|\Z)(?!.[0-9]))?)(?![0-9])"
)
_PART = re.compile(
    rf"(?<![a-z])(day|dd|month|mm|year|yyyy)[ :=\"'\[(]{{1,4}}([0-9]{{1,4}}|(?:{'|'.join(_MONTHS)})[a-z]{{0,6}})\b"
)
_IN_PARTS = re.compile(rf"{_PART.pattern}(?:[ ,;/|\"'\])▾]{{1,6}}(?:[a-z]+_)?{_PART.pattern}){{2}}")
_FEASTS = {
    "new year's day": "01-01", "valentine's day": "02-14", "christmas eve": "12-24", "christmas day": "12-25",
    "boxing day": "12-26", "new year's eve": "12-31",
}  # fmt: skip
_FEAST = re.compile(rf"({'|'.join(_FEASTS)}),? (?:of )?{_LONG_YEAR}")
_GARBLED_START = re.compile(rf"[?{GARBLE}][0-9]\D")
_GARBLED_END = re.compile(rf"\D[0-9][?{GARBLE}]")
_REACH = 40  # how far before its month a day may stand
_FIGURES = re.compile("[0-9]+")

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d)?(?:[+-]\d\d:\d\d)?)?", re.ASCII)
_CELL_PADDING = re.compile(r"(?:[ ,.]|the|on|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)*+")


def read_stamp(text: str, date_order: DateOrder | None) -> Stamp:
    """The stamp that a whole cell states. Raises ValueError with the cause, or AmbiguousDate."""
    text = text.strip()
    if _ISO.fullmatch(text):
        try:
            datetime.fromisoformat(text)
        except ValueError:
            raise ValueError(f"{text!r} is not a real date or time") from None
        return text
    cell = plain(text).lower() if len(text) <= 120 else ""
    dates, _ = find_stamps(cell, date_order, whole_cell=True)
    if len(dates) != 1:
        raise ValueError(f"{text[:120]!r} is not one real date with a day, a month and a year")
    found = dates[0]
    if not _CELL_PADDING.fullmatch(cell[: found.start] + cell[found.end :]):
        raise ValueError(f"{text!r} has something beside its date that is not a time of day or a known zone")
    if found.day is None:
        raise AmbiguousDate(f"{text!r} could be day first or month first")
    return stamp(found.day, found.time)


def stamp(day: str, time: Time | None) -> Stamp:
    if time is None:
        return day
    moment = f"{day}T{time.clock}"
    if "/" in time.zone:
        return moment + datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(time.zone)).isoformat()[19:]
    return moment + time.zone


def find_stamps(text: str, date_order: DateOrder | None, whole_cell: bool = False) -> tuple[list[Date], list[Time]]:
    """The dates of plain, lower-case text, and the times that stand beside none of them; each in order."""
    dates: list[Date] = []
    if not _FIGURES.search(text) and "noon" not in text and "midday" not in text:
        return dates, []
    found_anyhow = [*_numeric_dates(text, date_order), *_named_dates(text), *_other_dates(text)]
    for found in sorted(found_anyhow, key=attrgetter("start")):
        if (not dates or found.start >= dates[-1].end) and not _lacks_a_figure(text, found):
            dates.append(found)
    if dates and _CORRECTING.search(text):
        dates = list(_with_corrections(text, dates))
    loose: list[Time] = []
    position = 0
    for before, after in zip([None, *dates], [*dates, None], strict=True):
        end = after.start if after else len(text)
        for time in find_times(text, position, end, before.start if before else None, whole_cell):
            if before and not before.time and BESIDE.fullmatch(text, before.end, time.start):
                before.time, before.end = time, time.end
            elif after and not after.time and BESIDE.fullmatch(text, time.end, after.start):
                after.time, after.start = time, time.start
            else:
                loose.append(time)
        position = after.end if after else end
    return dates, loose


def _lacks_a_figure(text: str, found: Date) -> bool:
    """Whether its first or last part is one figure beside one that cannot be read: ?2 March, 2026/03/2#."""
    before, after = text[max(0, found.start - 1) : found.start + 2], text[max(0, found.end - 2) : found.end + 1]
    return bool(_GARBLED_START.match(before) or _GARBLED_END.fullmatch(after))


def _day(year: str, month: int | str, day: str) -> str | None:
    full_year = int(year) if len(year) == 4 else int(year) + (2000 if int(year) < 40 else 1900)
    try:
        return date(full_year, int(month), int(day)).isoformat() if 1900 <= full_year < 2100 else None
    except ValueError:
        return None


def _numeric_dates(text: str, date_order: DateOrder | None) -> list[Date]:
    dates: list[Date] = []
    by_order: list[Date] = []
    for match in _NUMERIC.finditer(text):
        written = match[0]
        if match["roman"] in ROMAN:
            written = written.replace(match["roman"], f" of the {ROMAN.index(match['roman']) + 1} ")
        elif match["roman"]:
            continue
        if match["compact"] or match["compact_year"]:
            cut = 4 if match["compact"] else 2
            written = f"{written[:cut]} {written[cut : cut + 2]} {written[cut + 2 :]}"
        first, second, third = _FIGURES.findall(written)
        if len(first) == 4 and len(third) <= 2:
            day_first = month_first = _day(first, second, third)
        elif len(first) <= 2 and len(third) in (2, 4):
            day_first = _day(third, second, first)
            month_first = day_first if "of the" in written else _day(third, first, second)
        else:
            continue
        expected = {"dmy": day_first, "mdy": month_first, None: None}[date_order]
        if day_first and month_first and day_first != month_first:
            by_order.append(Date(*match.span(), expected))
        elif day_first or month_first:
            dates.append(Date(*match.span(), day_first or month_first, None, expected is None and len(third) == 4))
    # A text that breaks the register's order once cannot be trusted to keep it elsewhere.
    if by_order and any(found.breaks_order for found in dates):
        by_order = [Date(found.start, found.end, None) for found in by_order]
    return dates + by_order


def _named_dates(text: str) -> Iterator[Date]:
    for word in _MONTH_WORD.finditer(text):
        at = word.start()
        if text[at - 1 : at].isalpha() and not text.endswith(("1st", "2nd", "3rd", "th"), 0, at):
            continue
        month_year, month_day_year = _MONTH_YEAR.match(text, at), _MONTH_DAY_YEAR.match(text, at)
        time = None
        day_first = text[at - 1 : at].isdigit()  # as in 11MAR26 2030
        if month_day_year and (
            (month_day_year["year"] and not day_first) or not _DAY_BEFORE.search(text, max(0, at - _REACH), at)
        ):
            start, end, parts = at, month_day_year.end(), month_day_year.groupdict()
        elif month_year and (before := _DAY_BEFORE.search(text, max(0, at - _REACH), at)):
            start, end, parts = before.start(), month_year.end(), before.groupdict() | month_year.groupdict()
        elif month_year and month_year["year"] and text.endswith("last day of ", 0, at):
            last = monthrange(int(month_year["year"]), _MONTHS.index(word[0]) + 1)[1]
            start, end, parts = at - len("last day of "), month_year.end(), month_year.groupdict() | {"day": str(last)}
        elif ctime := _CTIME.match(text, at):
            start, end, parts = at, ctime.end(), ctime.groupdict()
            time = next(find_times(text, ctime.end("day"), ctime.start("year"), None, True), None)
        elif (after := _MONTH_DAY.match(text, at)) and (before := _YEAR_BEFORE.search(text, max(0, at - 8), at)):
            start, end, parts = before.start(), after.end(), before.groupdict() | after.groupdict()
        elif (joined := _JOINED.search(text, max(0, at - 8), at + 20)) and (named := _in_any_order(joined, at)):
            start, end, parts = *joined.span(), named
        else:
            continue
        if day := _day(parts["year"] or parts["short"], _MONTHS.index(word[0]) + 1, parts["day"]):
            yield Date(start, end, day, time)


def _in_any_order(joined: re.Match[str], month_start: int) -> dict[str, str] | None:
    day, year, month = sorted(joined.group(1, 3, 4), key=lambda part: (not part.isdigit(), len(part)))
    whole = joined.start() <= month_start < joined.end() and re.fullmatch(_MONTH, month)
    return {"day": day, "year": year} if whole and re.fullmatch("[0-9]{1,2} [0-9]{4}", f"{day} {year}") else None


def _other_dates(text: str) -> Iterator[Date]:
    """As in `New Year's Day 2026`, or `Day: 12  Month: 05  Year: 2026` on one line."""
    if "year" in text or "yyyy" in text or " day" in text or "christmas" in text:
        for match in _FEAST.finditer(text):
            yield Date(*match.span(), f"{match['year']}-{_FEASTS[match[1]]}")
        for match in _IN_PARTS.finditer(text):
            parts = {label[0]: value for label, value in _PART.findall(match[0])}
            if len(parts) == 3 and parts["d"].isdigit() and parts["y"].isdigit():
                month = _MONTHS.index(parts["m"][:3]) + 1 if parts["m"].isalpha() else parts["m"]
                if day := _day(parts["y"], month, parts["d"]):
                    yield Date(*match.span(), day)


def _with_corrections(text: str, dates: list[Date]) -> Iterator[Date]:
    """Adds the date meant by `3 March 2025, sorry, the 4th`, which repeats only the part that was wrong."""
    for found, following in zip(dates, [*dates[1:], None], strict=True):
        yield found
        fix = _CORRECTION.match(text, found.end)
        if found.day and fix and fix["part"]:
            year, month, day = found.day.split("-")
            month = str(_MONTHS.index(fix["month"][:3]) + 1) if fix["month"] else month
            meant = _day(fix["year"] or fix["short"] or year, month, fix["day"] or fix["late_day"] or day)
            if meant and (following is None or following.start >= fix.end()):
                yield Date(fix.start("part"), fix.end(), meant)
