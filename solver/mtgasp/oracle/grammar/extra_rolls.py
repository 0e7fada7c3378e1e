"""Coins and dice that are ignored (706.6)."""

from mtgasp.oracle.grammar.notation import define

define(
    "ignoring",
    {
        "flip a coin , instead flip two coins and ignore one": "extra_coin",
        "roll one or more dice , instead roll that many dice plus one and ignore the lowest roll": "extra_die",
    },
)
define("bare_static", {"if you would <ignoring>": lambda rule: ("facts", [("rule", "you", rule)])})
