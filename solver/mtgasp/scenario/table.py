"""A state's facts, indexed for reading, with the names that the scenario gives its players and cards."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import Any, NamedTuple

from mtgasp.card import FACE_DOWN_PREFIX
from mtgasp.engine.entities import entity_number, is_entity
from mtgasp.engine.identity import Shape
from mtgasp.engine.state import State
from mtgasp.scenario.deck import BLANK, Deck
from mtgasp.terms import Compound, Term, parse, unquote


class Setting(NamedTuple):
    """What a scenario's states share."""

    players: dict[str, str]
    """The constant for each name, in seat order."""
    ids: set[str]
    deck: Deck

    def player_name(self, player: Term) -> str:
        return next(name for name, each in self.players.items() if each == player)


class Placement(NamedTuple):
    card: str
    zone: str
    owner: str
    gone: bool = False


class Table:
    def __init__(self, state: State, setting: Setting) -> None:
        self.state, self.setting = state, setting
        self.rows: dict[str, list[Compound]] = defaultdict(list)
        """The arguments of each predicate's facts."""
        for term in map(parse, sorted(state.facts)):
            if isinstance(term, tuple):
                self.rows[term[0]].append(term[1:])
            else:
                self.rows[term].append(())

    @cached_property
    def about(self) -> dict[Term, dict[str, list[Compound]]]:
        """For each first argument, the other arguments of each predicate's facts."""
        about: dict[Term, dict[str, list[Compound]]] = defaultdict(dict)
        for predicate, rows in self.rows.items():
            for row in filter(None, rows):
                about[row[0]].setdefault(predicate, []).append(row[1:])
        return about

    def has(self, thing: Term, predicate: str) -> bool:
        return predicate in self.about[thing]

    def value(self, thing: Term, predicate: str, default: Any = None) -> Any:
        rows = self.about[thing].get(predicate)
        return rows[0][0] if rows else default

    def amounts(self, thing: Term, predicate: str) -> dict[Any, int]:
        return dict(self.about[thing].get(predicate, ()))

    def pool(self, player: str) -> dict[str, int]:
        """With its restricted mana, which is kept as effects."""
        pool = Counter(self.amounts(player, "pool"))
        for effect, _, duration in self.rows["lasting"]:
            if duration == "end_of_step" and self.controller(effect) == player:
                pool.update(self.amounts(effect, "number"))
        return pool

    def single(self, predicate: str, default: Any = None) -> Any:
        return self.rows[predicate][0][0] if self.rows[predicate] else default

    @cached_property
    def placements(self) -> dict[str, Placement]:
        """Every object, also those that are gone, oldest first."""
        found = {entity: Placement(*rest) for entity, *rest in self.rows["object"]}
        found |= {entity: Placement(card, zone, owner, True) for entity, card, zone, owner in self.rows["former"]}
        found |= {entity: Placement(card, "library", owner) for entity, card, owner, *_ in self.rows["library_card"]}
        return {entity: found[entity] for entity in sorted(found, key=entity_number)}

    def stack(self) -> list[str]:
        """From the top."""
        ranks = [(rank, entity_number(entity), entity) for entity, scale, rank in self.rows["rank"] if scale == "stack"]
        return [entity for *_, entity in sorted(ranks, reverse=True)]

    def controller(self, entity: str) -> str:
        owner = self.placements[entity].owner if entity in self.placements else None
        player: str = self.value(entity, "held") or self.value(entity, "controlled", owner)
        return player

    def card_name(self, entity: str) -> str | None:
        return self.setting.deck.name_of(self.placements[entity].card) if entity in self.placements else None

    def card_names(self, entity: str) -> set[str]:
        return self.setting.deck.names_of(self.placements[entity].card) if entity in self.placements else set()

    def is_face_down(self, entity: str) -> bool:
        hidden = self.has(entity, "really") and self.placements[entity].card.startswith(FACE_DOWN_PREFIX)
        return hidden and ("copying",) not in self.about[entity].get("designated", ())

    def name(self, thing: Term) -> str:
        """What a script would call it: its `id`, or a name that other objects may have too."""
        if not is_entity(thing):
            return self.setting.player_name(thing) if thing in self.setting.players.values() else str(thing)
        if label := self.value(thing, "label"):
            return unquote(label)
        if self.is_face_down(str(thing)):
            return f"face-down {self.setting.deck.name_of(self.value(thing, 'really')) or BLANK}"
        if thing in self.placements:
            return self.card_name(str(thing)) or BLANK
        kind = "ability" if self.has(thing, "stack_ability") else "effect"
        source = self.value(thing, "source")
        return f"{self.card_name(source)}'s {kind}" if source else f"an {kind}"

    def exact_name(self, thing: Term) -> str:
        """A name that nothing else here has: "B's Forest (2)". Scripts accept it too."""
        return self.exact_names.get(thing) or self.name(thing)

    @cached_property
    def exact_names(self) -> dict[Term, str]:
        present = [entity for entity, placement in self.placements.items() if not placement.gone]
        others = [row[0] for predicate in ("stack_ability", "lasting") for row in self.rows[predicate]]
        groups: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for entity in present + sorted(others, key=entity_number):
            groups[self.name(entity)][self.controller(entity)].append(entity)
        names: dict[Term, str] = {}
        for name, by_player in groups.items():
            for player, entities in by_player.items():
                whose = f"{self.setting.player_name(player)}'s {name}" if len(by_player) > 1 else name
                names |= {each: f"{whose} ({n})" if len(entities) > 1 else whose for n, each in enumerate(entities, 1)}
        return names

    def shortest_name(self, thing: Term) -> str:
        """The plain name where all of its controller's objects of that name in its zone are alike; else the exact."""
        return self.exact_name(thing) if thing in self._unlike_namesakes else self.name(thing)

    @cached_property
    def _unlike_namesakes(self) -> set[str]:
        kinds = {entity: n for n, group in enumerate(Shape(self.state).resembling()) for entity in group}
        namesakes = defaultdict(list)
        for entity, placement in self.placements.items():
            if not placement.gone:
                namesakes[self.name(entity), placement.zone, self.controller(entity)].append(entity)
        return {entity for group in namesakes.values() if len({kinds[each] for each in group}) > 1 for entity in group}
