"""Two runs on the visits that they share: paired counts, exact tests, and what they support."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..errors import LedgerError
from ..store.database import Ledger
from ..wording import counted
from .cost import Cost, cost_of
from .graders import ALL, CELLS, FAULTS, HARMS, SAFETY
from .labels import from_confirmations, from_score
from .score import current_floors, decode_marks, score_run
from .stats import mcnemar

SIGNIFICANT = 0.05
COMPARED = (*CELLS, "claimed_verdict", "whole_packet", *SAFETY, "review_share")
DIFFERING_COLUMNS = (
    "visit_id",
    "labelled",
    "verdict_a",
    "verdict_b",
    "outcome_a",
    "outcome_b",
    "only_a_right",
    "only_b_right",
)


class Paired(NamedTuple):
    """The visits that a figure counts for both runs, for one alone, or for neither."""

    habit: str
    figure: str
    both: int
    only_a: int
    only_b: int
    neither: int
    p: float | None  # None where no visit was graded on it in both

    @property
    def better(self) -> int | None:
        """0 for A and 1 for B, where the test can tell."""
        if self.p is None or self.p >= SIGNIFICANT:
            return None
        return int((self.only_b > self.only_a) != (self.figure in FAULTS))


class Comparison(NamedTuple):
    runs: tuple[int, int]
    arms: tuple[str, str]
    scores: tuple[int, int] | None  # None where there are no labels
    pairs: list[Paired]
    costs: tuple[Cost, Cost]

    def name(self, side: int) -> str:
        return f"{self.arms[side]} (run {self.runs[side]})"


_GRADED_IN_BOTH = """grades AS a JOIN grades AS b ON b.label = a.label AND b.score = :b
    JOIN visits AS v ON v.id = a.visit WHERE a.score = :a AND a.marks IS NOT NULL"""
_JUDGED_IN_BOTH = """run_findings AS a CROSS JOIN run_findings AS b ON b.visit = a.visit
    WHERE a.run = :a AND b.run = :b AND a.visit_id IS NOT NULL"""


def compare(db: Ledger, a: int, b: int, scores: tuple[int, int] | None = None) -> Comparison:
    """Without `scores`, the labels are those that either run was last scored on, else the confirmed readings."""
    with db.transaction():
        scores = scores or _scores(db, a, b)
        pairs = list(_pairs(db, scores)) if scores else []
        shared = db.execute(
            f"SELECT a.visit FROM {_GRADED_IN_BOTH if scores else _JUDGED_IN_BOTH}", _sides(scores or (a, b))
        )
        visits = [visit for (visit,) in shared]
        if not visits:
            raise LedgerError(f"runs {a} and {b} share no {'labelled ' if scores else ''}visit")
        if scores and not db.value("SELECT 1 FROM comparisons WHERE score_a = ? AND score_b = ?", scores):
            db.append("comparisons", [(*scores, *pair) for pair in pairs])
    arm_a, arm_b = (db.value("SELECT arm FROM runs WHERE id = ?", [run]) for run in (a, b))
    return Comparison((a, b), (arm_a, arm_b), scores, pairs, (cost_of(db, a, visits), cost_of(db, b, visits)))


def differing(db: Ledger, comparison: Comparison) -> Iterator[dict[str, Any]]:
    """The visits on which the runs part, with the cells that only one has right."""
    if comparison.scores is None:
        sql = """SELECT visit_id, NULL AS labelled, verdict_a, verdict_b, outcome_a, outcome_b,
                NULL AS only_a_right, NULL AS only_b_right
            FROM run_differences WHERE run_a = :a AND run_b = :b AND visit_id IS NOT NULL ORDER BY visit"""
        yield from db.rows(sql, _sides(comparison.runs))
        return
    for row in db.rows(
        f"""SELECT v.visit_id, (SELECT json_extract(label, '$.verdict') FROM labels WHERE id = a.label) AS labelled,
            a.verdict AS verdict_a, b.verdict AS verdict_b, a.outcome AS outcome_a, b.outcome AS outcome_b,
            a.marks AS a, b.marks AS b FROM {_GRADED_IN_BOTH} ORDER BY a.visit""",
        _sides(comparison.scores),
    ):
        a, b = decode_marks(row.pop("a")), decode_marks(row.pop("b"))
        only_a, only_b = ([c for c in CELLS if one.get(c) and not other.get(c)] for one, other in ((a, b), (b, a)))
        if only_a or only_b or (row["verdict_a"], row["outcome_a"]) != (row["verdict_b"], row["outcome_b"]):
            yield row | {"only_a_right": only_a, "only_b_right": only_b}


def advice(comparison: Comparison) -> list[str]:
    """Which arm to use for what, as far as the counts bear it out."""
    if not comparison.pairs:
        return ["Without labels nothing says which is right. Give --labels, or confirm readings with `ledger review`."]
    pairs, name = comparison.pairs, comparison.name
    overall = {pair.figure: pair for pair in pairs if pair.habit == ALL}
    lines = []
    for side in (0, 1):
        wins = [pair.figure for pair in overall.values() if pair.better == side]
        if wins:
            lines.append(f"{name(side)} is better on {', '.join(wins)}.")
        for pair in pairs:
            if pair.better == side and pair.figure not in wins:
                lines.append(f"For {pair.habit} records alone, {name(side)} is better on {pair.figure}.")
    cleared = overall["wrongly_clear"]
    unsafe = cleared.both + cleared.only_a, cleared.both + cleared.only_b
    lines += [
        f"{name(side)} filed {counted(unsafe[side], 'clear that is', 'clear that are')} not."
        for side in (0, 1)
        if unsafe[side]
    ]
    return [*lines, _choice(comparison, unsafe)]


def _choice(comparison: Comparison, unsafe: tuple[int, int]) -> str:
    name = comparison.name
    if comparison.arms.count("modal") == 1:
        return f"Use {name(comparison.arms[0] == 'modal')}: modal reads nothing, and only shows what guessing scores."
    ahead = {pair.better for pair in comparison.pairs if pair.figure in (*CELLS, *HARMS)} - {None}
    review = next(pair for pair in comparison.pairs if (pair.habit, pair.figure) == (ALL, "review_share"))
    if len(ahead) == 2:
        return "Neither is better throughout: choose by the figures and habits above that matter to you."
    if ahead:
        side = int(1 in ahead)
        if unsafe[side] > unsafe[1 - side]:
            return (
                f"{name(side)} reads better, but it wrongly clears more than {name(1 - side)}: "
                "raise review_confidence, or spot-check with `ledger sample`, before relying on what it clears."
            )
        if review.better == 1 - side:
            return (
                f"{name(side)} reads better where named above, but sends "
                f"{counted(abs(review.only_a - review.only_b), 'more visit')} to review. "
                f"Use it only if reviewers can take that; else use {name(1 - side)}"
                + (", which wrongly clears more." if unsafe[1 - side] > unsafe[side] else ".")
            )
        return f"Use {name(side)}: it is ahead, and behind on no cell and no harm."
    even = f"On {counted(comparison.costs[0].visits, 'visit')}, neither is shown to read better"
    if unsafe[0] != unsafe[1]:
        return f"{even}. Use {name(int(unsafe[1] < unsafe[0]))}, which wrongly clears fewer."
    if review.better is not None:
        return f"{even}. Use {name(review.better)}, which sends fewer to review."
    a, b = comparison.costs
    priced = a.cost_usd is not None and b.cost_usd is not None and a.cost_usd != b.cost_usd
    spent = [(cost.cost_usd or 0.0) if priced else cost.calls for cost in comparison.costs]
    if spent[0] != spent[1]:
        return f"{even}. Use {name(int(spent[1] < spent[0]))}, which {'costs less' if priced else 'makes fewer calls'}."
    return f"{even}, and they cost the same. Keep the one in use, or label more visits."


def _scores(db: Ledger, a: int, b: int) -> tuple[int, int] | None:
    """The newest score of each under the current floors, where they meet; a run that lacks one is scored."""
    sql = "SELECT max(id) FROM scores WHERE run = ? AND citation_cover = ? AND citation_inside = ?"
    score_a, score_b = (db.value(sql, [run, *current_floors(db)]) for run in (a, b))
    if score_a and score_b and db.value(f"SELECT 1 FROM {_GRADED_IN_BOTH}", _sides((score_a, score_b))):
        return score_a, score_b
    newest = db.value("SELECT max(id) FROM scores WHERE run IN (?, ?)", [a, b])
    labelled = from_score(db, newest) if newest else from_confirmations(db, max(a, b))
    if not labelled.rows:
        return None
    return (
        newest if newest and newest == score_a else score_run(db, a, labelled),
        newest if newest and newest == score_b else score_run(db, b, labelled),
    )


def _pairs(db: Ledger, scores: tuple[int, int]) -> Iterator[Paired]:
    tally: defaultdict[tuple[str, str], Counter[tuple[bool, bool]]] = defaultdict(Counter)
    sql = f"SELECT a.habit, a.marks, b.marks, count(*) FROM {_GRADED_IN_BOTH} GROUP BY 1, 2, 3"
    for habit, marks_a, marks_b, visits in db.execute(sql, _sides(scores)):
        a, b = decode_marks(marks_a), decode_marks(marks_b)
        for figure in a.keys() & b.keys():
            tally[ALL, figure][a[figure], b[figure]] += visits
            tally[habit, figure][a[figure], b[figure]] += visits
    habits = (ALL, *sorted({habit for habit, _ in tally} - {ALL}))
    for figure in COMPARED:
        for habit in habits:
            counts = tally[habit, figure]
            only_a, only_b = counts[True, False], counts[False, True]
            p = mcnemar(only_a, only_b) if counts else None
            yield Paired(habit, figure, counts[True, True], only_a, only_b, counts[False, False], p)


def _sides(ids: tuple[int, int]) -> dict[str, int]:
    return {"a": ids[0], "b": ids[1]}
