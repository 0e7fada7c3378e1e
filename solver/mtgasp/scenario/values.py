"""Small values, between the way that files write them and the way that facts do."""

import re
from collections.abc import Mapping

from mtgasp.errors import InvalidError
from mtgasp.oracle import counter_kind, parse_mana
from mtgasp.scenario.node import Node
from mtgasp.terms import Compound, Term, quote, unquote

MANA_TYPES = "wubrgc"
ZONES = ("battlefield", "hand", "graveyard", "exile", "command", "sideboard", "library")
STEPS = (
    "untap", "upkeep", "draw", "main1", "begin_combat", "attackers", "blockers", "first_strike_damage", "damage",
    "end_combat", "main2", "end", "cleanup",
)  # fmt: skip
_COUNTERS_WITH_RULES = ("loyalty", "defense", "poison", "energy", "experience", "finality")


def constant(text: str) -> str:
    """A word as the compiler would spell it, or as a string if it can't be a constant."""
    word = re.sub(r"[ -]+", "_", text.strip().lower()).replace("'", "").replace("’", "")
    return word if re.fullmatch(r"[a-z][a-z_]*", word) and word != "not" else quote(text)


def spelt(term: Term) -> str:
    """The inverse of `constant`."""
    return unquote(str(term)) if str(term).startswith('"') else str(term).replace("_", " ")


def read_mana(node: Node, generic: bool = False) -> dict[str, int]:
    """How many of each type; where `generic` is allowed, that too."""
    text = node.symbols("mana")
    if re.fullmatch(r"[0-9]*[WUBRGC]*", text, re.IGNORECASE):
        text = "".join(f"{{{symbol}}}" for symbol in re.findall(r"[0-9]+|.", text))
    amounts = {}
    with node.blamed():
        for part in parse_mana(text):
            assert isinstance(part, tuple)
            if part[0] == "pips" or (part[0] == "generic" and generic):
                amounts[part[-2]] = part[-1]
            elif part != ("generic", 0):
                raise InvalidError(f'"{text}" should have only {{W}}, {{U}}, {{B}}, {{R}}, {{G}} and {{C}}')
    return amounts


def mana_text(amounts: Mapping[str, int]) -> str:
    generic = f"{{{amounts['generic']}}}" if amounts.get("generic") else ""
    return generic + "".join(f"{{{kind.upper()}}}" * amounts.get(kind, 0) for kind in MANA_TYPES)


def mana_term(amounts: Mapping[str, int]) -> Compound:
    return ("mana", *(amounts.get(kind, 0) for kind in MANA_TYPES))


def mana_amounts(term: Compound) -> dict[str, int]:
    return dict(zip(MANA_TYPES, term[1:], strict=True))


def read_counters(node: Node) -> dict[Term, int]:
    counters = {}
    for kind, count in node.fields("counters").items():
        if not kind.startswith(("+", "-")):
            count.check_spelling(kind.lower(), "a kind of counter", _COUNTERS_WITH_RULES)
        with count.blamed():
            counters[counter_kind(kind)] = count.number(f"{kind} counters")
    return counters


def counter_name(kind: Term) -> str:
    if not isinstance(kind, tuple):
        return spelt(kind)
    sign = "-" if min(kind[1:]) < 0 else "+"
    return "/".join(f"{change:+}" if change else f"{sign}0" for change in kind[1:])
