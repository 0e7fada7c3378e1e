"""Bans on casting that must count X."""

from mtgasp.oracle.handlers import term_of
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, is_a


@term_of("cant_cast")
def _cant_cast(node: Node, scope: Scope) -> Node:
    spells = resolve(node[1], scope)
    return ("cant_cast_parity", spells[2]) if is_a(spells, "parity") else ("cant_cast", spells)
