"""Coins, dice, clashes and votes: instructions whose result a later sentence asks about."""

from mtgasp.oracle.actions import put_back
from mtgasp.oracle.discourse import join
from mtgasp.oracle.handlers import instruction_of, term_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order


@term_of("result")
def _result(node: Node, scope: Scope) -> Node:
    if node[1] not in scope.results:
        raise RefusalError("there is no result to ask about")
    return scope.results[node[1]]


@instruction_of("flip_coin", "toss_coin", "roll")
def _gamble(node: Node, scope: Scope) -> Node:
    if scope.actor == "each_actor":
        raise RefusalError("a result for each player")
    variable = scope.fresh()
    scope.results, scope.done = scope.results | {node[0]: ("number", variable)}, 1
    scope.that_much = ("number", variable) if node[0] == "roll" and scope.that_much is None else None
    return (node[0], scope.actor, *node[1:], variable)


@instruction_of("clash")
def _clash(node: Node, scope: Scope) -> Node:
    """701.30"""
    put_back(scope)
    if scope.actor != "you":
        raise RefusalError("only you can clash")
    rival = operand(node[1], scope)
    scope.mention(rival, faint=True)
    cards, sunk, won, lost = (scope.fresh() for _ in range(4))
    both = ("or", "you", rival.now)
    yours, theirs = (all_of(("var", cards), ("owned_by", each)) for each in ("you", rival.now))

    def beats(one: Node, other: Node) -> Node:
        higher = ("compare", "gt", ("total", "mana_value", one), ("total", "mana_value", other))
        return ("both", ("count", one), ("either", higher, ("negate", ("count", other))))

    rest = all_of(("var", cards), ("non", ("var", sunk)))
    scope.results, scope.done = scope.results | {"clash": ("number", won)}, ("number", won)
    return in_order(
        ("lift", both, 1, cards),
        ("let", won, beats(yours, theirs)),
        ("let", lost, beats(theirs, yours)),
        ("choose", both, sunk, 0, 1, all_of(("var", cards), ("owned_by", ("var", "chooser")))),
        ("together", ("move", ("var", sunk), "bottom", "none"), ("move", all_of(rest, "lifted"), "top", "none")),
        ("raise", "clash", "you", "none", ("number", won)),
        ("raise", "clash", rival.now, "none", ("number", lost)),
    )


@instruction_of("vote")
def _vote(node: Node, scope: Scope) -> Node:
    if node[1][0] != "among":
        scope.results = scope.results | {"vote": node[1]}
        return node
    noun = node[1][1].noun
    winners = Referent("most_voted", "most_voted", noun.words, noun.zone, plural=True)
    scope.given["voted"] = winners
    return ("vote", resolve(node[1], scope))


@instruction_of("table")
def _table(node: Node, scope: Scope) -> Node:
    """706.3a"""
    rows: Node = "nothing"
    for test, sentences in reversed(node[1]):
        rows = ("if", test, join(sentences), rows)
    scope.may_target = False
    return lower(rows, scope)
