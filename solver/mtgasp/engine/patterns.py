"""Terms with None for any part (or a range for some numbers), and the words that they are made of."""

from collections.abc import Iterator
from typing import Any, TypeAlias

Pattern: TypeAlias = Any
Word: TypeAlias = tuple[str, int]


def unifiable(one: Pattern, other: Pattern) -> bool:
    if one is None or other is None:
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(unifiable, one, other))
    return bool(one == other) or (isinstance(one, range) and isinstance(other, int) and other in one)


def signature(pattern: Pattern) -> Word:
    return (pattern[0], len(pattern) - 1) if isinstance(pattern, tuple) else (pattern, 0)


def words_in(atom: Pattern) -> Iterator[Word]:
    """The constants and functors among an atom's arguments, at any depth."""
    if isinstance(atom, tuple):
        for argument in atom[1:]:
            if isinstance(argument, tuple | str):
                yield signature(argument)
                yield from words_in(argument)
