"""Mana symbols (107.4) as the parts of a cost."""

import re
from collections import Counter

from mtgasp.errors import InvalidError, UnsupportedError
from mtgasp.terms import Compound, Term

MANA_TYPES = ("w", "u", "b", "r", "g", "c")
LARGEST_NUMBER = 1_000_000
"""Well inside clingo's 32 bits, which wrap in silence."""

_HALVES = {"2": "two", "p": "life"}


def parse_mana(text: str) -> tuple[Term, ...]:
    """The cost parts of "{3}{R}". No symbols give no parts."""
    if not re.fullmatch(r"(\s*\{[^{}]+\})*\s*", text):
        raise InvalidError(f'"{text}" is not a mana cost: write it like "{{2}}{{R}}"')
    symbols = re.findall(r"\{([^{}]+)\}", text.lower())
    generic = 0
    counts: Counter[str] = Counter()
    hybrids: list[Term] = []
    for symbol in symbols:
        if re.fullmatch(r"[0-9]{1,7}", symbol):
            generic += int(symbol)
        elif symbol in (*MANA_TYPES, "x", "s"):
            counts[symbol] += 1
        elif re.fullmatch(r"([wubrgc2])/(?!\1)[wubrg]|[wubrgc]/p", symbol):
            hybrids.append(("hybrid", len(hybrids) + 1, *(_HALVES.get(half, half) for half in symbol.split("/"))))
        elif re.fullmatch(r"[yz]|[wubrg]/[wubrg]/p", symbol):
            raise UnsupportedError(f"the mana symbol {{{symbol.upper()}}} is not supported")
        else:
            raise InvalidError(f'"{text}" is not a mana cost: {{{symbol.upper()}}} is no mana symbol')
    if generic > LARGEST_NUMBER:
        raise UnsupportedError(f'the mana cost "{text}" is too large')
    parts: list[Term] = [("x", counts["x"])] if counts["x"] else []
    parts += [("snow", counts["s"])] if counts["s"] else []
    if generic or (symbols and not counts and not hybrids):
        parts.append(("generic", generic))
    return (*parts, *(("pips", kind, counts[kind]) for kind in MANA_TYPES if counts[kind]), *hybrids)


def mana_value(parts: tuple[Compound, ...]) -> int:
    """202.3: X is 0, and a hybrid symbol counts as its larger half."""
    plain: int = sum(part[-1] for part in parts if part[0] in ("generic", "pips", "snow"))
    return plain + sum(2 if "two" in part else 1 for part in parts if part[0] == "hybrid")


def colors(parts: tuple[Compound, ...]) -> list[str]:
    return [color for color in "wubrg" if any(color in part[1:] for part in parts)]
