"""Terms with None for any part (or a range, or `Except`, for some)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

Pattern: TypeAlias = Any
Signature: TypeAlias = tuple[str, int]


@dataclass(frozen=True)
class Except:
    """Any term but these constants."""

    constants: frozenset[str]


def unifiable(one: Pattern, other: Pattern) -> bool:
    if one is None or other is None:
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return one[0] == other[0] and len(one) == len(other) and all(map(unifiable, one, other))
    if isinstance(one, Except):
        return other not in one.constants
    if isinstance(one, range):
        return not isinstance(other, int) or other in one
    return bool(one == other) or (isinstance(other, Except | range) and unifiable(other, one))


def signature(pattern: Pattern) -> Signature:
    return (pattern[0], len(pattern) - 1) if isinstance(pattern, tuple) else (pattern, 0)


def is_phrase(term: Pattern) -> bool:
    return isinstance(term, tuple | str)


def phrases_in(atom: Pattern) -> Iterator[Pattern]:
    """The constants and compound terms among an atom's arguments, at any depth."""
    if isinstance(atom, tuple):
        for argument in filter(is_phrase, atom[1:]):
            yield argument
            yield from phrases_in(argument)


class PatternSet:
    """Patterns, each with the bits of its features."""

    def __init__(self, features: Mapping[Pattern, int]) -> None:
        self._groups: dict[Signature, dict[int, dict[Signature | None, list[tuple[Pattern, int]]]]] = {}
        """By signature, then by the place of the first phrase among the arguments, and by that phrase's."""
        for pattern, bits in features.items():
            arguments = enumerate(pattern[1:], 1) if isinstance(pattern, tuple) else ()
            place, key = next(((place, signature(each)) for place, each in arguments if is_phrase(each)), (0, None))
            groups = self._groups.setdefault(signature(pattern), {}).setdefault(place, {})
            groups.setdefault(key, []).append((pattern, bits))

    def matching(self, term: Pattern) -> int:
        """The features of the patterns that the term can match."""
        features = 0
        for place, groups in self._groups.get(signature(term), {}).items():
            keyed = place and is_phrase(term[place])
            for pattern, bits in groups.get(signature(term[place]), ()) if keyed else chain(*groups.values()):
                if unifiable(pattern, term):
                    features |= bits
        return features
