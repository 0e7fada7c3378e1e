"""Mana with marks (106.6), and what reads the mana spent."""

from dataclasses import replace

from mtgasp.oracle.handlers import facts_of, instruction_of, term_of
from mtgasp.oracle.references import refer, resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.started import reflexive, start
from mtgasp.oracle.tidy import tidy
from mtgasp.oracle.tree import Node, RefusalError, in_order, is_a, parts
from mtgasp.terms import quote

_SPELL = Referent("self", "self", frozenset({"spell", "creature"}), "stack")


@instruction_of("marked_mana")
def _marked_mana(node: Node, scope: Scope) -> Node:
    marks = [
        (mark[0], resolve(mark[1], scope), _when_spent(mark[2], scope))
        if mark[0] == "when_spent"
        else resolve(mark, scope)
        for mark in node[2]
    ]
    scope.done = None
    return ("add_marked", scope.actor, resolve(node[1], scope), scope.store.add("a", marks))


def _when_spent(effect: Node, outer: Scope) -> Node:
    """It is read with the spell as `self`."""
    scope = replace(
        outer, me=replace(_SPELL, now=("unsure",), was=("unsure",)), referents=[], facts=[], preparations=[]
    )
    spell = ("var", scope.fresh())
    scope.mention(replace(_SPELL, now=spell, was=spell))
    if is_a(effect, "triggering"):
        started = reflexive(effect[1], scope)
    elif is_a(effect, "gaining"):
        gains = [("modifies", spell, ("gain", each)) for each in scope.compile(effect[1])]
        started = start([("follows",), *gains], effect[2] or "forever", scope)
    elif is_a(effect, "entering_with"):
        entering = ("replaces", ("would", "enters", spell, "anything"), ("with_counters", effect[1], 1))
        started = start([entering, ("used_up",)], "end_of_turn", scope)
    else:
        return start([("rule", "self", "cant_be_countered"), ("while_on_stack",)], "forever", scope)
    return tidy(in_order(("select", spell[1], "self"), *scope.preparations, started), scope.store)


@term_of("mana_spent_on")
def _mana_spent_on(node: Node, scope: Scope) -> Node:
    spell = refer(node[1], scope).was
    return ("spent", "total") if spell == "self" else ("stat", "mana_spent", spell)


@facts_of("sunburst")
def _sunburst(_: Node, scope: Scope) -> list[Node]:
    """702.44a"""
    kind = ("pt", 1, 1) if scope.holder.has_power else quote("charge")
    return [("replaces", ("would", "enters", "self", "anything"), ("with_counters", kind, ("spent", "colors")))]


@instruction_of("borrow_lands")
def _borrow_lands(node: Node, scope: Scope) -> Node:
    _, lands, spells, duration = node
    others_lands = [("zone", "battlefield"), ("type", "land"), ("non", ("controlled_by", "you"))]
    if parts("and", resolve(lands, scope)) != others_lands or spells.noun.zone != "stack":
        raise RefusalError("only other players' lands are tapped so, and only to cast spells")
    return start([("taps_lands",), ("spend_only", resolve(("unzoned", spells), scope))], duration, scope)
