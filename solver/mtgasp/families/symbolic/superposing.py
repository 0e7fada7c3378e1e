"""A family as one position that has all that any member has, with each fact under the choices that bring it."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple

from mtgasp.engine.entities import forms
from mtgasp.errors import InvalidError
from mtgasp.families.family import Family
from mtgasp.families.listing import position_of
from mtgasp.families.parts import Group, Located, Part, Path
from mtgasp.families.symbolic import NotProvableError
from mtgasp.families.symbolic.ground import TRUE, Program
from mtgasp.families.symbolic.worlds import World
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node
from mtgasp.scenario.position import PositionReader
from mtgasp.scenario.scenario import Scenario
from mtgasp.terms import quote, show

MOST_VARIANTS = 1_000
MOST_LISTED_PARTS = 64
_OPEN_ZONES = ("battlefield", "hand", "graveyard", "exile")
_OPEN_NUMBERS = ("life", "mana", "counters", "lands_played")
_LINKS = ("attached_to", "exiled_with")
_OWN_KEYS = {"card", "token", "blank", "id", "tapped", "sick", "counters", "damage", "chosen", "owner", *_LINKS}
"""The keys of an entry that give facts of its own object and of nothing else."""


class Unit(NamedTuple):
    """An entry, or a player's number, that clingo chooses a variant of."""

    located: Located
    selectors: list[int]
    """Exactly one holds."""
    cards: list[int]
    """How many cards each variant has."""


class Superposition:
    def __init__(self, family: Family) -> None:
        self._family, self._program = family, Program()
        self.units: list[Unit] = []
        self._listed: list[Located] = []
        """What else varies, such as a library or the step. Each of its combinations is a world of its own."""
        self._linked = set(_values_of(family.document.fields("").get("players"), _LINKS))
        if any(_values_of(family.document, ["timestamp"])):
            raise NotProvableError("it has a `timestamp`")
        self._sort(family.root)
        if prod(each.part.size for each in self._listed) > MOST_LISTED_PARTS:
            where = " ".join(key for key in self._listed[0].path if isinstance(key, str))
            raise NotProvableError(f"`{where}` and the like vary in more than {MOST_LISTED_PARTS} ways")

    def selectors(self) -> dict[int, int]:
        """What each adds to a member's number."""
        return {each: unit.located.stride * n for unit in self.units for n, each in enumerate(unit.selectors)}

    def worlds(self, first: int) -> Iterator[tuple[int, Scenario, World]]:
        """Each with the number of its member in which every unit has its first variant."""
        for digits in product(*(range(each.part.size) for each in self._listed)):
            number = first + sum(each.stride * digit for each, digit in zip(self._listed, digits, strict=True))
            try:
                yield number, *self._world(number)
            except InvalidError as error:
                self._read_each_variant(number)
                raise NotProvableError(f"its options can't stand in one position ({error.cause})") from None

    def _sort(self, located: Located) -> None:
        path, part, _ = located
        key = path[2] if len(path) > 2 and path[0] == "players" else None
        if part.size == 1 or path == ("script",):
            return
        if isinstance(part, Group) and (len(path) < 3 or (len(path) == 3 and part.node.is_list)):
            for each in located.inside():
                self._sort(each)
        elif part.size <= MOST_VARIANTS and (key in _OPEN_NUMBERS or (key in _OPEN_ZONES and self._stands_alone(part))):
            selectors = [self._program.choice() for _ in range(part.size - 1)]
            self._program.require(-self._program.at_least(2, selectors))
            cards = [self._family.cards_in(part.member(n)) if key in _OPEN_ZONES else 0 for n in range(part.size)]
            self.units.append(Unit(located, [-self._program.any_of(selectors), *selectors], cards))
        else:
            self._listed.append(located)

    def _stands_alone(self, part: Part) -> bool:
        entries = [self._family.counted(each) for n in range(part.size) for each in part.member(n).members("cards")]
        return all(
            keys.keys() <= _OWN_KEYS
            and ("id" not in keys or (count == 1 and keys["id"].text("an id") not in self._linked))
            for count, keys in entries
        )

    def _objects(self, unit: Unit) -> list[tuple[dict[str, Node], list[int]]]:
        """The keys of each object that a variant has, and the selectors of those that have it. Their order is kept."""
        objects: dict[tuple[int, int, str], tuple[dict[str, Node], list[int]]] = {}
        for n, selector in enumerate(unit.selectors):
            for place, entry in enumerate(unit.located.part.member(n).members("cards")):
                count, keys = self._family.counted(entry)
                text = json.dumps(Node(keys, entry.place).plain())
                for copy in range(min(count, MOST_VARIANTS + 1)):
                    objects.setdefault((place, copy, text), (keys, []))[1].append(selector)
        if len(objects) > MOST_VARIANTS:
            raise NotProvableError(f"one entry stands for more than {MOST_VARIANTS:,} objects")
        return [objects[key] for key in sorted(objects, key=lambda key: key[:2])]

    def _world(self, number: int) -> tuple[Scenario, World]:
        program, place = Program(self._program), self._family.document.place
        entries: dict[Path, list[Node]] = defaultdict(list)
        optional: list[tuple[Node, Node | None, int, Path]] = []
        for unit in self.units:
            for keys, selectors in self._objects(unit) if unit.located.path[2] in _OPEN_ZONES else ():
                ref = Node(f"optional object {len(optional)}", place)
                optional.append((ref, keys.get("id"), program.any_of(selectors), unit.located.path))
                shown = {key: value for key, value in keys.items() if key != "id"}
                entries[unit.located.path].append(Node(shown | {"ref": ref}, unit.located.part.node.place))
        document = Node(_replaced(self._family.root, number, entries)[0].value, place)
        position = position_of(document, self._family.pool)
        fields = document.fields("")
        reader = PositionReader(document, fields, Deck(self._family.pool, fields.get("cards")))
        reader.read()

        facts = dict.fromkeys(position.start.facts, TRUE)
        presence = {reader.thing(ref): literal for ref, _, literal, _ in optional}
        holders: dict[str, Path] = {}
        for ref, label, _, path in optional:
            if label is not None:
                name = label.text("an id")
                if name in reader.ids or name in reader.players or holders.setdefault(name, path) != path:
                    raise NotProvableError(f'two entries have the id "{name}"')
                position.setting.ids.add(name)
                facts[show(("label", reader.thing(ref), quote(name)))] = TRUE
        for fact in facts:
            form = forms[fact]
            if any(entity in presence and entity != form.entities[0] for entity in form.entities):
                raise NotProvableError("an entry refers to one that may be absent")
            facts[fact] = presence.get(form.entities[0], TRUE) if form.entities else TRUE
        for unit in self.units:
            if unit.located.path[2] in _OPEN_NUMBERS:
                facts |= self._number_facts(unit, list(fields["players"].fields("")), program)
        return position, World(facts, position.start.entity_count, position.start.agenda, program)

    def _number_facts(self, unit: Unit, players: list[str], program: Program) -> dict[str, int]:
        (_, player, key), part, _ = unit.located
        selectors = defaultdict(list)
        for n, selector in enumerate(unit.selectors):
            seats = {name: {key: part.member(n)} if name == player else {} for name in players}
            for fact in position_of(Node({"players": seats}, part.node.place), self._family.pool).start.facts:
                selectors[fact].append(selector)
        return {fact: program.any_of(some) for fact, some in sorted(selectors.items()) if len(some) < part.size}

    def _read_each_variant(self, first: int) -> None:
        """Raises the error of a member that is invalid by itself."""
        for number in [first, *(first + step for step in self.selectors().values() if step)]:
            with self._family.blamed(number):
                position_of(self._family.member(number), self._family.pool)


def _replaced(located: Located, number: int, entries: dict[Path, list[Node]]) -> list[Node]:
    """The items of the member, with those entries at those paths."""
    path, part, _ = located
    if path in entries:
        return entries[path] if isinstance(path[-1], int) else [Node(entries[path], part.node.place)]
    if not any(each[: len(path)] == path for each in entries):
        digit = located.digit(number)
        return part.as_items(digit) if path and isinstance(path[-1], int) else [part.member(digit)]
    inner = {each.path[-1]: _replaced(each, number, entries) for each in located.inside()}
    items: Any = [item for each in inner.values() for item in each]
    return [Node(items if part.node.is_list else dict(zip(inner, items, strict=True)), part.node.place)]


def _values_of(node: Node | None, keys: Any, inside: bool = False) -> Iterator[str]:
    """Each text that stands anywhere under one of those keys."""
    if node is None:
        return
    if node.is_mapping:
        for key, field in node.fields("").items():
            yield from _values_of(field, keys, inside or key in keys)
    elif node.is_list:
        for member in node.members(""):
            yield from _values_of(member, keys, inside)
    elif inside:
        yield str(node.value).strip()
