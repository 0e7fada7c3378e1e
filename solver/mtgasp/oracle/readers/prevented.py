"""Abilities that trigger when damage is prevented (615.13)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.started import reflexive
from mtgasp.oracle.tree import Node, in_order


@instruction_of("when_prevented")
def _when_prevented(node: Node, scope: Scope) -> Node:
    amount = ("number", scope.fresh())
    trigger = reflexive(("meaning_that_much", amount, node[2]), scope)
    return in_order(("let", amount[1], resolve(node[1], scope)), ("if", amount, trigger, "nothing"))


@instruction_of("meaning_that_much")
def _meaning_that_much(node: Node, scope: Scope) -> Node:
    scope.that_much = node[1]
    return lower(node[2], scope)
