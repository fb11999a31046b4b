"""Which of a patient's records decides a visit."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from msgspec import Struct, structs

from .reading import ITEM, Reading, Stamp
from .register import Register
from .stamps import Moment, Order, day_of, local, order, sort_key
from .station import Judgement, judge
from .visit import Visit, fold, holds

# What the system that a record came from says of it. `unsettled` is a draft, a proposal or an unknown word.
RecordStatus = Literal["active", "withdrawn", "refused", "inactive", "unsettled"]


class Evidence(Struct, frozen=True, gc=False):
    """A reading, with what came beside the record's text."""

    reading: Reading
    status: RecordStatus | None = None
    withdrawn_at: Stamp | None = None
    valid_from: Stamp | None = None
    valid_until: Stamp | None = None
    service_line: str | None = None  # it is for visits in this one alone
    elsewhere: bool = False  # it is filed under another visit, so it cannot decide this one, only cast doubt


class _Dated(Struct, frozen=True, gc=False):
    position: int
    moment: Moment


def decide(
    visit: Visit, evidence: Sequence[Evidence], register: Register, review_below: float
) -> tuple[int | None, Judgement]:
    """The position of the deciding record, and the judgement on it."""
    if len(evidence) == 1 and not (evidence[0].service_line or evidence[0].elsewhere):  # as for every packet
        return _decide(visit, evidence, register, review_below)
    fits = [in_service_line(visit, record.service_line, register) for record in evidence]
    bearing = [position for position, fit in enumerate(fits) if fit is not False]
    own = [position for position in bearing if not evidence[position].elsewhere]
    deciding, result = _decide(visit, [evidence[position] for position in own], register, review_below)
    if len(own) < len(bearing):
        _, wider = _decide(visit, [evidence[position] for position in bearing], register, review_below)
        if (wider.reasons - result.reasons) & {"refusal-or-withdrawal", "conflicting-records"}:
            result.reasons.add("conflicting-records")
    if deciding is None:
        return None, result
    if fits[own[deciding]] is None:
        result.reasons.add("missing-visit-fact")
    return own[deciding], result


def in_service_line(visit: Visit, service_line: str | None, register: Register) -> bool | None:
    """Whether a record for this service line, or for any, is for the visit; None if it may be."""
    return not service_line or holds({"service_line": (fold(service_line),)}, visit, date.min, register)


def _decide(
    visit: Visit, evidence: Sequence[Evidence], register: Register, review_below: float
) -> tuple[int | None, Judgement]:
    if not evidence:
        return None, judge(visit, None, register, review_below)
    zone = visit.timezone or register.timezone
    readings = [_with_status(record, evidence, zone) for record in evidence]
    deciding, conflict = (
        (0, False) if len(readings) == 1 else _choose(readings, evidence, visit, register, review_below)
    )
    record, reading = evidence[deciding], readings[deciding]
    # Neither of these is an event that could end another record, so they count only for the deciding one.
    if record.status == "refused" or (record.valid_until and _past(visit.start, record.valid_until, zone)):
        reading = structs.replace(reading, refusal=True, refused=None)
    result = judge(visit, reading, register, review_below)
    too_early = record.valid_from and order(local(record.valid_from, zone), local(visit.start, zone), zone)
    if conflict or record.status == "unsettled" or too_early is Order.AFTER:
        result.reasons.add("conflicting-records")
    if any(each.reading.second for each in evidence):
        _square_with_second(result, visit, evidence, register, review_below)
    return deciding, result


def _square_with_second(
    result: Judgement, visit: Visit, evidence: Sequence[Evidence], register: Register, review_below: float
) -> None:
    """A reading clears only what its second clears too, and overrules that only where that is unsure."""
    seconds = [None if each.reading.confirmed else each.reading.second for each in evidence]
    if not any(seconds):
        return
    others = [
        structs.replace(each, reading=second or structs.replace(each.reading, second=None))
        for each, second in zip(evidence, seconds, strict=True)
    ]
    _, other = _decide(visit, others, register, review_below)
    differ = _gist(result) != _gist(other)
    if result.outcome == "clear":
        unsupported = differ or other.outcome != "clear"
    else:
        unsupported = differ and "low-confidence" not in other.reasons
    if unsupported:
        result.reasons.add("low-confidence")
        result.confidence = 0.0 if differ else other.confidence


def _gist(result: Judgement) -> tuple[object, ...]:
    present = [status == "present" for status in result.items.values()]
    return result.verdict, result.signed_version, result.signed_at, present


def _with_status(record: Evidence, evidence: Sequence[Evidence], zone: str | None) -> Reading:
    """The reading with any withdrawal that the source system reports: those count whatever the text says."""
    reading = record.reading
    unreplaced = record.status == "inactive" and not _replaced(reading, evidence, zone)
    if not (record.withdrawn_at or unreplaced or record.status in ("withdrawn", "refused")):
        return reading
    dates = [record.withdrawn_at, reading.refused, reading.signed if record.status == "refused" else None]
    first = min(filter(None, dates), key=lambda end: sort_key(local(end, zone), zone), default=None)
    attested_undated = reading.refusal and reading.refused is None and "refusal" in reading.attested
    undated = attested_undated or _withdrawn_before_signed(record, zone)
    return structs.replace(reading, refusal=True, refused=None if undated else first)


def _withdrawn_before_signed(record: Evidence, zone: str | None) -> bool:
    """Then one of the two dates is wrong."""
    signed, withdrawn = record.reading.edition and record.reading.signed, record.withdrawn_at
    return bool(signed and withdrawn and order(local(signed, zone), local(withdrawn, zone), zone) is Order.AFTER)


def _past(start: Stamp, end: Stamp, zone: str | None) -> bool:
    """A period's last day is still inside it."""
    if len(end) == len("YYYY-MM-DD"):
        return day_of(local(start, zone)) > local(end, zone)
    return order(local(start, zone), local(end, zone), zone) is not Order.NOT_AFTER


def _replaced(reading: Reading, evidence: Sequence[Evidence], zone: str | None) -> bool:
    return reading.signed is not None and any(
        order(local(other.reading.signed, zone), local(reading.signed, zone), zone) is Order.AFTER
        for other in evidence
        if other.reading.signed and other.reading.edition and other.status not in ("unsettled", "refused")
    )


def _choose(
    readings: list[Reading], evidence: Sequence[Evidence], visit: Visit, register: Register, review_below: float
) -> tuple[int, bool]:
    """The deciding reading, and whether another could displace it."""
    zone = visit.timezone or register.timezone
    start = local(visit.start, zone)
    earlier: list[_Dated] = []
    later: list[_Dated] = []
    unsure: set[int] = set()
    withdrawn_since: set[int] = set()
    for position, reading in enumerate(readings):
        doubtful = _doubtful(reading, review_below) and not _placed_by_source(evidence[position], start, zone)
        if doubtful or (reading.refusal and reading.refused is None):
            unsure.add(position)
        if reading.refusal and reading.refused:
            refused = local(reading.refused, zone)
            if order(refused, start, zone) is not Order.AFTER:
                earlier.append(_Dated(position, refused))
                continue
            withdrawn_since.add(position)
        if reading.signed:
            signed = local(reading.signed, zone)
            after = order(signed, start, zone, register.grace_minutes) is Order.AFTER
            (later if after else earlier).append(_Dated(position, signed))
        elif position not in withdrawn_since:
            unsure.add(position)

    def content(position: int) -> tuple[object, ...]:
        reading = readings[position]
        refused = reading.refusal and position not in withdrawn_since
        return refused, reading.edition or "", [read.status == "present" for read in reading.items.values()]

    candidates = earlier or later
    if not candidates:
        deciding = max(range(len(readings)), key=content)
        return deciding, bool(unsure - {deciding})
    nearest = (max if earlier else min)(candidates, key=lambda dated: sort_key(dated.moment, zone))
    tied = [dated.position for dated in candidates if _tied(dated.moment, nearest.moment, zone)]
    # A later letter of withdrawal may quote the signing, and is no rival to the signed form itself.
    editions = {None} | {readings[position].edition for position in tied if position not in withdrawn_since}
    rivals = [p for p in tied if p not in withdrawn_since or readings[p].edition not in editions] or tied
    # Ties are broken by content, so that the order of ingest never matters.
    deciding = max(rivals, key=lambda p: (content(p), readings[p].signed or "", readings[p].confidence))
    differ = any(content(position) != content(deciding) for position in rivals)
    return deciding, differ or bool(unsure - {deciding})


def _placed_by_source(record: Evidence, start: Moment, zone: str | None) -> bool:
    """Whether `withdrawn_at` fixes the record's place in time, however unsure the arm is of its text."""
    if record.withdrawn_at is None:
        return False
    reading = record.reading
    only_a_withdrawal = not (reading.failure or reading.edition) and (
        reading.signed is None or reading.signed[:10] == record.withdrawn_at[:10]
    )
    return only_a_withdrawal or order(local(record.withdrawn_at, zone), start, zone) is not Order.AFTER


def _doubtful(reading: Reading, review_below: float) -> bool:
    """Whether its date cannot be relied on. Doubt about an item moves no record in time."""
    if reading.failure is not None:
        return True
    unanchored = any(not field.startswith(ITEM) for field in reading.unanchored)
    return not reading.confirmed and (unanchored or reading.confidence < review_below)


def _tied(one: Moment, other: Moment, zone: str | None) -> bool:
    return Order.AFTER not in (order(one, other, zone), order(other, one, zone))
