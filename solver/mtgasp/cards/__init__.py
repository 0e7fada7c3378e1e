"""Cards by name: from a Scryfall or MTGJSON file, or from the embedded starter set."""

from mtgasp.cards.names import fold
from mtgasp.cards.pool import Pool

__all__ = ["Pool", "fold"]
