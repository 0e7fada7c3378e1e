"""Excess damage (120.4a)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError, all_of, in_order, is_a, parts


@instruction_of("overflowing")
def _overflowing(node: Node, scope: Scope) -> Node:
    """What is more than lethal goes to the creature's controller."""
    *before, hit = parts("then", lower(node[1], scope))
    if not is_a(hit, "damage") or not is_a(hit[2], "target"):
        raise RefusalError("there is no telling which damage is in excess")
    _, source, creature, amount = hit
    total, lethal = scope.fresh(), scope.fresh()
    left = ("most", 0, ("minus", ("stat", "toughness", creature), ("stat", "damage_taken", creature)))
    deadly = ("when", ("count", all_of(source, ("keyword", '"deathtouch"'))), ("least", 1, left), left)
    return in_order(
        *before,
        ("let", total, amount),
        ("let", lethal, ("least", ("number", total), deadly)),
        (
            "together",
            ("damage", source, creature, ("number", lethal)),
            ("damage", source, ("controller_of", creature), ("minus", ("number", total), ("number", lethal))),
        ),
    )
