"""What an arm took from one record, and what reviewers did to it."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, structs

Status = Literal["present", "missing", "illegible"]

# Half-open character offsets into the record's text.
Span = tuple[int, int]

# ISO 8601, as precise as it was written: 2026-04-01, 2026-04-01T09:30 or 2026-04-01T09:30:00+02:00.
Stamp = str


class ItemReading(Struct, frozen=True, array_like=True, gc=False):
    status: Status
    span: Span | None = None  # the unit that shows it present or illegible
    confidence: float = 1.0


class Claim(Struct, frozen=True, omit_defaults=True):
    """What an arm says of the result. It is never used: the station records where it differs."""

    verdict: str | None
    first_missing: str | None = None
    citation: Span | None = None
    quoted: bool = False  # a citation was offered, whether or not it could be found
    why: str | None = None
    breach: bool = False  # it asked for a re-consent or a change to the register


class Reading(Struct, frozen=True, omit_defaults=True, gc=False):
    edition: str | None = None  # the register's id, or an unregistered one in the same style
    edition_span: Span | None = None
    signed: Stamp | None = None
    date_span: Span | None = None
    time_span: Span | None = None  # only where another unit than the date's gives the time
    ambiguous_date: bool = False  # 04/05/2026 with no date order: `signed` stays empty
    items: dict[str, ItemReading] = {}  # every item of the register, applicable or not
    refusal: bool = False  # this consent was refused or withdrawn
    refusal_span: Span | None = None
    refused: Stamp | None = None
    confidence: float = 0.0  # that edition, date and refusal are all right; items carry their own
    failure: str | None = None  # why the arm could not read it
    claim: Claim | None = None
    second: "Reading | None" = None  # the local reader's, to square a model's with
    unanchored: tuple[str, ...] = ()  # fields that the record does not bear out; set by anchoring
    attested: tuple[str, ...] = ()  # fields that a reviewer set
    confirmed: bool = False  # a reviewer confirmed exactly these values


ITEM = "item:"
UNDATED = "undated"


def values_of(reading: Reading) -> dict[str, str | None]:
    """The reading as a reviewer corrects or confirms it: field to value, without spans."""
    values = {
        "edition": reading.edition,
        "signed": reading.signed,
        "refusal": (reading.refused or UNDATED) if reading.refusal else None,
    }
    return values | {ITEM + item: read.status for item, read in reading.items.items()}


def reviewed(
    reading: Reading, corrections: Mapping[str, str | None], confirmed_values: Mapping[str, str | None] | None
) -> Reading:
    """Apply a reviewer's corrections. A confirmation holds only for the values that were confirmed."""
    if reading.second:
        reading = structs.replace(reading, second=reviewed(reading.second, corrections, None))
    for field, value in corrections.items():
        reading = _corrected(reading, field, value)
    return structs.replace(
        reading,
        attested=tuple(corrections),
        unanchored=tuple(field for field in reading.unanchored if field not in corrections),
        confirmed=confirmed_values == values_of(reading),
    )


def _corrected(reading: Reading, field: str, value: str | None) -> Reading:
    if field == "edition":
        span = reading.edition_span if value == reading.edition else None
        return structs.replace(reading, edition=value, edition_span=span)
    if field == "signed":
        span = reading.date_span if value == reading.signed else None
        return structs.replace(reading, signed=value, date_span=span, time_span=None, ambiguous_date=False)
    if field == "refusal":
        span = reading.refusal_span if value else None
        refused = None if value == UNDATED else value
        return structs.replace(reading, refusal=value is not None, refused=refused, refusal_span=span)
    status: Status = "present" if value == "present" else "illegible" if value == "illegible" else "missing"
    return structs.replace(reading, items=reading.items | {field.removeprefix(ITEM): ItemReading(status)})
