"""Signs, beside the networks' own confidence, that a record should not be cleared without a person."""

import re
from functools import cache, lru_cache

from .dates import OOPS
from .editions import Mention
from .features import Tokens
from .id_style import ATOM, CUES
from .scan import Unit
from .words import Shape, rows_of, shapes_of, words

# Words of other languages that the word table holds, and that would otherwise pass for English.
_FOREIGN_WORDS = (
    "el la los las del por para con que su sus una mas y es mi paciente consentimiento quiere firma fecha consultas "
    "le les des du et une avec pas ne je elle est pour au sur consentement der das und nicht ein eine seine ihre "
    "ich mit von zu ist nao em uma com ao seu sua il di che della het een niet geen nie sie na ang ng sa mga"
)
# Words that leave it open whether the thing was done, and that the networks have seen too seldom to weigh.
_HEDGE = re.compile(
    r"\b(?:almost|nearly|(?<!re )about to|(?:meant|intend\w*|plann?\w*|promis\w*|supposed|hop\w*|tried|due|yet) to"
    r"|apparently|allegedly|supposedly|reportedly|presumably|probably|possibly|perhaps|maybe|(?:may|might|must|would"
    r"|should|could) have|(?:is|was) (?:said|thought|believed|assumed) to|i (?:think|believe|assume|guess) s?he"
    r"|as if|as though|pretend\w*|(?:will|to) (?:be )?e?-?sign\w* (?:later|tomorrow|next|when|once))\b"
    r"(?: \w+){0,3}? (?:e-?)?(?:sign|agree|consent|acknowledg|witness|countersign|initial|accept)"
    r"|\b(?:queried|questioned|disputed|contested|objected to|challenged|(?:unsure|undecided|unhappy) about)\b"
    r"|\b(?:would|do) you mind\b"  # to which yes means no
)
_DISPUTE = re.compile(
    r"(?:never|denies|denied|disputes?|not (?:recall|remember)) (?:having |ever |that |s?he |they |i ){0,3}"
    r"(?:e-?)?(?:sign(?:ed|ing)|consent(?:ed|ing)|agree(?:d|ing) to) ?(?:this|it\b|that|the (?:form|consent)|any|[.,;])"
    r"|(?:not|n't) (?:my|her|his|their|the patient's) (?:own )?(?:signature|handwriting)"
    r"|forge(?:d|ry)|falsified|backdated|under duress|wrong patient|signed by (?:someone|somebody) else"
)
# A quick test before the pattern.
_DISPUTE_WORDS = (
    "never", "deni", "disput", "not re", "t my", "t her", "t his", "t the", "forge", "falsi", "backd", "duress",
    "wrong p", "by some",
)  # fmt: skip
_NO_NAME = re.compile(
    r"(?:[:=|]|\bby|  ) *(?:(?:the|an?|on|night|day|evening|weekend|front|duty|call|clinic|ward|intake|our) )*"
    r"(?:shift|desk|team|staff|reception|nurse|system|admin|office|agency|locum|unknown|tbc|tbd|auto\w*)"
    r"(?: (?:staff|team|nurse|member|user))?[ .|]*\Z"
)
_CORRECTS_DATE = re.compile(
    rf"\b{OOPS}[,.:!-].{{0,30}}\b(?:[0-9]{{1,2}}(?:st|nd|rd|th)|20[0-9][0-9]|yesterday|tomorrow|january|february|march"
    r"|april|june|july|august|september|october|november|december)\b"
)
_OWN_LANGUAGE = re.compile(r"prefer|speaks|speaking|speaker\b(?! ?[0-9a-d]\b)|(?:first|primary|home) language|native")
_INTERPRETING = re.compile(r"terp|transl|intr?p")
_TAKES_BACK = re.compile(rf"[ ,.(-]{{1,4}}(?:(?:uh|um|er)[ ,]+)?(?!(?:no|actually|rather|wait) (?!{OOPS})){OOPS}")
_NAME_BEFORE = re.compile(r"(?<![\w/-])(?P<name>[^\W\d][\w/-]*) \(?\Z")
_OTHER_DOCUMENT = re.compile("notice|policy|terms|leaflet|questionnaire|survey|app|software|browser")
_CODE = re.compile(r"[A-Z]{2,4}(?:[/-][A-Z]{1,4}|-?[0-9]{1,4})*")
_NAMES_NO_FORM = {*CUES, "form", "consent", "signed", "sign", "pdf", "doc", "id", "new", "old", "not", "on", "the"}
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u02ff\u1e00-\u1eff]{4}")


def is_disputed(record: str) -> bool:
    lower = " ".join(record.lower().replace("’", "'").split())
    return any(word in lower for word in _DISPUTE_WORDS) and _DISPUTE.search(lower) is not None


def is_foreign(lower: str, tokens: Tokens) -> bool:
    """Whether a unit is in another language, and so might be a withdrawal."""
    if not lower.isascii() and _OTHER_SCRIPT.search(lower):
        return True
    strange = sum(map(_is_strange, tokens))
    return strange >= 3 and 3 * strange >= sum(shapes_of(token) == Shape.LOWER for token in tokens)


@lru_cache(maxsize=50_000)
def _is_strange(token: int) -> bool:
    return rows_of(token) in _foreign_rows() if rows_of(token) else shapes_of(token) == Shape.LOWER


@cache
def _foreign_rows() -> set[int]:
    return {words().rows[word] for word in _FOREIGN_WORDS.split() if word in words().rows}


def has_rival_editions(units: list[Unit]) -> bool:
    """Whether two editions stand under one label."""
    editions: dict[str, str] = {}
    for unit in units if len(units) > 1 else ():
        last = unit.editions[-1]
        label = unit.text[: last.start]
        if label.endswith(": ") and last.end == len(unit) and editions.setdefault(label, last.edition) != last.edition:
            return True
    return False


def corrects_a_date(unit: Unit) -> bool:
    """Of the unit after a date: "No, the sixth." gives no whole date to choose in its place."""
    return not unit.dates and _CORRECTS_DATE.search(unit.text[:120].lower()) is not None


def takes_back(unit: Unit, edition: str | None) -> bool:
    """Whether the unit's last word on this edition is a correction: "issue eight, sorry, no, the new one"."""
    end = max(mention.end for mention in unit.editions if mention.edition == edition)
    return _TAKES_BACK.match(unit.text[end : end + 40].lower()) is not None


def names_another_form(unit: Unit, edition: str | None, form: str) -> bool:
    """Whether the number only follows another name: `RX v3.0`, `Privacy Notice v3.0`, or `Child 2` for `Adult 2`."""
    return all(_is_of_another(unit.text, mention, form) for mention in unit.editions if mention.edition == edition)


def _is_of_another(text: str, mention: Mention, form: str) -> bool:
    before = _NAME_BEFORE.search(text, max(0, mention.start - 24), mention.start)
    if not before or (name := before["name"]).lower() in _NAMES_NO_FORM:
        return False
    said = ATOM.findall(text.lower())
    if any(part.isalpha() and part in said for part in ATOM.findall(form.lower())):
        return False
    word = mention.edition.partition(" ")[0].lower()
    replaces_word = mention.bare and name.istitle() and word.isalpha() and word not in (*CUES, *said)
    is_code = _CODE.fullmatch(name) and not text[: mention.start].isupper()
    return bool(replaces_word or is_code or _OTHER_DOCUMENT.fullmatch(name.lower()))


def is_hedged(evidence: str) -> bool:
    return _HEDGE.search(evidence.lower().replace("  ", " ")) is not None


def names_a_language(evidence: str) -> bool:
    """Of a unit that should name an interpreter, and may only say what the patient speaks."""
    lower = evidence.lower()
    return bool(_OWN_LANGUAGE.search(lower)) and not _INTERPRETING.search(lower)


def names_a_post(evidence: str) -> bool:
    """Of a unit that should name a person."""
    return _NO_NAME.search(evidence[-80:].lower()) is not None
