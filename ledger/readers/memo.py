"""Results kept for text that comes again, as the labels and boilerplate of records do."""

from collections.abc import Callable, Sized
from typing import TypeVar

Key = TypeVar("Key", bound=Sized)
Value = TypeVar("Value")

ROOM = 1_500_000
_ENTRY = 32


class Memo(dict[Key, Value]):
    """`memo[key]` is `make(key)`. Unlike `lru_cache` it is bounded by the keys' length, which users decide."""

    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make
        self._used = 0

    def __missing__(self, key: Key) -> Value:
        self._used += len(key) + _ENTRY
        if self._used > ROOM:
            self.clear()
            self._used = len(key)
        value = self[key] = self._make(key)
        return value
