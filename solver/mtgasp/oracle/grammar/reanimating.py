"""Auras that put a card onto the battlefield, and go on to enchant it (607.2c)."""

from mtgasp.oracle.grammar.notation import define
from mtgasp.oracle.tree import Event, Node, Pronoun


def _sacrificed_on_leaving() -> Node:
    """It was named as a card, and is a permanent by now."""
    it = Pronoun("permanent")
    sacrifice = ("acting", ("controller_of", it), ("sacrifice", it))
    return ("delayed", sacrifice, [Event("leaves", "self")], "trailing", "forever")


define("qualifier", {"put onto the battlefield with ~": "brought"})
define("change", {"loses <quoted>": lambda lost: ("lose", '"enchant"') if lost.text.startswith("enchant ") else None})
define(
    "statement", {"when ~ leaves the battlefield , that creature 's controller sacrifices it": _sacrificed_on_leaving}
)
