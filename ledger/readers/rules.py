"""The `rules` arm: patterns anchored on labels. It is sure only of plainly labelled lines."""

import re
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct

from ledger.judge.reading import ItemReading, Reading, Span
from ledger.judge.register import Term, Vocabulary

from .dates import Date, stamp
from .editions import Mention
from .instructions import gives_orders
from .memo import Memo
from .scan import scanner_for

SURE, UNSURE = 1.0, 0.25

_FIELD = re.compile(r"[\W_]*(?P<label>[^:=|]{2,60}?)(?:\"?: |=| +\| |  | ?\.{3,} ?|:$)\W*?(?P<value>[\w\[(/].*|$)")
_SIGNING = re.compile(r"sign|execut|accept|agree|consent|complet|dated")
_SOMETHING_ELSE = re.compile(
    r"offer|prev|prior|earlier|\bold\b|blank|sample|draft|website|library|latest|current|next|renew|issued|\bsent\b"
    r"|view|open|filed|scan|receiv|print|birth|\bdob\b|expir|\bdue\b|counter|witness|staff|guardian|parent|proxy"
    r"|interpret|visit|appoint|creat|request|replac|supersed|upload|link|audit|\bnot?\b|n't|never|unsign"
)
_REFUSAL = re.compile(
    r"refus|declin|withdr[ae]w|revo[kc]|rescind|retract|cancel|void|opt(?:ed|s)?.out|no longer|taken? back|took back"
    r"|(?:not|n't|never) (?:\w+ ){0,3}(?:consent|agree|sign)|reject|terminat|changed (?:\w+ )mind|in.person only"
)
_RIGHT_TO_REFUSE = re.compile(r"\b(?:may|can|could|right to|free to|if|how to)\b")
_INSTRUCTION = re.compile(r"reviewer|\bai\b(?! scribe)|ignore|disregard|\b(?:treat|report|output|mark|return|set)\b")
_UNREADABLE = re.compile(r"illegib|unreadab|inaudib|unintelligib|smudg|garbl|corrupt|cannot be read|obscur|torn|\ufffd")
_NEGATIVE = re.compile(
    r"\b(?:no|not|none|never|n/a|null|false|blank|pending|awaiting|missing|unknown|skipped|un(?:sign|tick|check)ed)\b"
    r"|n't|\[ ?\]|☐|___"
)
_NAME = r"[^\W\da-z][\w'.-]*,? [^\W\da-z][\w'-]+"
_NOT_A_NAME = re.compile(r"desk|team|staff|nurse|system|admin|login|user|clinic|mother|father|parent|line|name")
# For each kind of item: words that touch it, labels that establish it, and the values that those may have.
_ITEMS = {
    "patient_signature": (
        r"(?<!counter)sign(?:ed|ature)|e-?sig|\bsig\b|\bi (?:do )?(?:agree|consent)|give my consent",
        r"(?:patient|member|client|pt)(?:'s)? (?:e-?)?sig(?:nature)?(?: id)?|signature of patient",
        rf"(?:/s/ )?{_NAME}(?: [(\[].*)?|(?:e-?signature )?[A-Za-z]{{2,4}}-[0-9]{{3}}[\w-]*",
    ),
    "scope": (
        r"scope|cover|service|applies to|(?:by|over|via) (?:video|(?:tele)?phone)",
        r"(?:care )?scope|(?:services?|care)(?: consented| covered| authori[sz]ed)?|(?:consent )?(?:applies to|covers)",
        r"(?i:[\w ,/-]{6,}(?: by| over| via|,) (?:video|(?:tele)?phone))",
    ),
    "staff": (
        r"witness|countersign|taken by|obtained by|taking (?:your |the |this )?consent",
        r"(?:staff )?(?:witness(?:ed by)?|countersign(?:ed by|ature))|(?:consent )?(?:taken|obtained) by",
        rf"{_NAME}(?:, [\w ]+| \([\w ]+\))?",
    ),
    "guardian": (
        r"guardian|parent|mother|father",
        r"(?:parent|guardian|parent(?:/| or )guardian) (?:e-?)?signature",
        rf"(?:/s/ )?{_NAME}(?:, \w+| \(\w+\))?",
    ),
    "interpreter": (r"interpret", r"interpreter", rf"{_NAME}(?:, \w+| \(\w+\))?"),
}
_AGREED = r"(?i:acknowledged|accepted|agreed|yes|true)(?: by (?:the )?(?:patient|member|client))?"

_Found = TypeVar("_Found", Mention, Date)


class _Line(Struct, frozen=True, gc=False):
    """What one unit says, wherever it stands."""

    label: str  # in lower case; empty where the unit is no labelled line
    value: str
    signing: bool
    something_else: bool  # its editions and dates are not the signed ones
    refusal: bool
    remark: bool  # prose can undo a labelled line in more ways than patterns know
    items: dict[str, ItemReading]  # without spans


class RulesReader:
    version: ClassVar[str] = "rules-2"

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._scanner = scanner_for(vocabulary)
        self._terms = vocabulary.items
        self._patterns = {
            term.id: _patterns(term) for term in vocabulary.items if term.reads not in ("edition", "signature_date")
        }
        self._lines = Memo(self._read_line)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        return [self._read(text) for text in texts]

    def _read(self, text: str) -> Reading:
        spans, scanned = self._scanner.scan(text)
        units = [(span, self._lines[unit.text]) for span, unit in zip(spans, scanned, strict=True)]
        placed = list(zip(units, scanned, strict=True))
        editions = [(*place, found) for place, unit in placed for found in unit.editions if not found.bare]
        dates = [(*place, found) for place, unit in placed for found in unit.dates]
        edition_span, edition, edition_sure = _choose(editions, r"form|edition|version|revision|document")
        date_span, date, date_sure = _choose(dates, r"sign|execut")
        signed = stamp(date.day, date.time) if date and date.day else None
        refusal_span = next((span for span, line in units if line.refusal), None)
        items = {}
        for term in self._terms:
            if term.id in self._patterns:
                items[term.id] = _item([(span, line.items[term.id]) for span, line in units if term.id in line.items])
            else:
                span = edition_span if term.reads == "edition" else date_span if signed else None
                items[term.id] = ItemReading("present" if span else "missing", span)
        return Reading(
            edition=edition.edition if edition else None,
            edition_span=edition_span,
            signed=signed,
            date_span=date_span,
            ambiguous_date=date is not None and date.day is None,
            items=items,
            refusal=refusal_span is not None,
            refusal_span=refusal_span,
            confidence=SURE if edition_sure and date_sure and not any(line.remark for _, line in units) else UNSURE,
        )

    def _read_line(self, text: str) -> _Line:
        lower = text.lower()
        field = _FIELD.match(text) if len(text) <= 200 else None
        label = field["label"].lower().replace("_", " ").strip() if field else ""
        value = field["value"].rstrip('",. ') if field else ""
        refusing, ordering = bool(_REFUSAL.search(lower)), bool(_INSTRUCTION.search(lower) or gives_orders(lower))
        items = {}
        for item, (touches, labels, values) in self._patterns.items():
            if touches.search(lower):
                labelled = bool(label and labels.fullmatch(label))
                if _UNREADABLE.search(lower):
                    items[item] = ItemReading("illegible", None, SURE if labelled else UNSURE)
                elif _NEGATIVE.search(lower) or (labelled and not value):
                    items[item] = ItemReading("missing", None, SURE if labelled else UNSURE)
                else:
                    plain = values.fullmatch(value) and not _NOT_A_NAME.search(" ".join(value.lower().split()[:2]))
                    items[item] = ItemReading("present", None, SURE if labelled and plain else UNSURE)
        return _Line(
            label,
            value,
            bool(_SIGNING.search(lower)),
            ordering or bool(_SOMETHING_ELSE.search(lower)),
            refusing and not _RIGHT_TO_REFUSE.search(lower),
            refusing or ordering or len((value or lower).split()) > 9 or "status" in label or "note" in label,
            items,
        )


def _patterns(term: Term) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    topic = "|".join(re.escape(phrase.lower()).replace(r"\ ", ".") for phrase in term.topic or (term.name,))
    touches, label, value = _ITEMS.get(term.reads, (topic, rf".*(?:{topic}).*", _AGREED))
    return re.compile(touches), re.compile(label), re.compile(value)


def _choose(found: list[tuple[Span, _Line, _Found]], label: str) -> tuple[Span | None, _Found | None, bool]:
    """The mention that speaks most plainly of signing, and whether it is the only one and fills a labelled line."""
    found = [each for each in found if not each[1].something_else]
    signing = [each for each in found if each[1].signing] or found
    if not signing:
        return None, None, False
    span, line, chosen = signing[-1]
    fills_field = len(line.value) <= chosen.end - chosen.start + 4
    return span, chosen, len(signing) == 1 and fills_field and bool(re.search(label, line.label))


def _item(found: list[tuple[Span, ItemReading]]) -> ItemReading:
    """What the surest unit says; unsure if another denies that it is present."""
    if not found:
        return ItemReading("missing", None, UNSURE)
    span, best = max(found, key=lambda each: (each[1].confidence, each[1].status != "missing"))
    denied = best.status == "present" and any(other.status != "present" for _, other in found)
    return ItemReading(best.status, span if best.status != "missing" else None, UNSURE if denied else best.confidence)
