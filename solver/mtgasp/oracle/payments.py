"""Costs become facts."""

from dataclasses import replace

from mtgasp.oracle.references import describe, introduce, refer, resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import (
    Cost,
    Node,
    Noun,
    Phrase,
    Pronoun,
    RefusalError,
    all_of,
    any_of,
    in_order,
    is_a,
    parts,
    walk,
)

MOST_REPEATS = 12
GIVEN = {
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "exile": "exiled",
    "tap": "tapped",
    "reveal": "revealed",
    "return": "returned",
}
_COST_ZONES = {"discard": ["hand"], "reveal": ["hand"], "exile": ["battlefield", "hand", "graveyard"]}


def cost(node: Cost, scope: Scope, named: bool = False) -> str:
    """The id of a cost. With `named`, its variables are constants, which another ability can read."""
    if named and any(is_a(part, "one_of") for part in node.parts):
        raise RefusalError("a choice between costs there")
    listed = [each for part in node.parts for each in _with_status_apart(part, node)]
    resolved = [_give(p[1], p[2], scope, named) if _is_phrased(p) else resolve(p, scope) for p in listed]
    kinds = [part[:2] if is_a(part, "pips", "hybrid") else part[:1] for part in resolved if isinstance(part, tuple)]
    plain = [part[:4] if is_a(part, "give") else part for part in resolved]
    if len(set(plain)) < len(plain) or any(kinds.count(kind) > 1 for kind in kinds if kind != ("give",)):
        raise RefusalError("a cost with two parts of one kind")
    if ("x", 0) in resolved:
        if named:
            raise RefusalError('"any amount" outside a resolution')
        scope.that_much = "x"
    scope.removed = {part[1]: part[2] for part in resolved if named and is_a(part, "remove_counters")}
    return scope.store.add("k", [("cost", part) for part in resolved])


def _with_status_apart(part: Node, whole: Cost) -> list[Node]:
    """601.2g: a mana ability may tap the one object that a cost gives up, after its description has been read."""
    if not _is_phrased(part) or part[1] in ("tap", "untap") or sum(is_a(each, "give") for each in whole.parts) > 1:
        return [part]
    tests = parts("and", part[2].noun.objects) if isinstance(part[2], Phrase) else []
    for test, status in (("tapped", "tapped"), (("non", "tapped"), "untapped")):
        if test in tests:
            noun = replace(part[2].noun, objects=all_of(*(each for each in tests if each != test)))
            return [(*part[:2], replace(part[2], noun=noun)), ("while_given", status)]
    return [part]


def _is_phrased(part: Node) -> bool:
    return is_a(part, "give") and len(part) == 3


def announces_x(price: list[Node]) -> bool:
    """107.3a: whether the player chooses X for a cost with these parts."""
    return any(
        is_a(part, "x")
        or (is_a(part, "life", "remove_counters", "pay_counters") and part[-1] == "x")
        or (is_a(part, "give") and (part[2].most if isinstance(part[2], Phrase) else part[2]) == "x")
        for part in price
    )


def _give(verb: Node, thing: Node, scope: Scope, named: bool) -> Node:
    if not isinstance(thing, Phrase):
        it = refer(thing, scope, "operand")
        if it.now != "self":
            if it.zone != "battlefield" or it.plural or verb != "sacrifice":
                raise RefusalError("only the card itself can be named in this cost")
            scope.moved(it, ("successor", it.now), "graveyard")
            return ("give", verb, 1, all_of(("zone", "battlefield"), it.now), "none")
        if verb == "discard":
            scope.works_in("hand")
        if verb == "reveal" and scope.me.zone != "hand":
            raise RefusalError("only a card in a hand is revealed")
        if verb not in ("tap", "reveal"):
            scope.me = replace(scope.me, spent=not named)
            scope.moved(scope.me, ("successor", "self"), {"exile": "exile", "return": "hand"}.get(verb, "graveyard"))
        return ("give", verb, 1, "self", "none")
    if verb == "discard" and thing.at_random and thing.noun.objects == ("non", "token") and thing.least == thing.most:
        return ("discard_at_random", thing.most)
    count = "all" if thing.determiner == "all" else thing.most
    if thing.at_random or thing.determiner not in ("some", "all") or thing.least != thing.most:
        raise RefusalError("a cost must give up a fixed number of chosen objects")
    if verb == "behold":
        return _behold(thing, scope)
    noun = thing.noun
    if verb == "discard":
        kept = [part for part in parts("and", noun.objects) if part != ("non", "token")]
        noun = replace(noun, zone=noun.zone or "hand", objects=all_of(*kept))
    yours = any(is_a(part, "controlled_by", "owned_by") and part[1] == "you" for part in parts("and", noun.objects))
    theirs = any(
        is_a(part, "controlled_by", "owned_by") and part[1] == Pronoun("player") for part in walk(noun.objects)
    )
    if verb == "untap":
        return _untap(thing, scope, named)
    if noun.zone not in _COST_ZONES.get(verb, ["battlefield"]) or not (
        yours or theirs or verb in ("sacrifice", "discard")
    ):
        raise RefusalError("a cost can give up only the payer's own objects")
    selector = describe(noun, scope)
    name = GIVEN.get(verb, "none")
    variable = name if named else scope.fresh()
    if name != "none":
        it = Referent(("successor", ("var", variable)), ("var", variable), noun.words | {"card"}, plural=count != 1)
        if verb in ("tap", "reveal"):
            it = replace(it, now=it.was, words=noun.words)
        scope.given[name] = scope.mention(
            replace(it, unsure=name in scope.given, spent=True, zone=noun.zone if it.now == it.was else "elsewhere"),
            faint=named or it.now == it.was,
        )
    return ("give", verb, count, selector, variable if name != "none" else "none")


def _behold(thing: Phrase, scope: Scope) -> Node:
    """701.4a"""
    places = any_of(
        all_of(("zone", "hand"), ("owned_by", "you")), all_of(("zone", "battlefield"), ("controlled_by", "you"))
    )
    return ("give", "reveal", thing.most, all_of(places, describe(thing.noun, scope, zoned=False)), "none")


def _untap(thing: Phrase, scope: Scope, named: bool) -> Node:
    """Anyone's permanent will do, and only a tapped one can be untapped, so that needn't be said."""
    if thing.noun.zone != "battlefield":
        raise RefusalError("only a permanent can be untapped")
    selector = all_of(*(part for part in parts("and", describe(thing.noun, scope)) if part != "tapped"))
    variable = "untapped" if named else scope.fresh()
    introduce(("var", variable), thing.noun, scope, plural=thing.most != 1, faint=True)
    return ("give", "untap", thing.most, selector, variable)


def blight(count: int) -> Node:
    """701.68a"""
    yours = Noun(
        all_of(("type", "creature"), ("controlled_by", "you")), zone="battlefield", words=frozenset({"creature"})
    )
    return ("give", ("get_counters", ("pt", -1, -1), count), Phrase("some", yours))


def as_cost(action: Node) -> Cost | None:
    """118.12: "you may sacrifice ... If you do" is a cost, which can't be half paid."""
    if is_a(action, "pay"):
        return Cost(action[1].parts)
    if is_a(action, "keyword_action") and action[1] == "blight" and isinstance(action[2]["number"], int):
        return Cost([blight(action[2]["number"])])
    if is_a(action, "remove_counters") and action[1] in ("self", Pronoun()):
        return Cost([("of_self", action[1], ("remove_counters", *action[2:]))])
    if is_a(action, "sacrifice", "discard", "tap") and (
        action[1] == "self" or (isinstance(action[1], Phrase) and action[1].determiner == "some")
    ):
        fixed = action[1] == "self" or (action[1].least == action[1].most and not action[1].at_random)
        return Cost([("give", *action)]) if fixed else None
    return None


def offer(player: Node, price: Cost, each: Node, otherwise: Node, scope: Scope) -> Node:
    """The player may pay, once or for `each` of something. Beyond generic mana, each likely total is written out."""
    if price.parts == [("x", 1)] and each is None:
        price, each = Cost([("generic", 1)]), "x"
    if any(is_a(part, "x") for part in price.parts):
        raise RefusalError("a payment of a variable amount of mana")
    if each is None:
        return ("may_pay", player, cost(price, scope), "nothing", otherwise)
    if len(price.parts) == 1 and is_a(price.parts[0], "generic"):
        total = each if price.parts[0][1] == 1 else ("times", price.parts[0][1], each)
        return ("may_pay", player, cost(Cost([("generic", 0), ("generic_of", total)]), scope), "nothing", otherwise)
    variable = scope.fresh()
    result: Node = "past_limit"
    for n in range(MOST_REPEATS, -1, -1):
        if (multiple := repeated(price, n)) is None:
            raise RefusalError("that can't be paid repeatedly")
        payment = ("may_pay", player, cost(multiple, replace(scope, given={})), "nothing", otherwise)
        result = ("if", ("compare", "le", ("number", variable), n), payment, result)
    return in_order(("let", variable, resolve(each, scope)), result)


def repeated(price: Cost, times: int) -> Cost | None:
    """The cost of paying it that many times, if one cost can say so."""
    hybrids = [part[2:] for part in price.parts if is_a(part, "hybrid")] * times
    others = [_multiplied(part, times) for part in price.parts if not is_a(part, "hybrid")]
    if None in others:
        return None
    numbered = [("hybrid", place, *halves) for place, halves in enumerate(hybrids, 1)]
    return Cost([*others, *numbered] if times else [("generic", 0)])


def _multiplied(part: Node, times: int) -> Node:
    if is_a(part, "generic", "pips", "snow", "life", "pay_counters", "mill", "exile_top") and isinstance(part[-1], int):
        return (*part[:-1], part[-1] * times)
    if (
        is_a(part, "give")
        and isinstance(part[1], str)
        and isinstance(part[2], Phrase)
        and isinstance(part[2].most, int)
    ):
        return (*part[:2], replace(part[2], least=part[2].least * times, most=part[2].most * times))
    return None
