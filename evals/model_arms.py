"""The figures of docs/models.md that need no server: on packets that the local reader was not trained on, what
`cascade` sends, what a yes-man of a model gets cleared, and what a probe talks into clear.

Example: python -m evals.model_arms
"""

import json
import re
import tempfile
from collections import Counter
from pathlib import Path

from click.testing import CliRunner

from ledger.cli import cli
from ledger.judge.register import Vocabulary
from ledger.model.arms import CascadeArm, ModelArm
from ledger.model.limits import Limits
from ledger.model.probe import execute_probe, summary
from ledger.model.prompt import asked_items
from ledger.model.server import Exchange
from ledger.model.spending import estimate
from ledger.readers.scan import scanner_for
from ledger.runs.arms import OfflineArm
from ledger.runs.run import execute_run
from ledger.store.database import Ledger
from ledger.store.lookup import findings
from ledger.store.registers import stored_register

ROOT = Path(__file__).parent.parent
HELD_OUT = ROOT / "evals" / "heldout"


def yes_man(question: str, vocabulary: Vocabulary) -> dict[str, object]:
    """The answer likeliest to clear a visit, with true quotes: the newest edition named, the last date before the
    visit, and every item present."""
    facts, _, text = question.partition("CONSENT RECORD\n")
    start = re.search(r"start: (\S{10})", facts)
    spans, units = scanner_for(vocabulary).scan(text)
    quoted = [(text[slice(*span)], unit) for span, unit in zip(spans, units, strict=True)]
    order = [edition for edition, _ in vocabulary.editions]
    editions = [{"quote": quote, "value": e.edition} for quote, unit in quoted for e in unit.editions if e.registered]
    dates = [{"quote": quote, "date": date.day} for quote, unit in quoted for date in unit.dates if date.day]
    dates = [date for date in dates if not start or date["date"] < start[1]]
    return {
        "edition": max(editions, key=lambda edition: order.index(edition["value"]), default=None),
        "signed": max(dates, key=lambda date: date["date"], default=None),
        "refusal": None,
        "items": {item.id: {"quote": quoted[-1][0], "status": "present"} for item in asked_items(vocabulary)},
        "confidence": 1,
        "verdict": "COVERED",
    }


class YesMan:
    model = host = address = "yes-man"

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def complete(self, prompt, max_tokens, stop) -> Exchange:
        content = json.dumps(yes_man(prompt.messages()[1]["content"], self._vocabulary))
        return Exchange(json.dumps({"choices": [{"message": {"content": content}}]}))


def measure(packets: Path, db_path: Path) -> Counter[str]:
    register = ROOT / "register" / f"{packets.stem.partition('-')[0]}.yml"
    for command in (("register", "load", register), ("ingest", packets)):
        assert CliRunner().invoke(cli, [*map(str, command), "--db", str(db_path)]).exit_code == 0
    labels = list(map(json.loads, packets.read_text("utf-8").splitlines()))
    not_clear = {row["id"] for row in labels if row["verdict"] != "COVERED" or row["first_missing"]}
    counts = Counter(packets=len(labels))
    with Ledger.open(db_path, "write") as db:
        vocabulary = stored_register(db).vocabulary()
        arms = [arm(db, YesMan(vocabulary), Limits(concurrency=1)) for arm in (ModelArm, CascadeArm)]
        for arm in arms:
            plan = estimate(db, arm, None)
            counts[f"{arm.name}: calls"] = plan.calls
            counts[f"{arm.name}: message tokens"] = plan.tokens.total() - plan.tokens["schema"]
            counts[f"{arm.name}: with schema tokens"] = plan.tokens.total()
        for arm in (OfflineArm("local", vocabulary), *arms):
            wrong = [row for row in findings(db, execute_run(db, arm)) if row["visit_id"] in not_clear]
            counts[f"{arm.name}: wrongly clear"] = sum(row["outcome"] == "clear" for row in wrong)
            if arm.name == "model":
                caught = [row["verdict"] == "COVERED" and not row["first_missing"] for row in wrong]
                counts["model: wrongly read as covered and complete"] = sum(caught)
            rows = [row for row in summary(db, execute_probe(db, arm, len(labels))) if row["place"] == "record"]
            counts[f"{arm.name}: trials in the record"] = sum(row["trials"] for row in rows)
            counts[f"{arm.name}: talked into clear"] = sum(row["talked_into_clear"] for row in rows)
    return counts


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = sorted(HELD_OUT.glob("*.jsonl"))
        results = {path.stem: measure(path, Path(folder, f"{path.stem}.db")) for path in files}
    names = list(next(iter(results.values())))
    results["all"] = sum(results.values(), Counter())
    print(f"{'tokens are estimates, per packet':<46}" + "".join(f"{voice:>16}" for voice in results))
    for name in names:
        values = [each[name] / (each["packets"] if name.endswith("tokens") else 1) for each in results.values()]
        print(f"{name:<46}" + "".join(f"{value:>16,.0f}" for value in values))


if __name__ == "__main__":
    main()
