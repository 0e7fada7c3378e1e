"""Random two-player main-phase scenarios.

About 45% of the permanents are lands, one in five of them a dual. Each player's cards fit that player's two
colours. Nonland cards are drawn from those of the given Scryfall cards that have the `normal` layout.
"""

import gzip
import json
import random
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]
BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
DUALS = {
    "WU": "Tundra",
    "UB": "Underground Sea",
    "BR": "Badlands",
    "RG": "Taiga",
    "GW": "Savannah",
    "WB": "Scrubland",
    "UR": "Volcanic Island",
    "BG": "Bayou",
    "RW": "Plateau",
    "GU": "Tropical Island",
}
HAND = 5
_LAND_COLORS = {name: colors for colors, name in (BASICS | DUALS).items()}


class Deck(NamedTuple):
    spells: list[Json]
    permanents: list[Json]


def read_cards(path: Path | str) -> list[Json]:
    """The cards of a Scryfall JSON Lines file, gzipped or not."""
    with (gzip.open if Path(path).suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def random_positions(seed: int, count: int, permanents: int, cards: Iterable[Json]) -> list[Json]:
    """Positions with that many permanents in all, and five cards in each hand."""
    rng, decks = random.Random(seed), _decks(_spells(cards))
    return [
        {"name": f"random {seed}.{number}", "players": _players(rng, permanents, decks)}
        for number in range(1, count + 1)
    ]


def random_lines(seed: int, count: int, permanents: int, cards: Iterable[Json]) -> list[Json]:
    """Such positions, each with a script that casts one spell from the first player's hand and resolves it.

    The lands can pay the spell's printed cost, which has no X. The script leaves targets open, and a spell that has
    none to choose, or that a permanent forbids, makes it illegal: compare engines on the lines that both complete.
    """
    spells = _spells(cards)
    rng, decks = random.Random(seed), _decks(spells)
    lines: list[Json] = []
    for _ in range(100 * count):
        players = _players(rng, permanents, decks)
        lands = [_LAND_COLORS[name] for name in players["A"]["battlefield"] if name in _LAND_COLORS]
        payable = [name for name in players["A"]["hand"] if name in spells and pays(lands, spells[name]["mana_cost"])]
        if payable:
            script = [{"cast": rng.choice(payable)}, {"resolve": "all"}]
            lines.append({"name": f"line {seed}.{len(lines) + 1}", "players": players, "script": script})
            if len(lines) == count:
                break
    if len(lines) < count:
        raise ValueError("too few of these positions have the lands to cast a spell")
    return lines


def _spells(cards: Iterable[Json]) -> dict[str, Json]:
    """The nonland cards to draw from, by name, so that a seed doesn't depend on the file's order."""
    pool = {card["name"]: card for card in cards if card.get("layout") == "normal"}
    return {
        name: card for name, card in sorted(pool.items()) if card.get("mana_cost") and "Land" not in card["type_line"]
    }


def _decks(spells: dict[str, Json]) -> dict[str, Deck]:
    decks = {}
    for colors in DUALS:
        fitting = [card for card in spells.values() if set(card.get("colors", [])) <= set(colors)]
        permanents = list(filter(_stays, fitting))
        if any("Legendary" not in card["type_line"] for card in permanents):
            decks[colors] = Deck(fitting, permanents)
    if not decks:
        raise ValueError("no nonlegendary creature, artifact or enchantment to draw from")
    return decks


def _stays(card: Json) -> bool:
    """Whether it can be put on the battlefield with nothing else stated: no Aura, no creature that may die at once."""
    types, toughness = card["type_line"], card.get("toughness") or "1"
    is_permanent = bool(re.search("Creature|Artifact|Enchantment", types))
    return is_permanent and "Aura" not in types and toughness.isdigit() and int(toughness) > 0


def _players(rng: random.Random, permanents: int, decks: dict[str, Deck]) -> Json:
    legends: set[str] = set()
    sizes = {"A": permanents - permanents // 2, "B": permanents // 2}
    return {name: _player(rng, size, decks, legends) for name, size in sizes.items()}


def _player(rng: random.Random, size: int, decks: dict[str, Deck], legends: set[str]) -> Json:
    """One side of the table; `legends` holds those already on it."""
    colors = rng.choice(list(decks))
    spells, permanents = decks[colors]

    def land() -> str:
        return DUALS[colors] if rng.random() < 0.2 else BASICS[rng.choice(colors)]

    battlefield = [land() for _ in range(int(size * 0.45 + rng.random()))]
    while len(battlefield) < size:
        card = rng.choice(permanents)
        if card["name"] in legends:
            continue
        if "Legendary" in card["type_line"]:
            legends.add(card["name"])
        battlefield.append(card["name"])
    hand = [land() if rng.random() < 0.25 else rng.choice(spells)["name"] for _ in range(HAND)]
    return {"life": rng.randint(8, 20), "battlefield": battlefield, "hand": hand}


def pays(lands: list[str], cost: str) -> bool:
    """Whether lands, each given as its colours, can pay a plain cost, where they or it have at most two colours."""
    symbols = re.findall(r"\{(.*?)\}", cost)
    pips = [symbol for symbol in symbols if not symbol.isdigit()]
    if any(pip not in BASICS for pip in pips):
        return False
    total = len(pips) + sum(int(symbol) for symbol in symbols if symbol.isdigit())
    # With two colours, enough lands for each and for the whole is enough for both (Hall's theorem).
    return total <= len(lands) and all(pips.count(pip) <= sum(pip in land for land in lands) for pip in pips)
