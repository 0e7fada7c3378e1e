"""Sentences that complete the one before them."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError, in_order, is_a, parts


@instruction_of("aimed_at_token")
def _aimed_at_token(node: Node, scope: Scope) -> Node:
    """707.10e: if more tokens were made than the text expects, the copy targets one of them."""
    *before, copy = parts("then", lower(node[1], scope))
    if not is_a(copy, "copy") or copy[2] != "same":
        raise RefusalError("a sentence leans on one that isn't there")
    one = scope.fresh()
    choice = ("choose", "you", one, 1, 1, scope.recall("created").now)
    return in_order(*before, choice, ("copy", copy[1], ("each_of", ("var", one))))
