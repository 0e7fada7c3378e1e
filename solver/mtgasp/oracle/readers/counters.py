"""Instructions that divide, move or copy counters."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.operands import operand
from mtgasp.oracle.references import refer, resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order

_PRESENT = ("zone", "battlefield")


@instruction_of("distribute")
def _distribute(node: Node, scope: Scope) -> Node:
    _, targets, kind, amount = node
    slot = refer(targets, scope, "operand").now[1]
    scope.facts.append(("divides", slot, resolve(amount, scope)))
    scope.done = None
    return ("divided_counters", slot, kind)


@instruction_of("move_counters")
def _move_counters(node: Node, scope: Scope) -> Node:
    """122.5: nothing moves unless both permanents are there, and differ. `amount` is None for all of the kind."""
    _, giver, taker, kind, amount = node
    source, holder = operand(giver, scope), operand(taker, scope)
    if source.plural or holder.plural:
        raise RefusalError("counters move between two permanents")
    receiver = all_of(holder.in_play, _PRESENT, ("non", source.in_play))
    possible = ("both", ("count", all_of(source.now, _PRESENT)), ("count", receiver))
    scope.done = None
    if kind == "every":
        return (
            "if",
            possible,
            in_order(("same_counters", source.now, holder.now), ("clear_counters", source.now)),
            "nothing",
        )
    held, moved = ("stat", ("counters", kind), source.now), scope.fresh()
    number = held if amount == "all" else ("least", resolve(amount, scope), held)
    scope.done = count = ("number", moved)
    return in_order(
        ("let", moved, ("when", possible, number, 0)),
        ("together", ("remove_counters", source.now, kind, count), ("put_counters", holder.now, kind, count)),
    )


@instruction_of("same_counters")
def _same_counters(node: Node, scope: Scope) -> Node:
    """122.8: a permanent that has left still has its counters. From one that hasn't, they would have to move."""
    gone = [each for each in scope.referents if each.was == "subject"]
    if node[1] == "event_subject" and not gone:
        raise RefusalError('"those counters" refers to nothing')
    model = gone[0] if node[1] == "event_subject" else refer(node[1], scope)
    if model.was == model.now:
        raise RefusalError("the counters are still on it")
    scope.done = None
    return ("same_counters", model.was, operand(node[2], scope).in_play)
