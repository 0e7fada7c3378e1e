"""The Oracle compiler: a card's text becomes the facts of docs/vocabulary.md, or is refused whole."""

from mtgasp.card import Card, CardText
from mtgasp.oracle.counters import counter_kind
from mtgasp.oracle.mana_symbols import parse_mana

__all__ = ["compile_card", "compile_token", "counter_kind", "parse_mana"]


def compile_card(text: CardText) -> Card:
    """Raises UnsupportedError, quoting the line that can't be read, or InvalidError for a malformed card."""
    from mtgasp.oracle import compiler  # Building the grammar is slow, and cached cards never need it.

    return compiler.compile_card(text)


def compile_token(description: str) -> Card:
    """The token that "Treasure" or "1/1 white Soldier creature with flying" describes."""
    from mtgasp.oracle import compiler

    return compiler.compile_token(description)
