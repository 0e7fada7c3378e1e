"""One of several effects on the same subject."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.operands import operand
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node


@instruction_of("one_effect_of")
def _one_effect_of(node: Node, scope: Scope) -> Node:
    """608.2d: the subject is named once, and the effect is picked on resolution."""
    subject = operand(node[1], scope, role="changed")
    return lower(("one_of", *(("continuous", subject, effect[2]) for effect in node[2])), scope)
