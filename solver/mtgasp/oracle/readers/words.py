"""Selectors and amounts that are other words of the vocabulary once the text around them is known."""

from mtgasp.oracle.handlers import term_of
from mtgasp.oracle.references import resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, RefusalError, is_a, parts


@term_of("as_it_triggers")
def _as_it_triggers(node: Node, scope: Scope) -> Node:
    if not scope.triggered:
        raise RefusalError("only a triggered ability can count that")
    scope.facts.append(("upon_triggering", "then", resolve(node[1], scope)))
    return ("number", "then")


@term_of("won_vote", "tally")
def _votes(node: Node, scope: Scope) -> Node:
    words = [each[1] for each in parts("alternatives", scope.results.get("vote")) if is_a(each, "word")]
    if node[1] not in words or (node[0] == "won_vote" and len(words) != 2):
        raise RefusalError("nobody votes for that")
    if node[0] == "tally":
        return ("votes", node[1])
    return ("compare", node[2], ("votes", node[1]), ("votes", words[1 - words.index(node[1])]))
