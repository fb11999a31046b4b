"""Score a reader on text that it was not trained on. It prints counts and never any text.

python -m evals.reader_score [--arm rules]    the held-out files
python -m evals.reader_score --development    train without some voices, and score those by threshold
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date, timedelta

from msgspec import structs

from evals.reader_data import HELD_OUT, TRAINING, Labelled, load, tag_of
from ledger.grading.graders import Floors, Unit, cites
from ledger.grading.thresholds import THRESHOLDS
from ledger.judge.pairing import Evidence, decide
from ledger.judge.reading import ItemReading, Reading
from ledger.judge.register import Vocabulary
from ledger.judge.station import Judgement, judge
from ledger.judge.visit import Visit
from ledger.readers import REVIEW_BELOW
from ledger.readers.anchoring import Anchorer
from ledger.readers.local import LocalReader
from ledger.readers.panel import network_from
from ledger.readers.rules import RulesReader

DEVELOPMENT_VOICES = ("vantera-PE", "worlds")
LONG = 1100  # characters
_SHARES = dict.fromkeys(("verdicts", "item maps", "citations", "exact"), "records") | {"of those cited": "cited"}
_FLOORS = Floors(*(THRESHOLDS[name].default for name in Floors._fields))


def read_all(records: list[Labelled], reader: Callable[[Vocabulary], LocalReader | RulesReader]) -> list[Reading]:
    """Anchored readings, in the records' order."""
    readings: dict[int, Reading] = {}
    by_vocabulary: dict[Vocabulary, dict[int, str]] = defaultdict(dict)
    for n, record in enumerate(records):
        by_vocabulary[record.register.vocabulary()][n] = record.text
    for vocabulary, texts in by_vocabulary.items():
        anchorer = Anchorer(vocabulary)
        read = reader(vocabulary).read([*texts.values()])
        for (n, text), reading in zip(texts.items(), read, strict=True):
            readings[n] = structs.replace(reading, unanchored=anchorer.unanchored(reading, text))
    return [readings[n] for n in range(len(records))]


def truth_of(record: Labelled) -> Judgement:
    return judge(record.visit or _visit_for(record), _labelled(record), record.register, 0)


def marks(record: Labelled, reading: Reading, threshold: float) -> Counter[str]:
    visit, truth = record.visit or _visit_for(record), truth_of(record)
    _, found = decide(visit, [Evidence(reading)], record.register, threshold)
    citations = record.citations
    if record.visit is None and truth.citation:
        tag = "date" if truth.verdict in ("SIGNED-AFTER-VISIT", "LAPSED") else "edition"
        citations = [span for span, tags in record.tagged if tag in tags]
    cited_right = exact = not citations and found.citation is None
    if found.citation:
        cited_right = any(cites(found.citation, Unit(*span), _FLOORS) for span in citations)
        exact = found.citation in citations
    return Counter(
        {
            "records": 1,
            "cited": bool(citations),
            "verdicts": found.verdict == (record.verdict or truth.verdict),
            "item maps": found.items == truth.items,
            "citations": cited_right,
            "exact": exact,
            "of those cited": bool(citations) and cited_right,
            "low confidence": "low-confidence" in found.reasons,
            "wrongly clear": found.outcome == "clear" and truth.outcome != "clear",
        }
    )


def _labelled(record: Labelled) -> Reading:
    terms = record.register.vocabulary().items
    return Reading(
        edition=record.edition if record.consent else None,
        edition_span=(0, 0),
        signed=record.day and record.day + (f"T{record.time}" if record.time else ""),
        date_span=(0, 0),
        items={term.id: ItemReading(record.statuses.get(tag_of(term), "missing")) for term in terms},
        refusal=record.statuses["refusal"] == "present",
        refused=record.withdrawn,
        confidence=1.0,
    )


def _visit_for(record: Labelled) -> Visit:
    """A tagged record has no visit: draw one, mostly soon after the signing, that needs whom the record speaks of."""
    rng = random.Random(record.text)
    signed = date.fromisoformat(record.day) if record.day else record.register.editions[-1].start
    day = signed + timedelta(rng.choice([-3, 2, 9, 20, 45, 90, 200, 500]))
    spoken_of = {tag.lstrip("-?") for _, tags in record.tagged for tag in tags}
    facts = {
        "age_class": "minor" if "guardian" in spoken_of else "adult",
        "interpreted": "yes" if "interpreter" in spoken_of else "no",
        "modality": "video",
        "service_line": "general",
    }
    return Visit(f"{day}T12:00", facts)


def _report(rows: dict[str, Counter[str]]) -> None:
    columns = ["records", *_SHARES, "low confidence", "wrongly clear"]
    print(f"| | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name, counts in rows.items():
        cells = [str(counts["records"])]
        for column in columns[1:-1]:
            cells.append(f"{counts[column]} ({counts[column] / max(1, counts[_SHARES.get(column, 'records')]):.1%})")
        print(f"| {name} | {' | '.join(cells)} | {counts['wrongly clear']} |")


def _kind(record: Labelled) -> str:
    return "packets" if record.visit else record.voice.partition("-")[0]


def _held_out(arm: str) -> None:
    records = load(HELD_OUT)
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    reader = LocalReader if arm == "local" else RulesReader
    readings = read_all(records, reader)
    for record, reading in zip(records, readings, strict=True):
        long = ["all, long"] if len(record.text) > LONG else []
        for name in ("all", f"all, {record.habit}", *long, _kind(record)):
            rows[name].update(marks(record, reading, REVIEW_BELOW))
    _report(dict(sorted(rows.items())))


def _development() -> None:
    from evals.train_reader import trained_on

    training, left_out = [], []
    for record in load(TRAINING):
        (left_out if record.voice.startswith(DEVELOPMENT_VOICES) else training).append(record)
    networks = [network_from(weights) for weights in trained_on(training)]
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    readings = read_all(left_out, lambda vocabulary: LocalReader(vocabulary, networks))
    for record, reading in zip(left_out, readings, strict=True):
        for threshold in (0.5, 0.6, 0.7, 0.8, 0.9, 0.95):
            rows[f"{_kind(record)}, review below {threshold}"].update(marks(record, reading, threshold))
    _report(dict(sorted(rows.items())))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--arm", choices=["local", "rules"], default="local")
    parser.add_argument("--development", action="store_true")
    arguments = parser.parse_args()
    _development() if arguments.development else _held_out(arguments.arm)
