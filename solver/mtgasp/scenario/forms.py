"""Which form of its card an entry has: a face, a way of casting it, or face down."""

from collections.abc import Iterator
from typing import Any

from mtgasp.card import FACE_DOWN_PREFIX, Card
from mtgasp.scenario.deck import BLANK, Deck
from mtgasp.scenario.node import Node
from mtgasp.terms import Compound, subterms

KEYS = ("form", "transformed", "face_down", "really")
FACE_DOWN = {"morph": False, "manifest": False, "disguise": True, "cloak": True}
"""Each way to be face down, and whether it gives ward."""
_PUBLIC = ("battlefield", "stack")


def shown(card: str, zone: str | None, fields: dict[str, Node], deck: Deck) -> str:
    """The form of an object whose entry names that card or face. The zone of one that is gone is None."""
    home = deck.homes.get(card)
    if (how := _face_down_as(fields, home)) and zone != "exile":
        if zone not in (*_PUBLIC, None):
            raise fields["face_down"].unsupported("only a permanent, a spell or an exiled card can be face down")
        return deck.face_down(FACE_DOWN[how])
    if "transformed" in fields and fields["transformed"].flag("transformed"):
        backs = (
            [fact[2] for fact in home.facts if fact[0] in ("back_face", "flip_face") and fact[1] == home.id]
            if home
            else []
        )
        if not backs:
            raise fields["transformed"].invalid("this card has no other face to have up")
        card = backs[0]
    ways = {form.way: form.id for form in home.forms if form.way} if home else {}
    if "form" in fields:
        if not ways:
            raise fields["form"].invalid("this card has only one form")
        card = ways[fields["form"].word("a form of this card", tuple(ways))]
    elif home and card == home.id and zone == "battlefield":
        card = ways.get("unlocked", card)
    return home.id if home and zone not in (*_PUBLIC, None) and "copy" not in fields else card


def facts(entity: str, card: str, form: str, fields: dict[str, Node], deck: Deck) -> Iterator[Compound]:
    """What the object really is, where that isn't its form."""
    how = _face_down_as(fields, deck.homes.get(card))
    made = any(key in fields and fields[key].value is not False for key in ("token", "copy"))
    home = deck.homes[card].id if card in deck.homes else card
    if "really" in fields:
        yield "really", entity, _own_card(fields["really"], deck)
    elif form != home and (not made or (how and card != BLANK)):
        yield "really", entity, home
    if form in deck.homes and not made and not fields.keys() & {"really", "components"}:
        for _, _, result, partner in (fact for fact in deck.homes[form].facts if fact[0] == "meld_face"):
            parts = enumerate([home, partner] if result == form else [], 1)
            yield from (("component", entity, place, part, "card", "none") for place, part in parts)
    if how and not form.startswith(FACE_DOWN_PREFIX):
        yield "designated", entity, "face_down"
    elif how in ("manifest", "cloak"):
        yield "designated", entity, "manifested"


def written(form: str, really: str | None, made: bool, deck: Deck) -> dict[str, Any]:
    """The keys that give an object of that form. `made` is for a token or a copy of a spell."""
    if form.startswith(FACE_DOWN_PREFIX):
        warded = form == deck.face_down(warded=True)
        return (_written_card(really, deck) if really else {}) | {"face_down": "disguise" if warded else "morph"}
    entry = _written_card(form, deck)
    if really and (made or form not in deck.homes or deck.homes[form].id != really):
        own = _written_card(really, deck)
        entry["really"] = own["card"] if own.keys() == {"card"} else own
    return entry


def _written_card(card: str, deck: Deck) -> dict[str, Any]:
    if card == BLANK:
        return {"blank": True}
    return dict(deck.written_as.get(card) or {"token": deck.place_of(card), "name": deck.name_of(card)})


def _own_card(node: Node, deck: Deck) -> str:
    if node.is_mapping:
        return deck.entry(node, node.fields("a card", ("card", "token", "blank", "name")))
    with node.blamed():
        return deck.card(node.text("a card's name")).id


def _face_down_as(fields: dict[str, Node], card: Card | None) -> str | None:
    if "face_down" not in fields:
        return None
    if not fields["face_down"].is_flag:
        return fields["face_down"].word("a way to be face down", tuple(FACE_DOWN))
    if not fields["face_down"].flag("face_down"):
        return None
    return "disguise" if card and any("disguise" in subterms(fact) for fact in card.facts) else "morph"
