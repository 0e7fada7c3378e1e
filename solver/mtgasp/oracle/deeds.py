"""What an object does, rather than a player."""

from dataclasses import replace

from mtgasp.oracle.actions import new_amount
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import refer, resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node, Phrase, Pronoun, RefusalError, chain, is_a, parts


def deed(thing: Node, verb: Node, scope: Scope) -> Node:
    """What an object does: deal damage, fight, or enter in some way."""
    scope.done = None
    if thing == Pronoun() and verb[0] == "deal" and scope.last_damage and scope.replacing:
        doer = scope.last_damage[0]
    elif thing == Pronoun() and verb[0] == "deal" and scope.target_condition == ("unsure",):
        raise RefusalError("a pronoun could refer to more than one thing")
    elif verb[0] == "deal" and (thing == "self" or (thing == Pronoun() and is_a(scope.target_condition, "paid"))):
        # In "if this spell was kicked, it deals", the condition has just named the spell.
        doer = scope.mention(scope.me, faint=True)
    elif isinstance(thing, Phrase) and thing.determiner != "target":
        doer = operand(thing, scope)
    else:
        doer = refer(thing, scope, "doer")
        if thing == Pronoun() and verb[0] == "deal" and scope.last_damage and scope.last_damage[0].was != doer.was:
            raise RefusalError("a pronoun could refer to more than one thing")
    # "Its power" is the doer's, if it has one.
    has_power = scope.holder.has_power if doer.was == "self" else "creature" in doer.words
    scope.doer = replace(doer, words=doer.words | {"doer"}) if has_power and not doer.plural else doer
    try:
        match verb:
            case ("fight", "each_other"):
                if not is_a(doer.now, "or") or len(fighters := parts("or", doer.now)) != 2:
                    raise RefusalError("a fight is between two creatures")
                return ("fight", *fighters)
            case ("fight", other):
                opponent = operand(other, scope)
                if doer.plural or opponent.plural:
                    raise RefusalError("a fight is between two creatures")
                return ("fight", doer.in_play, opponent.in_play)
            case ("on_entry", how):
                return resolve(("of_self", thing, how), scope)
        hits = [_hit(doer, hit, scope) for hit in parts("together", verb[1])]
        new_amount(("so_far", "damage"), hits, scope)
        scope.mention(replace(doer, words=doer.words | {"dealer"}), faint=True)
        return chain("together", hits)
    finally:
        scope.doer = None


def _hit(doer: Referent, hit: Node, scope: Scope) -> Node:
    kind, recipients, amount = hit
    if kind == "hit_for":
        recipients, amount = amount, resolve(recipients, scope)
    if recipients == "same":
        if scope.last_damage is None:
            raise RefusalError("damage to nothing")
        to = scope.last_damage[1]
    else:
        to = operand(recipients, scope).in_play
    if kind != "hit_for":
        amount = resolve(amount, scope)
    scope.last_damage = (doer, to)
    if kind == "divided":
        scope.facts.append(("divides", to[1], amount))
        return ("divided_damage", doer.was, to[1])
    return ("damage", doer.was, to, ("quotient", amount, ("count", to)) if kind == "shared" else amount)
