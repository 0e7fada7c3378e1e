"""A card of a card file, in one shape whatever the file's format."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mtgasp.card import CardText

Json = dict[str, Any]

# These share names with real cards. A scenario makes a token from its description instead.
_NOT_CARDS = frozenset({"token", "double_faced_token", "emblem", "art_series", "front_card"})


class Entry(NamedTuple):
    name: str
    faces: tuple[CardText, ...]
    """Front first."""
    rank: int | None
    """1 for the most played card, by EDHREC's count."""
    formats: tuple[str, ...]
    """Where it may be played."""
    reprint: bool = False
    """A novelty printing, whose layout may not be the card's own."""


def with_meld_pairs(entries: Sequence[Entry]) -> list[Entry]:
    """Card files list the three parts of a meld apart. The one that melds, and the result, are given all three."""
    parts = [entry.faces[0] for entry in entries if entry.faces[0].layout == "meld"]
    sides = {}
    for card in parts:
        result = next((each for each in parts if f"meld them into {each.name}" in card.text), None)
        partner = next((each for each in parts if f"named {each.name}" in card.text), None)
        if result and partner:
            sides[card.name] = sides[result.name] = (card, result, partner)
    return [
        each._replace(faces=(replace(each.faces[0], sides=sides[each.name]),)) if each.name in sides else each
        for each in entries
    ]


def is_card(layout: str, type_line: str) -> bool:
    return layout not in _NOT_CARDS and type_line != "Card"


def string(record: Json, key: str, default: str | None = None) -> str:
    """A field that holds text, and is required unless it has a default."""
    value = record.get(key)
    if value is None:
        if default is None:
            raise ValueError(f'it has no "{key}"')
        return default
    if not isinstance(value, str):
        raise ValueError(f'its "{key}" is not a string')
    return value


def numbers(face: Json) -> Json:
    return {key: str(face[key]) for key in ("power", "toughness", "loyalty", "defense") if face.get(key) is not None}


def colors_unless_implied(colors: Iterable[str] | None, mana_cost: str) -> str | None:
    if colors is None:
        return None
    stated = "".join(color for color in "WUBRG" if color in colors)
    return None if stated == "".join(color for color in "WUBRG" if color in mana_cost) else stated


def played_rank(record: Json, key: str) -> int | None:
    return None if record.get(key) is None else int(record[key])


def legal_formats(record: Json) -> tuple[str, ...]:
    legalities = record.get("legalities") or {}
    return tuple(name for name, status in legalities.items() if status.lower() in ("legal", "restricted"))
