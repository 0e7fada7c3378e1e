"""Text boxes in sections, whose abilities a permanent has only at some level; and abilities that a type implies."""

import re
from typing import NamedTuple

from mtgasp.card import CardText
from mtgasp.errors import UnsupportedError
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Node, is_a

_LEVELS = re.compile(r"LEVEL ([0-9]{1,3})(?:-([0-9]{1,3})|\+)")
_CLASS_LEVEL = re.compile(r".+: Level ([0-9])")
_STATION = re.compile(r"([0-9]{1,3})\+ \| (.+)")
_CREATURE_AT = re.compile(r"creature at ([0-9]{1,3})\+")
_SIZE = re.compile(r"[0-9]+/[0-9]+")
_CHAPTERS = re.compile(r"([IVX]+(?:, [IVX]+)*) — ")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
# 310.12b
_SIEGE = (
    "When the last defense counter is removed from ~, exile it, then you may cast it transformed without paying its "
    "mana cost."
)


class Line(NamedTuple):
    printed: str
    words: str
    """What the grammar reads."""
    gate: Node = None
    """The fact that says when the permanent has its abilities."""


def sectioned(lines: list[str], text: CardText, facts: list[Node]) -> list[Line]:
    """The printed lines, then those that the rules add."""
    found: list[Line] = []
    gate: Node = None
    for line in lines:
        if levels := _LEVELS.fullmatch(line):  # 711.2
            gate = ("needs_counters", '"level"', int(levels[1]), int(levels[2]) if levels[2] else "any")
        elif gate and _SIZE.fullmatch(line):
            found.append(Line(line, f"~ has base power and toughness {line}.", gate))
        elif level := _CLASS_LEVEL.fullmatch(line):  # 716.2a
            found.append(Line(line, line))
            gate = ("needs_designation", f"level_{level[1]}")
        elif station := _STATION.fullmatch(line):  # 721.2a
            gate = _charged(int(station[1]))
            found.append(Line(line, station[2], gate))
        elif line.startswith("Solved — "):  # 719.3c
            found.append(Line(line, line.removeprefix("Solved — "), ("needs_designation", "solved")))
        elif chapters := _CHAPTERS.match(line):  # 714.2c
            found += [Line(line, f"Chapter {n}: {line[chapters.end() :]}") for n in _numbers(chapters[1])]
        else:
            found.append(Line(line, line, gate))
    return found + _implied(found, text, facts)


def gated(ability: str, gate: Node, store: Store) -> str:
    """604.3a: an ability that isn't always there defines nothing."""
    if gate is None:
        return ability
    return store.add("a", [*(fact for fact in store.entries[ability] if fact != ("defining",)), gate])


def _numbers(numerals: str) -> list[int]:
    if not set(numerals.split(", ")) <= set(_NUMERALS):
        raise UnsupportedError(f'can\'t read the chapters "{numerals}"')
    return [_NUMERALS.index(each) + 1 for each in numerals.split(", ")]


def _charged(count: int) -> Node:
    return ("needs_counters", '"charge"', count, "any")


def _implied(lines: list[Line], text: CardText, facts: list[Node]) -> list[Line]:
    implied = []
    reads_ahead = any(line.words.lower() == "read ahead" for line in lines)
    if ("printed_subtype", "enchantment", "saga") in facts and lines and not reads_ahead:  # 714.3a-b
        implied.append(Line("", "~ enters with a lore counter on it."))
    if ("printed_type", "battle") in facts:  # 310.4b
        implied.append(Line("", f"~ enters with {text.defense} defense counters on it."))
    if ("printed_subtype", "battle", "siege") in facts and (lines or text.sides):
        implied.append(Line("", _SIEGE))
    symbols = [line.gate[2] for line in lines if is_a(line.gate, "needs_counters") and line.gate[1] == '"charge"']
    if symbols and text.power is not None:  # 721.2b. Only the reminder text says where the box is printed.
        count = int(stated[1]) if (stated := _CREATURE_AT.search(text.text)) else symbols[-1]
        words = f"~ is a {text.power}/{text.toughness} creature in addition to its other types."
        implied.append(Line("", words, _charged(count)))
    return implied
