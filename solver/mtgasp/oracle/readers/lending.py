"""Abilities that a spell or ability lends."""

from dataclasses import replace

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, in_order


@instruction_of("lend")
def _lend(node: Node, scope: Scope) -> Node:
    _, borrowers, changes, duration = node
    kept = scope.fresh()
    lenders = resolve(changes[0][1][2], replace(scope))
    borrowed = [("change", ("gain_like", change[1], ("var", kept))) for _, change in changes]
    return in_order(("snapshot", kept, lenders), lower(("continuous", borrowers, [[borrowed, duration]]), scope))
