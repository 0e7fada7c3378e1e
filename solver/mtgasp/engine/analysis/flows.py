"""Where a term can go: from an argument of one predicate, through the rules' variables, to those of others."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple, TypeAlias

import networkx

from mtgasp.engine.patterns import Pattern, Signature, is_phrase, signature
from mtgasp.engine.syntax import Statement, Variable, pattern_of, term_of

Place: TypeAlias = tuple[Signature, int]
"""An argument of a predicate."""


class Intake(NamedTuple):
    """A variable by which a rule takes a term from an input fact."""

    atom: Pattern
    path: tuple[int, ...]
    goes_to: frozenset[Place]
    is_joined: bool
    """Whether the rule looks the term up in another atom."""


class Flow:
    """That of one rule."""

    def __init__(self, statement: Statement, inputs: set[Signature]) -> None:
        self.edges: set[tuple[Place, Place]] = set()
        self.coined: set[tuple[Pattern, Place]] = set()
        """The phrases that it can put into its heads, other than by passing on those of a derived atom."""
        self.intakes: list[Intake] = []
        equations = [
            [inner for text in group for _, inner in _inside(("", term_of(text)))]
            for part in (statement.head, *statement.body)
            for group in part.equations
        ]
        goes_to = self._from_heads(statement, inputs)
        for group in equations * len(equations):
            places = set[Place]().union(*(goes_to[term] for term in group if isinstance(term, Variable)))
            goes_to.update({term: places for term in group if isinstance(term, Variable)})
            self.coined.update((pattern_of(term), place) for term in filter(is_phrase, group) for place in places)
        uses = [
            (atom, path, term)
            for atom in statement.atoms_read
            for path, term in _inside(term_of(atom))
            if isinstance(term, Variable)
        ]
        variables = [term for _, _, term in uses] + [term for group in equations for term in group]
        for atom, path, variable in uses:
            predicate = signature(term_of(atom))
            self.edges.update(((predicate, path[0]), place) for place in goes_to[variable])
            if predicate in inputs:
                joined = variables.count(variable) > 1
                self.intakes.append(Intake(statement.pattern(atom), path, frozenset(goes_to[variable]), joined))

    def _from_heads(self, statement: Statement, inputs: set[Signature]) -> dict[Variable, set[Place]]:
        needed = (term_of(part.reads[0]) for part in statement.body if part.is_atom)
        echoes = {
            term: (signature(atom), path[0])
            for atom in needed
            if signature(atom) not in inputs
            for path, term in _inside(atom)
        }
        goes_to = defaultdict(set)
        for head in map(term_of, statement.head.derives):
            for path, term in _inside(head):
                place = signature(head), path[0]
                if isinstance(term, Variable):
                    goes_to[term].add(place)
                elif is_phrase(term) and term in echoes and all(inner is not None for _, inner in _inside(term)):
                    self.edges.add((echoes[term], place))
                elif is_phrase(term):
                    self.coined.add((pattern_of(term), place))
        return goes_to


def downstream(flows: Sequence[Flow], marks: Mapping[Place, int]) -> dict[Place, int]:
    """For each place, the union of the marks of all that a term there can reach."""
    graph: networkx.DiGraph[Place] = networkx.DiGraph(edge for flow in flows for edge in flow.edges)
    graph.add_nodes_from(marks)
    components = networkx.condensation(graph)
    reached: dict[int, int] = {}
    for component in reversed(list(networkx.topological_sort(components))):
        own = [marks.get(place, 0) for place in components.nodes[component]["members"]]
        reached[component] = reduce(or_, [*own, *map(reached.__getitem__, components[component])])
    return defaultdict(int, {place: reached[component] for place, component in components.graph["mapping"].items()})


def phrases_at(atom: Pattern) -> Iterator[tuple[Pattern, Place]]:
    return ((term, (signature(atom), path[0])) for path, term in _inside(atom) if is_phrase(term))


@cache
def _inside(term: Any) -> list[tuple[tuple[int, ...], Any]]:
    """Its arguments at any depth, each with the indices that lead to it."""
    found = []
    for index, argument in enumerate(term[1:], 1) if isinstance(term, tuple) else ():
        found += [((index,), argument), *(((index, *path), inner) for path, inner in _inside(argument))]
    return found
