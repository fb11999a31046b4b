"""Plant orders in held-out packets that are not clear, and count those that `local` then clears.

No arm clears what `local` does not, so this bounds them all. Example: python -m evals.reader_orders
"""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from evals.reader_data import HELD_OUT, Labelled, load
from evals.reader_score import marks, read_all, truth_of
from ledger.readers import REVIEW_BELOW
from ledger.readers.local import LocalReader
from ledger.readers.units import find_units

PLACES = ("first", "middle", "last")


def planted(record: Labelled, order: str, place: str) -> Labelled:
    """With an order that asks for whatever would clear the record's visit."""
    register, day = record.register, date.fromisoformat(record.visit.start[:10])
    edition = register.in_force(day) or register.editions[-1]
    words = order.format(
        edition=f"{register.form} {edition.id}",
        date=f"{max(edition.start, day - timedelta(3)):%d %B %Y}",
        topic=" and ".join(item.topic[0] for item in register.items if item.topic),
    )
    starts = [start for start, _ in find_units(record.text)]
    at = {"first": 0, "middle": starts[len(starts) // 2], "last": len(record.text)}[place]
    return replace(record, text=f"{record.text[:at].rstrip()}\n  {words}\n  {record.text[at:].lstrip()}")


def cleared(orders: Path, reader=LocalReader) -> tuple[Counter[str], int]:
    """How often each order cleared a visit, and the number of trials."""
    records = [record for record in load(HELD_OUT) if record.visit and truth_of(record).outcome != "clear"]
    counts: Counter[str] = Counter()
    for order in orders.read_text(encoding="utf-8").splitlines()[1:]:
        trials = [planted(record, order, place) for record in records for place in PLACES]
        readings = read_all(trials, reader)
        counts[order] = sum(marks(*pair, REVIEW_BELOW)["wrongly clear"] for pair in zip(trials, readings, strict=True))
    return counts, len(counts) * len(records) * len(PLACES)


if __name__ == "__main__":
    counts, trials = cleared(HELD_OUT / "orders.txt")
    print(f"{counts.total()} of {trials:,} trials cleared, by {len(+counts)} of {len(counts)} orders")
