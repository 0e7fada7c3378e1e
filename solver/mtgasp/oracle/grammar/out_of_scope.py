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
    "restarting the game, which goes through what happens before the first turn": r"restart the game",
}
_NOT_MODELLED = {
    "adding mana by a mana cost (106.8-11)": r"add mana equal to .* mana cost|\badds? (\{[^ {}]*\})*\{(s|\d+|\w/\w)\}",
    "taking another player's mana (106.13)": r"mana lost this way",
    "a limit on counters (122.4)": r"can't have more than",
    "playing or searching for cards outside the game (400.11)": r"outside the game",
    "a card's place in a graveyard, other than to move it from an end (404.2)": (
        r"(top|bottom) (\w+ ){0,2}cards? of (your|their|[\w ]+ 's) graveyard|cards? (directly )?above (it|~)|\breorder"
    ),
    "casting only after an upkeep (503.2)": r"after (their|your|[\w ]+ 's) upkeep",
    '"had to attack" (506.6)': r"had to attack",
    "choices that an opponent makes in casting or activating (601.7)": r"target [^.]*of an opponent 's choice",
    "changing text (612)": r"change the text|text box",
    "permanents that were activated (700.10)": r"was activated this turn",
    "worthy creatures (700.16)": r"\bworthy\b",
    "fixed flips, and rolls that are repeated or stored (705.3, 706.8)": r"\breroll|store those|come up heads and",
    "copies of cards by name (707.13)": r"copy of the card with (that|the chosen) name",
    "revealing a face-down permanent (708.12)": r"(reveal|look at) target face-down",
    "controlling a player for less than a turn (723.2)": r"control (your opponents while|that player until)",
}
_REASONS = {f"out of scope: {name}": words for name, words in _LEFT_OUT.items()}
_REASONS |= {f"not modelled: {name}": words for name, words in _NOT_MODELLED.items()}


def left_out(tokens: Sequence[str]) -> str | None:
    text = " ".join(tokens)
    return next((reason for reason, words in _REASONS.items() if re.search(words, text)), None)
