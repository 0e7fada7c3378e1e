"""Cards as JSON, for the caches and the starter set."""

import json
from dataclasses import astuple
from typing import Any

from mtgasp.card import Ability, Card, CardText, Form
from mtgasp.terms import parse, show


def to_json(card: Card) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.name,
        "abilities": [[ability.id, ability.line, *ability.parts] for ability in card.abilities],
        "facts": [show(fact) for fact in card.facts],
    } | ({"forms": list(map(list, card.forms))} if card.forms else {})


def from_json(stored: dict[str, Any]) -> Card:
    abilities = tuple(Ability(ability, line, tuple(parts)) for ability, line, *parts in stored["abilities"])
    forms = tuple(Form(*form) for form in stored.get("forms", ()))
    return Card(stored["id"], stored["name"], tuple(map(parse, stored["facts"])), abilities, forms)


def dump_text(text: CardText) -> str:
    return json.dumps([*vars(text).values()], default=astuple)


def load_text(dumped: str) -> CardText:
    *fields, sides = json.loads(dumped)
    fields.append(tuple(CardText(*side[:-1]) for side in sides))
    return CardText(*fields)
