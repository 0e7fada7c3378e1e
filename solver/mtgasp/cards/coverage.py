"""How much of a pool the compiler reads."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mtgasp.cards.pool import Pool
from mtgasp.cards.source import Listing
from mtgasp.errors import MtgAspError

MOST_PLAYED = 1000
_UNRANKED = 50_000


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


class Gap(NamedTuple):
    """A construct that the compiler lacks."""

    construct: str
    cards: list[Listing]
    """Those whose first refusal is for it, the most played first."""

    @property
    def weight(self) -> float:
        """Play falls off with rank, so that the 100th card counts as ten of the 10,000th."""
        return float(sum((listing.rank or _UNRANKED) ** -0.5 for listing in self.cards))


def gaps(pool: Pool, listings: Sequence[Listing]) -> list[Gap]:
    """The weightiest first."""
    groups = defaultdict(list)
    for listing in sorted(listings, key=lambda listing: listing.rank or _UNRANKED):
        if not listing.supported:
            try:
                pool.card(listing.name)
            except MtgAspError as refusal:
                groups[_construct(refusal.cause.removeprefix(f"{listing.name}: "))].append(listing)
    return sorted((Gap(*each) for each in groups.items()), key=lambda gap: (-gap.weight, gap.construct))


def _construct(cause: str) -> str:
    """The first words at which the grammar stuck, or the compiler's reason, without the card's own numbers."""
    if re.search(r'\(stuck at "\.', cause):
        return "a sentence ends where the grammar expects more"
    if stuck := re.search(r'\(stuck at "(.*)"\)$', cause):
        cause = f'"{" ".join(stuck[1].split()[:2])}…"'
    elif reason := re.search(r'" \((.*)\)$', cause):
        cause = reason[1]
    return re.sub(r"[0-9]+", "N", re.sub(r"(\{.+?\})+", "{M}", cause))
