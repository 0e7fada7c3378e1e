"""Sentences that complete the one before them."""

from mtgasp.oracle.effects import fix
from mtgasp.oracle.grammar.nouns import PERMANENT_CARD
from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.started import start
from mtgasp.oracle.tree import Keyword, Node, RefusalError, all_of, in_order, is_a, parts, walk
from mtgasp.terms import rewrite


@instruction_of("aimed_at_token")
def _aimed_at_token(node: Node, scope: Scope) -> Node:
    """707.10e: if more tokens were made than the text expects, the copy targets one of them."""
    *before, copy = parts("then", lower(node[1], scope))
    if not is_a(copy, "copy") or copy[2] != "same":
        raise RefusalError("a sentence leans on one that isn't there")
    one = scope.fresh()
    choice = ("choose", "you", one, 1, 1, scope.recall("created").now)
    return in_order(*before, choice, ("copy", copy[1], ("each_of", ("var", one))))


@instruction_of("count_up")
def _count_up(node: Node, scope: Scope) -> Node:
    scope.results = scope.results | {"counted": fix(resolve(node[1], scope), scope)}
    return "nothing"


@instruction_of("copy_gains_haste")
def _copy_gains_haste(node: Node, scope: Scope) -> Node:
    """400.7a: the effect follows the copy onto the battlefield."""
    copies = ("var", scope.fresh())
    gains = [("modifies", copies, ("gain", each)) for each in scope.compile(Keyword("haste"))]
    permanents = ("select", copies[1], all_of("copies_made", PERMANENT_CARD))
    hasty = in_order(permanents, ("if", ("count", copies), start([("follows",), *gains], "forever", scope), "nothing"))
    instruction = lower(node[1], scope)
    if sum(is_a(each, "copy") for each in walk(instruction)) != 1:
        raise RefusalError("a sentence leans on one that isn't there")
    return rewrite(instruction, lambda term: in_order(term, hasty) if is_a(term, "copy") else None)
