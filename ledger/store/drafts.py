"""Rows made ready for a sealed table. This needs no database, so workers can do it for the one writer."""

import os
from collections.abc import Sequence
from struct import iter_unpack
from typing import Any

import msgspec

from .seals import SALT_BYTES, Layout, Row, erasable_digest

_PYTHON_TYPES = {"INTEGER": int | None, "REAL": float | None, "TEXT": str | None, "BLOB": bytes | None}


class Draft(msgspec.Struct, array_like=True):
    """Column by column, so that loops over it run in C."""

    columns: dict[str, Any]
    digests: list[bytes]

    def __len__(self) -> int:
        return len(self.digests)


def draft(layout: Layout, rows: Sequence[Row]) -> Draft:
    """The rows hold the kept columns, then the erasable ones."""
    # SQLite would store True as 1 or 5 as '5', and the row would never match its hash again.
    rows = msgspec.convert(rows, list[tuple[*(_PYTHON_TYPES[name] for name in layout.types)]])  # type: ignore[misc]
    columns: dict[str, Any] = dict.fromkeys(layout.columns, ())
    for name, kind, values in zip(layout.columns, layout.types, zip(*rows, strict=True), strict=False):
        columns[name] = list(map(_as_stored, values)) if kind == "REAL" else values
    columns["salt"] = [salt for (salt,) in iter_unpack(f"{SALT_BYTES}s", os.urandom(SALT_BYTES * len(rows)))]
    erasable = zip(*(columns[name] for name in ("salt", *layout.erasable)), strict=True)
    return Draft(columns, list(map(erasable_digest, erasable)))


def _as_stored(number: float | None) -> float | None:
    """SQLite turns NaN into null, and -0.0 into 0.0."""
    return None if number is None or number != number else number or 0.0
