"""Searches, and other work on libraries that takes several steps."""

from dataclasses import replace

from mtgasp.oracle.actions import put_back
from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import describe, introduce, refer, resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node, Noun, Phrase, RefusalError, all_of, in_order, parts


def _qualities(phrase: Phrase) -> Noun:
    if phrase.noun.zone is not None or phrase.noun.other:
        raise RefusalError("only cards are searched for")
    return replace(
        phrase.noun, objects=all_of(*(p for p in parts("and", phrase.noun.objects) if p != ("non", "token")))
    )


def _begin(scope: Scope, library: Node, searching: bool) -> Node:
    put_back(scope)
    scope.library, scope.searching, scope.done = library, searching, 1
    scope.lifted, scope.lifted_one, scope.left_lifted = scope.fresh(), False, None
    return scope.lifted


@instruction_of("search")
def _search(node: Node, scope: Scope) -> Node:
    """Several descriptions are one search, for a card of each."""
    found, steps = _begin(scope, scope.actor, searching=True), []
    for phrase in node[1:]:
        noun = _qualities(phrase)
        least = 0 if noun.objects != "anything" else resolve(phrase.least, scope)  # 701.23b
        selector = describe(replace(noun, zone="library"), scope)
        steps.append(("search", scope.actor, found, least, resolve(phrase.most, scope), selector))
    scope.clause += 1
    plural = len(steps) > 1 or node[1].most != 1 or scope.actor == "each_actor"
    introduce(("var", found), replace(node[1].noun, zone="lifted"), scope, plural)
    searched = scope.fresh()
    scope.results = scope.results | {"search": ("number", searched)}
    return in_order(("let", searched, 1), *steps)


@instruction_of("reveal_until")
def _reveal_until(node: Node, scope: Scope) -> Node:
    _, whose, wanted = node
    owner = refer(whose, scope, "doer")
    if owner.plural or owner.now == "each_actor":
        raise RefusalError("each player would reveal cards of their own")
    cards, hits = ("var", _begin(scope, owner.now, searching=False)), scope.fresh()
    matching = all_of(cards, describe(_qualities(wanted), scope, zoned=False))
    more = ("both", ("stat", "library_size", owner.now), ("minus", resolve(wanted.most, scope), ("count", matching)))
    scope.record("revealed", scope.mention(Referent(cards, cards, frozenset({"card"}), "lifted", plural=True)))
    scope.clause += 1
    introduce(("var", hits), replace(wanted.noun, zone="lifted"), scope, wanted.most != 1)
    digging = ("as_long", more, ("lift", owner.now, 1, cards[1]))
    return in_order(("lift", owner.now, 0, cards[1]), digging, ("select", hits, matching))


@instruction_of("bury")
def _bury(node: Node, scope: Scope) -> Node:
    """401.7: the cards above it are taken off, and put back in their order."""
    put_back(scope)
    it, above = operand(node[1], scope), [scope.fresh() for _ in range(node[2] - 1)]
    if it.plural or it.zone == "lifted":
        raise RefusalError("only one card is put that deep")
    scope.moved(it, ("unsure",), "top")
    scope.done = None
    steps = in_order(
        *(("lift", ("owner_of", it.now), 1, each) for each in above),
        ("move", it.now, "top", "none"),
        *(("move", ("var", each), "top", "none") for each in reversed(above)),
    )
    return ("if", ("count", it.now), steps, "nothing")
