"""Parts of the game that are left out, so that a refusal can name them."""

import re
from collections.abc import Sequence

_LEFT_OUT = {
    "ante": r"\bantes?\b",
    "subgames": r"\bsubgames?\b",
    "stickers": r"\bsticker|\{tk\}",
    "Attractions": r"\bAttractions?\b|\bvisit —",
    "Contraptions": r"\bContraptions?\b",
    "dexterity cards": r"from a height of",
    "team variants": r"\bteam(mates?)?\b",
    "Planechase": r"\bplanar (die|deck)|\bplaneswalks?\b|chaos ensues",
    "Archenemy": r"\bschemes?\b|\barchenemy\b",
    "drafts": r"\bdraft(ed|s|ing)?\b|booster pack",
    "conspiracies": r"(hidden|double) agenda",
    "cards outside the game": r"outside the game",
    "restarting the game": r"restart the game",
}


def left_out(tokens: Sequence[str]) -> str | None:
    text = " ".join(tokens)
    return next((name for name, words in _LEFT_OUT.items() if re.search(words, text)), None)
