"""A card without its text."""

from mtgasp.card import Card

_PRINTED = {"mana_cost"} | {
    f"printed_{what}"
    for what in (
        "name",
        "type",
        "supertype",
        "subtype",
        "color",
        "mana_value",
        "power",
        "toughness",
        "loyalty",
        "defense",
    )
}


def without_abilities(card: Card) -> Card:
    """Only the facts of the card's name, cost, types, colours and numbers."""
    own = [fact for fact in card.facts if fact[1] == card.id and fact[0] in _PRINTED]
    costs = {fact[2] for fact in own if fact[0] == "mana_cost"}
    return Card(card.id, card.name, (*own, *(fact for fact in card.facts if fact[1] in costs)))


def blanked(card: Card) -> Card:
    """The card without abilities, under an id of its own so that both forms can be in one position."""
    new_id = f"c_blank_{card.id.removeprefix('c_')}"
    facts = without_abilities(card).facts
    return Card(new_id, card.name, tuple((f[0], new_id, *f[2:]) if f[1] == card.id else f for f in facts))
