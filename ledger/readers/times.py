"""Times of day and their zones, printed or spoken, in text that has been through `plain`."""

import re
from collections.abc import Iterator

from msgspec import Struct


class Time(Struct, frozen=True, gc=False):
    start: int
    end: int
    clock: str  # HH:MM, or HH:MM:SS
    zone: str = ""  # an offset, or the IANA name of a zone whose offset depends on the day


_OFFSETS = {
    "+00:00": "z utc gmt", "+01:00": "bst cet wat", "+02:00": "cest eet sast", "+03:00": "eest",
    "+08:00": "awst sgt hkt", "+09:00": "jst", "+09:30": "acst", "+10:00": "aest", "+10:30": "acdt", "+11:00": "aedt",
    "+12:00": "nzst", "+13:00": "nzdt", "-03:00": "adt", "-04:00": "edt", "-05:00": "est cdt", "-06:00": "cst mdt",
    "-07:00": "mst pdt", "-08:00": "pst akdt", "-09:00": "akst", "-10:00": "hst", "America/New_York": "et eastern",
    "America/Chicago": "ct central", "America/Denver": "mt mountain", "America/Los_Angeles": "pt pacific",
}  # fmt: skip
_ZONES = {name: offset for offset, names in _OFFSETS.items() for name in names.split()}
# A minus after a bare 10:00 is more often a range than an offset.
_BEFORE_OFFSET = (
    r" ?\(?(?:utc|gmt) ?| ?(?=\+)| (?=-[01][0-9]:?[03]0(?![0-9:]))"
    r"|(?<=:[0-9]{2}:[0-9]{2})|(?<=[0-9]{3})|(?<=t[0-9]{2}:[0-9]{2})"
)
_ZONE = re.compile(
    rf"(?:{_BEFORE_OFFSET})(?P<sign>[+-])(?P<hours>1[0-4]|0?[0-9]):?(?P<minutes>00|30|45)?(?![0-9:])\)?"
    rf"| ?\(?(?P<name>{'|'.join(name for name in _ZONES if len(name) != 2)}|[ecmp]t(?! [a-z]|:))\b(?: time)?\)?"
)
_HALF_DAY = (
    r"(?P<half>[ap])(?:\. ?m\b\.?| ?m\b|(?<=[0-9]:[0-9]{2}.)\b)|(?P<noon>noon|midday|midnight)"
    r"|(?:[io]n the |this |that |at |to|(?:on )?[a-z]{3,6}day |on [a-z' ]{3,12} |)"
    r"(?P<part>morning|afternoon|arvo|evening|night)"
)
_TIME = re.compile(
    r"[0-9](?<![0-9a-su-z].)(?<![0-9][:./].)(?P<hour>[0-9]?)(?:(?P<packed>[0-5][0-9])"
    r"|(?P<mark>[:.h -])(?P<minute>[0-5][0-9])(?:(?P=mark)(?<=[:.])(?P<second>[0-5][0-9])(?:[.,][0-9]{1,9})?)?)?"
    rf"(?![0-9]|[./][0-9])(?P<oclock> o'? ?clock)?(?:,? ?(?:{_HALF_DAY})| ?(?P<hours>h(?:rs?|ours)?\b))?"
)
_RELATIVE = re.compile(
    r"\b(?:(?:a )?(?P<minutes>quarter|half|[0-9]{1,2})(?: minutes?)? (?P<way>past|after|to|before|till?)|half) \Z"
)
_INTRODUCES_TIME = re.compile(r"(?:\b(?:at|time:?|time is)|@) +\Z")
_NOON = re.compile(r"\b(?:noon|midday)\b")
BESIDE = re.compile(
    r"[ ,t@|(_-]{0,4}(?:(?:at|on|time:?|today,?|comma) )?(?:about )?(?:[a-z]{3,6}day,? )?(?:the |this |of (?:the )?)?"
)
_PACKED = re.compile(r"t?([01][0-9]|2[0-3])([0-5][0-9])([0-5][0-9])?(?![0-9])")


def find_times(text: str, start: int, end: int, date_start: int | None, whole_cell: bool) -> Iterator[Time]:
    """The times between two dates; `date_start` is where the first begins, if there is one."""
    if date_start is not None and text[date_start:start].isdigit() and (packed := _PACKED.match(text, start, end)):
        time = _zoned(text, start, packed.end(), ":".join(filter(None, packed.groups())))
        yield time
        start = time.end
    position = start
    for match in _TIME.finditer(text, start, end):
        if match.start() >= position and match.lastgroup != "hour":
            follows = date_start is not None and BESIDE.fullmatch(text, start, match.start())
            precedes = (
                end < len(text)
                and (not match["packed"] or match[0][0] == "0")
                and BESIDE.fullmatch(text, match.end(), end)
            )
            if found := _time(text, match, position, bool(follows or precedes), whole_cell):
                yield found
                position = found.end
    if position == start and ("noon" in text[start:end] or "midday" in text[start:end]):
        for word in _NOON.finditer(text, start, end):
            yield _relative(text, start, word.start(), word.end(), 12 * 60, "")


def _time(text: str, match: re.Match[str], floor: int, beside_date: bool, whole_cell: bool) -> Time | None:
    start, written = match.start(), match[0][0] + match["hour"]
    hour, minute = int(written), int(match["minute"] or match["packed"] or 0)
    half = match["half"] or match["part"] or match["noon"]
    if half and hour <= 12:
        small_hours = half == "night" and (hour == 12 or hour < 5)
        hour = hour % 12 + (0 if half in ("a", "morning", "midnight") or small_hours else 12)
    elif not half:
        introduced = beside_date or _INTRODUCES_TIME.search(text, max(0, start - 12), start)
        printed = match["mark"] in (":", "h")
        if not (match["minute"] or match["packed"]) or not (printed or introduced or match["hours"]):
            return None
        # Without a.m. or p.m., only a 24-hour clock is sure: "two fifteen" and "2:15" are seldom at night.
        twelve_hour = written[0] != "0" and hour <= (12 if match["mark"] in (" ", "-") else 6)
        year_like = match["packed"] and (len(written) < 2 or text[match.end() : match.end() + 1] in ("-", "/"))
        if (twelve_hour and not whole_cell and not match["hours"]) or year_like:
            return None
    if hour > 23:
        return None
    if half and not match["minute"]:
        return _relative(text, floor, start, match.end(), hour * 60 + minute, half)
    seconds = f":{match['second']}" if match["second"] else ""
    return _zoned(text, start, match.end(), f"{hour:02}:{minute:02}{seconds}")


def _relative(text: str, floor: int, start: int, end: int, minutes: int, half: str) -> Time:
    """An hour, moved by any `quarter past` or `ten to` before it."""
    if shift := _RELATIVE.search(text, max(floor, start - 24), start):
        count = {"quarter": 15, "half": 30, None: 30}.get(shift["minutes"]) or int(shift["minutes"])
        start = shift.start()
        if shift["way"] in ("past", "after", None):
            minutes += count
        else:
            minutes = 12 * 60 - count if minutes == 0 and half == "morning" else (minutes - count) % (24 * 60)
    return _zoned(text, start, end, f"{minutes // 60 % 24:02}:{minutes % 60:02}")


def _zoned(text: str, start: int, end: int, clock: str) -> Time:
    zone = _ZONE.match(text, end)
    if zone is None:
        return Time(start, end, clock)
    offset = (
        _ZONES[zone["name"]] if zone["name"] else f"{zone['sign']}{int(zone['hours']):02}:{zone['minutes'] or '00'}"
    )
    return Time(start, zone.end(), clock, offset)
