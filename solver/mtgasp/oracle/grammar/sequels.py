"""Sentences that complete the one before them."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Event, Node, Phrase


def _first_card_drawn(card: Phrase, effect: list[Node]) -> list[Node]:
    """603.11. Every card is face up, so only the trigger is left."""
    first = ("while", ("compare", "eq", ("times_this_turn", "draws", "subject", "anything"), 1))
    return [("triggered", [Event("draws", "you", card, facts=[first])], None, effect)]


define(
    "line",
    {
        "reveal the first card you draw each turn . whenever you reveal <singular> this way , <effect>": (
            _first_card_drawn
        )
    },
)
define("sentence", {"the copy targets that token": "amends(aimed_at_token)"})
define("sentence", {"if the copy is a permanent spell , it gains haste": "amends(copy_gains_haste)"})
