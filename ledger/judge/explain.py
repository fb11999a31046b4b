"""A stored verdict in words, and a record's text split at its spans. The terminal and the pages share them."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from .reading import Reading, Span
from .register import Register
from .station import VERDICTS

CLEAR_DOES_NOT_MEAN = (
    "Clear does not establish that the record is genuine, or that its name or its wording of scope matches the visit."
)

REASON_WORDS = {
    "refusal-or-withdrawal": "The record, or the system it came from, tells of a refusal, a withdrawal or an end.",
    "low-confidence": "The reader is not sure of what it read.",
    "unanchored": "The record does not bear out part of the reading.",
    "ambiguous-date": "The day and month of signing could be either way round.",
    "same-day": "It was signed on the day of the visit, with no times to compare.",
    "missing-visit-fact": "The result turns on a fact that the visit lacks.",
    "conflicting-records": "Another record could displace this one, or this one is not yet in effect.",
    "came-of-age": "The patient signed as a minor and was seen as an adult.",
    "arm-failed": "The arm could not read the record.",
    "stale": "The visit is not yet judged on its present facts, records and register.",
    "no-record": "There is no consent record for this visit.",
    "no-edition": "The record does not say readably which edition was signed.",
    "no-date": "The record has no readable date of signing.",
    "no-edition-in-force": "No edition of the form was in force on the day of the visit.",
    "incomplete": "An item that applies is not present.",
    "item-added-since-signing": "An item that applies was added to the form after the edition signed.",
}
_STOPS_THE_CHECK = (
    "arm-failed",
    "no-record",
    "refusal-or-withdrawal",
    "no-edition-in-force",
    "no-edition",
    "no-date",
    "ambiguous-date",
)


class Step(NamedTuple):
    verdict: str  # what this step gives when it decides
    decides: bool
    words: str


def path(verdict: Mapping[str, Any], register: Register) -> list[Step]:
    """The steps taken, the deciding one last. `verdict` is a row of `verdicts` with `reasons` as a list."""
    last = VERDICTS.index(verdict["verdict"])
    return [Step(name, name == VERDICTS[last], _words(name, verdict, register)) for name in VERDICTS[: last + 1]]


def _words(step: str, verdict: Mapping[str, Any], register: Register) -> str:
    name, day, visit_day = verdict["signed_version"], verdict["signed_at"], verdict["visit_day"]
    signed = f"{day} at {verdict['signed_time']}" if verdict["signed_time"] else day
    fails = step == verdict["verdict"]
    if step == "UNVERIFIABLE":
        stops = [REASON_WORDS[reason] for reason in _STOPS_THE_CHECK if reason in verdict["reasons"]]
        return " ".join(stops) if fails else f"{name} was signed on {signed}; {verdict['in_force']} was in force."
    edition = register.edition(name)
    if step == "UNREGISTERED" or edition is None:
        return f"The edition signed, {name}, is {'not ' * fails}in the register."
    if step == "SIGNED-AFTER-VISIT":
        if fails:
            return f"It was signed on {signed}, after the visit of {visit_day} had started."
        return REASON_WORDS["same-day"] if "same-day" in verdict["reasons"] else "It was not signed after the visit."
    if step == "NOT-YET-EFFECTIVE":
        return f"{name} was signed on {day}, {'before' if fails else 'not before'} it took effect on {edition.start}."
    if step == "LAPSED":
        if verdict["expires"] is None:
            return f"A consent on {name} never expires."
        months = "1 month" if edition.valid_months == 1 else f"{edition.valid_months} months"
        lasts = f"{name}, signed on {day}, holds for {months}, to {verdict['expires']}"
        return f"{lasts}; the visit on {visit_day} is {'later' if fails else 'within that'}."
    if step == "SUPERSEDED":
        if revision := register.edition(verdict["superseded_by"]):
            return f"{name} was signed, and {revision.id}, in force from {revision.start}, does not carry it forward."
        return f"No revision after {name}, up to the visit, ends earlier consents."
    return f"{name}, signed on {signed}, covers the visit on {visit_day}."


def marks(reading: Reading, register: Register, item_ids: Iterable[str]) -> list[tuple[Span, str]]:
    """Each span with its label: `edition`, `date`, `time`, `refusal`, or the id of one of those items."""
    labelled = [
        (reading.edition_span, "edition"),
        (reading.date_span, "date"),
        (reading.time_span, "time"),
        (reading.refusal_span, "refusal"),
    ]
    wanted = set(item_ids)
    marked_already = {"edition": reading.edition_span, "signature_date": reading.date_span}
    for item in register.items:
        if item.id in wanted and item.id in reading.items and not marked_already.get(item.reads):
            labelled.append((reading.items[item.id].span, item.id))
    return [(span, label) for span, label in labelled if span]


def segments(text: str, labelled: list[tuple[Span, str]]) -> list[tuple[str, list[str]]]:
    """The whole text in order, each piece with the labels of the spans that cover it."""
    cuts = sorted({0, len(text), *(min(offset, len(text)) for span, _ in labelled for offset in span)})
    return [
        (text[start:end], [label for (first, last), label in labelled if first <= start and end <= last])
        for start, end in pairwise(cuts)
    ]
