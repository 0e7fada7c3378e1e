"""Choices that are put to another player. Piles are sets in variables: the objects stay where they are (700.3c)."""

from dataclasses import replace

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.operands import operand
from mtgasp.oracle.scope import PLAYER, Referent, Scope
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order


@instruction_of("by_an_opponent")
def _by_an_opponent(node: Node, scope: Scope) -> Node:
    opponent = ("var", scope.fresh())
    action = lower(("acting", Referent(opponent, opponent, PLAYER), node[1]), scope)
    return in_order(("choose", "you", opponent[1], 1, 1, "opponent"), action)


@instruction_of("separate")
def _separate(node: Node, scope: Scope) -> Node:
    things = operand(node[1], scope)
    if not things.plural or scope.actor == "each_actor":
        raise RefusalError("one player separates several things")
    first = scope.fresh()
    scope.record("separated", replace(things, was=("var", first)))
    return ("choose", scope.actor, first, 0, "any", things.now)


@instruction_of("choose_pile")
def _choose_pile(_: Node, scope: Scope) -> Node:
    things, pile = scope.recall("separated"), ("var", scope.fresh())
    scope.record("piled", replace(things, now=pile, was=pile))
    other = all_of(things.now, ("non", things.was))
    return ("may", scope.actor, ("select", pile[1], things.was), ("select", pile[1], other))


@instruction_of("dilemma")
def _dilemma(node: Node, scope: Scope) -> Node:
    """701.55d: each player chooses and carries it out before the next one chooses."""
    players = operand(node[1], scope)
    if not players.plural:
        return lower(("acting", players, node[2]), scope)
    everyone, one = scope.fresh(), ("var", scope.fresh())
    scope.referents = [each for each in scope.referents if each.now != players.now]
    choice = lower(("acting", scope.mention(Referent(one, one, PLAYER)), node[2]), scope)
    scope.referents = [replace(each, unsure=True) for each in scope.referents]
    return in_order(("select", everyone, players.now), ("one_by_one", one[1], everyone, choice))
