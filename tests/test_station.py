import json
from collections import Counter
from datetime import date, timedelta
from itertools import permutations, product

import pytest
import rules_restated
import yaml
from conftest import HARBOR, ROOT, VANTERA
from dateutil.relativedelta import relativedelta
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ledger.ingest.packet import parse_packet
from ledger.judge.pairing import Evidence, decide
from ledger.judge.reading import ItemReading, Reading
from ledger.judge.station import VERDICTS, judge
from ledger.judge.visit import Visit
from ledger.register_file import parse_register, read_register

vantera, harbor = read_register(VANTERA), read_register(HARBOR)
ADULT = {"age_class": "adult", "interpreted": "no", "modality": "phone", "service_line": "dermatology"}
FACTS = {"age_class": ["adult", "minor"], "service_line": ["Psychiatry", "skin", "heart"]}
SUCCESSIONS = ["carries-forward", "carries-forward", "re-consent-required"]
AWKWARD_DAYS = [date(2024, 1, 31), date(2024, 2, 29), date(2024, 3, 10), date(2024, 3, 31), date(2024, 8, 31)]
AWKWARD_DAYS += [date(2024, 11, 3), date(2024, 12, 31), date(2025, 2, 28), date(2025, 3, 1), date(2025, 6, 15)]


def reading(edition="v3.0", signed="2026-04-20", absent=(), register=vantera, **fields):
    items = {item.id: ItemReading("missing" if item.id in absent else "present") for item in register.items}
    return Reading(edition, (0, 4), signed, (5, 9), items=items, **{"confidence": 1.0} | fields)


def judged(start, read, register=vantera, birth_date=None, timezone=None, **facts):
    return judge(Visit(start, ADULT | facts, birth_date, timezone), read, register, 0.9)


def draw_case(rng):
    """A register, a visit and a reading, with dates drawn around the edges of each window."""

    def when():
        return {field: rng.sample(FACTS[field], 1) for field in rng.sample(list(FACTS), rng.randint(1, 2))}

    def near(day):
        return day + timedelta(rng.choice([-1, 0, 0, 1, 2, 30]))

    def stamp(day):
        clock = rng.choice(["00:00", "00:10", "01:30", "09:59", "10:00", "10:01", "10:15", "10:16", "23:59"])
        return f"{day}" + rng.choice(
            ["", f"T{clock}", f"T{clock}", f"T{clock}:00" + rng.choice(["Z", "-08:00", "+13:00"])]
        )

    items = [{"id": f"I{n}", "name": "n", "reads": "staff"} | rng.choice([{}, {"when": when()}]) for n in range(3)]
    editions = [
        {
            "id": f"3.{number * 5}",
            "from": start,
            "valid_months": rng.choice([None, 1, 6, 12, 18]),
            "succession": rng.choice(SUCCESSIONS),
            "exceptions": [{"when": when(), "succession": rng.choice(SUCCESSIONS)} for _ in range(rng.randint(0, 2))],
            "requires": [item["id"] for item in items if rng.random() < 0.8],
        }
        for number, start in enumerate(sorted(rng.sample(AWKWARD_DAYS, rng.randint(1, 5))))
    ]
    if rng.random() < 0.2:
        editions[-1]["to"] = editions[-1]["from"] + timedelta(rng.choice([0, 30]))
    register = {
        "name": "n",
        "form": "F",
        "items": items,
        "editions": editions,
        "timezone": rng.choice([None, None, "America/Los_Angeles", "Pacific/Auckland"]),
        "grace_minutes": rng.choice([0, 15]),
        "same_day": rng.choice(["review", "covers"]),
    }
    edition = rng.choice(editions)
    signed = near(rng.choice([edition["from"], edition["from"], rng.choice(AWKWARD_DAYS)]))
    expiry = signed + relativedelta(months=edition["valid_months"] or 2)
    start = near(rng.choice([signed, expiry, rng.choice(editions)["from"], editions[-1].get("to", expiry)]))
    read = {
        "edition": rng.choice([edition["id"]] * 12 + [None, "3.1"]),
        "signed": stamp(signed) if rng.random() < 0.95 else None,
        "items": {item["id"]: rng.choice(["present"] * 8 + ["missing", "illegible"]) for item in items},
        "refusal": rng.random() < 0.1,
        "refused": rng.choice([None, stamp(near(start))]),
    }
    return register, stamp(start), {field: rng.choice(values).upper() for field, values in FACTS.items()}, read


def by_the_station(register, start, facts, read):
    items = {item: ItemReading(status) for item, status in read["items"].items()}
    ours = Reading(**read | {"items": items}, confidence=1.0)
    result = judge(Visit(start, facts), ours, parse_register(yaml.safe_dump(register)), 0.9)
    return result.verdict, result.first_missing, result.outcome == "clear"


def test_the_station_agrees_with_the_rules_restated():
    seen = Counter()

    @settings(max_examples=600)
    @given(st.randoms(use_true_random=True))
    def agree(rng):
        case = draw_case(rng)
        expected = rules_restated.result(*case)
        assert by_the_station(*case) == expected
        seen[expected[0]] += 1

    agree()
    assert set(seen) == set(VERDICTS)


@settings(max_examples=300)
@given(st.randoms(use_true_random=True), st.sampled_from(list(FACTS)))
def test_a_visit_with_an_unknown_fact_is_clear_only_if_it_is_whatever_the_fact(rng, field):
    register, start, facts, read = draw_case(rng)
    *_, clear = by_the_station(register, start, facts | {field: " "}, read)
    whatever = [rules_restated.result(register, start, facts | {field: value}, read)[2] for value in FACTS[field]]
    assert not clear or all(whatever)


def labelled_packets():
    files = sorted([*ROOT.glob("evals/*/packets/*.jsonl"), *ROOT.glob("evals/heldout/*.jsonl")])
    return [pytest.param(path, id=path.stem) for path in [*files, ROOT / "corpus" / "vantera.jsonl"]]


@pytest.mark.parametrize("path", labelled_packets())
def test_each_labelled_reading_gives_its_labelled_verdict(path):
    register = harbor if path.name.startswith("harbor") else vantera
    for line in path.read_text("utf-8").splitlines():
        row = json.loads(line)
        visit = parse_packet(row["text"]).visit
        signed = "T".join(filter(None, [row["signed_at"], row["signed_time"]])) or None
        items = {item: ItemReading(status) for item, status in row["items"].items()}
        facts = {field: getattr(visit, field) for field in ADULT}
        result = judge(
            Visit(visit.start, facts), Reading(row["signed_version"], signed=signed, items=items), register, 0
        )
        got = row["id"], result.verdict, result.first_missing, result.items
        assert got == (row["id"], row["verdict"], row["first_missing"], row["items"])


@pytest.mark.parametrize(
    ("start", "read", "verdict", "outcome", "reasons"),
    [
        ("2026-05-12T10:00", reading(), "COVERED", "clear", []),
        ("2026-05-12T10:00", None, "UNVERIFIABLE", "finding", ["no-record"]),
        ("2024-05-12", reading(), "UNVERIFIABLE", "finding", ["no-edition-in-force"]),
        ("2026-05-12", reading(None), "UNVERIFIABLE", "finding", ["incomplete", "no-edition"]),
        ("2026-05-12", reading(signed=None), "UNVERIFIABLE", "finding", ["incomplete", "no-date"]),
        (
            "2026-05-12",
            reading(signed=None, ambiguous_date=True),
            "UNVERIFIABLE",
            "review",
            ["ambiguous-date", "incomplete"],
        ),
        ("2026-05-12", reading(refusal=True), "UNVERIFIABLE", "review", ["refusal-or-withdrawal"]),
        (
            "2026-05-12",
            reading(None, signed=None, refusal=True),
            "UNVERIFIABLE",
            "review",
            ["incomplete", "no-date", "no-edition", "refusal-or-withdrawal"],
        ),
        (
            "2026-05-12",
            reading(refusal=True, refused="2026-05-12"),
            "UNVERIFIABLE",
            "review",
            ["refusal-or-withdrawal"],
        ),
        ("2026-05-12", reading(refusal=True, refused="2026-05-13"), "COVERED", "clear", []),
        ("2026-05-12", Reading(failure="timed out"), "UNVERIFIABLE", "review", ["arm-failed"]),
        ("2026-05-12", reading("v3.10"), "UNREGISTERED", "finding", []),
        ("2026-04-20T10:00", reading(), "COVERED", "review", ["same-day"]),
        ("2026-04-20T10:00", reading(signed="2026-04-20T10:00"), "COVERED", "clear", []),
        ("2026-04-20T10:00", reading(signed="2026-04-20T10:01"), "SIGNED-AFTER-VISIT", "finding", []),
        ("2026-04-21T10:00Z", reading(signed="2026-04-20T09:00"), "COVERED", "review", ["same-day"]),
        ("2026-05-12", reading("v2.1", "2026-01-05", ["RC-8"]), "SUPERSEDED", "finding", ["item-added-since-signing"]),
        ("2026-05-12", reading(absent=["RC-5"]), "COVERED", "finding", ["incomplete"]),
        ("2026-05-12", reading(confidence=0.5), "COVERED", "review", ["low-confidence"]),
        ("2026-05-12", reading(confidence=0.8), "COVERED", "review", ["low-confidence"]),
        ("2026-05-12", reading(absent=["RC-5"], confidence=0.8), "COVERED", "finding", ["incomplete"]),
        ("2026-05-12", reading("v3.10", confidence=0.8), "UNREGISTERED", "finding", []),
        ("2026-05-12", reading("v3.10", confidence=0.3), "UNREGISTERED", "review", ["low-confidence"]),
        ("2026-05-12", reading(unanchored=("signed",)), "COVERED", "review", ["unanchored"]),
        ("2026-05-12", reading(unanchored=("item:RC-6",)), "COVERED", "clear", []),
        ("2026-05-12", reading(confidence=0.5, unanchored=("signed",), confirmed=True), "COVERED", "clear", []),
    ],
)
def test_outcomes_and_reasons(start, read, verdict, outcome, reasons):
    result = judged(start, read)
    assert (result.verdict, result.outcome, sorted(result.reasons)) == (verdict, outcome, reasons)


@pytest.mark.parametrize(
    ("facts", "outcome"),
    [
        ({"age_class": None}, "review"),
        ({"age_class": "child"}, "review"),
        ({"age_class": "MINOR"}, "finding"),
        ({"age_class": "17"}, "finding"),
        ({"age_class": "18"}, "clear"),
        ({"age_class": None, "birth_date": "2010-01-01"}, "finding"),
        ({"age_class": None, "birth_date": "1990-01-01"}, "clear"),
        ({"age_class": "adult", "birth_date": "2010-01-01"}, "review"),
        ({"interpreted": "Y"}, "finding"),
        ({"interpreted": "Spanish"}, "review"),
        ({"interpreted": "n/a"}, "review"),
    ],
)
def test_facts_that_decide_whether_an_item_applies(facts, outcome):
    assert judged("2026-05-12", reading(absent=["RC-6", "RC-7"]), **facts).outcome == outcome


def test_coming_of_age_between_signing_and_visit():
    assert judged("2026-05-12", reading(), birth_date="2008-05-12").reasons == {"came-of-age"}
    assert judged("2026-05-12", reading(), birth_date="2008-04-20").outcome == "clear"
    assert judged("2026-05-12", reading(), replace(vantera, came_of_age="covers"), "2008-05-12").outcome == "clear"


@pytest.mark.parametrize(
    ("service_line", "verdict", "outcome"),
    [
        ("Psychiatry.", "SUPERSEDED", "finding"),
        ("Child-psychiatry", "COVERED", "review"),
        ("skin", "COVERED", "clear"),
        (None, "COVERED", "review"),
    ],
)
def test_exceptions(service_line, verdict, outcome):
    result = judged("2026-03-01", reading("Rev C", "2025-07-01", register=harbor), harbor, service_line=service_line)
    assert (result.verdict, result.outcome) == (verdict, outcome)


def test_a_visits_zone_beats_the_registers():
    read, register = reading(signed="2026-04-01T02:30Z"), replace(vantera, timezone="Europe/London")
    assert judged("2026-04-05", read, register).verdict == "COVERED"
    assert judged("2026-04-05", read, register, timezone="America/Los_Angeles").verdict == "NOT-YET-EFFECTIVE"


def paired(start, *records):
    """The result, which must be the same in every order."""
    results = set()
    for ordered in permutations(each if isinstance(each, Evidence) else Evidence(each) for each in records):
        result = decide(Visit(start, ADULT), ordered, vantera, 0.9)[1]
        results.add((result.verdict, result.outcome, str(result.signed_at), *sorted(result.reasons)))
    (result,) = results
    return result


def test_the_newest_record_before_the_visit_decides():
    records = reading("v2.1", "2025-11-03"), reading("v3.0", "2026-04-20")
    assert paired("2026-04-10", *records) == ("SUPERSEDED", "finding", "2025-11-03")
    assert paired("2026-05-01", *records) == ("COVERED", "clear", "2026-04-20")
    assert paired("2025-10-10", *records) == ("SIGNED-AFTER-VISIT", "finding", "2025-11-03")


@pytest.mark.parametrize(
    "withdrawn",
    [
        [reading(), Reading(refusal=True, refused="2026-06-01", confidence=1.0)],
        [reading(), reading(absent=["RC-1", "RC-4"], refusal=True, refused="2026-06-01")],
        [Evidence(reading(), "withdrawn", "2026-06-01")],
        [reading(), Evidence(Reading(confidence=0.2), "withdrawn", "2026-06-01")],
    ],
)
def test_signed_withdrawn_and_signed_again(withdrawn):
    records = *withdrawn, reading(signed="2026-07-01")
    assert paired("2026-05-01", *records) == ("COVERED", "clear", "2026-04-20")
    assert "refusal-or-withdrawal" in paired("2026-06-15", *records)
    assert paired("2026-07-15", *records) == ("COVERED", "clear", "2026-07-01")


@pytest.mark.parametrize(
    "other",
    [
        reading(signed=None),
        reading(signed="2026-04-02", refusal=True),
        reading(signed="2026-04-02", confidence=0.3),
        reading("v2.1"),
        reading(absent=["RC-1"]),
        Reading(failure="timed out"),
        Evidence(reading(signed="2026-04-02"), "withdrawn"),
    ],
)
def test_a_record_that_could_displace_the_deciding_one_is_a_conflict(other):
    assert "conflicting-records" in paired("2026-05-12", reading(), other)


def test_a_duplicate_is_no_conflict():
    assert paired("2026-05-12", reading(), reading()) == ("COVERED", "clear", "2026-04-20")


def test_what_the_source_system_says_counts():
    ended = [{"status": status} for status in ("inactive", "refused", "withdrawn", "unsettled")]
    for beside in [*ended, {"valid_until": "2026-05-11"}, {"valid_from": "2026-05-13"}]:
        assert paired("2026-05-12", Evidence(reading(), **beside))[1] == "review"
    assert paired("2026-05-12T10:00", Evidence(reading(), "active", valid_until="2026-05-12"))[1] == "clear"
    assert paired("2026-05-12", Evidence(reading(), "inactive"), reading(signed="2026-07-01"))[1] == "clear"


def test_no_set_of_records_is_clear_with_a_withdrawal_between_the_last_signing_and_the_visit():
    days = ["2026-04-10", "2026-04-20", "2026-04-20T09:00", "2026-05-12T09:00", "2026-05-12", "2026-06-01"]
    for first, second, withdrawn in product(days, repeat=3):
        records = reading(signed=first), reading(signed=second), Reading(refusal=True, refused=withdrawn, confidence=1)
        visit = Visit("2026-05-12T10:00", ADULT)
        if decide(visit, [Evidence(each) for each in records], vantera, 0.9)[1].outcome == "clear":
            since = [day for day in (first, second) if withdrawn[:10] < day[:10] <= "2026-05-12"]
            assert since or withdrawn == "2026-06-01"
