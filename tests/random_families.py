"""Random small families, each with its members written out by other code than the product's."""

from itertools import product

LANDS = [
    "Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes", "Reflecting Pool", "Exotic Orchard", "City of Brass",
    "Urborg, Tomb of Yawgmoth", "Ancient Tomb", "Gaea's Cradle",
]  # fmt: skip
OTHERS = [
    "Blood Moon", "Sol Ring", "Fellwar Stone", "Llanowar Elves", "Grizzly Bears", "Glorious Anthem", "Humility",
    "Thalia, Guardian of Thraben", "Goblin Electromancer", "Dimir Signet", "Night of Souls' Betrayal",
    "Mana Reflection",
]  # fmt: skip
SPELLS = ["Lightning Bolt", "Giant Growth", "Divination", "Blaze", "Hill Giant", "Doom Blade"]


def _entry(rng, names):
    """As the family writes it, and the entries of each of its options."""
    name, other = rng.sample(names, 2)
    return rng.choice(
        [
            ({"card": name, "maybe": True}, [[], [name]]),
            ({"card": name, "maybe": True}, [[], [name]]),
            ({"one_of": [name, other]}, [[name], [other]]),
            ({"one_of": [[name, other], other]}, [[name, other], [other]]),
            (f"0..2 {name}", [[], [name], [name, name]]),
            ({"card": name, "tapped": {"one_of": [False, True]}}, [[name], [{"card": name, "tapped": True}]]),
            (
                {"card": name, "counters": {"-1/-1": "0..1"}},
                [[name], [{"card": name, "counters": {"-1/-1": 1}}]],
            ),
        ]
    )


def random_family(rng, entries, lands=LANDS, others=OTHERS, spells=SPELLS):
    """Its players, the players of each member, and a maker of conditions on it."""
    spell, names = rng.choice(spells), rng.sample(lands, 4) + rng.sample(others, 3)
    sides = [rng.choice("AAB") for _ in range(entries)]
    written, options = zip(*(_entry(rng, names) for _ in sides), strict=True)
    fixed, lives = rng.sample(names, 2), rng.choice([[20], [20], [0, 1], [19, 20]])

    def players(lists, life):
        zones = {
            side: [each for one, some in zip(sides, lists, strict=True) if one == side for each in some]
            for side in "AB"
        }
        return {
            "A": {"battlefield": fixed + zones["A"], "hand": [spell]},
            "B": {"battlefield": zones["B"], "life": life},
        }

    def condition():
        colors = rng.sample("WUBRGC", rng.choice([0, 1, 1, 2]))
        return rng.choice(
            [
                {"card": rng.choice(names)},
                {"card": rng.choice(names), "could_produce": colors},
                {"has": ["land"], "could_produce": colors, "count": rng.randrange(3)},
                {"has": ["creature"], "power": rng.randrange(1, 4)},
                {"has": ["Swamp"], "controller": "A", "tapped": False},
                {"zone": "graveyard", "count": rng.randrange(2)},
                {"player": "B", "life": 20},
                {"player": "A", "won": False},
                {"player": "A", "can_make": f"{{{rng.randrange(4)}}}" + "".join(f"{{{each}}}" for each in colors)},
                {"player": "A", "can_make": f"{{{rng.randrange(1, 4)}}}"},
                {"legal": {"cast": spell}},
                {"legal": {"cast": spell}},
                {"illegal": {"cast": spell}},
                {"legal": {"activate": {"has": ["land"], "could_produce": colors}}},
                {"cost": {"cast": spell}, "is": rng.choice(["{R}", "{G}", "{2}{U}", "{1}{B}", "{3}{R}"])},
            ]
        )

    members = [players(lists, life) for lists in product(*options) for life in lives]
    return players([[each] for each in written], f"{lives[0]}..{lives[-1]}"), members, condition, spell


def cards_in(players):
    entries = [each for seat in players.values() for key in ("battlefield", "hand") for each in seat.get(key, ())]
    words = [each.split()[0] if isinstance(each, str) else str(each.get("count", 1)) for each in entries]
    return sum(int(word) if word.isdigit() else 1 for word in words)
