"""The cards of one scenario: real ones, custom ones and tokens."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from mtgasp.card import Card, CardText
from mtgasp.cards import Pool, compiled, fold
from mtgasp.errors import InvalidError, MtgAspError
from mtgasp.oracle import compile_token
from mtgasp.scenario.node import Node
from mtgasp.terms import unquote

BLANK = "blank"
"""The card with no name, type, cost or colour."""

COLOR_NAMES = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g", "colorless": "c"}
_NUMBERS = ("power", "toughness", "loyalty", "defense")
_CUSTOM_KEYS = ("name", "cost", "type", "text", *_NUMBERS, "colors")

_compiled = lru_cache(maxsize=1024)(compiled.card)
_token = lru_cache(maxsize=1024)(compile_token)


class Deck:
    def __init__(self, pool: Pool, custom: Node | None) -> None:
        self._pool = pool
        self.cards: dict[str, Card] = {}
        self.written_as: dict[str, dict[str, Any]] = {}
        """For each of those ids, the keys of a zone's entry that give that card."""
        self.custom: dict[str, tuple[CardText, Node]] = {}
        for node in custom.members("custom cards") if custom else ():
            text = _custom_text(node)
            if fold(text.name) in self.custom:
                raise node.invalid(f'two custom cards are named "{text.name}"')
            self.custom[fold(text.name)] = text, node

    def knows(self, name: str) -> bool:
        return fold(name) in self.custom or self._pool.knows(name)

    def card(self, name: str, blank: bool = False) -> Card:
        if self.custom and fold(name) in self.custom:
            text, node = self.custom[fold(name)]
            with node.blamed():
                card = _compiled(replace(text, text="") if blank else text)
        else:
            card = self._pool.card(name, blank)
        if card.id not in self.cards:
            self.cards[card.id] = card
            self.written_as[card.id] = {"card": card.name} | ({"blank": True} if blank else {})
        return card

    def token(self, description: str) -> Card:
        card = self.cards[_token(description).id] = _token(description)
        self.written_as[card.id] = {"token": description}
        return card

    def name_of(self, identifier: str) -> str | None:
        """The name of a card, or of a token that one makes."""
        if identifier in self.cards:
            return self.cards[identifier].name
        return next((name for each, name in self._printed_names() if each == identifier), None)

    def printed_name(self, name: str) -> str:
        """The name as objects would have it. It needn't be that of a card here, but it must be something's."""
        key = fold(name)
        for card in self.cards.values():
            if fold(card.name) == key:
                return card.name
        for _, printed in self._printed_names():
            if key in (fold(printed), fold(printed).removesuffix(" token")):
                return printed
        if self.knows(name):
            return name
        try:
            return _token(name).name
        except MtgAspError:
            return self.card(name).name

    def part(self, node: Node) -> str:
        """The id of an ability or token card, from the card, the ability's place on it and the part's place in that."""
        fields = node.fields("an ability")
        with node.blamed():
            if "token" in fields and not fields["token"].is_flag:
                card = self.token(fields["token"].text("a token"))
            elif "card" in fields:
                card = self.card(fields["card"].text("a card's name"))
            else:
                raise InvalidError("an ability needs its `card`")
        if "ability" not in fields or not card.abilities:
            raise node.invalid(f"say which `ability` of {card.name} this is; it has {len(card.abilities)}")
        ability = card.abilities[fields["ability"].number("ability", 1, len(card.abilities)) - 1]
        return (
            ability.parts[fields["part"].number("part", 1, len(ability.parts)) - 1] if "part" in fields else ability.id
        )

    def place_of(self, identifier: str, cards: Iterable[Card] = ()) -> dict[str, Any] | None:
        """The inverse of `part`. Equal abilities share an id, so the cards to try first may be given."""
        for card in (*cards, *self.cards.values()):
            for number, ability in enumerate(card.abilities, 1):
                place = self.written_as[card.id] | {"ability": number}
                if identifier == ability.id:
                    return place
                if identifier in ability.parts:
                    return place | {"part": ability.parts.index(identifier) + 1}
        return None

    def rejoined(self, nodes: list[Node]) -> list[Node]:
        """The list with each name that YAML split at its comma made whole again."""
        whole: list[Node] = []
        for node in nodes:
            last = whole[-1] if whole else None
            if last and isinstance(last.value, str) and isinstance(node.value, str) and not self._is_entry(node.value):
                joined = f"{last.value}, {node.value}"
                if self._is_entry(joined):
                    whole[-1] = Node(joined, last.place)
                    continue
            whole.append(node)
        return whole

    def _is_entry(self, text: str) -> bool:
        return self.knows(text) or self.knows(text.lstrip("0123456789x"))

    def _printed_names(self) -> Iterator[tuple[str, str]]:
        for card in self.cards.values():
            yield from ((fact[1], unquote(fact[2])) for fact in card.facts if fact[0] == "printed_name")


def mana_letters(node: Node, what: str) -> set[str]:
    """A set of mana types, written as `[W, U]`, `WU`, `"{W}{U}"` or `[white, blue]`."""
    letters: set[str] = set()
    for member in node.members(what):
        text = member.symbols(what).lower()
        found = COLOR_NAMES.get(text) or [letter for letter in text if letter not in "{}, "]
        if not set(found) <= set("wubrgc"):
            raise member.invalid(f'"{member.value}" is not one of W, U, B, R, G and C')
        letters.update(found)
    return letters


def _custom_text(node: Node) -> CardText:
    fields = node.fields("a custom card", _CUSTOM_KEYS)
    for key in ("name", "type"):
        if key not in fields:
            raise node.invalid(f"a custom card needs a `{key}`")
    numbers: dict[str, Any] = {key: fields[key].text(key) for key in _NUMBERS if key in fields}
    lines = fields["text"].members("text") if "text" in fields else []
    colors = mana_letters(fields["colors"], "colors") if "colors" in fields else None
    return CardText(
        name=fields["name"].text("a name"),
        type_line=fields["type"].text("a type line"),
        mana_cost=fields["cost"].symbols("a mana cost") if "cost" in fields else "",
        text="\n".join(line.text("rules text, in quotes if it has a colon") for line in lines),
        colors=None if colors is None else "".join(letter for letter in "WUBRG" if letter.lower() in colors),
        **numbers,
    )
