"""How likely each answer of a stage is."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import factorial, perm, prod

from mtgasp.engine.answers import Answer
from mtgasp.engine.identity import Shape
from mtgasp.engine.state import State
from mtgasp.terms import Term

CHANCE = "chance"


def weights(state: State, answers: Sequence[Answer]) -> list[Fraction]:
    """How many equally likely results each stands for. One answer that takes a Forest speaks for all that are alike."""
    kinds: dict[Term, tuple[str, ...]] = {
        entity: tuple(group) for group in Shape(state).interchangeable() for entity in group
    }
    draws = [_drawn(answer, kinds) for answer in answers]
    repeats = Counter(draws)
    return [
        Fraction(_ways(drawn) * prod(count for _, count in answer.arguments("weight")), repeats[drawn])
        for answer, drawn in zip(answers, draws, strict=True)
    ]


_Drawn = frozenset[tuple[tuple[Term, tuple[str, ...] | None, Term | None], int]]
"""How many results each decision took from each set of alike objects, or else which result."""


def _drawn(answer: Answer, kinds: dict[Term, tuple[str, ...]]) -> _Drawn:
    results = [(decision, each) for (who, decision), some in answer.choices.items() if who == CHANCE for each in some]
    return frozenset(
        Counter((decision, kinds.get(each), None if each in kinds else each) for decision, each in results).items()
    )


def _ways(drawn: _Drawn) -> int:
    taken: Counter[tuple[str, ...]] = Counter()
    orders = 1
    for (_, kind, _), count in drawn:
        if kind:
            taken[kind] += count
            orders *= factorial(count)
    return prod(perm(len(kind), count) for kind, count in taken.items()) // orders
