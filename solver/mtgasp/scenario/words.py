"""Types and keywords in a script. A misspelt one would be lacked, or be illegal to use, in silence."""

from functools import cache

from mtgasp.oracle import type_names
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.node import Node, near_miss
from mtgasp.scenario.values import constant, spelt


def read_word(node: Node, deck: Deck) -> str:
    word = _plain(node.text("a type or keyword"))
    if word in _types() or word in _keywords() or word in _of_cards(deck):
        return word
    if keyword := max((each for each in _keywords() if word.startswith(f"{each} ")), key=len, default=None):
        raise node.unsupported(f'a condition can\'t ask for "{node.value}", only for "{keyword}"')
    raise node.invalid(f'"{node.value}" is not a type or keyword{near_miss(word, _types() | _keywords())}')


def read_way(node: Node, deck: Deck) -> str:
    """A keyword of `using`, or the name that a card has for one of its costs."""
    way = constant(node.text("a keyword"))
    if spelt(way) not in _keywords() and not deck.says(way):
        node.check_spelling(spelt(way), "a keyword", _keywords())
    return way


def _plain(text: str) -> str:
    return spelt(constant(text.lower()))


@cache
def _types() -> set[str]:
    names = (*type_names.CARD_TYPES, *type_names.SUPERTYPES, *type_names.SUBTYPE_KINDS)
    return set(map(_plain, names))


def _of_cards(deck: Deck) -> set[str]:
    """A custom card may have a subtype of its own."""
    facts = (fact for card in deck.cards.values() for fact in card.facts)
    return {_plain(spelt(fact[-1])) for fact in facts if fact[0] in ("printed_subtype", "named_keyword")}


@cache
def _keywords() -> set[str]:
    from mtgasp.oracle.keywords import ABILITY_KINDS, KEYWORDS, as_printed  # Late: a bare position needs none.

    return {_plain(as_printed(name)) for name in (*KEYWORDS, *ABILITY_KINDS)}
