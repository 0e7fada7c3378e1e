"""Targets whose number or description reads an amount of the game, which must be known as they are chosen (601.2c)."""

from mtgasp.oracle.tree import Node, all_of, is_a, parts, walk


def with_bounds(facts: list[Node], instruction: Node) -> list[Node]:
    """The facts with each such amount taken out of its target, and made a relation."""
    amounts = {("number", step[1]): step[2] for step in _opening(instruction)}
    amounts = {name: amount for name, amount in amounts.items() if not any(map(_is_chosen_later, walk(amount)))}
    amounts[("number", "amount")] = ("number", "amount")
    slots = [fact for fact in facts if fact[0] == "target"]
    return [each for fact in facts for each in (_bounded(fact, amounts, len(slots)) if fact in slots else [fact])]


def _opening(instruction: Node) -> list[Node]:
    """The amounts that are fixed before anything is done."""
    fixed: list[Node] = []
    for step in parts("then", instruction):
        if is_a(step, "may", "may_pay", "if"):
            return fixed + _opening(step[-2])
        if not is_a(step, "let", "select"):
            break
        fixed += [step] if step[0] == "let" else []
    return fixed


def _is_chosen_later(node: Node) -> bool:
    return node == "x" or is_a(node, "var", "target", "so_far") or (is_a(node, "number") and node[1] != "amount")


def _bounded(target: Node, amounts: dict[Node, Node], slots: int) -> list[Node]:
    _, slot, least, most, selector = target
    relations: list[Node] = []
    if least == 0 and most in amounts:
        relations.append(("at_most", amounts[most]))
        most = "any"
    # asp/ puts what fails the comparison out of the reach of the whole ability, so it must have no other target.
    tests = [each for each in parts("and", selector) if is_a(each, "compares") and each[3] in amounts and slots == 1]
    tests = [each for each in tests if each[3] != ("number", "amount")]
    relations += [("compared", *each[1:3], amounts[each[3]]) for each in tests]
    kept = all_of(*(each for each in parts("and", selector) if each not in tests))
    return [("target", slot, least, most, kept), *(("together_as", slot, each) for each in relations)]
