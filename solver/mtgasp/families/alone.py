"""A member as a scenario that loads by itself."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from mtgasp.errors import InvalidError, MtgAspError
from mtgasp.families.family import Family
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario, read_scenario
from mtgasp.scenario.values import ZONES

_Keys = dict[str, Node]


def alone(family: Family, member: Node) -> tuple[Node, Scenario]:
    """If its script names what only other members have, it gets an entry for that, with a count of 0."""
    with suppress(InvalidError):
        return member, read_scenario(member, family.pool)
    fields = member.fields("a scenario")
    if "script" in fields and "players" in fields and (seats := fields["players"].fields("players")):
        script = json.dumps(fields["script"].plain(), ensure_ascii=False)
        ids = {keys["id"].value for keys in _entries(fields["players"], family.names) if "id" in keys}
        absent = {
            json.dumps(Node(keys, member.place).plain()): keys | {"count": Node(0, member.place)}
            for keys in _entries(family.document.fields("").get("players", fields["players"]), family.names)
            if not ("id" in keys and keys["id"].value in ids) and _may_be_named(keys, script, family.names)
        }
        name, seat = next(iter(seats.items()))
        zones = seat.fields("a player")
        exile = [*(zones["exile"].members("cards") if "exile" in zones else ()), *absent.values()]
        member = Node(fields | {"players": seats | {name: zones | {"exile": exile}}}, member.place)
    return member, read_scenario(member, family.pool)


def _entries(node: Node, names: Deck, in_zone: bool = False) -> Iterator[_Keys]:
    """The `card`, `token` and `id` of each entry, whatever it is an option of."""
    if node.is_list:
        for each in names.rejoined(node.members("cards")):
            yield from _entries(each, names, in_zone)
    elif node.is_mapping:
        fields = node.fields("")
        keys = {key: each for key, each in fields.items() if key in ("card", "token", "id") and not each.is_mapping}
        if in_zone and keys:
            yield keys if keys.keys() - {"id"} else keys | {"blank": Node(True, node.place)}
        for key, field in fields.items():
            is_inner = key == "shuffled" or (key, field.is_mapping) in (("one_of", False), ("card", True))
            if is_inner or not in_zone:
                yield from _entries(field, names, in_zone or key in ZONES)
    elif in_zone and node.value is not None:
        name = re.sub(r"^[0-9.]+x? +", "", str(node.value))
        yield from [{"card": Node(name, node.place)}] * names.knows(name)


def _may_be_named(keys: _Keys, script: str, names: Deck) -> bool:
    """A script reads ids, the names of tokens, and `ability`, against the cards that the position has."""
    try:
        if "card" in keys:
            names.card(keys["card"].text("a card's name"))
    except MtgAspError:
        return False
    has_id = "id" in keys and keys["id"].text("an id") in script
    return has_id or "token" in keys or '"ability"' in script
