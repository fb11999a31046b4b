"""The station: one visit, one reading and the register give a verdict, an outcome and the reasons."""

from datetime import date, datetime
from typing import Literal, get_args

from msgspec import Struct

from .reading import ITEM, Claim, ItemReading, Reading, Span, Status
from .register import Edition, Item, Register
from .stamps import Moment, Order, add_months, age, day_of, local, order
from .visit import Visit, holds

# Raise this when the same inputs could give another result: verdicts name the station that derived them.
STATION_VERSION = 1

Verdict = Literal[
    "UNVERIFIABLE", "UNREGISTERED", "SIGNED-AFTER-VISIT", "NOT-YET-EFFECTIVE", "LAPSED", "SUPERSEDED", "COVERED"
]
Outcome = Literal["review", "finding", "clear"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

REVIEW_REASONS = (
    "refusal-or-withdrawal",
    "low-confidence",
    "unanchored",
    "ambiguous-date",
    "same-day",
    "missing-visit-fact",
    "conflicting-records",
    "came-of-age",
    "arm-failed",
    "stale",
)
FINDING_REASONS = (
    "no-record",
    "no-edition",
    "no-date",
    "no-edition-in-force",
    "incomplete",
    "item-added-since-signing",
)
REASONS = REVIEW_REASONS + FINDING_REASONS

_CITES_EDITION = ("UNREGISTERED", "NOT-YET-EFFECTIVE", "SUPERSEDED")
_CITES_DATE = ("SIGNED-AFTER-VISIT", "LAPSED")
# A person looks at a finding anyway, so it may be less sure than a visit that nobody will see again: 0.9 asks 0.39.
_FINDING_POWER = 9
_UNREAD = ItemReading("missing")


class Judgement(Struct, gc=False):
    """Filled in step by step by the station."""

    visit_day: date
    in_force: str | None  # the edition in force at the visit
    verdict: Verdict = "UNVERIFIABLE"
    reasons: set[str] = set()
    signed_version: str | None = None
    signed_at: date | None = None  # in the zone that decides
    signed_time: str | None = None
    expires: date | None = None  # the last day covered
    superseded_by: str | None = None
    items: dict[str, Status] = {}  # the applicable ones, in register order
    first_missing: str | None = None
    citation: Span | None = None
    confidence: float | None = None

    @property
    def outcome(self) -> Outcome:
        if not self.reasons.isdisjoint(REVIEW_REASONS):
            return "review"
        return "clear" if self.verdict == "COVERED" and not self.reasons else "finding"


def judge(visit: Visit, reading: Reading | None, register: Register, review_below: float) -> Judgement:
    """`reading` is None where the visit has no record."""
    zone = visit.timezone or register.timezone
    start = local(visit.start, zone)
    day = day_of(start)
    in_force = register.in_force(day)
    result = Judgement(day, in_force.id if in_force else None)
    if in_force is None:
        result.reasons.add("no-edition-in-force")
    if reading is None:
        result.reasons.add("no-record")
        result.items = {item.id: "missing" for item in applicable_items(visit, register)}
        result.first_missing = next(iter(result.items), None)
        return result

    signed = local(reading.signed, zone) if reading.signed else None
    result.signed_version = reading.edition
    result.signed_at = day_of(signed) if signed else None
    result.signed_time = f"{signed.hour:02}:{signed.minute:02}" if isinstance(signed, datetime) else None
    result.confidence = confidence = _check_items(result, visit, reading, register, in_force)

    refused = reading.refusal and (
        reading.refused is None or order(local(reading.refused, zone), start, zone) is not Order.AFTER
    )
    if refused:
        result.reasons.add("refusal-or-withdrawal")
    if reading.edition is None:
        result.reasons.add("no-edition")
    if signed is None:
        result.reasons.add("ambiguous-date" if reading.ambiguous_date else "no-date")
    if reading.failure is not None:
        # Nothing was read, so nothing is known to be absent from the record.
        result.reasons = {"arm-failed"}
        return result
    if not refused and reading.edition is not None and signed is not None and in_force is not None:
        result.verdict = _verdict(result, visit, register, signed, start, in_force)
    is_finding = result.verdict != "COVERED" or result.first_missing is not None
    if not reading.confirmed and confidence < (review_below**_FINDING_POWER if is_finding else review_below):
        result.reasons.add("low-confidence")
    if result.verdict in _CITES_EDITION:
        result.citation = reading.edition_span
    elif result.verdict in _CITES_DATE:
        result.citation = reading.date_span
    return result


def applicable_items(visit: Visit, register: Register) -> list[Item]:
    """The items known to apply to the visit, in register order."""
    day = day_of(local(visit.start, visit.timezone or register.timezone))
    in_force = register.in_force(day)
    required = in_force.requires if in_force else ()
    return [item for item in register.items if item.id in required and holds(item.when, visit, day, register)]


def station_overrides(claim: Claim, result: Judgement) -> list[tuple[str, Span | str | None, Span | str | None]]:
    """Field, the arm's value and the station's, wherever they differ."""
    differences: list[tuple[str, Span | str | None, Span | str | None]] = []
    if claim.verdict != result.verdict:
        differences.append(("verdict", claim.verdict, result.verdict))
    if claim.first_missing != result.first_missing:
        differences.append(("first_missing", claim.first_missing, result.first_missing))
    claimed = claim.citation or ("not found" if claim.quoted else None)
    if claimed != result.citation:
        differences.append(("citation", claimed, result.citation))
    return differences


def _verdict(
    result: Judgement, visit: Visit, register: Register, signed: Moment, start: Moment, in_force: Edition
) -> Verdict:
    edition = register.edition(result.signed_version)
    if edition is None:
        return "UNREGISTERED"
    signed_day = day_of(signed)
    if edition.valid_months is not None:
        result.expires = add_months(signed_day, edition.valid_months)

    timing = order(signed, start, visit.timezone or register.timezone, register.grace_minutes)
    if timing is Order.AFTER:
        return "SIGNED-AFTER-VISIT"
    if timing is Order.SAME_DAY and register.same_day == "review":
        result.reasons.add("same-day")
    if visit.birth_date and register.came_of_age == "review":
        birth = date.fromisoformat(visit.birth_date)
        if age(birth, signed_day) < register.age_of_majority <= age(birth, result.visit_day):
            result.reasons.add("came-of-age")

    if signed_day < edition.start:
        return "NOT-YET-EFFECTIVE"
    if result.expires is not None and result.visit_day > result.expires:
        return "LAPSED"
    revisions = [later for later in register.editions if edition.start < later.start <= in_force.start]
    return "SUPERSEDED" if _superseded(result, visit, register, revisions) else "COVERED"


def _superseded(result: Judgement, visit: Visit, register: Register, revisions: list[Edition]) -> bool:
    in_doubt = False
    for revision in revisions:
        known, possible = revision.succession, set()
        for exception in revision.exceptions:
            matches = holds(exception.when, visit, result.visit_day, register)
            if matches:
                known = exception.succession
                break
            if matches is None:
                possible.add(exception.succession)
        certain = possible <= {known}
        if known == "re-consent-required" and (certain or result.superseded_by is None):
            result.superseded_by = revision.id
            if certain:
                return True
        in_doubt |= not certain
    if in_doubt:
        result.reasons.add("missing-visit-fact")
    return result.superseded_by is not None


def _check_items(
    result: Judgement, visit: Visit, reading: Reading, register: Register, in_force: Edition | None
) -> float:
    """Set the item map, add the reasons that come of it, and give the confidence over all that applies."""
    signed_edition = register.edition(reading.edition)
    confidence = reading.confidence
    required = in_force.requires if in_force else ()
    unanchored = reading.unanchored and any(not field.startswith(ITEM) for field in reading.unanchored)
    for item in register.items:
        if item.id not in required:
            continue
        applies = holds(item.when, visit, result.visit_day, register) if item.when else True
        if applies is False:
            continue
        read = reading.items.get(item.id, _UNREAD)
        status = _status(item, read.status, reading)
        confidence *= read.confidence
        if reading.unanchored and ITEM + item.id in reading.unanchored:
            unanchored = True
        if applies:
            result.items[item.id] = status
        if status == "present":
            continue
        if not applies:
            result.reasons.add("missing-visit-fact")
            continue
        result.first_missing = result.first_missing or item.id
        added = signed_edition is not None and item.id not in signed_edition.requires
        result.reasons.add("item-added-since-signing" if added else "incomplete")
    if unanchored and not reading.confirmed:
        result.reasons.add("unanchored")
    return round(confidence, 4)


def _status(item: Item, status: Status, reading: Reading) -> Status:
    """The edition and date items follow the values, whoever read or corrected them."""
    if item.reads == "edition":
        known = reading.edition is not None
    elif item.reads == "signature_date":
        known = reading.signed is not None
    else:
        return status
    if known:
        return "present"
    return "missing" if status == "missing" else "illegible"
