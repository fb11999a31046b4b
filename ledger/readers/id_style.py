"""The style of a register's edition ids, by which a bare number or letter is named, registered or not."""

# ruff: noqa: SIM905
import re
from string import ascii_lowercase

from .plain import ORDINALS, ROMAN, any_of, plain

ATOM = re.compile(r"[0-9]+|[^\W\d_]+")
CUES = "version vers ver v revision rev edition edn ed issue iss release rel mark mk verslon lssue edltlon".split()
_CALENDAR = (
    "spring summer fall autumn winter january february march april may june july august september october november "
    "december"
).split()
_PREFIX = re.compile(r"[^\W\d_]+[ ._-]*(?=[0-9])|[^\W\d_]+[ ._-]+(?=[A-Za-z]$|[IVX]+$)")
SPOKEN_LETTERS = {
    word: word[0]
    for word in (
        "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike oscar papa quebec romeo sierra "
        "tango uniform victor whiskey xray yankee zulu ay bee cee dee gee jay kay"
    ).split()
} | {"sea": "c", "eff": "f", "aitch": "h", "el": "l", "em": "m", "en": "n"}
# A letter apart from its figure, as in "five a for alpha", but not the article in "five a day".
_SPACED = r"(?:-| (?!i |a (?!(?:for|as|and|but|or|so|not|is|was|on|in|of|at|then|which|that|it|the|you)\b)|.[-/]))?"
_LONG_NUMBER = re.compile("[0-9]{3}|(?!20)[0-9]{4}")
_FIGURES = re.compile("[0-9][0-9./-]*[0-9]")
_NO_DATE = r"(?! ?[a-z]{0,9} ?[0-9]|[./:-][0-9])"  # "Issue 4 1 May 2026" is not Issue 4.1
_ORDINAL_ID = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th) [a-z]+\.?")


class IdStyle:
    """An id is a prefix (`v`, `Rev `, the form's code, or none) and a core (`3.0`, `D`).

    `pattern` matches cores, written or spoken, in lower case.
    """

    def __init__(self, ids: list[str], form: str) -> None:
        self._styles: dict[str, tuple[str, str]] = {}
        cores: dict[tuple[str, ...], set[str]] = {}
        ordinals = {edition: found for edition in ids if (found := _ORDINAL_ID.fullmatch(plain(edition).lower()))}
        self._ordinal = max(ordinals, default=None)
        parts = {edition: _split(edition, form) for edition in ids}
        parts |= {edition: ("", found[1]) for edition, found in ordinals.items()}
        self._roman = all(core.lower() in ROMAN for _, core in parts.values())
        telling = _telling_words([prefix for prefix, _ in parts.values()])
        named = [word for word in telling if len(word) > 1]  # a lone letter is part of the shape
        self.siblings = re.compile(rf"\b{any_of(named)} [0-9]{{1,4}}\b(?![./:-][0-9])") if named else None
        for edition, (prefix, core) in parts.items():
            if _word(prefix) in telling:
                prefix, core = "", edition
            cores.setdefault(self._key(core.lower()), set()).add(edition)
            if shape := self._shape(core):
                self._styles[shape] = (prefix, core)
        self._cores = {key: min(editions) for key, editions in cores.items() if len(editions) == 1}
        self._shapes = re.compile("|".join(sorted(self._styles, key=len, reverse=True)) or "(?!)")
        self._lengths = {len(core) for _, core in parts.values() if _LONG_NUMBER.fullmatch(core)}
        self._spelt = {_spelt(core): core for _, core in parts.values() if _FIGURES.fullmatch(core)}
        self.pattern = self._written_or_spoken()
        # The parts of a code such as FRM-031 announce nothing on their own.
        words = [prefix if form.isalpha() else prefix.removeprefix(form) for prefix, _ in self._styles.values()]
        self.prefixes = ATOM.findall(" ".join(words).lower())
        self.lettered = self._roman or any(not re.search("[0-9]", core) for _, core in self._styles.values())
        last = max((core.lower() for _, core in self._styles.values() if len(core) == 1), default="z")
        self.next_letters = [letter for letter in ascii_lowercase if letter > last and letter != "i"][:4]

    def registered(self, core: str) -> str | None:
        key = self._key(core)
        shorter = self._cores.get(key[:-1]) if key[-1] == "0" else None  # 2.0 is 2, and 2 is 2.0
        return self._cores.get(key) or self._cores.get((*key, "0")) or shorter

    def unregistered(self, core: str) -> str:
        if self._ordinal and core.isdigit() and 0 < int(core) <= len(ORDINALS):
            return _ordinal_like(self._ordinal, int(core))
        atoms = self._atoms(core)
        styles = [style for shape, style in self._styles.items() if re.fullmatch(shape, core)]
        prefix, model = (styles or list(self._styles.values()) or [("", core)])[-1]
        marks = ATOM.split(model)[1:-1]
        if core.isdigit() and marks == ["."]:
            atoms.append("0")
        if len(marks) == len(atoms) - 1:
            core = "".join(atom + mark for atom, mark in zip(atoms, [*marks, ""], strict=True))
        return prefix + (core.upper() if model.isupper() else core) + ")" * prefix.count("(")

    def written(self, core: str) -> str:
        """Of a match of `pattern`: `2 20` is `220`, and `3 1` is `3.1`."""
        if self.fits(core):
            return core
        if len(spelt := [each for pattern, each in self._spelt.items() if re.fullmatch(pattern, core)]) == 1:
            return spelt[0]
        if (figures := core.replace(" ", "")).isdigit() and len(figures) in self._lengths:
            return figures
        unpointed = core[-2:-1] in (" ", "_") and (core[:-2] + core[-1]).isdigit()
        return f"{core[:-2]}.{core[-1]}" if unpointed else core

    def fits(self, text: str) -> bool:
        return self._shapes.fullmatch(text) is not None

    def _written_or_spoken(self) -> str:
        """Speakers give a long number in groups, "two twenty", and drop the point, "three one"."""
        grouped = [f"[0-9](?: ?[0-9]){{{length - 1}}}" for length in sorted(self._lengths, reverse=True)]
        spelt = [f"{pattern}{_NO_DATE}" for pattern in sorted(self._spelt, key=len, reverse=True)]
        unpointed = [f"[0-9]{{1,2}}[ _][0-9]{_NO_DATE}"] if self.fits("3.1") else []
        return "|".join([*grouped, *spelt, self._shapes.pattern, *unpointed])

    def _shape(self, core: str) -> str | None:
        """A pattern for cores like this one; None where it is a name, such as `Spring 2026`."""
        if self._roman:
            return "(?:[ivx]{1,5}|[0-9]{1,2})"
        atoms, marks = ATOM.findall(core), ATOM.split(core)[1:]
        shape = ""
        for position, (atom, mark) in enumerate(zip(atoms, marks, strict=True)):
            if atom.isdigit():
                shape += "[0-9]{4}" if len(atom) == 4 else f"[0-9]{{1,{max(2, len(atom))}}}"
            elif len(atom) == 1:
                shape += f"(?:{any_of([*SPOKEN_LETTERS])}|[a-z])"
            else:
                return None
            if position + 1 < len(atoms):
                figures = atom.isdigit() and atoms[position + 1].isdigit()
                shape += re.escape(mark) if figures else "(?:[ ._/-]| dash )?" if mark else _SPACED
        return shape or None

    def _atoms(self, core: str) -> list[str]:
        if self._roman and core.isdigit() and 0 < int(core) <= len(ROMAN):
            return [ROMAN[int(core) - 1]]
        return [SPOKEN_LETTERS.get(atom, atom) for atom in ATOM.findall(core) if atom != "dash"]

    def _key(self, core: str) -> tuple[str, ...]:
        first, *rest = self._atoms(core) or [core]
        return (first.lstrip("0") or "0", *rest)


def _split(edition: str, form: str) -> tuple[str, str]:
    code = re.match(rf"(?:{re.escape(form)}[ ._/(-]+(?=[^\W_]))?", edition)
    start = code.end() if code else 0
    start = word.end() if (word := _PREFIX.match(edition, start)) else start
    return edition[:start], edition[start:].removesuffix(")" * edition.count("(", 0, start))


def _spelt(core: str) -> str:
    """A pattern for a registered number said a figure at a time, or without its marks: "one one", "2025 2"."""
    atoms = ATOM.findall(core)
    marks = " _/" if any(len(atom) == 4 for atom in atoms) else " _"  # 3/1 is a day, and 2025/1 is not
    return f"(?:[{marks}]| hyphen )".join(" ?".join(atom) for atom in atoms)


def _word(prefix: str) -> str:
    return prefix.strip(" ._-").lower()


def _telling_words(prefixes: list[str]) -> list[str]:
    """Prefixes that tell editions apart: `Fall 2026` is not `Summer 2026`, nor `Draft 4` `Final 4`."""
    words = set(map(_word, prefixes)) - {"", *CUES}
    return sorted({*words, *_CALENDAR} if words.intersection(_CALENDAR) else words if len(words) > 1 else ())


def _ordinal_like(model: str, number: int) -> str:
    """`5th ed.` after `4th ed.`, and `Fifth Edition` after `Fourth Edition`."""
    word, rest = ORDINALS[number - 1], model.partition(" ")[2]
    return f"{plain(word) if model[0].isdigit() else word.title() if model[0].isupper() else word} {rest}"
