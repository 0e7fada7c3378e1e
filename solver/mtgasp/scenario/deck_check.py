"""Which cards of a deck list can't be played."""

from mtgasp.cards import Pool, fold
from mtgasp.errors import MtgAspError
from mtgasp.scenario.deck import Deck
from mtgasp.scenario.decklists import cards_to_play
from mtgasp.scenario.node import Node


def refusals(file: str, pool: Pool) -> dict[str, MtgAspError | None]:
    """For each different card that a game with that list would read, its refusal or None."""
    deck, (played, outside) = Deck(pool, None), cards_to_play(file)
    found = {fold(card.value): (card.value, _refusal(card, deck)) for card in played}
    if deck.says(("zone", "sideboard")):
        found |= {fold(card.value): (card.value, _refusal(card, deck)) for card in outside}
    return dict(found.values())


def _refusal(card: Node, deck: Deck) -> MtgAspError | None:
    try:
        deck.card(card.value)
    except MtgAspError as error:
        return error.at(card.place)
    return None
