"""Searches of another player's library, and of several zones (701.23)."""

from mtgasp.oracle.grammar.notation import define, define_list
from mtgasp.oracle.tree import Node, Phrase, negated


def _only_the_top(who: Node, depth: int) -> Node:
    return ("facts", [("rule", who, ("searches_top", depth))])


define_list("searched_zones", "zone_name", "and", shortest=1)
define("sought", {"<indefinite>": "$1", "all <noun>": lambda noun: Phrase("all", noun)})
define("qualifier", {"other than a|an <unqualified>": lambda noun: negated(noun.objects)})
define(
    "action",
    {
        "search !your|their <whose> <searched_zones> for <sought>": "search_zones($1,$2,$3)",
    },
)
define(
    "bare_static",
    {
        "if <player> would search a library , that player searches the top <numeral> cards of that library instead": (
            _only_the_top
        )
    },
)
