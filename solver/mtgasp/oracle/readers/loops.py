"""Sentences that say what happens for each of several things."""

from dataclasses import replace

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.looping import Loop, repeated
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tidy import BINDS
from mtgasp.oracle.tree import Node, Phrase, Pronoun, RefusalError, all_of, in_order, is_a, parts, swapped, walk


@instruction_of("for_each_of")
def _for_each(node: Node, scope: Scope) -> Node:
    """The statement has a pronoun for each member, or `each_one` where the text named them all."""
    _, group, statement = node
    if scope.actor == "each_actor":
        raise RefusalError("a loop within a loop")
    if (targeted := _one_target_each(group, statement)) is not None:
        return lower(targeted, scope)
    before = scope.referents
    everyone = operand(group, scope)
    known = {each.now for each in before}
    scope.referents = [
        each for each in scope.referents if each.now != everyone.now and (each.now in known or is_a(each.now, "target"))
    ]
    members, member = scope.fresh(), scope.fresh()
    one = replace(everyone, now=("var", member), was=("var", member), plural=False, unsure=False, first=None)
    if everyone.first is not None and everyone.zone != "battlefield":
        one = replace(one, now=("successor", one.was))
    scope.preparations.append(("select", members, everyone.now if one.now == one.was else everyone.was))
    if "each_one" in walk(statement):
        scope.each_one = one
    else:
        scope.mention(one)
    slots, outside = len(scope.slots), {each.now for each in scope.referents} - {one.now}
    body = lower(statement, scope)
    if any(("var", member) in walk(fact) for fact in scope.slots[slots:]) or (
        len(scope.slots) > slots and "each_one" not in walk(statement)
    ):
        raise RefusalError("a target for each of them")
    if not everyone.is_player and any(is_a(each, "lift") and each[1] == "you" for each in walk(body)):
        # 608.2f: one library can't give its top card for all of them at once.
        instruction = ("one_by_one", member, members, body)
    else:
        instruction = Loop(scope, member, everyone.is_player).over(members, body)
    if everyone.is_player:
        scope.note_who(instruction, ("var", member))
    _leave(scope, outside, one, replace(everyone, now=("var", members), was=("var", members), unsure=False))
    return instruction


def _one_target_each(players: Node, statement: Node) -> Node:
    """ "For each opponent, ... up to one target creature that player controls" is one slot, with one of each's."""
    theirs = [(relation, Pronoun("player")) for relation in ("controlled_by", "owned_by")]
    targets = [each for each in walk(statement) if isinstance(each, Phrase) and each.determiner == "target"]
    if not isinstance(players, Phrase) or players.noun.players not in ("player", "opponent") or len(targets) != 1:
        return None
    (target,) = targets
    kept = [(each[0], players.noun.players) if each in theirs else each for each in parts("and", target.noun.objects)]
    if (
        target.most != 1
        or list(walk(statement)).count(Pronoun("player")) != 1
        or all_of(*kept) == target.noun.objects
        or any(is_a(each, "may") for each in walk(statement))
    ):
        return None
    relation = "every_controller" if target.least else "each_controller"
    noun = replace(target.noun, objects=all_of(*kept, ("related", relation)))
    return swapped(statement, target, replace(target, noun=noun, least=0, most="any"))


def _leave(scope: Scope, outside: set[Node], one: Referent, everyone: Referent) -> None:
    """What was made for each is now several things, and no pronoun can mean the one member."""

    def after(it: Referent) -> Referent:
        if it.now in outside or is_a(it.now, "target"):
            return it
        if it.now == one.now:
            return replace(everyone, clause=it.clause, unsure=one.now != one.was)
        return replace(it, plural=True, unsure=it.unsure or one.was in walk([it.now, it.was]))

    scope.referents = [after(each) for each in scope.referents]
    scope.given = {verb: after(it) for verb, it in scope.given.items()}
    scope.each_one, scope.done, scope.lifted_one = None, None, False
    if not is_a(scope.that_much, "so_far") and scope.that_much != ("number", "amount"):
        scope.that_much = None


@instruction_of("for_each_time")
def _for_each_time(node: Node, scope: Scope) -> Node:
    amount, slots = resolve(node[1], scope), len(scope.slots)
    known = {each.now for each in scope.referents}
    *preparing, last = parts("then", lower(node[2], scope))
    scope.referents = [
        each if each.now in known or not is_a(each.now, "var") else replace(each, plural=True)
        for each in scope.referents
    ]
    scope.done = None
    if _counts_acceptances(node[1]) and len(scope.slots) == slots:
        return ("repeat", amount, in_order(*preparing, last))
    if all(is_a(each, "let", "select") for each in preparing):
        return in_order(*preparing, repeated(amount, last))
    if len(scope.slots) > slots:
        raise RefusalError("a target for each of them")
    return repeated(amount, in_order(*preparing, last))


def _counts_acceptances(amount: Node) -> bool:
    """An offer is repeated "for each opponent who does", one event each time (ruling d1eb7466dc)."""
    return ("result", "did") in walk(amount) and ("negate", ("result", "did")) not in walk(amount)


@instruction_of("process")
def _process(node: Node, scope: Scope) -> Node:
    """ "Repeat this process": each time, it chooses anew."""
    amount, body = resolve(node[1], scope), lower(node[2], scope)
    bound = {each[BINDS[each[0]]] for each in walk(body) if isinstance(each, tuple) and each[0] in BINDS}
    scope.referents, scope.done = [replace(each, unsure=not each.is_player) for each in scope.referents], None
    return ("repeat", amount, in_order(*(("reset", each) for each in sorted(bound - {"none"}, key=str)), body))
