"""A document as a tree of the ways in which it varies. Each part numbers its own members from 0."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import prod
from typing import Any, NamedTuple

from mtgasp.cards import Pool
from mtgasp.families.queries import names_matching
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node

Path = tuple[str | int, ...]

_RANGE = re.compile(r"\s*(-?[0-9]+) ?\.\. ?(-?[0-9]+)(x? +\S.*)?\s*", re.DOTALL)
_FREE_TEXT = ("name", "source", "rules", "rulings", "id")


class Part:
    """One that doesn't vary."""

    size = 1

    def __init__(self, node: Node) -> None:
        self.node = node

    def member(self, number: int) -> Node:
        return self.node

    def as_items(self, number: int) -> list[Node]:
        """What the member puts in the list that holds the part."""
        return [self.member(number)]


class Range(Part):
    def __init__(self, node: Node, low: int, high: int, suffix: str) -> None:
        self.node, self.size, self._low, self._suffix = node, high - low + 1, low, suffix

    def member(self, number: int) -> Node:
        return Node(f"{self._low + number}{self._suffix}", self.node.place)


class OneOf(Part):
    """In a list, an option that is a list stands for its items. `maybe` is an empty one, or the entry."""

    def __init__(self, node: Node, options: Sequence[Part]) -> None:
        self.node, self.options = node, options
        *self._starts, self.size = accumulate((option.size for option in options), initial=0)

    def member(self, number: int) -> Node:
        place = bisect_right(self._starts, number) - 1
        chosen = self.options[place].member(number - self._starts[place])
        # As a new node, it isn't taken for a piece of its neighbour's name.
        return Node(chosen.value, chosen.place)

    def as_items(self, number: int) -> list[Node]:
        return self.member(number).members("options")


class Group(Part):
    """A mapping or a list. Its member's number has a digit for each part."""

    def __init__(self, node: Node, parts: dict[Any, Part]) -> None:
        self.node, self.parts = node, parts
        self.size = prod(part.size for part in parts.values())

    def digits(self, number: int) -> Iterator[tuple[Any, Part, int]]:
        for key, part in self.parts.items():
            number, digit = divmod(number, part.size)
            yield key, part, digit

    def member(self, number: int) -> Node:
        if self.node.is_list:
            value: Any = [item for _, part, digit in self.digits(number) for item in part.as_items(digit)]
        else:
            value = {key: part.member(digit) for key, part, digit in self.digits(number)}
        node = Node(value, self.node.place)
        node.key_place = self.node.key_place
        return node


class Located(NamedTuple):
    path: Path
    part: Part
    stride: int
    """What each step of the part's number adds to the document's."""

    def digit(self, number: int) -> int:
        return number // self.stride % self.part.size

    def inside(self) -> Iterator["Located"]:
        stride = self.stride
        for key, part in self.part.parts.items() if isinstance(self.part, Group) else ():
            yield Located((*self.path, key), part, stride)
            stride *= part.size

    def choices(self, label: tuple[str, ...] = ()) -> Iterator[tuple[str, "Located"]]:
        """The outermost ranges, `one_of`s and `maybe`s, each with the words that say where it is."""
        if isinstance(self.part, Range | OneOf):
            yield " ".join(label), self
        inside = {each.path[-1]: each for each in self.inside()}
        names = [inside[key].part.node.value for key in ("id", "card") if key in inside]
        name = next(([each] for each in names if isinstance(each, str)), [])
        for key, each in inside.items():
            yield from each.choices(
                label if key in ("players", "card") or isinstance(key, int) else (*label, *name, key)
            )


def varies(value: Any) -> bool:
    """A quick look, which every scenario pays for. It may say yes of one that `PartReader` finds fixed."""
    if isinstance(value, Node):
        value = value.value
    if isinstance(value, dict):
        return "maybe" in value or "one_of" in value or any(map(varies, value.values()))
    return any(map(varies, value)) if isinstance(value, list) else isinstance(value, str) and ".." in value


class PartReader:
    def __init__(self, pool: Pool, deck: Deck) -> None:
        self._pool, self._deck = pool, deck
        self.has_query = False

    def part(self, node: Node) -> Part:
        if not varies(node):
            return Part(node)
        if node.is_list:
            return self._group(node, dict(enumerate(map(self.part, self._items(node)))))
        if not node.is_mapping:
            return self._range(node)
        fields = node.fields("")
        # A player may be called "maybe".
        if "maybe" in fields and not fields["maybe"].is_mapping:
            optional = fields.pop("maybe").flag("maybe")
            return OneOf(node, [Part(Node([], node.place))] * optional + [self.part(Node(fields, node.place))])
        if "one_of" in fields:
            options = self._options(fields.pop("one_of"))
            return OneOf(node, [self.part(_with_keys(each, fields) if fields else each) for each in options])
        text = {key for key, field in fields.items() if key in _FREE_TEXT and not field.is_mapping}
        return self._group(node, {key: Part(each) if key in text else self.part(each) for key, each in fields.items()})

    def _group(self, node: Node, parts: dict[Any, Part]) -> Part:
        return Part(node) if all(type(part) is Part for part in parts.values()) else Group(node, parts)

    def _items(self, node: Node) -> list[Node]:
        """With names made whole where YAML split them at a comma, also after a range: `0..2 Zevlor, Elturel Exile`."""
        items: list[Node] = []
        for item in self._deck.rejoined(node.members("items")):
            ranged = items and isinstance(items[-1].value, str) and _RANGE.fullmatch(items[-1].value)
            if ranged and ranged[3] and self._deck.knows(f"{ranged[3].lstrip('x ')}, {item.value}"):
                item = Node(f"{items.pop().value}, {item.value}", item.place)
            items.append(item)
        return items

    def _range(self, node: Node) -> Part:
        if not (found := _RANGE.fullmatch(node.value)):
            return Part(node)
        low, high = (Node(end, node.place).integer("the end of a range") for end in found.group(1, 2))
        if low > high:
            raise node.invalid(f'the range "{low}..{high}" is empty: write its lower end first')
        return Range(node, low, high, found[3] or "")

    def _options(self, node: Node) -> list[Node]:
        if node.is_mapping:
            self.has_query = True
            return [Node(name, node.place) for name in names_matching(node, self._pool)]
        if not node.is_list or not node.value:
            raise node.invalid("`one_of` needs a list of options, or a query on the cards")
        return [Node(self._items(each), each.place) if each.is_list else each for each in self._items(node)]


def _with_keys(option: Node, keys: dict[str, Node]) -> Node:
    """`{one_of: [Shock, Fog], id: it}` gives each option those keys."""
    if option.is_list:
        return Node([_with_keys(each, keys) for each in option.members("entries")], option.place)
    return Node(keys | (option.fields("") if option.is_mapping else {"card": option}), option.place)
