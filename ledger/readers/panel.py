"""The shipped networks as one panel: the first answers alone, unless a record leaves it in doubt."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, compress, pairwise

import numpy as np
from msgspec import Struct

from .arrays import Array, most
from .features import Hint, Layout, Tokens, layout_of, wording_of
from .network import (
    CHOOSING_CANDIDATES,
    HEADS,
    ILLEGIBLE,
    PRESENT,
    WEIGHT_STEPS,
    Choices,
    Meaning,
    Network,
    candidate_records,
)
from .topics import MATCHES, Topics, in_context
from .words import WORDS_FILE

NETWORKS_FILE = WORDS_FILE.with_name("networks.npz")

# The networks take wording that they have not met for silence, so "none" must be this many times likelier to win.
# That never raises a chance, so it corrects findings and clears nothing.
LEAN = 2
_SURE_TO_CLEAR, _SURE_TO_FLAG = 0.98, 0.9
_HOLDING_BACK = [HEADS.index("refusal"), HEADS.index("other")]
# Enough to spread the cost of each numpy call, and few enough to stay in the processor's cache.
_UNITS_AT_ONCE = 300
_REMEMBERED_BYTES = 12_000_000


class Question(Struct, frozen=True, gc=False):
    """A record as the networks take it."""

    tokens: list[Tokens]  # these two by unit
    breaks: list[int]
    hints: list[Hint]  # these two by candidate
    places: list[int]


class Answer(Struct, frozen=True, gc=False):
    statuses: list[int]  # these three by column: the heads, then the topics
    places: list[int]  # the unit that best shows it
    chances: list[float]
    candidates: list[list[float]]  # the chance of each, by head
    orders: list[int]  # the units that more likely than not tell a reader what to report
    no_other_order: float


def network_from(stored: Mapping[str, Array]) -> Network:
    return Network({name: weights / np.float32(WEIGHT_STEPS) for name, weights in stored.items()})


@cache
def shipped_networks() -> list[Network]:
    with np.load(NETWORKS_FILE) as file:
        stacked = dict(file)
    return [network_from({name: each[n] for name, each in stacked.items()}) for n in range(len(stacked["word"]))]


class Panel:
    def __init__(self, networks: list[Network], topics: Topics) -> None:
        self._members = [_Member(network, topics) for network in networks]
        self._topics = len(topics.terms)

    def answer(self, questions: Sequence[Question]) -> Iterator[Answer]:
        first, *others = self._members
        layout, tokens = self._laid_out(questions)
        choices, orders = first.choose(layout, tokens)
        doubtful = _in_doubt(layout, choices, orders)
        if others and doubtful.any():
            again = self._laid_out(list(compress(questions, doubtful)))
            units, topics = doubtful[layout.unit_record], doubtful[layout.question_record]
            rows = doubtful, units, units[layout.candidate_unit], topics, topics[layout.pair_question], units
            opinions = [[*vars(each).values(), its_orders] for each, its_orders in (m.choose(*again) for m in others)]
            for part, its_rows, *more in zip([*vars(choices).values(), orders], rows, *opinions, strict=True):
                part[its_rows] = sum(more, part[its_rows]) / len(self._members)
        return _answers(layout, choices, orders)

    def _laid_out(self, questions: Sequence[Question]) -> tuple[Layout, list[Tokens]]:
        tokens, breaks, hints, places = zip(*((q.tokens, q.breaks, q.hints, q.places) for q in questions), strict=True)
        return layout_of(breaks, hints, places, self._topics), list(chain.from_iterable(tokens))


class _Member:
    """A network that remembers what each unit means: with dates and editions masked, many come again."""

    def __init__(self, network: Network, topics: Topics) -> None:
        self._network, self._topics = network, topics
        self._known: dict[Tokens, tuple[bytes, bytes]] = {}
        self._used = 0

    def choose(self, layout: Layout, tokens: list[Tokens]) -> tuple[Choices, Array]:
        if self._used > _REMEMBERED_BYTES:
            self._known, self._used = {}, 0
        new = list({unit for unit in tokens if unit not in self._known})
        for start in range(0, len(new), _UNITS_AT_ONCE):
            self._learn(new[start : start + _UNITS_AT_ONCE])
        rows, candidates = (
            np.frombuffer(b"".join(parts), np.float32)
            for parts in zip(*map(self._known.__getitem__, tokens), strict=True)
        )
        width, pair_width = (len(self._network.weights[name]) for name in ("unit_score", "pair2"))
        units, pairs, matches = np.hsplit(
            rows.reshape(len(tokens), -1), [width, width + len(self._topics.terms) * pair_width]
        )
        meaning = Meaning(units, candidates.reshape(-1, width), pairs.reshape(-1, pair_width))
        matches = matches.reshape(len(tokens), len(self._topics.terms), MATCHES)
        return self._network.choose(layout, meaning, in_context(matches, layout.unit_record, layout.record_unit))

    def _learn(self, units: list[Tokens]) -> None:
        wording = wording_of(units, self._topics)
        meaning = self._network.understand(wording)
        rows = np.hstack([part.reshape(len(units), -1) for part in (meaning.units, meaning.pairs, wording.matches)])
        bounds = np.searchsorted(wording.candidate_token, [*wording.unit_token.tolist(), len(wording.token_unit)])
        for unit, row, (start, end) in zip(units, rows, pairwise(bounds.tolist()), strict=True):
            self._known[unit] = row.tobytes(), meaning.candidates[start:end].tobytes() if end > start else b""
        self._used += rows.nbytes + meaning.candidates.nbytes + 8 * len(wording.token_unit)


def _statuses(layout: Layout, choices: Choices) -> tuple[Array, Array]:
    """By column, the chance that each unit shows it present or illegible, and that each record has each status."""
    by_unit = np.concatenate([choices.units, choices.pairs.reshape(len(layout.unit_record), -1, 2)], axis=1)
    missing = np.hstack([choices.none, choices.unacknowledged.reshape(len(layout.record_unit), -1)])
    return by_unit, np.dstack([np.add.reduceat(by_unit, layout.record_unit), missing])


def _leaning(chances: Array) -> tuple[Array, Array]:
    """Each record's status in each column, and its chance with or without leaning, whichever is less."""
    lean = np.ones(chances.shape[1:])
    lean[:, -1] = 1 / LEAN
    lean[_HOLDING_BACK] = 1
    leant = chances * lean
    statuses = leant.argmax(2)
    least = np.minimum(chances, leant / leant.sum(2, keepdims=True))
    return statuses, np.take_along_axis(least, statuses[..., None], 2)[..., 0]


def _in_doubt(layout: Layout, choices: Choices, orders: Array) -> Array:
    """For each record. What could clear a visit must be surer than what could only flag it."""
    chances = _statuses(layout, choices)[1]
    np.maximum.at(chances[:, :CHOOSING_CANDIDATES, PRESENT], candidate_records(layout), choices.candidates)
    could_clear = chances.argmax(2) == PRESENT
    could_clear[:, _HOLDING_BACK] = True
    unsure = _leaning(chances)[1] < np.where(could_clear, _SURE_TO_CLEAR, _SURE_TO_FLAG)
    return unsure.any(1) | (
        np.maximum.reduceat(np.minimum(orders, 1 - orders), layout.record_unit) > 1 - _SURE_TO_CLEAR
    )


def _answers(layout: Layout, choices: Choices, orders: Array) -> Iterator[Answer]:
    by_unit, chances = _statuses(layout, choices)
    statuses, sureness = _leaning(chances)
    place = np.arange(len(layout.unit_record)) - layout.record_unit[layout.unit_record]
    showing = np.where(statuses[layout.unit_record] == PRESENT, by_unit[..., PRESENT], by_unit[..., ILLEGIBLE])
    best = showing == most(showing, layout.record_unit)[layout.unit_record]
    ordering: list[list[int]] = [[] for _ in layout.record_unit]
    for unit in np.flatnonzero(orders > 0.5):
        ordering[layout.unit_record[unit]].append(int(place[unit]))
    candidates = choices.candidates.tolist()
    bounds = np.searchsorted(candidate_records(layout), np.arange(len(statuses) + 1)).tolist()
    return map(
        Answer,
        statuses.tolist(),
        most(best * place[:, None], layout.record_unit).tolist(),
        sureness.round(4).tolist(),
        [candidates[start:end] for start, end in pairwise(bounds)],
        ordering,
        (1 - np.maximum.reduceat(orders * (orders <= 0.5), layout.record_unit)).tolist(),
    )
