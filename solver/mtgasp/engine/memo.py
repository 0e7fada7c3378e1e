"""A cache for the hottest loops."""

from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")
_MOST = 200_000


class Memo(dict[Key, Value], Generic[Key, Value]):
    """A function's results, as a dict, whose lookups `map` can run without leaving C. It starts afresh when full."""

    def __init__(self, compute: Callable[[Key], Value], most: int = _MOST) -> None:
        self._compute, self._most = compute, most

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value
