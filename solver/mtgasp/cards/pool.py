"""Cards by name."""

import os
from pathlib import Path

from mtgasp.cache import cache_folder
from mtgasp.card import Card, CardText
from mtgasp.cards.blank import blanked
from mtgasp.cards.names import fold, nearest
from mtgasp.cards.source import MORE_CARDS, Listing, Source
from mtgasp.cards.starter import Starter
from mtgasp.errors import InvalidError

_MOST_REMEMBERED = 50_000


class Pool:
    """The cards of the file given, else of MTGASP_CARDS, else those that `cards update` fetched, else the starter set.

    A name may be that of a card or of one face, in any spelling that `fold` makes equal.
    """

    def __init__(self, path: Path | str | None = None) -> None:
        path = path or os.environ.get("MTGASP_CARDS")
        if not path and downloaded_file().exists():
            path = downloaded_file()
        self.path = Path(os.path.expanduser(path)) if path else None
        """None for the starter set."""
        self._source = _open(self.path)
        self._cards: dict[tuple[str, bool], Card] = {}
        self._known: dict[str, bool] = {}

    def card(self, name: str, blank: bool = False) -> Card:
        """The compiled card; with `blank`, only its name, cost, types, colours and numbers.

        Raises InvalidError for an unknown name, and UnsupportedError for a text that the compiler refuses.
        """
        key = fold(name)
        if (card := self._cards.get((key, blank))) is None:
            if (card := self._source.card(key, need_text=not blank)) is None:
                raise self._unknown(name)
            card = self._cards[key, blank] = blanked(card) if blank else card
        return card

    def knows(self, name: str) -> bool:
        key = fold(name)
        if (known := self._known.get(key)) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known = {}
            known = self._known[key] = self._source.knows(key)
        return known

    def text(self, name: str) -> CardText | None:
        """What is printed on the face named, or on the card's front. None if unknown, and in the starter set."""
        return self._source.text(fold(name))

    def texts(self) -> list[CardText]:
        """The front of each card, sorted by name. The starter set has none."""
        from mtgasp.cards.index import Index

        return self._source.texts() if isinstance(self._source, Index) else []

    def names(self) -> list[str]:
        """The full name of each card, sorted."""
        return self._source.names()

    def face_names(self) -> list[str]:
        """Every name that is known, of cards and of their faces, sorted."""
        return sorted(set(self._source.spellings().values()))

    def listings(self) -> list[Listing]:
        """Whether each card is supported, sorted by name. Compiles all that aren't in the cache."""
        return self._source.listings()

    def _unknown(self, name: str) -> InvalidError:
        cause = f'unknown card "{name}"'
        if meant := nearest(name, self._source.spellings()):
            cause += f' (did you mean "{meant}"?)'
        if self.path is None:
            cause += f"; only the starter set is built in: for other cards, {MORE_CARDS}"
        return InvalidError(cause)


def downloaded_file() -> Path:
    return cache_folder() / "oracle-cards.jsonl.gz"


def _open(path: Path | None) -> Source:
    if path is None:
        return Starter()
    # Imported late: the starter set needs no sqlite.
    from mtgasp.cards.index import Index

    return Index(path)
