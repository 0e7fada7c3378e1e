"""The facts of everything on a card but its rules text."""

import re
from collections.abc import Sequence

from mtgasp.card import CardText
from mtgasp.errors import InvalidError, UnsupportedError
from mtgasp.oracle import mana_symbols
from mtgasp.oracle.store import Store
from mtgasp.oracle.text import printed_lines
from mtgasp.oracle.tree import Node
from mtgasp.oracle.type_names import CARD_TYPES, SUBTYPE_KINDS, SUPERTYPES, constant
from mtgasp.terms import quote

_UNSUPPORTED = ("attraction", "contraption")
_OTHER_GAMES = ("conspiracy", "dungeon", "phenomenon", "plane", "scheme", "vanguard", "ongoing", "stickers", "emblem")
_KIND_OF_TYPE = {"kindred": "creature", "instant": "spell", "sorcery": "spell"}


def printed_facts(card: CardText, store: Store) -> list[Node]:
    facts: list[Node] = [("printed_name", quote(card.name)), *_type_facts(card.type_line)]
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
    if ("printed_type", "battle") in facts and card.defense is None:
        raise InvalidError("a battle needs a defense")
    numbers = {"power": card.power, "toughness": card.toughness, "loyalty": card.loyalty, "defense": card.defense}
    if ("printed_subtype", "artifact", "spacecraft") in facts:  # 721.2c
        del numbers["power"], numbers["toughness"]
    facts += [(f"printed_{name}", _number(name, value)) for name, value in numbers.items() if value is not None]
    return facts


def color_identity(sides: Sequence[CardText]) -> list[str]:
    """903.4, without the colours that an ability defines."""
    words = "".join(side.mana_cost + "".join(printed_lines(side.text)) for side in sides)
    marks = "".join([*re.findall(r"\{[^{}]*\}", words), *(side.colors or "" for side in sides)]).lower()
    return [color for color in "wubrg" if color in marks]


def _number(name: str, value: str) -> int:
    if re.fullmatch(r"[+-]?[0-9]{1,6}", value):
        return int(value)
    if name in ("power", "toughness") and (star := re.fullmatch(r"(?:([0-9]{1,6})[+-])?\*([+-][0-9]{1,6})?", value)):
        return int(star[1] or 0) + int(star[2] or 0)  # 208.2a: without the ability, * is 0.
    if value.upper() in ("X", "*") or re.fullmatch("[0-9]+", value):
        raise UnsupportedError(f'the {name} "{value}" is not supported')
    raise InvalidError(f'"{value}" is not a {name}')


def _type_facts(line: str) -> list[Node]:
    left, *right = re.split(r"\s*[—–]\s*|\s+--?\s+", line.strip().replace("’", "'"))
    words = ["kindred" if word == "tribal" else word for word in left.lower().split()]
    subtypes = " ".join(right).replace("Time Lord", "Time-Lord").split()
    for word in (*words, *map(str.lower, subtypes)):
        if word in _UNSUPPORTED or (word in _OTHER_GAMES and word in words):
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
