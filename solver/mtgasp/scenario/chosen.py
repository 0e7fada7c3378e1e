"""What was chosen for an object: a player, a number, a colour, a type, a card's name or another word."""

from collections.abc import Callable, Mapping
from typing import Any

from mtgasp.oracle.type_names import CARD_TYPES, SUBTYPE_KINDS
from mtgasp.scenario.colors import COLOR_NAMES
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node
from mtgasp.scenario.values import constant, spelt
from mtgasp.terms import Compound, Term, quote

_TYPES = {*map(constant, SUBTYPE_KINDS), *CARD_TYPES}


def read_chosen(node: Node, players: Mapping[str, str], deck: Deck) -> Compound:
    """`{name: X}` is a card's name even where X is also a colour, a type or a word that a card offers."""
    if node.is_mapping and "name" in node.value:
        return _name(node.fields("a chosen name", ["name"])["name"], deck)
    text = node.symbols("what was chosen").strip("{}")
    if text in players:
        return "player", players[text]
    if text.isdecimal():
        return "number", node.number("a chosen number")
    if (color := COLOR_NAMES.get(text.lower(), text.lower())) in tuple("wubrg"):
        return "color", color
    if (word := constant(text)) not in _TYPES:
        if deck.knows(text) and not deck.says(("word", word)):
            return _name(node, deck)
        if word != "other" and not deck.says(word):
            node.check_spelling(word, "a type or colour", {*_TYPES, *COLOR_NAMES})
    return "creature_type", word


def write_chosen(value: Compound, player_name: Callable[[Term], Any]) -> Any:
    kind, chosen = value
    if kind == "player":
        return player_name(chosen)
    if kind == "color":
        return next(name for name, letter in COLOR_NAMES.items() if letter == chosen)
    if kind == "name":
        return {"name": spelt(chosen)}
    return chosen if kind == "number" or chosen == "other" else spelt(chosen).title()


def _name(node: Node, deck: Deck) -> Compound:
    if (name := node.text("a card's name")) == "other":
        return "name", name
    with node.blamed():
        return "name", quote(deck.printed_name(name))
