"""Modes that are worth pawprints (700.2i)."""

from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.instructions import lower
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node


@instruction_of("pawprint_modes")
def _pawprint_modes(node: Node, scope: Scope) -> Node:
    """Each mode is written out as often as the pawprints allow."""
    _, most, modes = node
    instances = [(mode, time) for mode, (worth, _) in enumerate(modes, 1) for time in range(1, most // worth + 1)]
    scope.facts.append(("most_worth", most))
    for number, (mode, time) in enumerate(instances, 1):
        scope.facts += [("mode_instance", number, mode, time), ("mode_worth", number, modes[mode - 1][0])]
    return lower(("modal", [0, most], [modes[mode - 1][1] for mode, _ in instances]), scope)
