"""The cases of cases.yaml, with other cards drawn by seed."""

import random
import re
from typing import Any

from benchmarks.positions import BASICS, DUALS, pays

Json = dict[str, Any]


def other_payment(seed: int, cards: list[Json]) -> Json:
    """Seven basic lands and three duals pay for a creature that costs five, in two colours."""
    rng = random.Random(seed)
    spell = rng.choice([card for card in _creatures(cards, "") if re.fullmatch(r"\{3}\{\D}\{\D}", card["mana_cost"])])
    while True:
        lands = [*BASICS, *rng.choices(list(BASICS), k=2), *rng.sample(list(DUALS), 3)]
        if pays(lands, spell["mana_cost"]):
            player = {"battlefield": [(BASICS | DUALS)[each] for each in lands], "hand": [spell["name"]]}
            return {"players": {"A": player, "B": {}}, "script": [{"cast": spell["name"]}]}


def other_combat(seed: int, cards: list[Json]) -> Json:
    """Five creatures may block four, of which one has menace."""
    rng = random.Random(seed)
    drawn = [rng.choice(_creatures(cards, "Menace")), *rng.sample(_creatures(cards, ""), 8)]
    attackers, blockers = [card["name"] for card in drawn[:4]], [card["name"] for card in drawn[4:]]
    return {
        "players": {"A": {"battlefield": attackers}, "B": {"battlefield": blockers}},
        "script": [{"attack": attackers}],
    }


def _creatures(cards: list[Json], text: str) -> list[Json]:
    """Those with just that rules text, and a toughness."""
    return [
        card
        for card in cards
        if card["layout"] == "normal"
        and card["type_line"].startswith("Creature")
        and card["toughness"] != "0"
        and re.sub(r" ?\(.*\)", "", card.get("oracle_text", "")) == text
    ]
