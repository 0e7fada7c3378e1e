"""Cards picked out by their place in a graveyard (404.2), or by when they were exiled."""

from dataclasses import replace

from mtgasp.oracle.grammar.notation import define, define_words
from mtgasp.oracle.tree import Node, Noun, Phrase, all_of
from mtgasp.oracle.type_names import constant


def _at_end(end: str, noun: Noun, owner: Node) -> Phrase | None:
    """Cards that arrived together have no order yet, so their owner picks one of those that could be at that end."""
    if noun.plural or noun.zone is not None:
        return None
    cards = (end, all_of(("zone", "graveyard"), noun.objects, ("owned_by", owner)))
    return Phrase("some", replace(noun, zone="graveyard", objects=all_of(("owned_by", owner), cards)))


def _like_the_last(kind: str, kept: str | None) -> list[Node]:
    card = ("last_linked", kind)
    changes: list[Node] = [(f"set_{stat}", ("stat", stat, card)) for stat in ("power", "toughness")]
    changes += [("clear_subtypes", "creature"), ("creature_types_of", card)]
    return [("change", each) for each in (*changes, *([("add_subtype", "creature", constant(kept))] if kept else []))]


define_words("pile_end", {"top": "topmost", "bottom": "bottommost"})
define("end_card", {"the <pile_end> <unqualified> of your graveyard": lambda end, noun: _at_end(end, noun, "you")})
define("movable", {"<end_card>": "$1"})
define("cost_action", {"exile <end_card>": "give(exile,$1)"})
define(
    "clause",
    {
        "exile the <pile_end> <unqualified> of <player> 's graveyard": lambda end, noun, owner: (
            (card := _at_end(end, noun, "actor")) and ("acting", owner, ("move", card, "exile"))
        )
    },
)
define("still_a", {". it 's still a|an <subtype>": "$1"})
define(
    "predicate",
    {
        "has the power , toughness , and creature types of the last <card_type> card exiled with it|~ <still_a>?": (
            _like_the_last
        )
    },
)
define(
    "simple_condition",
    {"a card exiled with ~ is a|an <card_type> card": lambda kind: ("count", all_of("linked", ("type", kind)))},
)
