"""A card before and after compiling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mtgasp.terms import Compound, unquote

FACE_DOWN_PREFIX = "c__"
"""Starts the id of a face-down form, which has no name to be called after."""


@dataclass(frozen=True)
class CardText:
    """What is printed on one face of a card. `colors` (letters of WUBRG) is None where the mana cost decides."""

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
    sides: tuple["CardText", ...] = ()
    """Every face, front first, if the card has several. For meld: the card that melds, the result, the other card."""


def with_sides(faces: Sequence[CardText]) -> tuple[CardText, ...]:
    """The faces of one card, each knowing the others."""
    return tuple(replace(face, sides=tuple(faces)) for face in faces) if len(faces) > 1 else tuple(faces)


@dataclass(frozen=True)
class Ability:
    """A printed ability. Saved positions refer to it by its place on the card, and to `parts` by theirs."""

    id: str
    line: str
    """The line of text that it came from, without reminder text."""
    parts: tuple[str, ...] = ()
    """The abilities and token cards that it can make, however deeply nested, in the order of the text."""


class Form(NamedTuple):
    """One set of characteristics that a card can have."""

    id: str
    name: str
    way: str = ""
    """What tells it from the face of that name, such as `prototype`. Saved positions hold this."""


@dataclass(frozen=True)
class Card:
    """A card as facts (docs/vocabulary.md), with those of every token and ability that it can make."""

    id: str
    name: str
    facts: tuple[Compound, ...]
    abilities: tuple[Ability, ...] = ()
    """Those of all its faces."""
    forms: tuple[Form, ...] = ()
    """If it has several: the one that it has in a hand, then the others. `id` and `name` are those of one of them."""

    @property
    def full_name(self) -> str:
        return next((unquote(fact[2]) for fact in self.facts if fact[:2] == ("full_name", self.id)), self.name)
