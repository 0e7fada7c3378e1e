"""How much of a pool the compiler reads."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mtgasp.cards.source import Listing

MOST_PLAYED = 1000


class Share(NamedTuple):
    supported: int
    cards: int


def share(listings: Sequence[Listing]) -> Share:
    return Share(sum(listing.supported for listing in listings), len(listings))


def most_played(listings: Sequence[Listing]) -> Share:
    """Among the cards of best rank, of which there are fewer in a small file and none where no rank is known."""
    ranked = [listing for listing in listings if listing.rank is not None]
    return share(sorted(ranked, key=lambda listing: listing.rank or 0)[:MOST_PLAYED])


def by_format(listings: Sequence[Listing]) -> dict[str, Share]:
    legal = defaultdict(list)
    for listing in listings:
        for name in listing.formats:
            legal[name].append(listing)
    return {name: share(legal[name]) for name in sorted(legal)}
