"""The units of a record, which are what spans quote: a line of an export, a speaker's turn, a sentence."""

# ruff: noqa: SIM905
import re
from collections import Counter

from msgspec import Struct

from ledger.judge.reading import Span

_CLOCK = r"[\[(+]?\d{1,2}(?::\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm])?|m ?\d\d?s)[\])]?"
_NAME = r"[^\W\d][^\s:;]{0,30}(?: [^\s:;]{1,24}){0,4}?"
_PERSON = r"[^\W\d_a-z][^\s:;]{0,24}(?: [^\s:;a-z][^\s:;]{0,24}){0,2}"
# A field's label or a speaker's name, with any time code or line number.
_LEAD = re.compile(
    rf"(?P<clock>\[[^\]]{{0,24}}\d:\d\d[^\]]{{0,12}}\] *|{_CLOCK} +(?:[-|] )?|\d{{1,3}}  +)?"
    rf"(?:(?P<name>{_NAME})(?:(?P<late> {_CLOCK})?:(?!\S)|(?P<dash> [-–—|>] |> ))"
    rf"|(?P<timed>{_PERSON}) +{_CLOCK} (?![ap]\.?m)|[\[<](?P<boxed>[^\W\d][\w .'-]{{2,30}})[\]>] |(?P<qa>[QA])\. )"
)
_TIME_CODE = re.compile(
    rf"{_CLOCK} +(?:[-|] )?(?=[^:]{{1,40}}: )"
    rf"|(?P<speaker>{_PERSON})(?<![/.-]\d\d)(?<!\d{{4}}) +{_CLOCK}(?::(?= )|(?= [A-Z](?![A-Z])))"
)
_SPEAKER = re.compile(
    r"(?:speaker|agent|caller|patient|pt|coordinator|clinician|nurse|staff|doctor|dr|mrs?|ms|interpreter|mother|father"
    r"|parent|guardian|member|client|operator|host|guest|provider|system)\b",
    re.IGNORECASE,
)
_COLUMNS = re.compile(r"[|\t{}<>]|=(?<! =)|\.(?:\.\.\.| \. \.|\.\. (?<= ....))|___|   |\": ")
_BULLET = re.compile(
    r"\[?\d\d:\d\d:\d\d|[-*•☐☑☒✓✔] |\[.?\]|\(.?\) |\d{1,2}[.) ] |\d{1,4}[-/]\w{1,3}[-/]\d{2,4}(?:T|  | \d\d?:)"
    r"|\d\d? \w{3,9} \d{4},? \d\d?:"
)
_FULL_STOP = re.compile(r"[.!?][\"'”’)\]]{0,2}\s+(?=\S)")
_CLOSED = re.compile(r"[.!?](?<!\b[A-Z]\.)[\"'”’)\]]{0,2}(?: |$)")
_SPACED_DATE = re.compile(r"\b(?:\d{4}\. \d\d?\. \d\d?|\d\d?\. \d\d?\. \d{4})\b")
# As in `on 12. May 2026`, but not `Issue 4. May 2026 is next`.
_BEFORE_DAY = re.compile(r"(?:on|dated?|signed|the|of|.*[:,])?", re.IGNORECASE)
_AFTER_DAY = re.compile(r"\.\s(?:[A-Za-z]{3,9}\.?\s\d{4}|\d\d?\.\d\d(?:\d\d)?)\b(?![./]\d)")
_OPENS_SENTENCE = re.compile(r"(?:S?[Hh]e|His|Her|It|The|They|This|That|We|You|No)\b")
_ABBREVIATIONS = frozenset(
    "dr mr mrs ms mx sr jr st prof rev ver vers v ed edn iss rel nos p pp approx appt dept ext vs e.g i.e "
    "tel wk jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri".split()
)
_JOINING_WORDS = frozenset("a an and as at by from her his in is of on or our the their to was were with".split())
_LETTERED = frozenset("rev rev. revision version edition issue form letter".split())
# A labelled line longer than this is a paragraph under a heading.
_LONGEST_FIELD = 200


class _Line(Struct, gc=False):
    start: int
    end: int
    text: str
    lead: re.Match[str] | None
    runs_on: bool = False  # the next line is the rest of it


def find_units(text: str) -> list[Span]:
    """Every unit, trimmed and in order. Hard-wrapped lines are joined."""
    lines = _lines(text)
    units: list[Span] = []
    speakers: Counter[str] | None = None
    first = None
    for line in lines:
        first = first or line
        if line.runs_on:
            continue
        start, lead = first.start, first.lead
        whole = not _FULL_STOP.search(text, start + (lead.end() if lead else 0), line.end)
        if not whole and lead:
            speakers = speakers or Counter(_who(each.lead) for each in lines if each.lead)
            whole = _is_turn(lead, speakers) or (not lead["dash"] and first is line and len(line.text) < _LONGEST_FIELD)
        if not whole and first is line:
            whole = len(line.text) < 2 * _LONGEST_FIELD and _is_laid_out(line.text)
            whole = whole or (len(line.text) < _LONGEST_FIELD and _is_listing(lines))
        units += [(start, line.end)] if whole else _sentences(text, start, line.end)
        first = None
    return units


def without_time_code(unit: str) -> str:
    """A turn without its place in the recording, which would pass for a time of day."""
    code = _TIME_CODE.match(unit) if ":" in unit else None
    if code is None:
        return unit
    return (code["speaker"] + ":" if code["speaker"] else "") + unit[code.end() :]


def _is_listing(lines: list[_Line]) -> bool:
    """Whether the record is an export, by its first lines: most stand alone and are no sentences."""
    return len(lines) > 3 and 2 * sum(not line.runs_on and line.text[-1] not in ".?!" for line in lines[:20]) > min(
        len(lines), 20
    )


def _is_laid_out(line: str) -> bool:
    return bool(_COLUMNS.search(line) or _BULLET.match(line)) or _is_answered_question(line)


def _is_answered_question(line: str) -> bool:
    """As in `Which edition was signed? v3.0`."""
    question, mark, answer = line.partition("? ")
    return bool(mark) and line[0].isupper() and ". " not in question and len(answer) < 45 and line[-1] not in ".?!"


def _who(lead: re.Match[str]) -> str:
    return lead["name"] or lead["timed"] or lead["boxed"] or lead["qa"]


def _is_turn(lead: re.Match[str], speakers: Counter[str]) -> bool:
    if lead["qa"]:
        return "Q" in speakers
    if lead["clock"] or lead["late"] or speakers[_who(lead)] > 1:
        return True
    talk = len(speakers) <= 6 and len(speakers) < speakers.total()
    return talk or (not lead["dash"] and bool(_SPEAKER.match(_who(lead))))


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    position = 0
    for raw in text.split("\n"):
        if trimmed := raw.strip():
            start = position + raw.index(trimmed[0])
            lines.append(_Line(start, start + len(trimmed), trimmed, _LEAD.match(trimmed)))
        position += len(raw) + 1
    # Backwards, since lines are only prose if they run on to a full stop.
    for line, following in zip(lines[-2::-1], lines[::-1], strict=False):
        if len(line.text) >= 28 and not (following.lead and line.lead and following.text[0].isupper()):
            line.runs_on = text.count("\n", line.end, following.start) == 1 and _runs_on(line, following)
    return lines


def _runs_on(line: _Line, following: _Line) -> bool:
    text, rest = line.text, following.text
    last, next_word = text.rpartition(" ")[2], rest.partition(" ")[0]
    if text.count(" ") < 4 or _COLUMNS.search(text) or _COLUMNS.search(rest):
        return False
    dangling = last in _JOINING_WORDS
    if not dangling and not following.runs_on and _is_answered_question(rest):
        return False
    if following.lead:
        # Prose has colons too, but after several words, and not at the start of a sentence.
        name = following.lead["name"] or ""
        prose = name[:1].islower() and " " in name and not following.lead["clock"] and not line.lead
        if not (dangling or prose or following.lead["dash"] or following.lead["qa"]) or last[-1] in ".?!":
            return False
        if following.lead["clock"] or (line.lead and not dangling):
            return False
    if dangling and rest[0] not in "[(-*":
        return True
    if _BULLET.match(rest) and (line.lead or _BULLET.match(text) or not last.isalpha() or len(text) < 60):
        return False
    full = len(text) <= 132 and len(text) + len(next_word) >= max(len(rest) - 6, 36)
    if not full or (text.startswith(next_word + " ") and next_word not in _JOINING_WORDS):
        return False
    if last[-1] in ".?!" and _ends_sentence(text, len(text) - 1, rest[:6]):
        # Inside a wrapped turn a sentence may end where the line does; sentences are found again afterwards.
        return len(text) >= 60 and rest[0] not in "[(" and (following.runs_on or (len(rest) < 40 and bool(line.lead)))
    if not (following.runs_on or _CLOSED.search(rest)):
        return rest[0].islower() and bool(_FULL_STOP.search(text)) and len(text) >= 60 > len(rest)
    if rest[0].islower() or last[-1] in ",;":
        return True
    if _OPENS_SENTENCE.match(rest):
        return False
    return len(text) + len(next_word) >= 55 and last[-1] != ":" and sum(word.islower() for word in text.split()) >= 4


def _sentences(text: str, start: int, end: int) -> list[Span]:
    sentences: list[Span] = []
    for stop in _FULL_STOP.finditer(text, start, end):
        if stop.start() - start > 2 and _ends_sentence(text, stop.start(), text[stop.end() : stop.end() + 6]):
            sentences.append((start, stop.start() + len(stop[0].rstrip())))
            start = stop.end()
    return [*sentences, (start, end)]


def _ends_sentence(text: str, stop: int, after: str) -> bool:
    following = after[0]
    if text[stop] != ".":
        return not following.islower() or text[stop + 1 : stop + 2].isspace()
    *before, word = text[max(0, stop - 24) : stop].split() or [""]
    if _is_inside_date(text, stop, following, word, before[-1] if before else ""):
        return False
    word = word.lstrip("([\"'“‘")
    if word.lower() in ("a.m", "p.m"):
        return following.isupper()
    if word.lower() in ("no", "pt", "sig", "ref"):
        return following.isupper() and word.islower()
    if word.isupper() and (len(word) == 1 or (word[-2] == "." and word[-1].isalpha())):
        # An initial, unless it is the letter of an edition.
        return bool(before) and (before[-1].lower() in _LETTERED or bool(_OPENS_SENTENCE.match(after)))
    return not word.endswith(".") and word.lower() not in _ABBREVIATIONS


def _is_inside_date(text: str, stop: int, following: str, word: str, before: str) -> bool:
    """The point of 12. May 2026, or those of 12 . 05 . 2026 and 2026. 5. 12."""
    if word.isdigit() and len(word) < 3 and _AFTER_DAY.match(text, stop) and _BEFORE_DAY.fullmatch(before):
        return True
    return following.isdigit() and (
        text[stop - 1 : stop].isspace() or bool(_SPACED_DATE.search(text[max(0, stop - 9) : stop + 12]))
    )
