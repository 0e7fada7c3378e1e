"""A family, and each of its members as a scenario of its own."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mtgasp.cards import Pool
from mtgasp.errors import LimitError, MtgAspError
from mtgasp.families.parts import Located, Part, PartReader, varies
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node
from mtgasp.scenario.values import ZONES

_COUNTED = re.compile(r"([0-9]+)x? +(.+)", re.DOTALL)
_LARGEST = 10**100


class Family:
    def __init__(self, document: Node, pool: Pool) -> None:
        self.document, self.pool = document, pool
        cards = document.fields("a scenario").get("cards")
        self.names = Deck(pool, None if varies(cards) else cards)
        """For telling a name from a count or from its neighbour."""
        reader = PartReader(pool, self.names)
        self.root = Located((), reader.part(document), 1)
        self.size, self.has_query = self.root.part.size, reader.has_query
        if self.size > _LARGEST:
            raise LimitError("the family has more than the limit of 10^100 members", document.place)

    def member(self, number: int) -> Node:
        return self.root.part.member(number)

    def scripts(self) -> Iterator[int]:
        """The first member to have each script. Only a range or `one_of` inside the script makes several."""
        script = self.script_part()
        return (script.stride * digit for digit in range(script.part.size))

    def script_part(self) -> Located:
        fixed = Located(("script",), Part(self.document), 1)
        return next((each for each in self.root.inside() if each.path == fixed.path), fixed)

    def picks(self, number: int) -> list[str]:
        """What the member has wherever the family varies, but for what it leaves out."""
        picks: dict[str, list[str]] = defaultdict(list)
        for label, each in self.root.choices():
            values = (_flow(as_data(item)) for item in each.part.member(each.digit(number)).members("options"))
            picks[label] += [value for value in values if not value.startswith("0 ")]
        return [f"{label}: {' + '.join(values)}" for label, values in picks.items() if values]

    @contextmanager
    def blamed(self, number: int) -> Iterator[None]:
        """Say which member an error is of."""
        try:
            yield
        except MtgAspError as error:
            member = "; ".join(self.picks(number)) or "nothing optional"
            raise type(error)(f"{error.cause} (in the member with {member})", error.place) from None

    def weight(self, member: Node) -> int:
        """How many cards it lists."""
        seats = member.fields("a scenario").get("players", Node(None, member.place)).fields("players").values()
        return sum(
            self.cards_in(zone) for seat in seats for key, zone in seat.fields("a player").items() if key in ZONES
        )

    def cards_in(self, zone: Node) -> int:
        runs = (each.fields("").get("shuffled") if each.is_mapping else None for each in zone.members("cards"))
        entries = zip(zone.members("cards"), runs, strict=True)
        return sum(self.cards_in(run) if run else self.counted(entry)[0] for entry, run in entries)

    def counted(self, entry: Node) -> tuple[int, dict[str, Node]]:
        """How many objects the entry is, and the keys of one."""
        if entry.is_mapping:
            fields = entry.fields("a card's entry")
            return fields.pop("count").number("count") if "count" in fields else 1, fields
        name = entry.text("a card's name")
        if (found := _COUNTED.fullmatch(name)) and not self.names.knows(name):
            return Node(found[1], entry.place).number("the count"), {"card": Node(found[2], entry.place)}
        return 1, {"card": entry}


def family_of(document: Node, pool: Pool) -> Family | None:
    """None for a plain scenario."""
    family = Family(document, pool) if varies(document) else None
    return family if family and type(family.root.part) is not Part else None


def as_data(node: Node) -> Any:
    """Plain data that reads back the same, with numbers and flags that YAML and JSON won't put in quotes."""
    if node.is_mapping:
        return {key: as_data(field) for key, field in node.fields("").items()}
    if node.is_list:
        return list(map(as_data, node.members("")))
    if isinstance(node.value, str) and re.fullmatch("true|false|0|-?[1-9][0-9]{0,17}", node.value):
        return json.loads(node.value)
    return node.value


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        keys = {key: each for key, each in value.items() if key != "id"}
        text = ", ".join(f"{key}: {_flow(each)}" for key, each in keys.items())
        return _flow(keys["card"]) if keys.keys() == {"card"} else f"{{{text}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return value if isinstance(value, str) else json.dumps(value)
