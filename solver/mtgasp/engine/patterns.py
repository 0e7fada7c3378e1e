"""Terms with None for any part (or a range for some numbers)."""

from collections.abc import Iterator
from typing import Any, TypeAlias

Pattern: TypeAlias = Any
Signature: TypeAlias = tuple[str, int]


def unifiable(one: Pattern, other: Pattern) -> bool:
    if one is None or other is None:
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(unifiable, one, other))
    return bool(one == other) or (isinstance(one, range) and isinstance(other, int) and other in one)


def signature(pattern: Pattern) -> Signature:
    return (pattern[0], len(pattern) - 1) if isinstance(pattern, tuple) else (pattern, 0)


def phrases_in(atom: Pattern) -> Iterator[Pattern]:
    """The constants and compound terms among an atom's arguments, at any depth."""
    if isinstance(atom, tuple):
        for argument in atom[1:]:
            if isinstance(argument, tuple | str):
                yield argument
                yield from phrases_in(argument)


class PatternSet:
    """Patterns, each with the number of its feature."""

    def __init__(self) -> None:
        self._by_signature: dict[Signature, list[tuple[Pattern, int]]] = {}

    def add(self, pattern: Pattern, feature: int) -> None:
        self._by_signature.setdefault(signature(pattern), []).append((pattern, feature))

    def matching(self, term: Pattern) -> list[int]:
        return [feature for pattern, feature in self._by_signature.get(signature(term), ()) if unifiable(pattern, term)]
