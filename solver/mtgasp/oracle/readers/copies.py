"""The exceptions of a copy (707.9), and the target that "each other" sets aside (707.10d)."""

from mtgasp.oracle.handlers import term_of
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError, is_a


@term_of("exceptions")
def _exceptions(node: Node, scope: Scope) -> Node:
    """The id of an ability that holds the changes."""
    changes: list[Node] = []
    for kind, content in node[1]:
        changes += [("gain", each) for each in scope.compile(content)] if kind == "grant" else [resolve(content, scope)]
    sizes = [each for each in changes if is_a(each, "set_power", "set_toughness", "boost")]
    if any(each[0] == "boost" or not isinstance(each[1], int) for each in sizes):
        raise RefusalError("a copy whose size isn't a plain number")
    return scope.store.add("a", [("modifies", "self", change) for change in changes])


@term_of("targets_only")
def _targets_only(node: Node, scope: Scope) -> Node:
    if (target := resolve(node[1], scope)) == "self":
        scope.results = scope.results | {"sole_target": target}
    return ("targets_only", target)
