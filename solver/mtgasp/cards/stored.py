"""A compiled card as JSON, for the cache and the starter set."""

from typing import Any

from mtgasp.card import Ability, Card
from mtgasp.terms import parse, show


def to_json(card: Card) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.name,
        "abilities": [[ability.id, ability.line, *ability.parts] for ability in card.abilities],
        "facts": [show(fact) for fact in card.facts],
    }


def from_json(stored: dict[str, Any]) -> Card:
    abilities = tuple(Ability(ability, line, tuple(parts)) for ability, line, *parts in stored["abilities"])
    return Card(stored["id"], stored["name"], tuple(map(parse, stored["facts"])), abilities)
