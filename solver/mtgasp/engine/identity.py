"""When two states, or two objects in one, are the same but for the numbers of their entities."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import NamedTuple

from mtgasp.engine.slicing import Memo
from mtgasp.engine.state import State
from mtgasp.terms import parse

_ENTITY = re.compile(r'"(?:[^"\\]|\\.)*"|\b(o\d+)\b')
_DEFINING = ("object(", "library_card(", "stack_ability(", "lasting(", "pending(")
_DERIVED = "change("
"""Facts that follow from the others, and would only hide that two objects are alike."""


class _Form(NamedTuple):
    """A fact with its entities taken out."""

    template: str
    entities: tuple[str, ...]
    owner: str | None
    """The entity whose attribute it is."""
    defines: bool


def _form(fact: str) -> _Form:
    entities = tuple(filter(None, _ENTITY.findall(fact)))
    template = _ENTITY.sub(lambda match: "@" if match[1] else match[0], fact)
    owned = template.partition("(")[2].startswith("@")
    return _Form(template, entities, entities[0] if owned else None, fact.startswith(_DEFINING))


_forms = Memo(_form)


def collected(state: State) -> State:
    """The state without the attributes of entities that are gone and that nothing refers to."""
    forms = list(map(_forms.__getitem__, state.facts))
    gone = {form.owner for form in forms} - {form.owner for form in forms if form.defines} - {None}
    if not gone:
        return state
    referring = [form for form in forms if len(form.entities) > (form.owner is not None)]
    referring = [form for form in referring if not form.template.startswith(_DERIVED)]
    referring += [_forms[f"task(0,{task})"] for task in state.agenda]
    while wanted := gone.intersection([each for form in referring if form.owner not in gone for each in form.entities]):
        gone -= wanted
    garbage = [fact for fact, form in zip(state.facts, forms, strict=True) if form.owner in gone]
    return state._replace(facts=state.facts.difference(garbage))


class Shape:
    """A state as a graph: what is said of each entity alone, and the facts that link several."""

    def __init__(self, state: State) -> None:
        self.plain: list[str] = []
        self.links: list[_Form] = []
        traits: dict[str, list[str]] = defaultdict(list)
        tasks = [f"task({place},{task})" for place, task in enumerate(state.agenda)]
        for form in map(_forms.__getitem__, [*_dense_ranks(state.facts), *tasks]):
            if len(form.entities) == 1:
                traits[form.entities[0]].append(form.template)
            elif not form.entities:
                self.plain.append(form.template)
            elif not form.template.startswith(_DERIVED):
                self.links.append(form)
        self.traits = {entity: frozenset(each) for entity, each in traits.items()}
        self.links_of: dict[str, list[_Form]] = defaultdict(list)
        for link in self.links:
            for entity in set(link.entities):
                self.links_of[entity].append(link)

    def key(self) -> Hashable:
        """Equal only for states that are the same after renaming, and in practice for all such."""
        loose = Counter([traits for entity, traits in self.traits.items() if entity not in self.links_of])
        colors = self._distinct_colors()
        order = sorted(colors, key=colors.__getitem__)
        place = {entity: number for number, entity in enumerate(order)}
        links = frozenset((link.template, *map(place.__getitem__, link.entities)) for link in self.links)
        return frozenset(self.plain), frozenset(loose.items()), tuple(map(self.traits.get, order)), links

    def alike(self) -> list[str]:
        """alike/2 facts that chain each set of entities which can be swapped without changing the state."""
        groups = defaultdict(list)
        for entity, traits in self.traits.items():
            links = self.links_of.get(entity, ())
            groups[traits, frozenset(_from_inside(link, entity) for link in links)].append(entity)
        return [
            f"alike({first},{second})"
            for group in groups.values()
            if len(group) > 1
            for first, second in pairwise(sorted(group, key=entity_number))
        ]

    def resembling(self) -> list[list[str]]:
        """The sets of entities that nothing tells apart, even if swapping two takes swapping others with them."""
        colors = self._refined({entity: hash(self.traits.get(entity)) for entity in self.traits | self.links_of})
        groups = defaultdict(list)
        for entity, color in colors.items():
            groups[color].append(entity)
        return [sorted(group, key=entity_number) for group in groups.values()]

    def _refined(self, colors: dict[str, int]) -> dict[str, int]:
        """Colour each entity by its neighbours' colours too, until that tells no more apart."""
        while (before := len(set(colors.values()))) < len(colors):
            colors = {entity: hash((color, *self._surroundings(entity, colors))) for entity, color in colors.items()}
            if len(set(colors.values())) == before:
                break
        return colors

    def _surroundings(self, entity: str, colors: dict[str, int]) -> list[int]:
        return sorted(
            hash((link.template, link.entities.index(entity), *map(colors.__getitem__, link.entities)))
            for link in self.links_of.get(entity, ())
        )

    def _distinct_colors(self) -> dict[str, int]:
        colors = self._refined({entity: hash(self.traits.get(entity)) for entity in self.links_of})
        while tied := [color for color, count in Counter(colors.values()).items() if count > 1]:
            color = min(tied)
            singled_out = next(entity for entity in colors if colors[entity] == color)
            colors = self._refined(colors | {singled_out: hash((color, len(set(colors.values()))))})
        return colors


def is_entity(term: object) -> bool:
    return isinstance(term, str) and term[0] == "o" and term[1:].isdigit()


def entity_number(entity: str) -> int:
    return int(entity[1:])


def _from_inside(link: _Form, entity: str) -> tuple[str, ...]:
    return (link.template, *("" if each == entity else each for each in link.entities))


def _dense_ranks(facts: frozenset[str]) -> Iterable[str]:
    """Only the order of the rank/3 facts on a scale means anything, so close the gaps."""
    ranks = [fact for fact in facts if fact.startswith("rank(")]
    if not ranks:
        return facts
    terms = list(map(parse, ranks))
    places = {scale: sorted({term[3] for term in terms if term[2] == scale}) for scale in {term[2] for term in terms}}
    dense = [f"rank({entity},{scale},{places[scale].index(rank)})" for _, entity, scale, rank in terms]
    return facts.difference(ranks).union(dense)


def merged(states: list[State]) -> list[State]:
    """One of each set of equal states, without garbage, with the luck of them all."""
    if len(states) < 2:
        return list(map(collected, states))
    distinct: dict[Hashable, State] = {}
    for state in map(collected, states):
        first = distinct.setdefault(key := (Shape(state).key(), state.replies), state)
        if not state.luck <= first.luck:
            distinct[key] = first._replace(luck=first.luck | state.luck)
    return list(distinct.values())
