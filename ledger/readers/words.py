"""Text as tokens for the local reader, and what is known of each word."""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from .arrays import Array
from .memo import Memo

WORDS_FILE = Path(__file__).parent / "weights" / "words.npz"

# Stand-ins for what the finders found and for what starts a unit. Such characters are taken out of records.
MARKS = EDITION, BARE_EDITION, DATE, DATE_AND_TIME, TIME, START = tuple(map(chr, range(0xE000, 0xE006)))
SPECIAL = ("<unknown>", *MARKS, "<number>", "<year>", "<code>", "<symbol>", "<junk>")


class Shape(IntEnum):
    LOWER = 0
    TITLE = 1
    UPPER = 2
    INITIAL = 3
    OTHER = 4
    REPEATED = 5


# A token is one integer: its shape, its word's row and a hash of its stem.
SHAPE_BITS, ROW_BITS = 3, 17

_PIECE = re.compile(
    r"(?P<code>(?<![^\W_])(?=[a-zA-Z]{0,8}[0-9]{1,8}[a-zA-Z]{1,8}[0-9])[a-zA-Z0-9]+)|(?P<word>[^\W\d_]+)"
    r"|(?P<number>\d+(?:st|nd|rd|th)?)|(?P<symbol>.)(?P=symbol)*+"
)
_CAMEL = re.compile(r"(?<=[a-z]{2})(?<!Mc)(?=[A-Z][a-z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{3})(?=[A-Z]{2})")
_CONTRACTED = re.compile(r"(?i)(?:(?<=ca)n|(?<=wo)n|n)'t\b|(?<=\bdo)nt\b|(?:(?<=did)|(?<=was)|(?<=does)|(?<=has))nt\b")
_MISREAD_FIGURE = re.compile(r"(?<=[a-zA-Z])[015](?=[a-zA-Z])|^[015](?=[a-zA-Z]{4})")
_SEPARATOR = re.compile(r"\.{2,}+:?|=++>?|->|>>+|\":")
_JUNK = re.compile(r"[#~%^@?;\\¬\ufffd]")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ements?|ments?|ings?|ions?|ies|ied|ally|ly|ed|es|al|(?<!s)s|e|y)$")
_SILENT = re.compile(r"\B[aeiou]|(.)(?=\1)")
_COMMON = 2000  # the table starts with the words that records use most
_SAME_SYMBOL = {
    **dict.fromkeys("☑☒✓✔✅", "✓"),
    **dict.fromkeys("☐□○◯✗✘❌", "☐"),
    **dict.fromkeys("\ufffd▒▓░█▯■¿¤§¬", "<junk>"),
}
_MISREADINGS = (("rn", "m"), ("l", "i"), ("i", "l"), ("m", "rn"), ("cl", "d"), ("vv", "w"), ("c", "e"), ("m", "n"))


def stems_of(tokens: Array) -> Array:
    return tokens >> ROW_BITS + SHAPE_BITS


def rows_of(tokens: Array) -> Array:
    return tokens >> SHAPE_BITS & (1 << ROW_BITS) - 1


def shapes_of(tokens: Array) -> Array:
    return tokens & (1 << SHAPE_BITS) - 1


def pieces(chunk: str) -> Iterator[tuple[str, Shape]]:
    """The words and marks of a run of text without spaces."""
    if not chunk.isascii():
        chunk = "".join(mark for mark in unicodedata.normalize("NFKD", chunk) if not unicodedata.combining(mark))
    if chunk[:3].lower() == "co-":
        chunk = chunk[:2] + chunk[3:]
    if len(set(_JUNK.findall(chunk))) > 1:
        yield "<junk>", Shape.OTHER
    if sum(map(str.isdigit, chunk)) <= 2:
        chunk = _MISREAD_FIGURE.sub(lambda figure: "ols"["015".index(figure[0])], chunk)
    for piece in _PIECE.finditer(_SEPARATOR.sub(":", _CONTRACTED.sub(" not", chunk))):
        text = piece[0]
        if piece["word"]:
            for word in _CAMEL.split(text):
                case = Shape.UPPER if word.isupper() else Shape.TITLE if word[0].isupper() else Shape.LOWER
                yield word.lower(), Shape.INITIAL if case is Shape.UPPER and len(word) == 1 else case
        elif piece["number"]:
            year = len(text) == 4 and text.startswith(("19", "20"))
            yield text if text in ("0", "1", "2", "1st", "3rd") else "<year>" if year else "<number>", Shape.OTHER
        elif piece["code"]:
            yield "<code>", Shape.OTHER
        elif text[0] != " ":
            symbol = text[0] if text.isascii() or text[0] in MARKS else _SAME_SYMBOL.get(text[0], "<symbol>")
            yield symbol, Shape.REPEATED if len(text) > 1 else Shape.OTHER


def stem(word: str) -> str:
    """Crude, and only ever compared with another stem: share, shared and sharing are alike."""
    word = _SUFFIX.sub("", word.replace("iz", "is").replace("our", "or") if len(word) > 5 else word)
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def _outline(word: str) -> str:
    return _SILENT.sub("", word)


class Words:
    def __init__(self) -> None:
        with np.load(WORDS_FILE) as table:
            self.rows = {word: row for row, word in enumerate(table["words"].tobytes().decode().split("\n"))}
            self.vectors, self.concepts, self.rarity = table["vectors"], table["concepts"], table["rarity"]
        self.tokens = Memo(self._tokens).__getitem__
        # Exports drop vowels: CNSNT for consent. Of two words with one outline, the commoner wins.
        common = [word for word in islice(self.rows, _COMMON) if len(word) > 5]
        self._outlines = {_outline(word): word for word in reversed(common)}

    def _tokens(self, chunk: str) -> tuple[int, ...]:
        tokens = []
        for word, shape in pieces(chunk):
            for known in [found] if (found := self._known(word, shape)) else self._parts(word):
                name = zlib.crc32(stem(known).encode())
                tokens.append((name << ROW_BITS | self.rows.get(known, 0)) << SHAPE_BITS | shape)
        return tuple(tokens)

    def _parts(self, word: str) -> list[str]:
        """Two common words run together, as in SIGNDATE; else the unknown word itself."""
        for cut in range(3, len(word) - 2) if len(word) <= 24 else ():
            if self.rows.get(word[:cut], _COMMON) < _COMMON > self.rows.get(word[cut:], _COMMON):
                return [word[:cut], word[cut:]]
        return [word]

    def _known(self, word: str, shape: Shape) -> str:
        """The word, or the known one that it is a form or a misreading of; else empty."""
        if word in self.rows:
            return word
        if not 4 <= len(word) <= 24:
            return ""
        root = stem(word)
        forms = (
            [root + ending for ending in ("", "e", "y", "ed", "ing", "ion")] if root != word and len(root) > 3 else []
        )
        for misread, meant in _MISREADINGS:
            forms += [
                word[:at] + word[at:].replace(misread, meant, 1) for at in range(len(word)) if word[at] == misread[0]
            ]
            forms.append(word.replace(misread, meant))
        # A capital may start a name, which must not be mended into a word unless that is a common one.
        limit = len(self.rows) if shape is Shape.LOWER else _COMMON
        return next((form for form in forms if self.rows.get(form, limit) < limit), self._outlines.get(word, ""))


@cache
def words() -> Words:
    return Words()
