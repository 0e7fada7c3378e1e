"""What a pool needs of the place that its cards come from."""

from typing import NamedTuple, Protocol

from mtgasp.card import Card, CardText

MORE_CARDS = "run `mtgasp cards update`, or give a card file with --cards or MTGASP_CARDS"


class Listing(NamedTuple):
    """A card's row in a report of coverage."""

    name: str
    supported: bool
    rank: int | None = None
    formats: tuple[str, ...] = ()


class Source(Protocol):
    """A `key` is a folded name."""

    def knows(self, key: str) -> bool: ...

    def text(self, key: str) -> CardText | None: ...

    def card(self, key: str, need_text: bool) -> Card | None:
        """Without `need_text`, the card may lack its abilities, and is not refused for them."""

    def names(self) -> list[str]: ...

    def spellings(self) -> dict[str, str]:
        """The printed name for each key, those of faces included."""

    def listings(self) -> list[Listing]: ...
