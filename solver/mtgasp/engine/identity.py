"""When two states, or two objects in one, are the same but for the numbers of their entities."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import compress

from mtgasp.engine.entities import Form, entity_number, forms
from mtgasp.engine.memo import Memo
from mtgasp.engine.state import State
from mtgasp.terms import parse

_DEFINING = ("object(", "library_card(", "stack_ability(", "lasting(", "pending(")
_DERIVED = "change("
"""Facts that follow from the others, and would only hide that two objects are alike."""

_defined: Memo[str, str | None] = Memo(lambda fact: forms[fact].owner if fact.startswith(_DEFINING) else None)
_owner: Memo[str, str | None] = Memo(lambda fact: forms[fact].owner)
_refers: Memo[str, bool] = Memo(
    lambda fact: len(forms[fact].entities) > (_owner[fact] is not None) and not fact.startswith(_DERIVED)
)
_is_rank: Memo[str, bool] = Memo(lambda fact: fact.startswith("rank("))


def collected(state: State) -> State:
    """The state without the attributes of entities that are gone and that nothing refers to."""
    facts = state.facts
    owners = list(map(_owner.__getitem__, facts))
    if not (gone := set(owners).difference(map(_defined.__getitem__, facts), [None])):
        return state
    referring = [forms[fact] for fact in filter(_refers.__getitem__, facts)]
    referring += [forms[f"task(0,{task})"] for task in state.agenda]
    while wanted := gone.intersection([each for form in referring if form.owner not in gone for each in form.entities]):
        gone -= wanted
    return State(facts.difference(compress(facts, map(gone.__contains__, owners))), *state[1:]) if gone else state


class Shape:
    """A state as a graph: what is said of each entity alone, and the facts that link several."""

    def __init__(self, state: State) -> None:
        self.plain: list[str] = []
        self.links: list[Form] = []
        traits: dict[str, list[str]] = defaultdict(list)
        tasks = [f"task({place},{task})" for place, task in enumerate(state.agenda)]
        for form in map(forms.__getitem__, [*_dense_ranks(state.facts), *tasks]):
            if len(form.entities) == 1:
                traits[form.entities[0]].append(form.template)
            elif not form.entities:
                self.plain.append(form.template)
            elif not form.template.startswith(_DERIVED):
                self.links.append(form)
        self.traits = {entity: frozenset(each) for entity, each in traits.items()}
        self.links_of: dict[str, list[Form]] = defaultdict(list)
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

    def interchangeable(self) -> list[list[str]]:
        """The sets of entities of which any two can be swapped without changing the state."""
        groups = defaultdict(list)
        for entity, traits in self.traits.items():
            links = self.links_of.get(entity)
            groups[traits, links and frozenset(_from_inside(link, entity) for link in links)].append(entity)
        return [sorted(group, key=entity_number) for group in groups.values() if len(group) > 1]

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


def _from_inside(link: Form, entity: str) -> tuple[str, ...]:
    return (link.template, *("" if each == entity else each for each in link.entities))


def _dense_ranks(facts: frozenset[str]) -> Iterable[str]:
    """Only the order of the rank/3 facts on a scale means anything, so close the gaps."""
    ranks = list(filter(_is_rank.__getitem__, facts))
    if not ranks:
        return facts
    terms = list(map(parse, ranks))
    places = {scale: sorted({term[3] for term in terms if term[2] == scale}) for scale in {term[2] for term in terms}}
    dense = [f"rank({entity},{scale},{places[scale].index(rank)})" for _, entity, scale, rank in terms]
    return facts.difference(ranks).union(dense)


def merged(states: list[State]) -> list[State]:
    """One of each set of equal states, without garbage, with the luck of them all."""
    states = list(map(collected, states))
    if len(states) < 2:
        return states
    sketches = _sketches(states)
    crowded = {sketch for sketch, count in Counter(sketches).items() if count > 1}
    distinct: dict[Hashable, State] = {}
    for state, sketch in zip(states, sketches, strict=True):
        first = distinct.setdefault(key := (sketch, sketch in crowded and Shape(state).key(), state.replies), state)
        if not state.luck <= first.luck:
            distinct[key] = first._replace(luck=first.luck | state.luck)
    return list(distinct.values())


def _sketches(states: list[State]) -> list[int]:
    """Numbers that are equal for equal states, and far cheaper than their keys: each fact counts without its
    entities' numbers and, where all the states have the same entities, with what those are."""
    steady = frozenset.intersection(*(state.facts for state in states))
    varying = frozenset().union(*(state.facts - steady for state in states))
    same_entities = not any(map(_defined.__getitem__, varying))
    cards = {_owner[fact]: forms[fact].template for fact in filter(_defined.__getitem__, steady) if same_entities}
    marks = {
        fact: 0
        if fact.startswith((_DERIVED, "rank("))
        else hash((forms[fact].template, *map(cards.get, forms[fact].entities)))
        for fact in varying
    }
    return [sum(map(marks.__getitem__, state.facts - steady)) for state in states]
