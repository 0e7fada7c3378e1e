"""Choices of a player, and effects that can be had only so often."""

from mtgasp.oracle.handlers import instruction_of, term_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.references import describe
from mtgasp.oracle.scope import PLAYER, Referent, Scope
from mtgasp.oracle.tree import Node, RefusalError, in_order, is_a, parts


@instruction_of("choose_player")
def _choose_player(node: Node, scope: Scope) -> Node:
    if scope.actor != "you":
        raise RefusalError("only you can choose a player")
    scope.mention(Referent("chosen_player", "chosen_player", PLAYER))
    scope.done = 1
    return ("choose_value", "chance" if node[1].at_random else "you", ("one_of", describe(node[1].noun, scope)))


@instruction_of("once_each_turn")
def _once_each_turn(node: Node, scope: Scope) -> Node:
    """603.2h: once it has been done, the ability stops triggering, and any that is waiting does nothing."""
    *before, option = parts("then", lower(node[1], scope))
    if not scope.triggered or not is_a(option, "may", "may_pay"):
        raise RefusalError('"do this" refers to no option')
    scope.facts.append(("while", ("negate", "done_this_turn")))
    counted = (*option[:-2], in_order("count_as_done", option[-2]), option[-1])
    return in_order(*before, ("if", "done_this_turn", option[-1], counted))


@term_of("resolutions")
def _resolutions(_: Node, scope: Scope) -> Node:
    """How often the ability has resolved this turn, this time included."""
    if (counting := ("opening", ("raise", "resolve_ability", "self", "none", 1))) not in scope.facts:
        scope.facts.append(counting)
    return ("times_this_turn", ("does", "resolve_ability"), "self", "anything")
