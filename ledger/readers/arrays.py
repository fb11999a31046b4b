"""Flat arrays in groups. An array named `a_b` holds, for each a, the position of its b, or of its first b."""

from collections.abc import Iterable
from typing import Any

import numpy as np

# A numpy array when reading, and a torch tensor when training.
Array = Any

# The whole number that stands for 1.0.
ONE = 64
_PIECE = 6


def groups_of(sizes: Iterable[int]) -> tuple[Array, Array]:
    """The group of each member, and the first member of each group."""
    counts = np.fromiter(sizes, np.int64)
    return np.repeat(np.arange(len(counts)), counts), counts.cumsum() - counts


def most(values: Array, starts: Array, rows: Array | None = None) -> Array:
    """`np.maximum.reduceat(values[rows], starts)` for groups that are not empty, several times faster on wide rows."""
    ends = np.append(starts[1:], len(values if rows is None else rows))[: len(starts)]
    pieces = (ends - starts - 1) // _PIECE + 1
    piece_group, group_piece = groups_of(pieces) if pieces.max(initial=1) > 1 else (np.arange(len(starts)),) * 2
    first = starts[piece_group] + (np.arange(len(piece_group)) - group_piece[piece_group]) * _PIECE
    positions = np.minimum(first + np.arange(_PIECE)[:, None], ends[piece_group] - 1)
    highest = values.take(positions if rows is None else rows[positions], axis=0).max(0)
    return highest if len(highest) == len(starts) else most(highest, group_piece)
