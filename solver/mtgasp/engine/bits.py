"""Sets of small numbers, as integers with a bit for each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

_ONE = re.compile("1")
_FEW = 6
"""Up to this many sets, a visit to each member beats slicing a string of all the digits."""


def mask(numbers: Iterable[int]) -> int:
    return union(1 << number for number in numbers)


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def members(bits: int) -> list[int]:
    return list(map(re.Match.start, _ONE.finditer(f"{bits:b}"[::-1])))


def holders(sets: Sequence[int]) -> dict[int, int]:
    """For each member of any of the sets, which of them have it."""
    every = union(sets)
    if len(sets) == 1:
        return dict.fromkeys(members(every), 1)
    width = every.bit_length()
    form = f"0{width}b"
    digits = "".join([format(each, form) for each in reversed(sets)])
    return {member: int(digits[width - 1 - member :: width], 2) for member in members(every)}


def sets_of(held: Mapping[int, int], count: int) -> list[int]:
    """The inverse of `holders`."""
    if count <= _FEW or not held:
        return [sum([1 << member for member, whom in held.items() if whom >> place & 1]) for place in range(count)]
    form, rows = f"0{count}b", ["0" * count] * (max(held) + 1)
    for member, whom in held.items():
        rows[-1 - member] = format(whom, form)
    digits = "".join(rows)
    return [int(digits[place::count], 2) for place in reversed(range(count))]
