"""Tokens that are named for a card (111.11)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node
from mtgasp.terms import quote


@instruction_of("create_named")
def _create_named(node: Node, scope: Scope) -> Node:
    """The compiler reads one card at a time, so a position loads the card that is named."""
    count, name, state, made = resolve(node[1], scope), quote(node[2]), resolve(node[3], scope), ("var", scope.fresh())
    scope.clause, scope.done = scope.clause + 1, ("count", made)
    tokens = Referent(made, made, frozenset({"token", "created", "permanent"}), "battlefield", plural=count != 1)
    scope.record("created", scope.mention(tokens))
    return ("create", scope.actor, count, ("card_named", name), state, made[1])
