"""From a dossier to the rows of its verdicts, spans and station overrides. Runs and `verify` share it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct, msgpack

from ..judge.pairing import decide
from ..judge.reading import Span
from ..judge.register import Register, Vocabulary
from ..judge.station import REASONS, STATION_VERSION, station_overrides
from ..store.database import Ledger, to_json
from ..store.drafts import Draft, draft
from ..store.registers import stored_register
from ..store.seals import Layout, Row
from .cases import Case, Dossier, StoredRecord, decode_basis, decode_ids

_TABLES = ("verdicts", "citation_spans", "overrides")


class Rules(NamedTuple):
    """What a series of runs judges by."""

    series: int
    register_version: int
    register: Register
    review_below: float


class Derived(Struct, gc=False):
    verdict: Row  # the columns of `verdicts` after `run`
    spans: list[Row]  # those of `citation_spans` after `verdict`
    overrides: list[Row]  # record, field, old, new


def rules_of(db: Ledger, run: int) -> Rules:
    series, version, review_below = db.execute(
        "SELECT series, register, review_below FROM runs WHERE id = ?", [run]
    ).fetchone()
    return Rules(series, version, stored_register(db, version), review_below)


def derive(rules: Rules, dossier: Dossier) -> list[Derived]:
    resolve = _edition_resolver(rules.register.vocabulary())
    return [_derive(rules, dossier, case, resolve) for case in dossier.cases]


def drafter(db: Ledger, rules: Rules, run: int | None) -> Callable[[Dossier], bytes]:
    """Work for any process: a dossier into what `store_verdicts` takes. `run` is None after a reviewer's act."""
    return partial(_drafts, rules, run, [db.layout(table) for table in _TABLES])


def store_verdicts(db: Ledger, drafted: bytes) -> int:
    """Returns how many."""
    verdicts, *dependents = msgpack.decode(drafted, type=list[Draft])
    with db.transaction():
        first = db.append_draft("verdicts", verdicts)
        for table, rows in zip(_TABLES[1:], dependents, strict=True):
            db.append_draft(table, rows, verdict=[first + position for position in rows.columns["verdict"]])
    return len(verdicts)


def _drafts(rules: Rules, run: int | None, layouts: list[Layout], dossier: Dossier) -> bytes:
    """Spans and overrides name their verdict by its position, as it has no id yet."""
    derived = derive(rules, dossier)
    verdicts: list[Row] = [(run, *each.verdict) for each in derived]
    spans: list[Row] = [(position, *span) for position, each in enumerate(derived) for span in each.spans]
    overrides: list[Row] = [
        ("station", position, record, field, 0, None, None, None, old, new, None)
        for position, each in enumerate(derived)
        for record, field, old, new in each.overrides
    ]
    return msgpack.encode(list(map(draft, layouts, (verdicts, spans, overrides))))


def _derive(rules: Rules, dossier: Dossier, case: Case, resolve: Callable[[str], str | None]) -> Derived:
    visit = dossier.visit(case.visit)
    evidence = dossier.all_evidence(case, visit)
    deciding, result = decide(visit, evidence, rules.register, rules.review_below)
    record_row = reading_row = None
    spans: list[Row] = []
    overrides: list[Row] = []
    if deciding is not None:
        record_row, reading_row = decode_basis(case.basis)[deciding][0], decode_ids(case.readings)[deciding]
        reading = evidence[deciding].reading
        refused = "refusal-or-withdrawal" in result.reasons
        role, span = ("refusal", reading.refusal_span) if refused else ("citation", result.citation)
        if span:
            spans.append((record_row, role, *_as_ingested(span, dossier.record(record_row))))
        # A claim answers the record as the arm read it, under the register that the arm had.
        if reading.claim and not reading.attested and dossier.read_under(reading_row) == rules.register_version:
            record = dossier.record(record_row)
            overrides = [
                (record_row, field, _shown(old, record), _shown(new, record))
                for field, old, new in station_overrides(reading.claim, result)
            ]

    logged_text = dossier.logged_edition(case.visit)
    logged = resolve(logged_text) if logged_text else None
    mismatch = logged_text is not None and result.signed_version is not None and logged != result.signed_version
    verdict = (
        rules.series,
        STATION_VERSION,
        case.visit,
        case.basis,
        case.readings,
        int(any(each.reading.failure is not None for each in evidence)),
        record_row,
        reading_row,
        result.verdict,
        result.outcome,
        _reasons_json(frozenset(result.reasons)),
        result.signed_version,
        result.in_force,
        result.superseded_by,
        to_json(result.items),
        result.first_missing,
        result.confidence,
        logged,
        int(mismatch),
        result.visit_day.isoformat(),
        result.signed_at and result.signed_at.isoformat(),
        result.signed_time,
        result.expires and result.expires.isoformat(),
    )
    return Derived(verdict, spans, overrides)


def _as_ingested(span: Span, record: StoredRecord) -> tuple[int, int, str]:
    start, end = span
    return record.text_offset + start, record.text_offset + end, record.text[start:end]


def _shown(value: Span | str | None, record: StoredRecord) -> str | None:
    if not isinstance(value, tuple):
        return value
    return to_json(dict(zip(("start_char", "end_char", "text"), _as_ingested(value, record), strict=True)))


@lru_cache(maxsize=1024)
def _reasons_json(reasons: frozenset[str]) -> str:
    return to_json(sorted(reasons, key=REASONS.index))


@lru_cache(maxsize=8)
def _edition_resolver(vocabulary: Vocabulary) -> Callable[[str], str | None]:
    from ..readers.editions import EditionFinder

    return lru_cache(maxsize=4096)(EditionFinder(vocabulary).resolve)
