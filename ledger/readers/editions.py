"""Editions named in a text: by id, alias or spoken form, and unregistered ones in the register's style."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ledger.judge.register import Vocabulary

from .id_style import ATOM, CUES, SPOKEN_LETTERS, IdStyle
from .memo import Memo
from .plain import GARBLE, ROMAN, any_of, one_line, plain

_FIGURE = re.compile("[0-9]")
# What may not follow a name, or v3.1 would be found in v3.10, v3.1.2, v3.1a, v3.1-draft and v3.1#.
_END = rf"(?![^\W_]|[.][0-9?]|[.]?[{GARBLE}]|-(?:draft|rc|beta|test|sample)|~\w|'[a-rt-z])"
_ORDINAL = re.compile(
    r"([0-9](?<![0-9].)[0-9]?)(?:st|nd|rd|th) (?:edition|edn?|issue|revision|version|release|series|print(?:ing)?)\b"
)
# An alias such as `spring 2026 edition` is often given with another noun, or none.
_DATED_ALIAS = re.compile(r"([a-z]+ 20[0-9][0-9]) [a-z]+")
_MORE_OF_ID = re.compile(r"[,_][0-9]{1,2}\b(?![/.:-][0-9])|\.[_*]")  # v2,5 and v2._ are not v2.0
_BEFORE_NAME = ("a ", "on ", "is ", "it's ", "was ", "signing ", "signed ")
_AFTER_NUMBER = re.compile(
    r"$|[.,;?!)](?![0-9])| (?:-|(?:as in|on it|that|s?he|you|is|was|and|not|then|revision|version|edition)\b)"
)
_AFTER_INITIAL = re.compile(r"\.? ?[A-Z][a-z]|\.[A-Z]|[ -][A-Z]\b|[:/&+]|-(?!rev)| \([0-9]")
_SURNAME = re.compile(r" (?!Form|Edition|Issue|Version|Consent)[A-Z][a-z]")  # Amber is an edition, and a nurse
_SAID_IN_FULL = {"v": "vee", "gen": "generation", "vol": "volume", "ser": "series", "amd": "amendment"}
_ALIKE = {"i": "[il1]", "l": "[il1]", "1": "[il1]", "o": "[o0]", "0": "[o0]"}
_BETWEEN = (
    r"""(?:[ .:=#"'>|_(/-]{0,6}(?:, (?=u[hm]))?(?:(?:no|number|letter|is|was|stroke|slash|uh|um)\b[ .:,]{1,3})?)"""
)


class Mention(Struct, frozen=True, gc=False):
    start: int
    end: int
    edition: str
    registered: bool
    bare: bool  # nothing beside it says that it is an edition: 3.0 might be a dose


class EditionFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        ids = [edition for edition, _ in vocabulary.editions]
        self._ids, self._style = set(ids), IdStyle(ids, vocabulary.form)
        self._editions = Memo(self._edition)
        self._exact = {_fold(name): edition for edition, aliases in vocabulary.editions for name in (*aliases, edition)}

        names = {name: edition for name, edition in self._exact.items() if not self._style.fits(name)}
        short = [(found[1], edition) for name, edition in names.items() if (found := _DATED_ALIAS.fullmatch(name))]
        self._names = [
            (re.compile(_flexible(name)), _anchor(name), edition, name not in names)
            for name, edition in (*names.items(), *short)
        ]
        # Quick tests, since most units name no edition.
        self._anchors = re.compile("|".join(re.escape(anchor) for _, anchor, _, _ in self._names) or "(?!)")
        shapes, prefixes = self._style.pattern, list(self._style.prefixes)
        # Initials are spoken a letter at a time: "W M six".
        initials = [atom for atom in [*prefixes, *ATOM.findall(vocabulary.form.lower())] if atom.isalpha()]
        prefixes += [gap.join(atom) for atom in initials if 1 < len(atom) < 5 for gap in (" ", "-", ".", ". ")]
        prefixes += [_SAID_IN_FULL[prefix] for prefix in prefixes if prefix in _SAID_IN_FULL]
        # So are the figures of the form's code: "H L two oh four".
        spelt = "[ .-]{0,2}".join(map(re.escape, "".join(ATOM.findall(_fold(vocabulary.form)))))
        self._form = f"(?:{_flexible(_fold(vocabulary.form)).removesuffix(_END)}|{spelt or '(?!)'})"
        self._code = re.compile(self._form)
        cue = rf"(?:{self._form}(?:v|rev)?|{any_of([*CUES, *prefixes, 'form'])})"
        # Any number after `version` is an edition, even in a style that the register does not use.
        numbered = r"[0-9]{1,3}(?:\.[0-9]{1,3}){0,3}[a-z]?"
        self._strong_cues = {*CUES[:6], *prefixes}
        self._cued = re.compile(rf"[\W_](?P<cue>{cue}){_BETWEEN}(?P<core>{shapes}|{numbered}){_END}(?![/:][0-9])")
        self._bare = re.compile(rf"\W(?<![^.]\.)(?<![0-9][/:,-])(?P<core>{shapes}){_END}(?![/:-][0-9])")
        self._counted = self._style.fits("7")
        self._lead = re.compile(rf"(?<![^\W_])(?:{self._form}[ ,/_-]{{0,3}})\Z")

    def resolve(self, text: str) -> str | None:
        """The one edition that a short text names, or None."""
        text = plain(one_line(text.strip()[:500]))
        if edition := self._exact.get(text.lower().removeprefix("the ")):
            return edition
        editions = {mention.edition for mention in self.find(text) or self.find(f"version {text}")}
        return editions.pop() if len(editions) == 1 else None

    def find(self, text: str) -> list[Mention]:
        """Every mention in plain text, in order. Of two that overlap, the longer wins."""
        lower = text.lower()
        outline = _outline(lower)
        found = list(self._named(text, lower, outline)) if self._anchors.search(outline) else []
        if self._style.lettered or _FIGURE.search(lower):
            found += self._styled(text, lower)
        if len(found) < 2:
            return found
        mentions: list[Mention] = []
        for mention in sorted(found, key=lambda mention: (mention.start, -mention.end, mention.bare)):
            if not mentions or mention.start >= mentions[-1].end:
                mentions.append(mention)
            elif mention.end > mentions[-1].end:
                last = mentions[-1]
                mentions[-1] = Mention(last.start, mention.end, mention.edition, mention.registered, False)
        return mentions

    def _named(self, text: str, lower: str, outline: str) -> Iterator[Mention]:
        for pattern, anchor, edition, bare in self._names:
            if anchor in outline:
                for match in pattern.finditer(lower):
                    start = match.start()
                    if not lower[start - 1 : start].isalnum() and not _inside_number(lower, start):
                        person = match[0].isalpha() and bool(_SURNAME.match(text, match.end()))
                        yield Mention(start, match.end(), edition, True, bare or person)

    def _styled(self, text: str, lower: str) -> Iterator[Mention]:
        spaced = " " + lower
        for match in self._cued.finditer(spaced):
            start, core_start, end = match.start(), match.start("core") - 1, match.end() - 1
            core = self._style.written(match["core"])
            if core.isalpha() and not _is_letter(text, core_start, end):
                continue
            if not self._style.fits(core) and (match["cue"] not in self._strong_cues or _inside_number(lower, end + 1)):
                continue
            if core.isdigit() and not self._counted and _MORE_OF_ID.match(lower, end):
                continue
            if (code := self._code.match(lower, start)) and code.end() > core_start:
                continue
            lead = self._lead.search(lower, max(0, start - 24), start)
            yield self._mention(lead.start() if lead else start, end, core, bare=False)
        for match in self._style.siblings.finditer(lower) if self._style.siblings else ():
            name = self._exact.get(match[0]) or match[0].title()
            yield Mention(*match.span(), name, name in self._ids, True)
        for match in _ORDINAL.finditer(lower) if self._counted else ():
            yield self._mention(*match.span(), match[1], bare=False)
        for match in self._bare.finditer(spaced):
            start, end, core = match.start(), match.end() - 1, match["core"]
            simple = core.isalpha() or core.isdigit()
            if (written := self._style.written(core)) != core:
                # "Two twenty" is a time, unless it is "the two twenty".
                named = written[-2] == "." or (lower.endswith("the ", 0, start) and _AFTER_NUMBER.match(text, end))
                if named and self._editions[written] in self._ids:
                    yield self._mention(start, end, written, bare=True)
            elif not simple or _is_whole_value(text, start, end):
                yield self._mention(start, end, core, bare=True)
            elif _stands_alone(text, start, end):
                mention = self._mention(start, end, core, bare=True)
                # A letter soon after the last may be an edition that the register lacks.
                if mention.registered or core in self._style.next_letters or self._is_introduced(lower, start, end):
                    yield mention

    def _is_introduced(self, lower: str, start: int, end: int) -> bool:
        """As in `HL-204, G`, `letter G`, `G as in golf` or `the G revision`."""
        before = self._lead.search(lower, max(0, start - 24), start) or lower.endswith("letter ", 0, start)
        return bool(before) or lower.startswith(
            (" as in ", ", as in ", " revision", " version", " edition", " issue"), end
        )

    def _mention(self, start: int, end: int, core: str, bare: bool) -> Mention:
        edition = self._editions[core]
        return Mention(start, end, edition, edition in self._ids, bare)

    def _edition(self, core: str) -> str:
        return self._style.registered(core) or self._exact.get(core) or self._style.unregistered(core)


def _fold(name: str) -> str:
    return plain(" ".join(name.split())).lower().removeprefix("the ")


def _flexible(name: str) -> str:
    """A pattern for a name, whatever stands between its words. Figures stay apart: 3.1 is not 31."""
    atoms: list[str] = ATOM.findall(name)
    if not atoms:
        return re.escape(name) or "(?!)"
    pattern = _spellings(atoms[0])
    for before, mark, atom in zip(atoms, ATOM.split(name)[1:], atoms[1:], strict=False):
        if before.isdigit() and atom.isdigit():
            pattern += re.escape(mark)
        else:
            pattern += f"[ ,./_({re.escape(mark)}-]{{{int(before.isalpha() and atom.isalpha())},3}}"
        # Mark III is spoken as a figure.
        pattern += f"(?:{atom}|{ROMAN.index(atom) + 1})" if atom in ROMAN and before.isalpha() else _spellings(atom)
    return pattern + _END


def _spellings(atom: str) -> str:
    """With OCR's confusions, where it is long enough that they cannot make it another edition's."""
    return "".join(_ALIKE.get(each, each) for each in atom) if len(atom) > 2 and atom not in ROMAN else atom


def _outline(lower: str) -> str:
    """The same for all of a word's `_spellings`."""
    return lower.replace("l", "i").replace("1", "i").replace("0", "o")


def _anchor(name: str) -> str:
    """A part of the name that every spelling of it has, as a quick test before the pattern."""
    atoms: list[str] = ATOM.findall(name)
    return _outline(max(atoms, key=lambda atom: 0 if atom in ROMAN else len(atom), default=name))


def _inside_number(text: str, at: int) -> bool:
    """Whether `at` starts a later part of something like a date."""
    return at > 1 and text[at : at + 1].isdigit() and text[at - 1] in "./-:" and text[at - 2].isdigit()


def _is_letter(text: str, start: int, end: int) -> bool:
    """Whether a lone letter names an edition, rather than being `a`, `I` or somebody's initial."""
    letter, after = text[start:end], text[end : end + 3]
    if text[start - 1].isalpha():
        # RevD and REVD, but not `revs`.
        return letter.isupper() and (text[start - 1].islower() or (text.endswith("REV", 0, start) and letter != "S"))
    if after[:1] == after[2:] == " " and after[1].isalpha() and after[1] not in "aAI":
        return False  # a code being spelled out
    if letter in ("a", "I", "i") and after[:1] == " " and after[1:2].isalpha():
        return text.endswith(("rev ", "revision "), 0, start) and letter == "a"
    return after[:1] not in ("/", "-") or not after[1:2].isalpha()


def _is_whole_value(text: str, start: int, end: int) -> bool:
    """Whether it fills a field: `Revision signed: D`, `<rev>7</rev>`, or a line of its own."""
    before, after = text[max(0, start - 4) : start].rstrip('"'), text[end : end + 3].lstrip('"')
    if not before or before.endswith("\n"):
        return not after or after.startswith("\n")
    opens = before.endswith(("  ", ": ", "=", "= ", "| ", ">", "> ", ".. ", "|", " - ", '",', '":', "..", ") ", "] "))
    return opens and (not after or after.startswith(("\n", "  ", " |", "|", "<", ",", ";", "/>", " (", " [", "}")))


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether a letter or number is used as a name, rather than as an initial, a word, a count or a list's mark."""
    if start == 0 or text[start - 1] not in " (":
        return False
    if text[start].isdigit():
        return bool(_AFTER_NUMBER.match(text, end))
    name = text[start:end]
    if not name.isupper():
        return len(name) > 3 and name.lower() in SPOKEN_LETTERS and bool(_AFTER_NUMBER.match(text, end))
    article = name in ("A", "I") and not _AFTER_NUMBER.match(text, end)
    ends_sentence = text.startswith(". ", end) and text[max(0, start - 8) : start].lower().endswith(_BEFORE_NAME)
    return not article and (ends_sentence or not _AFTER_INITIAL.match(text, end))
