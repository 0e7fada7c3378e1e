"""The dungeons (309): for each, how it is entered, and its rooms with the places of those that they lead to."""

ENTRANCES = {"any": 0, "undercity": 1}

_TREASURE = "create a Treasure token."
DUNGEONS: dict[str, tuple[str, list[tuple[str, list[int]]]]] = {
    "lost_mine": (
        "any",
        [
            ("scry 1.", [1, 2]),
            ("create a 1/1 red Goblin creature token.", [3, 4]),
            (_TREASURE, [4, 5]),
            ("put a +1/+1 counter on target creature.", [6]),
            ("each opponent loses 1 life and you gain 1 life.", [6]),
            ("target creature gets -4/-0 until your next turn.", [6]),
            ("draw a card.", []),
        ],
    ),
    "tomb": (
        "any",
        [
            ("each player loses 1 life.", [1, 3]),
            ("each player loses 2 life unless they discard a card.", [2]),
            ("each player loses 2 life unless they sacrifice a creature, artifact, or land.", [4]),
            ("discard a card and sacrifice a creature, an artifact, and a land.", [4]),
            ("create a legendary 4/4 black God Horror creature token named The Atropal with deathtouch.", []),
        ],
    ),
    "mad_mage": (
        "any",
        [
            ("you gain 1 life.", [1]),
            ("scry 1.", [2, 3]),
            (_TREASURE, [4]),
            ("target creature can't attack until your next turn.", [4]),
            ("scry 2.", [5, 6]),
            ("exile the top two cards of your library. You may play them for as long as they remain exiled.", [7]),
            ("create two 1/1 black Skeleton creature tokens.", [7]),
            ("scry 3.", [8]),
            ("draw three cards. You may cast one of them without paying its mana cost.", []),
        ],
    ),
    "undercity": (
        "undercity",
        [
            ("search your library for a basic land card, put it into your hand, then shuffle.", [1, 2]),
            ("put two +1/+1 counters on target creature.", [3, 4]),
            ("scry 2.", [4, 5]),
            ("target player loses 5 life.", [6]),
            ("goad target creature.", [6, 7]),
            (_TREASURE, [7]),
            ("draw a card.", [8]),
            ("create a 4/1 black Skeleton creature token with menace.", [8]),
            (
                "look at the top ten cards of your library. Put a creature card from among them onto the battlefield "
                "with three +1/+1 counters on it. It gains hexproof until your next turn. Shuffle the rest into your "
                "library.",
                [],
            ),
        ],
    ),
}
