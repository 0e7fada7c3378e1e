""" "As this transforms" (712.20)."""

from mtgasp.oracle.handlers import facts_of
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node


@facts_of("as_transformed")
def _as_transformed(node: Node, scope: Scope) -> Node:
    """It is read as "as this is turned face up" is."""
    _, effect = facts_of["as_turned_up"](node, scope)
    return ["as_transformed", effect]
