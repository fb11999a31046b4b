"""Rebuild the local reader's networks from evals/training: python -m evals.train_reader"""

import os
import random
from itertools import chain
from multiprocessing import get_context

import numpy as np
import torch
from torch.nn import functional

from evals.reader_data import TRAINING, Labelled, load
from evals.reader_lessons import Lesson, course
from ledger.readers.arrays import ONE
from ledger.readers.features import BREAKS, Hint, meanings_of
from ledger.readers.network import CHOOSING_CANDIDATES, HEADS, NEIGHBOURS, REACHES, TAGS, WEIGHT_STEPS, Choices, Network
from ledger.readers.panel import NETWORKS_FILE
from ledger.readers.topics import MATCHES_IN_CONTEXT
from ledger.readers.words import Shape, words

NETWORKS = 4
EPOCHS, PARTS = 14, 2  # the parts of the course are made side by side
LEARNING_RATE, MATRIX_RATE, WEIGHT_DECAY = 6e-3, 6e-3, 0.1
TAG_WEIGHT = 0.5
DROPOUT = 0.05
TOKEN_WIDTH, UNIT_WIDTH, SUBJECTS = 64, 128, 128
OWN_WEIGHTS = 1200  # how many of the commonest words get weights of their own


class Trainee(Network):
    arrays = torch

    def __init__(self) -> None:
        token, unit = TOKEN_WIDTH, UNIT_WIDTH
        shapes = {
            "meaning": (words().vectors.shape[1] + words().concepts.shape[1] + len(Shape) + 1, token + SUBJECTS),
            "tokens1": (token, 3 * token),
            **{f"tokens{reach}": (3 * token, token) for reach in REACHES[1:]},
            "gist": (token, token),
            "unit": (token, unit),
            "candidate": (token, unit),
            "pair": (token + SUBJECTS, token),
            **{f"units{layer}": (len(steps) * unit, unit) for layer, steps in enumerate(NEIGHBOURS)},
            "record": (unit, unit),
            "candidate_context": (unit, unit),
            "pair_context": (unit, token),
            "match": (MATCHES_IN_CONTEXT, token),
            "pair2": (token, token),
            "none_score": (unit, len(HEADS)),
            "unit_score": (unit, 2 * len(HEADS)),
            "candidate_score": (unit, CHOOSING_CANDIDATES),
            "pair_score": (token, 2),
            "unit_tags": (unit, len(TAGS)),
            "pair_tags": (token, 3),
            "own_tags": (unit, len(TAGS)),
        }
        weights = {name: torch.randn(shape) * (0.4 / shape[0]) ** 0.5 for name, shape in shapes.items()}
        weights["meaning"] *= 2
        weights["tokens1"] *= 0.6
        weights |= {f"{name}_bias": torch.zeros(shape[1]) for name, shape in shapes.items()}
        for name in ("unit_score", "pair_score", "unit_tags", "pair_tags", "own_tags"):
            weights[f"{name}_bias"] -= 2.5  # most units show nothing
        tables = {"word": (OWN_WEIGHTS + 1, token + SUBJECTS), "break": (BREAKS, unit)}
        tables |= dict.fromkeys(("hint", "unit_hint"), (len(Hint), unit))
        weights |= {name: torch.randn(shape) * 0.03 for name, shape in tables.items()}
        self.matrices = [name for name in shapes if not name.endswith(("_score", "_tags"))]
        super().__init__({name: weight.requires_grad_() for name, weight in weights.items()})

    def meanings(self, kinds):
        """Words are blurred, and some hidden, so that the network learns to do without knowing each."""
        rows, meanings = map(torch.from_numpy, meanings_of(kinds.numpy()))
        vector = words().vectors.shape[1]
        is_word, draw = meanings[:, :vector].any(1), torch.rand(len(rows))
        unknown = (draw < 0.22) & (rows > 400) & ~meanings[:, vector : -len(Shape) - 1].any(1)
        meanings[:, :vector] += torch.randn(len(draw), vector) * is_word[:, None] * 6
        meanings[unknown, :vector] = 0
        return torch.where(unknown, 0, torch.where(is_word & (draw > 0.65), OWN_WEIGHTS, rows)), meanings

    def dense(self, name, inputs):
        """In half precision, which is several times faster on a processor that has it."""
        # Each new shape of product has its own code compiled, so rows are padded to few shapes.
        step = 1 << max(4, len(inputs).bit_length() - 3)
        padded = functional.pad(inputs.bfloat16(), (0, 0, 0, -len(inputs) % step))
        bias, weights = (self.weights[f"{name}_bias"] * ONE).bfloat16(), self.weights[name].bfloat16()
        return torch.addmm(bias, padded, weights)[: len(inputs)].float()

    def read_units(self, layout, meaning):
        return functional.dropout(super().read_units(layout, meaning), DROPOUT)

    def read_tokens(self, wording, kinds):
        return super().read_tokens(wording, functional.dropout(kinds, DROPOUT))

    def whole(self, values):
        return values

    def rectify(self, values):
        return values.relu()

    def take(self, values, positions):
        return values.index_select(0, positions.reshape(-1)).reshape(*positions.shape, -1)

    def most(self, values, starts, rows=None):
        return functional.embedding_bag(torch.arange(len(values)) if rows is None else rows, values, starts, mode="max")

    def add(self, totals, positions, values):
        return totals.index_add(0, positions, values)

    def loss(self, lesson: Lesson) -> torch.Tensor:
        wording, layout = (
            type(part)(*(torch.from_numpy(array).long() for array in vars(part).values()))
            for part in (lesson.wording, lesson.layout)
        )
        meaning = self.understand(wording)
        units = self.read_units(layout, meaning)
        pairs = self.read_pairs(layout, meaning, torch.from_numpy(lesson.matches), units)
        chances = self.normalise(layout, self.score(layout, meaning, units, pairs))
        right = Choices(*(part * torch.from_numpy(getattr(lesson.right, name)) for name, part in vars(chances).items()))
        loss = sum(-(total + 1e-9).log().sum() for total in self.totals(layout, right))
        # Tagging each unit on its own as well keeps the network from leaning on its neighbours.
        for name, states, wanted in (
            ("unit_tags", units, lesson.unit_tags),
            ("own_tags", meaning.units.relu(), lesson.unit_tags),
            ("pair_tags", pairs, lesson.pair_tags),
        ):
            tags = torch.from_numpy(wanted).float()
            errors = functional.binary_cross_entropy_with_logits(self.dense(name, states) / ONE, tags, reduction="none")
            loss = loss + TAG_WEIGHT * (errors * (tags >= 0)).sum()
        return loss / len(layout.record_unit)


def train(lessons: list[Lesson], seed: int) -> dict[str, np.ndarray]:
    """One network's weights, as they are stored."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    rng, network = random.Random(seed), Trainee()
    steps = rng.sample(lessons, len(lessons))
    weights = network.weights
    matrices = [weights[name] for name in network.matrices]
    others = [weight for name, weight in weights.items() if name not in network.matrices]
    optimisers = [
        torch.optim.Muon(matrices, MATRIX_RATE, weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / len(steps)))
        for optimiser in optimisers
    ]
    for lesson in steps:
        network.loss(lesson).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 5.0, foreach=True)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    kept = {name: weight for name, weight in weights.items() if not name.startswith(("own_tags", "pair_tags"))}
    return {name: np.rint(weight.detach().numpy() * WEIGHT_STEPS).astype(np.int16) for name, weight in kept.items()}


def trained_on(records: list[Labelled]) -> list[dict[str, np.ndarray]]:
    lessons = list(chain.from_iterable(_forked(lambda seed: course(records, EPOCHS // PARTS, seed), PARTS)))
    return _forked(lambda seed: train(lessons, seed), NETWORKS)


def _forked(work, seeds: int) -> list:
    """`work(seed)` for each seed, in processes that inherit it: the course is too large to send."""
    global _work
    _work = work
    with get_context("fork").Pool(min(seeds, os.cpu_count() or 1), maxtasksperchild=1) as pool:
        return pool.map(_do, range(seeds), chunksize=1)


def _do(seed: int):
    return _work(seed)


def save(trained: list[dict[str, np.ndarray]]) -> None:
    np.savez_compressed(NETWORKS_FILE, **{name: np.stack([each[name] for each in trained]) for name in trained[0]})
    print(f"{len(trained)} networks, {NETWORKS_FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    save(trained_on(load(TRAINING)))
