"""Searches of another player's library, and of several zones. All that is found is in one variable."""

from dataclasses import replace

from mtgasp.oracle.actions import put_back
from mtgasp.oracle.handlers import instruction_of
from mtgasp.oracle.references import describe, introduce, refer, resolve
from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tree import Node, Noun, Phrase, RefusalError, all_of, any_of, in_order, parts


def _sought(phrase: Phrase, scope: Scope) -> Node:
    if phrase.noun.zone is not None or phrase.noun.other or scope.actor != "you":
        raise RefusalError("only you can search there, and only for cards")
    put_back(scope)
    qualities = all_of(*(part for part in parts("and", phrase.noun.objects) if part != ("non", "token")))
    return describe(replace(phrase.noun, objects=qualities), scope, zoned=False)


def _found(noun: Noun, scope: Scope, plural: bool) -> Node:
    variable = ("var", scope.fresh())
    introduce(variable, replace(noun, zone="elsewhere"), scope, plural)
    scope.searching, scope.done = True, None
    return variable


@instruction_of("search_zones")
def _search_zones(node: Node, scope: Scope) -> Node:
    """701.23b: a card with some quality may be overlooked in a hidden zone, but not in a graveyard."""
    _, whose, zones, phrase = node
    owner, cards = refer(whose, scope, "doer"), _sought(phrase, scope)
    takes_all = phrase.determiner == "all"
    if owner.plural or "library" not in zones or (len(zones) > 1 and not takes_all and phrase.least != 0):
        raise RefusalError("a search that must find a number of cards among several zones")
    most = "any" if takes_all else resolve(phrase.most, scope)
    if takes_all and cards == "anything":
        raise RefusalError("a search that must find every card")
    found = _found(phrase.noun, scope, plural=most != 1)
    theirs = all_of(("owned_by", owner.now), cards)
    steps: list[Node] = []
    if takes_all and "graveyard" in zones:
        steps.append(("collect", found[1], all_of(("zone", "graveyard"), theirs)))
    if others := [("zone", zone) for zone in zones if zone == "hand" or (zone == "graveyard" and not takes_all)]:
        steps.append(("choose", "you", found[1], 0, most, all_of(any_of(*others), theirs)))
    least = resolve(phrase.least, scope) if cards == "anything" else 0
    rest = most if most == "any" or not others else ("minus", most, ("count", found))
    return in_order(*steps, ("search", owner.now, found[1], least, rest, all_of(("zone", "library"), cards), "you"))


@instruction_of("search_either")
def _search_either(node: Node, scope: Scope) -> Node:
    """Your library, your graveyard or both, for one card."""
    cards = _sought(node[1], scope)
    if cards == "anything":
        raise RefusalError("a search that must find a number of cards among several zones")
    found, searched = _found(node[1].noun, scope, plural=False), scope.fresh()
    scope.results = scope.results | {"search": ("number", searched)}
    buried = all_of(("zone", "graveyard"), ("owned_by", "you"), cards)
    library = in_order(
        ("let", searched, 1),
        ("search", "you", found[1], 0, 1, all_of(("zone", "library"), cards)),
        ("choose", "you", found[1], 0, ("negate", ("count", found)), buried),
    )
    return ("may", "you", library, in_order(("let", searched, 0), ("choose", "you", found[1], 1, 1, buried)))
