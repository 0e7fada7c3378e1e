"""Colour pairs (105.5)."""

from itertools import combinations

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order


@instruction_of("of_each_pair")
def _of_each_pair(_: Node, scope: Scope) -> Node:
    if scope.lifted is None:
        raise RefusalError("a pronoun refers to nothing")
    chosen, cards = ("var", scope.fresh()), all_of(("var", scope.lifted), "lifted", "color_pair")
    scope.mention(Referent(chosen, chosen, frozenset({"card"}), "lifted", plural=True))
    pairs = (all_of(cards, ("color", one), ("color", other)) for one, other in combinations("wubrg", 2))
    return in_order(*(("choose", scope.actor, chosen[1], 1, 1, pair) for pair in pairs))
