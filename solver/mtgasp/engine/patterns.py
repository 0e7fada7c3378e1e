"""Terms with None for any part (or a range, or `Except`, for some)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

Pattern: TypeAlias = Any
Signature: TypeAlias = tuple[str, int]


@dataclass(frozen=True)
class Except:
    """Any term but this constant."""

    constant: str


def unifiable(one: Pattern, other: Pattern) -> bool:
    if one is None or other is None:
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return one[0] == other[0] and len(one) == len(other) and all(map(unifiable, one, other))
    if isinstance(one, Except):
        return bool(one.constant != other)
    if isinstance(one, range):
        return not isinstance(other, int) or other in one
    return bool(one == other) or (isinstance(other, Except | range) and unifiable(other, one))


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
        self._by_signature: dict[Signature, list[tuple[int, list[tuple[int, Pattern]]]]] = {}

    def add(self, pattern: Pattern, feature: int) -> None:
        arguments = enumerate(pattern[1:], 1) if isinstance(pattern, tuple) else ()
        fixed = [(place, argument) for place, argument in arguments if argument is not None]
        self._by_signature.setdefault(signature(pattern), []).append((feature, fixed))

    def matching(self, term: Pattern) -> int:
        """A bit for each feature whose pattern the term can match."""
        features = 0
        for feature, fixed in self._by_signature.get(signature(term), ()):
            for place, argument in fixed:
                if not unifiable(argument, term[place]):
                    break
            else:
                features |= 1 << feature
        return features
