"""Which of a stage's rules can fire and matter, given the features that a state has.

A set of features or rules is an integer with a bit for each. Many states are worked out at once by transposing them,
so that each feature and rule is an integer with a bit for each state.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import compress, count
from operator import and_, or_
from typing import NamedTuple

from mtgasp.engine.rulebook import Rule, Stage

_NARROW = 8
"""Up to this many columns, visiting the rows that aren't empty beats slicing a string of all the digits."""


class Slice(NamedTuple):
    rules: int
    reads: int
    focus: int
    lanes: int


def slices(stage: Stage, inputs: list[int]) -> list[Slice]:
    everyone, possible = (1 << len(inputs)) - 1, transpose(inputs, stage.feature_count)
    alive = _forward(stage.rules, possible, everyone)
    kept, read = _backward(stage.rules, alive, stage.feature_count)
    lanes = [0] * len(stage.lanes)
    for rule, whom in compress(zip(stage.rules, alive, strict=True), alive):
        for lane in rule.carries:
            lanes[lane] |= whom
    focus = [reduce(and_, map(possible.__getitem__, each.needs), everyone) for each in stage.focus]
    return list(map(Slice, *(transpose(rows, len(inputs)) for rows in (kept, read, focus, lanes))))


def _forward(rules: Sequence[Rule], possible: list[int], everyone: int) -> list[int]:
    """For whom each rule could fire. `possible` grows by what they derive."""
    alive, changed = [0] * len(rules), True
    while changed:
        changed = False
        for number, rule in enumerate(rules):
            fires = everyone ^ alive[number]
            for feature in rule.needs:
                if not (fires := fires & possible[feature]):
                    break
            if fires:
                alive[number] |= fires
                changed = True
                for feature in rule.feeds:
                    possible[feature] |= fires
    return alive


def _backward(rules: Sequence[Rule], alive: list[int], width: int) -> tuple[list[int], list[int]]:
    """For whom an output, choice or constraint depends on each rule, and on each feature."""
    kept, read, changed = [0] * len(rules), [0] * width, True
    candidates = [(number, rule) for number, rule in enumerate(rules) if alive[number]][::-1]
    while changed:
        changed = False
        for number, rule in candidates:
            missing = alive[number] ^ kept[number]
            if missing and not rule.is_root:
                missing &= reduce(or_, map(read.__getitem__, rule.feeds), 0)
            if missing:
                kept[number] |= missing
                changed = True
                for feature in rule.reads:
                    read[feature] |= missing
    return kept, read


def transpose(rows: list[int], width: int) -> list[int]:
    if width <= _NARROW or not rows:
        places = [(1 << place, rows[place]) for place in compress(count(), rows)]
        return [sum([bit for bit, row in places if row >> column & 1]) for column in range(width)]
    form = f"0{width}b"
    digits = "".join([format(row, form) for row in reversed(rows)])
    return [int(digits[column::width], 2) for column in reversed(range(width))]
