"""Text as the finders want it: plain marks, single spaces, and numbers in figures however they were spoken."""

# ruff: noqa: SIM905
import html
import re
import unicodedata
from functools import lru_cache

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_CARDINAL = {word: n for n, word in enumerate(_SMALL)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_ORDINAL = {word: n + 1 for n, word in enumerate(ORDINALS)} | {"thirtieth": 30}
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
GARBLE = "#$\u2580-\u25af\ufffd"  # as a class of a pattern: what stands for a character that cannot be read
_ZEROS = ("oh", "o", "nought", "naught")
_MARKS = {"point": ".", "dot": ".", "period": ".", "decimal": ".", "slash": "/", "stroke": "/", "dash": "-"}


def any_of(words: list[str]) -> str:
    """A pattern for any one of these, grouped by first letter, which is several times faster than a flat list."""
    rests: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: (-len(word), word)):
        rests.setdefault(word[0], []).append(re.escape(word[1:]))
    return "(?:" + "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items()) + ")"


_NUMBER = any_of([*_CARDINAL, *_ORDINAL, "oh"])
_NEXT = (
    rf"(?:{any_of([*_MARKS])},?[ -])?(?:{_NUMBER}|o(?![\w']| clock)|n[oa]ught)"
    rf"|(?:hundred|thousand)(?: and(?= {_NUMBER}\b))?"
)
_RUN = re.compile(rf"[^\w]({_NUMBER}\b(?:(?: |- ?|, (?=point))(?:{_NEXT})\b){{0,12}})")
_SPOKEN_POINT = re.compile(r" point (?<=[0-9] point )(?:([0-9])|oh\b)")
# Letters that OCR puts for 0 and 1, where figures surround them.
_MISREAD = re.compile(
    r"[OlI](?:(?<=[0-9].)(?=[0-9/]|[.:-][0-9]|\b(?<=[^I]))|(?<![^\W_].)(?=[0-9]{1,3}[/.: -])(?<![A-Z]-.)(?<=[Ol])"
    r"|(?<=[0-9][./].)(?![A-Za-z])(?<=[Ol]))"
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_DASH = re.compile("[\u2010-\u2015\u2212]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_BOXED_DATE = re.compile(r"\b[0-9] [0-9][ /.|-]{1,4}[0-9] [0-9][ /.|-]{0,3} 2 0 [0-9] [0-9]\b")
# Radio operators give the day a figure at a time: "two one August".
_SPELT_DAY = re.compile(r"(?<![0-9] )(?<![\w.:])([0-3]) ([0-9])(?= (?:of )?[A-Za-z]{3,9},? 20[0-9]{2}\b|/[0-9])")
_GAP = re.compile(r"  +")


def plain(text: str) -> str:
    """Line breaks are kept, and no finder looks across one. A wide gap becomes two spaces."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " "), text)
    if not text.isascii():
        text = _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
        # Dotted İ is the one letter whose lower case is longer, which would shift offsets.
        for mark, simple in ("’'", "‘'", '“"', '”"', "İI"):
            text = text.replace(mark, simple)
    text = text.replace("\t", "  ")
    if "   " in text:
        text = _GAP.sub("  ", text)
    pieces: list[str] = []
    position = 0
    for run in _RUN.finditer(" " + text.lower()):
        if run[1] != "oh":
            pieces += text[position : run.start()], _figures(run[1])
            position = run.end() - 1
    if pieces:
        text = _SPELT_DAY.sub(lambda day: day[1] + day[2], "".join([*pieces, text[position:]]))
    if " 2 0 " in text:
        text = _BOXED_DATE.sub(lambda boxes: _boxed_date(boxes[0]), text)
    if " point " in text:
        text = _SPOKEN_POINT.sub(lambda point: "." + (point[1] or "0"), text)
    return _MISREAD.sub(lambda letter: "0" if letter[0] == "O" else "1", text)


def one_line(unit: str) -> str:
    """A hard-wrapped unit, unwrapped."""
    return " ".join(unit.split()) if "\n" in unit else unit


def _boxed_date(boxes: str) -> str:
    """A date written with a figure in each box."""
    return "{}{}/{}{}/{}{}{}{}".format(*filter(str.isdigit, boxes))


@lru_cache(maxsize=4096)
def _figures(run: str) -> str:
    """`twenty-fourth twenty twenty-six` is `24th 2026`, and `three point one oh` is `3.10`."""
    words = run.replace("-", " ").replace(",", "").replace(" and", "").split()
    groups: list[str] = []
    open_tens = False
    for word, following in zip(words, [*words[1:], ""], strict=True):
        last = groups[-1] if groups else ""
        value = 0 if word in _ZEROS else _CARDINAL.get(word, _ORDINAL.get(word, -1))
        suffix = {1: "st", 2: "nd", 3: "rd"}.get(value, "th") if word in _ORDINAL else ""
        if word in _MARKS:
            groups.append(_MARKS[word])
        elif value < 0:
            groups[-1] += "00" if word == "hundred" else "000"
        elif open_tens and 0 < value < 10 and following != "thousand":
            groups[-1] = f"{last[:-1] or 0}{value}{suffix}"
        elif len(last) > 2 and last.endswith("00") and value and not suffix:
            groups[-1] = f"{last[:-2]}{value:02}"
        elif value < 10 and not suffix and len(last) == 1 and groups[-2:-1] == ["."]:
            groups[-1] += str(value)
        else:
            groups.append(f"{value}{suffix}")
        open_tens = word in _TENS or (value == 0 and groups[-1] == "0" and last != ".")
    figures = re.sub(r" ([./-]) ", r"\1", " ".join(groups))
    # A year is spoken in halves; the last such pair in a run of twenties is the year.
    figures = re.sub(r"\b(19|20) (?!(?:19|20) \d\d\b)(\d\d)\b", r"\1\2", figures)
    return re.sub(r"\b2 0 ?(\d) (\d)\b", r"20\1\2", figures)
