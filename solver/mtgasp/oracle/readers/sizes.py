"""Properties that compare an object with a group."""

from mtgasp.oracle.handlers import term_of
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Referent, Scope
from mtgasp.oracle.tree import Node, all_of


@term_of("extreme")
def _extreme(node: Node, scope: Scope) -> Node:
    """What has "the greatest power among" a group is one of it. The group is read once, as it may have a target."""
    _, which, stat, group = node
    members = resolve(group, scope)
    size = (which, stat, Referent(members, members, frozenset()))
    return all_of(members, resolve(("compares", stat, "eq", size), scope))
