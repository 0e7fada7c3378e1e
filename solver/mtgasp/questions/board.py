"""What the rules say of each object in a state: its current characteristics."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, permutations, product
from typing import Any

from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.questions.asking import each_alone
from mtgasp.scenario.script import ExactName, ObjectTest, Ref
from mtgasp.scenario.table import Setting, Table
from mtgasp.scenario.values import constant, spelt
from mtgasp.terms import Term, functor, unquote


class Board(Table):
    def __init__(self, state: State, setting: Setting, replies: Iterable[Any]) -> None:
        super().__init__(state, setting)
        self.traits: dict[Term, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for _, entity, (trait, value) in replies:
            self.traits[entity][trait].append(value)

    def trait(self, entity: str, trait: str) -> Any:
        return next(iter(self.traits[entity][trait]), None)

    def lies_face_down(self, entity: str) -> bool:
        return self.is_face_down(entity) or self.trait(entity, "lies") == "face_down"

    def in_zone(self, zone: str) -> list[str]:
        if zone == "stack":
            return self.stack()
        return [
            entity for entity, placement in self.placements.items() if placement.zone == zone and not placement.gone
        ]

    def matching(self, test: ObjectTest) -> list[str]:
        properties = test.properties.items()
        found = self.in_zone(test.properties["zone"])
        return [entity for entity in found if all(self._has(entity, *each) for each in properties)]

    def count(self, test: ObjectTest) -> int:
        return len(self.matching(test)) + (self._blanks(test) if test.properties["zone"] == "library" else 0)

    def _blanks(self, test: ObjectTest) -> int:
        """The blank cards of libraries that match: they are a number, not objects."""
        total = 0
        for player in self.setting.players.values():
            seen = {"owner": player, "controller": player, "mana_value": 0}
            if all(
                seen[key] == value if key in seen else self._has("", key, value)
                for key, value in test.properties.items()
            ):
                total += self.value(player, "library_size", 0) - sum(
                    row[2] == player for row in self.rows["library_card"]
                )
        return total

    def denoted(self, ref: Ref) -> list[Term]:
        if isinstance(ref, ObjectTest):
            return list(self.matching(ref))
        if isinstance(ref, ExactName):
            return [thing for thing, name in self.exact_names.items() if ref.text in (name, self.name(thing))]
        kind, value = ref
        if kind == "just":
            return [value]
        if kind == "labelled":
            return [entity for entity, label in self.rows["label"] if label == value]
        return [entity for entity in self.placements if unquote(value) in self.card_names(entity)]

    def targets(self, entity: str) -> list[list[Term]]:
        """By slot."""
        slots = defaultdict(list)
        for reference, target in self.about[entity].get("bound", ()):
            if functor(reference) == "target":
                slots[reference[1]].append(target)
        return [slots[slot] for slot in sorted(slots)]

    def words(self, entity: str) -> set[str]:
        kinds = ("supertype", "type", "subtype", "keyword")
        return {constant(spelt(word)) for kind in kinds for word in self.traits[entity][kind]}

    def actual(self, entity: str, key: str) -> Any:
        """The value of a property that a condition compares for equality."""
        if key == "card":
            return self.card_name(entity)
        if key == "owner":
            return self.placements[entity].owner if entity in self.placements else self.controller(entity)
        if key == "controller":
            return self.controller(entity)
        if key in ("tapped", "token", "commander"):
            return self.has(entity, key)
        if key == "face_down":
            return self.lies_face_down(entity)
        if key in ("colors", "could_produce"):
            return set(self.traits[entity][key.replace("colors", "color")])
        if key == "x":
            return self.amounts(entity, "number").get("x", 0)
        if key in ("id", "damage"):
            return self.value(entity, "label") if key == "id" else self.value(entity, key, 0)
        return self.trait(entity, key)

    def _has(self, entity: str, key: str, wanted: Any) -> bool:
        if key == "zone":
            return True
        if key == "card":
            return wanted in self.card_names(entity)
        if key == "designations":
            return all((word,) in self.about[entity].get("designated", ()) for word in wanted)
        if key in ("has", "lacks"):
            return all((constant(word) in self.words(entity)) == (key == "has") for word in wanted)
        if key == "counters":
            return has_counters(self, entity, wanted)
        if key in ("attacking", "attached_to"):
            other = self.value(entity, key.removesuffix("_to"))
            return (other is not None) == wanted if isinstance(wanted, bool) else other in self.denoted(wanted)
        if key == "targets":
            return self._targets_are(entity, [self.denoted(ref) for ref in wanted])
        return bool(self.actual(entity, key) == wanted)

    def _targets_are(self, entity: str, wanted: list[list[Term]]) -> bool:
        slots = self.targets(entity)
        if sum(map(len, slots)) != len(wanted) or not all(target in chain(*wanted) for target in chain(*slots)):
            return False
        orders = (chain(*order) for order in product(*map(permutations, slots)))
        return any(all(target in some for target, some in zip(order, wanted, strict=True)) for order in orders)


def has_counters(table: Table, holder: str, wanted: dict[Term, int]) -> bool:
    counters = table.amounts(holder, "counters")
    return all(counters.get(kind, 0) == count for kind, count in wanted.items())


def boards(
    states: Sequence[State], setting: Setting, tests: Iterable[ObjectTest] = (), mana: bool = False
) -> Procedure[list[Board]]:
    """Each state described, with what the tests ask about. What could be produced is left out unless wanted."""
    asked = [test.properties for test in tests]
    words = {constant(word) for each in asked for key in ("has", "lacks") for word in each.get(key, ())}
    words &= setting.deck.creature_types() if words else set()
    mana = mana or any("could_produce" in each for each in asked)
    tasks = [("describe", "board"), *([("describe", "mana")] if mana else [])]
    ends = yield from each_alone(state.asked(*tasks, request=[("word", word) for word in words]) for state in states)
    return [Board(state, setting, end.replies) for state, [end] in zip(states, ends, strict=True)]
