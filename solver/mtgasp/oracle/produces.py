"""What an ability does, and beside it the mana that it adds, which payment reads by itself."""

from mtgasp.oracle.scope import Scope
from mtgasp.oracle.tidy import tidy
from mtgasp.oracle.tree import Node, RefusalError, in_order, is_a, parts, walk
from mtgasp.terms import rewrite

_CHOSEN = ("chosen_type", "chosen_color")


def effect_facts(instruction: Node, scope: Scope, mana: bool = True) -> list[Node]:
    """`effect`, and beside it `produces` and `rider` if the ability can add mana."""
    effect = tidy(instruction, scope.store)
    if not mana or not any(is_a(node, "add_mana", "add_marked") for node in walk(effect)):
        return [("effect", effect)]
    marks = [fact for node in walk(effect) if is_a(node, "add_marked") for fact in scope.store.entries[node[3]]]
    plain = rewrite(effect, _unmarked)
    # A choice made for the source is read by its own ability, not by one that only holds the marks.
    effect = plain if any(each in _CHOSEN for each in walk(marks)) else effect
    try:
        return [("effect", effect), *_production(plain), *marks]
    except RefusalError:
        # 605.1a: an ability with a target is no mana ability, so no payment needs to know.
        if not scope.slots:
            raise
        return [("effect", effect), ("produces", "unforeseeable"), *marks]


def _unmarked(node: Node) -> Node:
    return ("add_mana", *node[1:3]) if is_a(node, "add_marked") else None


def _production(effect: Node) -> list[Node]:
    steps = parts("then", effect)
    adding = [step for step in steps if any(is_a(node, "add_mana") for node in walk(step))]
    if len(adding) > 1:
        raise RefusalError("mana is added in several steps")
    rider = in_order(*(step for step in steps if step is not adding[0]))
    if steps[0] is not adding[0] and any(
        is_a(n, "count", "stat", "var", "number") or n == "the_chosen_color" for n in walk(adding[0])
    ):
        raise RefusalError("the mana depends on what the ability has done")
    mana = _produced(adding[0])
    marks = [("reads_tapped",)] if any(each in ("subject", "other") for each in walk(mana)) else []
    return [("produces", mana), *marks, *([("rider", rider)] if rider != "nothing" else [])]


def _produced(instruction: Node) -> Node:
    match instruction:
        case "nothing":
            return ("mana", 0, 0, 0, 0, 0, 0)
        case ("add_mana", _, mana):
            return mana
        case ("if", condition, then, otherwise):
            return ("depending", condition, _produced(then), _produced(otherwise))
        case ("may", _, then, otherwise):
            return ("one_or", _produced(then), _produced(otherwise))
    raise RefusalError("the mana that it adds can't be told beforehand")


def payment_marks(price: list[Node], facts: list[Node]) -> list[Node]:
    """What makes an activated mana ability hard to pay with. Without these, the rules for it aren't even loaded."""
    if not any(fact[0] == "produces" for fact in facts):
        return []
    costs_mana = any(is_a(part, "generic", "pips", "x", "hybrid", "snow") for part in price)
    spends_itself = any(part in ("tap", "untap") or (is_a(part, "give") and part[3] == "self") for part in price)
    limited = spends_itself or ("once_each_turn",) in facts or ("once_only_ever",) in facts
    return [*([("mana_for_mana",)] if costs_mana else []), *([] if limited else [("mana_again",)])]
