"""The abilities that keywords of casting add to a spell, beside its own instructions."""

from dataclasses import replace
from itertools import product

from mtgasp.oracle.discourse import join
from mtgasp.oracle.effects import fix
from mtgasp.oracle.handlers import facts_of, instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.references import resolve, unzoned
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.started import start
from mtgasp.oracle.tidy import tidy
from mtgasp.oracle.tree import Node, RefusalError, Token

_OWN_SLOTS = 8
"""A keyword's targets are numbered after all that the card's own text could have."""

# 702.174d-i
_GIFTS = {
    "Food": Token(None, [], [], ["Food"], [], []),
    "Treasure": Token(None, [], [], ["Treasure"], [], []),
    "Fish": Token((1, 1), ["u"], [], ["Fish"], ["creature"], []),
    "Octopus": Token((8, 8), ["u"], [], ["Octopus"], ["creature"], []),
}


def _instruction(sentences: list[Node], scope: Scope) -> Node:
    scope.mention(scope.me)
    return tidy(scope.finish(join(sentences), scope), scope.store)


@facts_of("on_arrival")
def _on_arrival(node: Node, scope: Scope) -> list[Node]:
    return [("on_arrival", node[1], _instruction(node[2], scope))]


@facts_of("after_resolving")
def _after_resolving(node: Node, scope: Scope) -> list[Node]:
    return [("condition", resolve(node[1], scope)), ("after_resolving", _instruction(node[2], scope))]


@facts_of("spell_part")
def _spell_part(node: Node, scope: Scope) -> list[Node]:
    scope.facts += [("target", slot, 0, 0, "anything") for slot in range(1, _OWN_SLOTS + 1)]
    scope.first_slot = _OWN_SLOTS + 1
    effect = tidy(scope.finish(join(node[1]), scope), scope.store)
    del scope.facts[:_OWN_SLOTS]
    return [("spell_part", "after"), ("effect", effect)]


@facts_of("gift")
def _gift(node: Node, scope: Scope) -> list[Node]:
    """702.174b"""
    effect, promised = _instruction(node[1], scope), ("paid", "gift")
    if scope.holder.is_spell:
        return [("spell_part", "before"), ("effect", ("if", promised, effect, "nothing"))]
    return [("trigger", ("on", "enters", "self", "anything")), ("condition", promised), ("effect", effect)]


@instruction_of("gift_to")
def _gift_to(node: Node, scope: Scope) -> Node:
    return lower(node[1], replace(scope, actor="promised_player"))


@instruction_of("gift_token")
def _gift_token(node: Node, scope: Scope) -> Node:
    if node[1] not in _GIFTS:
        raise RefusalError("no such gift")
    return lower(("create", 1, _GIFTS[node[1]], node[2]), scope)


@instruction_of("priced_modes")
def _priced_modes(node: Node, scope: Scope) -> Node:
    _, count, modes = node
    scope.facts += [("mode_cost", number, resolve(price, scope)) for number, (price, _) in enumerate(modes, 1)]
    return lower(("modal", count, [sentences for _, sentences in modes]), scope)


@instruction_of("special_modes")
def _special_modes(node: Node, scope: Scope) -> Node:
    _, count, modes, fact = node
    scope.mention(scope.me, faint=True)
    scope.facts.append(resolve(fact, scope))
    return lower(("modal", count, modes), scope)


@instruction_of("repeatable_modes")
def _repeatable_modes(node: Node, scope: Scope) -> Node:
    """700.2d: each mode is written out as often as it could be chosen, with targets of its own each time."""
    _, count, modes = node
    instances = list(product(range(1, len(modes) + 1), range(1, count[1] + 1)))
    scope.facts += [("mode_instance", number, *each) for number, each in enumerate(instances, 1)]
    return lower(("modal", count, [modes[mode - 1] for mode, _ in instances]), scope)


@instruction_of("for_spells")
def _for_spells(node: Node, scope: Scope) -> Node:
    """An effect on the spells that you cast this turn, or on only the next of them."""
    _, phrase, (kind, content), only_next = node
    spells = unzoned(phrase, scope)
    facts: list[Node] = [("next_spell", spells)] if only_next else []
    if kind == "costs":
        facts += [("changes_cost", spells, (*how[:-1], fix(resolve(how[-1], scope), scope))) for how in content]
    elif content != "cant_be_countered":
        facts.append(("rule", spells, content))
    elif only_next:
        facts.append(("next_brings", scope.store.add("a", [("rule", "self", content), ("while_on_stack",)])))
    else:
        raise RefusalError("spells that were cast earlier would be covered too")
    return start(facts, "end_of_turn", scope)
