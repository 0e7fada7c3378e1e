"""`one_of` as a query on the pool."""

import re
from collections.abc import Callable
from typing import Any

from mtgasp.card import CardText
from mtgasp.cards import Pool, fold
from mtgasp.cards.source import MORE_CARDS
from mtgasp.errors import MtgAspError
from mtgasp.oracle import mana_symbols
from mtgasp.scenario.colors import mana_letters
from mtgasp.scenario.node import Node

_Filter = Callable[[CardText], bool]
_REMINDER = re.compile(r"\([^()]*\)")


def names_matching(query: Node, pool: Pool) -> list[str]:
    """Sorted. Cards whose text is unsupported are among them, so that they can be counted."""
    fields = query.fields("a query", _FILTERS)
    filters = [make(fields[key]) for key, make in _FILTERS.items() if key in fields]
    if not (cards := pool.texts()):
        raise query.invalid(f"a query needs every card, and only the starter set is built in: {MORE_CARDS}")
    if not (names := [card.name for card in cards if all(accepts(card) for accepts in filters)]):
        raise query.invalid("no card matches this query")
    return list(dict.fromkeys(names))


def _type(node: Node) -> _Filter:
    words = {word for each in node.members("types") for word in fold(each.text("a type")).split()}
    return lambda card: words <= set(fold(card.type_line).split())


def _text(node: Node) -> _Filter:
    phrases = [fold(each.symbols("a phrase")) for each in node.members("phrases")]
    return lambda card: all(phrase in fold(_REMINDER.sub("", card.text)) for phrase in phrases)


def _cost(node: Node) -> _Filter:
    text = node.symbols("a mana cost")
    with node.blamed():
        cost = mana_symbols.parse_mana(f"{{{text}}}" if text.isdigit() else text)
    return lambda card: _parts(card) == cost


def _mana_value(node: Node) -> _Filter:
    ends = [Node(end, node.place).number("mana_value") for end in node.text("a number or a range").split("..", 1)]
    return lambda card: ends[0] <= mana_symbols.mana_value(_parts(card)) <= ends[-1]


def _colors(node: Node) -> _Filter:
    colors = mana_letters(node, "colors") - {"c"}
    return lambda card: colors == set(mana_symbols.colors(_parts(card)) if card.colors is None else card.colors.lower())


def _parts(card: CardText) -> Any:
    try:
        return mana_symbols.parse_mana(card.mana_cost)
    except MtgAspError:
        # A symbol that isn't modelled, such as {S}, still counts 1 and has its colours.
        symbols = re.findall(r"\{([^{}]+)\}", card.mana_cost.lower())
        counted = (each for each in symbols if each not in ("x", "y", "z"))
        return tuple(("generic", int(each)) if each.isdecimal() else ("pips", *each.split("/"), 1) for each in counted)


_FILTERS = {"type": _type, "cost": _cost, "mana_value": _mana_value, "colors": _colors, "text": _text}
