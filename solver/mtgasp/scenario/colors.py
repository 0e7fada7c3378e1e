"""Colours and types of mana, as files write them."""

from mtgasp.scenario.node import Node

COLOR_NAMES = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g", "colorless": "c"}


def mana_letters(node: Node, what: str) -> set[str]:
    """A set of mana types, written as `[W, U]`, `WU`, `"{W}{U}"` or `[white, blue]`."""
    letters: set[str] = set()
    for member in node.members(what):
        text = member.symbols(what).lower()
        found = COLOR_NAMES.get(text) or [letter for letter in text if letter not in "{}, "]
        if not set(found) <= set("wubrgc"):
            raise member.invalid(f'"{member.value}" is not one of W, U, B, R, G and C')
        letters.update(found)
    return letters
