"""The exceptions of a copy of a spell."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError


@instruction_of("copy_exception")
def _copy_exception(node: Node, scope: Scope) -> Node:
    """It is a fact of the whole ability, which makes no other copy."""
    if scope.target_condition or any(fact[0] == node[0] for fact in scope.facts):
        raise RefusalError("copies with different exceptions")
    scope.facts.append((node[0], resolve(node[1], scope)))
    return "nothing"
