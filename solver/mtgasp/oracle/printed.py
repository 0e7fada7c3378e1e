"""The facts of everything on a card but its rules text."""

import re

from mtgasp.card import CardText
from mtgasp.errors import InvalidError, UnsupportedError
from mtgasp.oracle import mana_symbols
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Node
from mtgasp.oracle.type_names import CARD_TYPES, SUBTYPE_KINDS, SUPERTYPES, constant
from mtgasp.terms import quote

_UNSUPPORTED = ("battle", "attraction", "contraption", "role")
_ONLY_BLANK = ("saga", "class", "case", "room", "spacecraft", "planet")
"""Their rules act only through their text."""
_OTHER_GAMES = ("conspiracy", "dungeon", "phenomenon", "plane", "scheme", "vanguard", "ongoing", "stickers", "emblem")
_KIND_OF_TYPE = {"kindred": "creature", "instant": "spell", "sorcery": "spell"}


def printed_facts(card: CardText, store: Store) -> list[Node]:
    if card.layout != "normal":
        raise UnsupportedError(f'the layout "{card.layout}" is not supported')
    facts: list[Node] = [("printed_name", quote(card.name)), *_type_facts(card.type_line, bool(card.text.strip()))]
    cost: Node = mana_symbols.parse_mana(card.mana_cost)
    if cost:
        facts.append(("mana_cost", store.add("k", [("cost", part) for part in cost])))
    if card.colors is not None and not re.fullmatch("[WUBRG]*", card.colors.upper()):
        raise InvalidError(f'"{card.colors}" are not colors: use the letters WUBRG')
    colors = mana_symbols.colors(cost) if card.colors is None else [c for c in "wubrg" if c in card.colors.lower()]
    facts += [("printed_color", color) for color in colors]
    facts.append(("printed_mana_value", mana_symbols.mana_value(cost)))
    if (card.power is None) != (card.toughness is None) or (
        ("printed_type", "creature") in facts and card.power is None
    ):
        raise InvalidError("a creature needs both power and toughness")
    for name, value in (("power", card.power), ("toughness", card.toughness), ("loyalty", card.loyalty)):
        if value is not None:
            facts.append((f"printed_{name}", _number(name, value)))
    return facts


def _number(name: str, value: str) -> int:
    if re.fullmatch(r"[+-]?[0-9]{1,6}", value):
        return int(value)
    if name != "loyalty" and re.fullmatch(r"([0-9]+[+-])?\*([+-][0-9]+)?", value):
        return 0
    if value.upper() in ("X", "*") or re.fullmatch("[0-9]+", value):
        raise UnsupportedError(f'the {name} "{value}" is not supported')
    raise InvalidError(f'"{value}" is not a {name}')


def _type_facts(line: str, has_text: bool) -> list[Node]:
    left, *right = re.split(r"\s*[—–]\s*|\s+--?\s+", line.strip().replace("’", "'"))
    words = ["kindred" if word == "tribal" else word for word in left.lower().split()]
    subtypes = " ".join(right).replace("Time Lord", "Time-Lord").split()
    for word in (*words, *map(str.lower, subtypes)):
        if word in _UNSUPPORTED or (has_text and word in _ONLY_BLANK) or (word in _OTHER_GAMES and word in words):
            raise UnsupportedError(f"{word.capitalize()} cards are not supported")
    types = [word for word in words if word in CARD_TYPES]
    if not types or len(right) > 1 or any(word not in (*CARD_TYPES, *SUPERTYPES) for word in words):
        raise InvalidError(f'"{line}" is not a type line: write it like "Legendary Creature — Elf Druid"')
    facts: list[Node] = [("printed_type" if word in types else "printed_supertype", word) for word in words]
    kinds = [_KIND_OF_TYPE.get(word, word) for word in types]
    for name in subtypes:
        # A subtype that is newer than our list, or a custom card's own, goes with the likeliest card type.
        kind = SUBTYPE_KINDS.get(name.title() if name.islower() else name)
        if kind not in kinds:
            kind = "creature" if "creature" in kinds else kinds[-1]
        if not re.match("[a-z]", constant(name)) or constant(name) == "not":
            raise InvalidError(f'"{name}" is not a subtype')
        facts.append(("printed_subtype", kind, constant(name)))
    return facts
