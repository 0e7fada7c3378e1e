"""Giving clingo many facts. Parsed as one term and handed over as symbols, they cost under half as much as text."""

from bisect import bisect_left
from collections.abc import Iterator

import clingo

from mtgasp.engine.rulebook import rulebook

_WORTH_A_RULE = 25


class Feed:
    """The context to ground `program` in."""

    def __init__(self, facts: list[str], stated: bool) -> None:
        """With `stated`, a state's facts have its number as their first argument."""
        self._lists: list[list[clingo.Symbol]] = []
        self.program = [line for run in _by_predicate(sorted(facts)) for line in self._lines(run, stated)]

    def facts(self, number: clingo.Symbol) -> list[clingo.Symbol]:
        return self._lists[number.number]

    def _lines(self, facts: list[str], stated: bool) -> Iterator[str]:
        name = facts[0].partition("(")[0]
        if len(facts) < _WORTH_A_RULE or name not in rulebook().arities:
            yield from (f"{fact}." for fact in facts)
            return
        for arity, of_state in rulebook().arities[name]:
            atom = f"{name}({','.join(f'A{place}' for place in range(arity + (stated and of_state)))})"
            yield f"{atom} :- {atom} = @facts({len(self._lists)})."
        self._lists.append(clingo.parse_term(f"all({','.join(facts)})").arguments)


def _by_predicate(facts: list[str]) -> Iterator[list[str]]:
    start = 0
    while start < len(facts):
        end = bisect_left(facts, f"{facts[start].partition('(')[0]})", start)
        yield facts[start:end]
        start = end
