"""Cards outside the game (400.11), and tokens that are named for a card (111.11)."""

import re

from mtgasp.oracle import type_names as names
from mtgasp.oracle.grammar.notation import define, define_token
from mtgasp.oracle.tree import Node, Noun, Phrase, all_of, any_of, arriving

_TO_HAND = ("owned", "hand", "you")
_NO_NAMES = {*names.CARD_TYPES, *names.SUPERTYPES, *names.COLORS}
_NO_NAMES |= {"a", "an", "and", "or", "of", "that", "token", "tokens", "copy", "tapped", "colorless", "additional"}


def _taken(card: Phrase) -> Node:
    """Every card is face up, so revealing it is only choosing it."""
    return ("move", card, _TO_HAND) if card.noun.zone == "sideboard" else None


def _taken_from_either(one: Phrase, other: Phrase) -> Node:
    if one.noun.zone != "sideboard" or other.noun.zone is None:
        return None
    places = any_of(*(all_of(("zone", each.noun.zone), each.noun.objects) for each in (one, other)))
    return ("move", Phrase("some", Noun(places, zone="among", words=frozenset({"card"}))), _TO_HAND)


def _card_name(words: list[str]) -> str | None:
    return None if all(word in names.SUBTYPE_KINDS for word in words) else " ".join(words).title()


define("qualifier", {"from outside the game": "in(sideboard,anything)"})
define(
    "action",
    {
        "reveal <singular> ,? and put it into your hand": _taken,
        "reveal <singular> or choose a|an face-up <noun> . put that card into your hand": lambda one, noun: (
            _taken_from_either(one, Phrase("some", noun))
        ),
    },
)

define_token("name_word", lambda word: word if re.fullmatch("[A-Za-z]+", word) and word not in _NO_NAMES else None)
define("card_name", {"!<token> <name_word>+": _card_name})
define(
    "creation",
    {
        "<quantity> <entry_state>? <card_name> token(s)": lambda count, state, name: (
            "create_named",
            count,
            name,
            arriving(state),
        )
    },
)
