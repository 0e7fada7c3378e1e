"""Rewrites of finished instructions."""

from collections import Counter

from mtgasp.oracle.mana_symbols import MANA_TYPES
from mtgasp.oracle.store import Store, is_id
from mtgasp.oracle.tree import Node, chain, in_order, is_a, parts, walk
from mtgasp.oracle.vocabulary import positions
from mtgasp.terms import rewrite

BINDS = positions("NewVar", "Instruction", "Part", "Amount")
"""Where each word has the variable that it sets."""

_DEVOTION = ("devotion", "the_chosen_color")
_BRANCHES = {
    word: at for word, at in positions("Instruction", "Instruction").items() if word not in ("then", "together")
}
"""Where each word's instructions begin: they are its last arguments."""


def swap(term: Node, old: Node, new: Node) -> Node:
    return rewrite(term, lambda each: new if each == old else None)


def tidy(instruction: Node, store: Store) -> Node:
    """Drop the variables that nothing reads, and write out those that only the next instruction reads."""
    instruction = _hoist_limits(instruction)
    while True:
        tidied = _tidy(instruction, _reads(instruction, store))
        if tidied == instruction:
            return tidied
        instruction = tidied


def _reads(instruction: Node, store: Store) -> Counter[Node]:
    reads: Counter[Node] = Counter()
    for node in walk(instruction):
        if is_a(node, "var", "number"):
            reads[node[1]] += 1
        elif is_a(node, "at_once_for", "in_turn_for", "one_by_one"):
            reads.update([node[2]] * 2)
        elif is_id(node) and node[0] in "ak":
            # Counted twice, as another ability's or a cost's reading can't be rewritten.
            inner = [list(fact[1:]) for fact in store.entries[node] if node[0] == "k" or fact[0] == "captures"]
            reads.update([each[1] for each in walk(inner) if is_a(each, "var", "number")] * 2)
    return reads


def _tidy(instruction: Node, reads: Counter[Node]) -> Node:
    steps: list[Node] = []
    for step in reversed(parts("then", instruction)):
        if is_a(step, *_BRANCHES):
            start = _BRANCHES[step[0]]
            step = (*step[:start], *(_tidy(branch, reads) for branch in step[start:]))
        elif is_a(step, "together"):
            step = ("together", *(_tidy(member, reads) for member in step[1:]))
        elif is_a(step, "move", "create") and not reads[step[-1]]:
            step = (*step[:-1], "none")
        elif is_a(step, "reset") and not reads[step[1]]:
            continue
        elif is_a(step, "let", "select"):
            read = ("number" if step[0] == "let" else "var", step[1])
            if not reads[step[1]]:
                continue
            if reads[step[1]] == 1 and steps and _reads_at_once(steps[-1], read):
                steps[-1] = swap(steps[-1], read, step[2])
                continue
        elif steps and (both := _more_of_the_same(step, steps[-1])):
            steps[-1] = both
            continue
        elif steps and is_a(steps[-1], "arriving") and is_a(step, "move") and step[3] == steps[-1][1][1]:
            # 611.2e: the effect starts first, and follows the card onto the battlefield.
            _, _, card, effect = steps.pop()
            steps += [("move", card, *step[2:]), effect]
            step = ("select", card[1], step[1])
        elif is_a(step, "choose_value") and step[2] == "color" and steps and _is_plain_chosen_mana(steps[-1]):
            steps[-1] = swap(steps[-1], "the_chosen_color", "any_color")
            continue
        elif (
            is_a(step, "choose_value")
            and step[2] == "color"
            and steps
            and is_a(steps[-1], "add_mana")
            and _DEVOTION in walk(steps[-1])
        ):
            options = [swap(steps[-1][2], "the_chosen_color", color) for color in "wubrg"]
            steps[-1] = ("add_mana", steps[-1][1], chain("one_or", options))
            continue
        steps.append(step)
    return in_order(*reversed(steps))


def _more_of_the_same(first: Node, second: Node) -> Node:
    """ "Add {B}, then add {B} for each ..." as one amount."""
    match first, second:
        case ("add_mana", player, ("mana", *counts)), ("add_mana", same, ("all_one", more, str(kind))):
            if player == same and kind in MANA_TYPES and counts[MANA_TYPES.index(kind)] == sum(counts):
                return ("add_mana", player, ("all_one", ("plus", sum(counts), more), kind))
    return None


def _is_plain_chosen_mana(step: Node) -> bool:
    """Choosing a colour just to add it is adding any one colour."""
    return (
        is_a(step, "add_mana")
        and is_a(step[2], "all_one")
        and step[2][2] == "the_chosen_color"
        and not any(each in ("chosen_color", _DEVOTION) for each in walk(step))
    )


def _reads_at_once(step: Node, read: Node) -> bool:
    if is_a(step, *_BRANCHES, "start", "reflex", "choose", "search") or not isinstance(step, tuple):
        return False
    if read[0] == "number":
        return read in walk(step) and not any(is_a(node, "compares") for node in walk(step))
    operands = [hit for member in parts("together", step) for hit in member[1:]]
    return any(read in parts("or", each) for each in operands)


def _hoist_limits(instruction: Node) -> Node:
    """An amount marked `beforehand` is fixed before the effect begins."""
    limits = [node for node in walk(instruction) if is_a(node, "beforehand")]
    if not limits:
        return instruction
    return in_order(("let", "limit", limits[0][1]), swap(instruction, limits[0], ("number", "limit")))
