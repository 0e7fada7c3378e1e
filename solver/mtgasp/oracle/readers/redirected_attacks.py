"""Changing what a creature attacks (508.7)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.operands import operand
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError


@instruction_of("reselect")
def _reselect(node: Node, scope: Scope) -> Node:
    attacker, scope.done = operand(node[1], scope), None
    if attacker.plural or scope.actor != "you":
        raise RefusalError("only you can reselect, and for one creature at a time")
    return ("reselect", attacker.in_play, node[2])
