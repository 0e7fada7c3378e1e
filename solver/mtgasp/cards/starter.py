"""The embedded starter set: the compiled facts of the cards that this project's own pages and tests name."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from mtgasp.card import Card, CardText
from mtgasp.cards.names import fold
from mtgasp.cards.source import MORE_CARDS, Listing
from mtgasp.cards.stored import from_json
from mtgasp.errors import UnsupportedError

FILE = Path(__file__).with_name("starter.json")


@cache
def _cards() -> dict[str, dict[str, Any]]:
    return {fold(name): stored for name, stored in json.loads(FILE.read_bytes()).items()}


class Starter:
    """A card whose text doesn't compile is held without it, so that it can still be used blank."""

    def knows(self, key: str) -> bool:
        return key in _cards()

    def text(self, key: str) -> CardText | None:
        return None

    def card(self, key: str, need_text: bool) -> Card | None:
        if (stored := _cards().get(key)) is None:
            return None
        if need_text and not stored["supported"]:
            raise UnsupportedError(f"{stored['name']}: its text is not supported; to see which part, {MORE_CARDS}")
        return from_json(stored)

    def names(self) -> list[str]:
        return [listing.name for listing in self.listings()]

    def spellings(self) -> dict[str, str]:
        return {key: stored["name"] for key, stored in _cards().items()}

    def listings(self) -> list[Listing]:
        return sorted({Listing(stored["name"], stored["supported"]) for stored in _cards().values()})
