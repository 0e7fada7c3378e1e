"""Exchanging control, life totals and other numbers (701.12)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.operands import operand
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.started import start
from mtgasp.oracle.tree import Node, Phrase, Pronoun, RefusalError, all_of, any_of, in_order, is_a, walk

_PRESENT = ("zone", "battlefield")


def _pair(node: Node, scope: Scope) -> Node:
    """The selector of exactly two things, of which some may be gone."""
    members = node[1:] if is_a(node, "several") else [node]
    if sum(each.most if isinstance(each, Phrase) and isinstance(each.most, int) else 1 for each in members) != 2 or any(
        isinstance(each, Phrase) and each.determiner in ("all", "each") for each in members
    ):
        raise RefusalError("an exchange is between two things")
    if any(
        each == Pronoun("spell") or (isinstance(each, Phrase) and ("zone", "stack") in walk(each)) for each in members
    ):
        raise RefusalError("an exchange of control of a spell")
    return operand(node, scope).in_play


@instruction_of("exchange_control")
def _exchange_control(node: Node, scope: Scope) -> Node:
    """701.12b: each player takes the one that the other has, unless one is gone or one player has both."""
    both, holders, taker, taken, possible = (scope.fresh() for _ in range(5))
    scope.preparations.append(("select", both, all_of(_pair(node[1], scope), _PRESENT)))
    first, second, rival = scope.fresh(), scope.fresh(), scope.fresh()
    swap = in_order(
        ("for_each", taken, ("var", holders), ("select", taker, ("var", taken))),
        ("select", rival, all_of(("var", holders), ("non", ("var", taker)))),
        ("select", first, all_of(("var", both), ("controlled_by", ("var", rival)))),
        ("select", second, all_of(("var", both), ("controlled_by", ("var", taker)))),
        start([("modifies", ("var", first), ("control", ("var", taker)))], "forever", scope),
        start([("modifies", ("var", second), ("control", ("var", rival)))], "forever", scope),
    )
    scope.done = ("number", possible)
    return in_order(
        ("select", holders, ("controller_of", ("var", both))),
        ("let", possible, ("compare", "eq", ("count", ("var", holders)), 2)),
        ("if", ("number", possible), swap, "nothing"),
    )


@instruction_of("exchange_totals")
def _exchange_totals(node: Node, scope: Scope) -> Node:
    players = _pair(node[1], scope)
    scope.done = None
    return ("exchange_life", *(players[1:] if is_a(players, "or") else (players, any_of(players))))
