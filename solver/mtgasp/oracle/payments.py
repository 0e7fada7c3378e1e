"""Costs become facts."""

from dataclasses import replace

from mtgasp.oracle.references import describe, introduce, refer, resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Cost, Node, Phrase, Pronoun, RefusalError, all_of, in_order, is_a, parts, walk

MOST_REPEATS = 12
GIVEN = {"sacrifice": "sacrificed", "discard": "discarded", "exile": "exiled"}
_COST_ZONES = {"sacrifice": ["battlefield"], "tap": ["battlefield"], "return": ["battlefield"], "discard": ["hand"]}


def cost(node: Cost, scope: Scope, named: bool = False) -> str:
    """The id of a cost. With `named`, its variables are constants, which another ability can read."""
    resolved = [_give(p[1], p[2], scope, named) if is_a(p, "give") else resolve(p, scope) for p in node.parts]
    kinds = [part[:2] if is_a(part, "pips", "hybrid") else part[:1] for part in resolved if isinstance(part, tuple)]
    plain = [part[:4] if is_a(part, "give") else part for part in resolved]
    if len(set(plain)) < len(plain) or any(kinds.count(kind) > 1 for kind in kinds if kind != ("give",)):
        raise RefusalError("a cost with two parts of one kind")
    scope.removed = {part[1]: part[2] for part in resolved if named and is_a(part, "remove_counters")}
    return scope.store.add("k", [("cost", part) for part in resolved])


def announces_x(price: list[Node]) -> bool:
    """107.3a: whether the player chooses X for a cost with these parts."""
    return any(is_a(part, "x") or (is_a(part, "life", "remove_counters") and part[-1] == "x") for part in price)


def _give(verb: str, thing: Node, scope: Scope, named: bool) -> Node:
    if not isinstance(thing, Phrase):
        it = refer(thing, scope, "operand")
        if it.now != "self":
            if it.zone != "battlefield" or it.plural or verb != "sacrifice":
                raise RefusalError("only the card itself can be named in this cost")
            scope.moved(it, ("successor", it.now), "graveyard")
            return ("give", verb, 1, all_of(("zone", "battlefield"), it.now), "none")
        if verb == "discard":
            scope.works_in("hand")
        if verb != "tap":
            scope.me = replace(scope.me, spent=not named)
            scope.moved(scope.me, ("successor", "self"), {"exile": "exile", "return": "hand"}.get(verb, "graveyard"))
        return ("give", verb, 1, "self", "none")
    if thing.determiner != "some" or thing.at_random or thing.least != thing.most or not isinstance(thing.most, int):
        raise RefusalError("a cost must give up a fixed number of chosen objects")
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
    if noun.zone not in _COST_ZONES.get(verb, ["battlefield", "hand", "graveyard"]) or not (
        yours or theirs or verb in ("sacrifice", "discard")
    ):
        raise RefusalError("a cost can give up only the payer's own objects")
    selector = describe(noun, scope)
    name = GIVEN.get(verb, "none")
    variable = name if named else scope.fresh()
    if name != "none":
        it = Referent(("successor", ("var", variable)), ("var", variable), noun.words | {"card"}, plural=thing.most > 1)
        scope.given[name] = scope.mention(
            replace(it, unsure=name in scope.given, spent=True, zone="elsewhere"), faint=named
        )
    return ("give", verb, thing.most, selector, variable)


def _untap(thing: Phrase, scope: Scope, named: bool) -> Node:
    """Anyone's permanent will do, and only a tapped one can be untapped, so that needn't be said."""
    if thing.noun.zone != "battlefield":
        raise RefusalError("only a permanent can be untapped")
    selector = all_of(*(part for part in parts("and", describe(thing.noun, scope)) if part != "tapped"))
    variable = "untapped" if named else scope.fresh()
    introduce(("var", variable), thing.noun, scope, plural=thing.most > 1, faint=True)
    return ("give", "untap", thing.most, selector, variable)


def as_cost(action: Node) -> Cost | None:
    """118.12: "you may sacrifice ... If you do" is a cost, which can't be half paid."""
    if is_a(action, "pay"):
        return Cost(action[1].parts)
    if is_a(action, "remove_counters") and action[1] in ("self", Pronoun()):
        return Cost([("of_self", action[1], ("remove_counters", *action[2:]))])
    if is_a(action, "sacrifice", "discard", "tap") and (
        action[1] == "self" or (isinstance(action[1], Phrase) and action[1].determiner == "some")
    ):
        fixed = action[1] == "self" or (action[1].least == action[1].most and not action[1].at_random)
        return Cost([("give", *action)]) if fixed else None
    return None


def offer(player: Node, price: Cost, each: Node, otherwise: Node, scope: Scope) -> Node:
    """The player may pay, once or for `each` of something. A cost is fixed, so each likely total is written out."""
    if price.parts == [("x", 1)] and each is None:
        price, each = Cost([("generic", 1)]), "x"
    if any(is_a(part, "x") for part in price.parts):
        raise RefusalError("a payment of a variable amount of mana")
    if each is None:
        return ("may_pay", player, cost(price, scope), "nothing", otherwise)
    variable = scope.fresh()
    result: Node = "past_limit"
    for n in range(MOST_REPEATS, -1, -1):
        payment = ("may_pay", player, cost(_repeated(price, n), scope), "nothing", otherwise)
        result = ("if", ("compare", "le", ("number", variable), n), payment, result)
    return in_order(("let", variable, resolve(each, scope)), result)


def _repeated(price: Cost, n: int) -> Cost:
    if not all(is_a(part, "generic", "pips", "life") and isinstance(part[-1], int) for part in price.parts):
        raise RefusalError("only mana and life can be paid repeatedly")
    return Cost([(*part[:-1], part[-1] * n) for part in price.parts] if n else [("generic", 0)])
