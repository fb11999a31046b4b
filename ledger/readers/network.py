"""The local reader's network. It is written once, for numpy to read with and for torch to train."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from .arrays import ONE, Array, most
from .features import Hint, Layout, Wording, meanings_of

# Each head answers one question of a record, by choosing one option or none. The first four choose among the
# finders' candidates and the rest among units; any may instead choose a unit where the answer cannot be read.
HEADS = (
    "edition", "date", "time", "refused", "sig", "scope", "staff", "guardian", "interpreter", "refusal", "other",
)  # fmt: skip
CHOOSING_CANDIDATES = 4
PRESENT, ILLEGIBLE = 0, 1
# Besides choosing, the network tags each unit, which teaches it more than a record's labels do.
TAGS = (*(mark + tag for tag in (*HEADS[:2], *HEADS[4:9], "ack") for mark in ("", "?", "-")), "refusal", "instruction")
WEIGHT_STEPS = 256
REACHES = (1, 2, 4)
NEIGHBOURS = ((-1, 0, 1), (-2, -1, 0, 1, 2))
# By hint: whether a candidate can be the edition, the date, the time, the date of a refusal.
_CAN_BE = np.array([[hint < Hint.TIME, hint > Hint.TIME, hint == Hint.TIME, hint > Hint.TIME] for hint in Hint])


@dataclass
class Meaning:
    """What units say, each on its own."""

    units: Array
    candidates: Array
    pairs: Array


@dataclass
class Choices:
    """Scores or probabilities of each option. Those of one question's options add up to 1."""

    none: Array  # record, head
    units: Array  # unit, head, present or illegible
    candidates: Array  # candidate, head
    unacknowledged: Array  # question
    pairs: Array  # pair, present or illegible


class Network:
    """Weights are multiples of 1/256 and activations whole numbers, so every sum is exact in any order.

    That is why a reading cannot depend on the rest of its batch.
    """

    arrays: Any = np

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def understand(self, wording: Wording) -> Meaning:
        own = self.weights["word"]
        rows, meanings = self.meanings(wording.kinds)
        kinds = self.whole(self.dense("meaning", meanings) + self.take(own, rows.clip(0, len(own) - 1)) * ONE)
        width = len(self.weights["gist"])
        tokens = self.read_tokens(wording, kinds[:, :width])
        # A unit is about a topic as far as their words stir the same subjects.
        subjects = self.rectify(kinds[:, width:] * 1)
        unit_subjects = self.most(subjects, wording.unit_token, wording.token_kind)
        topic_subjects = self.most(subjects, wording.topic_word, wording.word_kind)
        shared = self.take(unit_subjects, wording.pair_unit) * self.take(topic_subjects, wording.pair_topic)
        pairs = self.arrays.hstack([self.take(tokens, wording.pair_token), self.whole(shared / ONE)])
        return Meaning(
            self.whole(self.dense("unit", self.most(tokens, wording.unit_token))),
            self.whole(self.dense("candidate", self.take(tokens, wording.candidate_token))),
            self.whole(self.dense("pair", pairs)),
        )

    def read_tokens(self, wording: Wording, kinds: Array) -> Array:
        """Each token in the light of its own unit."""
        # The first layer is worked out once for each kind of token.
        before, own, after = self.window(wording.token_unit, wording.unit_token, (-1, 0, 1)).T
        sides = self.dense("tokens1", kinds).reshape(3 * len(kinds), -1)
        change = self.take(sides, wording.token_kind[own] * 3)
        change += self.take(sides, wording.token_kind[before] * 3 + 1)
        change += self.take(sides, wording.token_kind[after] * 3 + 2)
        tokens = self.take(kinds, wording.token_kind) + self.rectify(change)
        for reach in REACHES[1:]:
            window = self.window(wording.token_unit, wording.unit_token, (-reach, 0, reach))
            change = self.dense(f"tokens{reach}", self.take(tokens, window).reshape(len(tokens), -1))
            if reach == REACHES[-1]:
                change += self.take(self.dense("gist", self.most(tokens, wording.unit_token)), wording.token_unit)
            tokens = tokens + self.rectify(change)
        return tokens

    def choose(self, layout: Layout, meaning: Meaning, matches: Array) -> tuple[Choices, Array]:
        """The chance of each option, and that each unit gives orders to the reader."""
        units = self.read_units(layout, meaning)
        scores = self.score(layout, meaning, units, self.read_pairs(layout, meaning, matches, units))
        orders = self.dense("unit_tags", units)[:, TAGS.index("instruction")].astype(np.float64) / ONE
        return self.normalise(layout, scores), 1 / (1 + np.exp(-orders.clip(-60, 60)))

    def read_units(self, layout: Layout, meaning: Meaning) -> Array:
        """Each unit in the light of its neighbours and of the whole record."""
        units = meaning.units + self.take(self.weights["break"] * ONE, layout.breaks)
        hints = self.take(self.weights["unit_hint"] * ONE, layout.hints)
        units = self.rectify(self.add(units, layout.candidate_unit, hints))
        for layer, steps in enumerate(NEIGHBOURS):
            window = self.window(layout.unit_record, layout.record_unit * 0 + len(units), steps)
            padded = self.arrays.vstack([units, units[:1] * 0])
            change = self.dense(f"units{layer}", self.take(padded, window).reshape(len(units), -1))
            if layer:
                change += self.take(self.dense("record", self.most(units, layout.record_unit)), layout.unit_record)
            units = units + self.rectify(change)
        return units

    def read_pairs(self, layout: Layout, meaning: Meaning, matches: Array, units: Array) -> Array:
        context = self.take(self.dense("pair_context", units), layout.pair_unit)
        return self.rectify(self.dense("pair2", self.rectify(meaning.pairs + context + self.dense("match", matches))))

    def score(self, layout: Layout, meaning: Meaning, units: Array, pairs: Array) -> Choices:
        context = self.dense("candidate_context", self.take(units, layout.candidate_unit))
        candidates = self.rectify(meaning.candidates + context + self.take(self.weights["hint"] * ONE, layout.hints))
        return Choices(
            self.dense("none_score", self.most(units, layout.record_unit)) / ONE,
            self.dense("unit_score", units).reshape(len(units), len(HEADS), 2) / ONE,
            self.dense("candidate_score", candidates) / ONE,
            layout.question_record * 0.0,
            self.dense("pair_score", pairs) / ONE,
        )

    def normalise(self, layout: Layout, scores: Choices) -> Choices:
        double = self.arrays.ones(1, dtype=self.arrays.float64)
        none, units, candidates, unacknowledged, pairs = (
            self.arrays.exp(part.clip(-60, 60) * double) for part in vars(scores).values()
        )
        units = units * self.arrays.asarray([[head >= CHOOSING_CANDIDATES, True] for head in range(len(HEADS))])
        odds = Choices(none, units, candidates * self.arrays.asarray(_CAN_BE)[layout.hints], unacknowledged, pairs)
        by_head, by_question = self.totals(layout, odds)
        return Choices(
            none / by_head,
            units / by_head[layout.unit_record][..., None],
            odds.candidates / by_head[candidate_records(layout), :CHOOSING_CANDIDATES],
            unacknowledged / by_question,
            pairs / by_question[layout.pair_question][:, None],
        )

    def totals(self, layout: Layout, choices: Choices) -> tuple[Array, Array]:
        """The sum over the options of each record's heads, and of each question about a topic."""
        by_head = self.add(choices.none, layout.unit_record, choices.units[..., 0] + choices.units[..., 1])
        first = self.add(by_head[:, :CHOOSING_CANDIDATES], candidate_records(layout), choices.candidates)
        by_question = self.add(choices.unacknowledged, layout.pair_question, choices.pairs[:, 0] + choices.pairs[:, 1])
        return self.arrays.hstack([first, by_head[:, CHOOSING_CANDIDATES:]]), by_question

    def window(self, groups: Array, outside: Array, steps: tuple[int, ...]) -> Array:
        """The position at each step from each member of a group, or that group's `outside` where it leaves it."""
        positions = self.arrays.arange(len(groups)) + self.arrays.asarray(steps)[:, None]
        clipped = positions.clip(0, len(groups) - 1)
        return self.arrays.where((groups[clipped] == groups) & (clipped == positions), positions, outside[groups]).T

    # The operations that training does differently.

    def meanings(self, kinds: Array) -> tuple[Array, Array]:
        return meanings_of(kinds)

    def dense(self, name: str, inputs: Array) -> Array:
        outputs = inputs @ self.weights[name]
        outputs += self.weights[f"{name}_bias"] * ONE
        return outputs

    def whole(self, values: Array) -> Array:
        return np.rint(values, out=values)

    def rectify(self, values: Array) -> Array:
        return self.whole(values.clip(0, np.inf, out=values))

    def take(self, values: Array, positions: Array) -> Array:
        return values.take(positions, axis=0)

    def most(self, values: Array, starts: Array, rows: Array | None = None) -> Array:
        return most(values, starts, rows)

    def add(self, totals: Array, positions: Array, values: Array) -> Array:
        totals, width = totals.copy(), totals[:1].size
        np.add.at(totals.reshape(-1), (positions[:, None] * width + np.arange(width)).ravel(), values.ravel())
        return totals


def candidate_records(layout: Layout) -> Array:
    return layout.unit_record[layout.candidate_unit]
