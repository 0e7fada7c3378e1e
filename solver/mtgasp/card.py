"""A card before and after compiling."""

from dataclasses import dataclass

from mtgasp.terms import Compound


@dataclass(frozen=True)
class CardText:
    """What is printed on a card. `colors` (letters of WUBRG) is None where the mana cost decides."""

    name: str
    type_line: str
    mana_cost: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: str | None = None
    layout: str = "normal"


@dataclass(frozen=True)
class Ability:
    """A printed ability. Saved positions refer to it by its place on the card, and to `parts` by theirs."""

    id: str
    line: str
    """The line of text that it came from, without reminder text."""
    parts: tuple[str, ...] = ()
    """The abilities and token cards that it can make, however deeply nested, in the order of the text."""


@dataclass(frozen=True)
class Card:
    """A card as facts (docs/vocabulary.md), with those of every token and ability that it can make."""

    id: str
    name: str
    facts: tuple[Compound, ...]
    abilities: tuple[Ability, ...] = ()
