"""How the faces of each layout make one card."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from mtgasp.card import CardText
from mtgasp.errors import UnsupportedError
from mtgasp.oracle.face import Face
from mtgasp.oracle.layouts.assembly import Assembly
from mtgasp.oracle.layouts.forms import read_normal, with_forms, with_identity
from mtgasp.oracle.layouts.meld import melding
from mtgasp.oracle.printed import printed_facts
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Node, is_a

_ONE_FACE = ("normal", "saga", "class", "case", "leveler", "prototype", "mutate", "meld")
_COST_FACTS = ("mana_cost", "printed_mana_value", "printed_color")
_Layout = Callable[[Face, Face, Assembly], tuple[Face, str | None]]
"""Adds the other forms, and gives the card as it is in a hand, and the id of its back face."""


def assemble(text: CardText) -> Assembly:
    sides: Sequence[CardText] = text.sides or [text]
    assembly = Assembly(" // ".join(side.name for side in sides) if len(sides) == 2 else None)
    if text.layout == "meld" and len(sides) == 3:
        home, back = melding(sides, assembly), None
    elif text.layout == "meld" and not text.mana_cost and "Land" not in text.type_line:
        raise UnsupportedError(f"{text.name}: the card file lacks the pair that melds into it")
    elif len(sides) == 1 and text.layout in _ONE_FACE:
        home, back = read_normal(text, assembly.store), None
    elif len(sides) == 2 and text.layout in _LAYOUTS:
        first, second = (read_normal(side, assembly.store) for side in sides)
        home, back = _LAYOUTS[text.layout](first, second, assembly)
    else:
        raise UnsupportedError(f'{text.name}: the layout "{text.layout}" is not supported')
    home = with_identity(home, sides[:1] if text.layout == "meld" else sides)
    assembly.add(with_forms(home, sides[0], back, assembly))
    return assembly


def _with(face: Face, *facts: Node) -> Face:
    return replace(face, facts=[*face.facts, *facts])


def _taking(face: Face, other: Sequence[Node], *predicates: str) -> Face:
    """The face with the other's facts of those predicates in place of its own."""
    kept = [fact for fact in face.facts if not is_a(fact, *predicates)]
    return replace(face, facts=kept + [fact for fact in other if is_a(fact, *predicates)])


def _transforming(front: Face, back: Face, assembly: Assembly) -> tuple[Face, str]:
    """712.8e"""
    back = _taking(back, front.facts, "printed_mana_value")
    form = assembly.add(back, "borrows_mana_value", first_key=len(front.abilities) + 1)
    return _with(front, ("back_face", form)), form


def _modal(front: Face, back: Face, assembly: Assembly) -> tuple[Face, str]:
    """712.11b"""
    form = assembly.add(back, first_key=len(front.abilities) + 1)
    return _with(front, ("back_face", form), ("face", form)), form


def _flip(top: Face, bottom: Face, assembly: Assembly) -> tuple[Face, None]:
    """710.1c"""
    form = assembly.add(_taking(bottom, top.facts, *_COST_FACTS), "flipped", first_key=len(top.abilities) + 1)
    return _with(top, ("flip_face", form)), None


def _inset(card: Face, spell: Face, assembly: Assembly) -> tuple[Face, None]:
    """715.3, 720.3"""
    way = "omen" if ("printed_subtype", "spell", "omen") in spell.facts else "adventure"
    return _with(card, ("face", assembly.add(spell, ("face_way", way)))), None


def _preparation(card: Face, spell: Face, assembly: Assembly) -> tuple[Face, None]:
    """722.3"""
    return _with(card, ("prepare_spell", assembly.add(spell, way="prepared"))), None


def _combined(left: Face, right: Face, assembly: Assembly) -> Face:
    """709.4, without abilities."""
    cost = left.text.mana_cost + right.text.mana_cost
    text = replace(left.text, name=str(assembly.full_name), mana_cost=cost, colors=None)
    both = Face(text, list(dict.fromkeys(left.facts + right.facts)), [])
    return _taking(both, printed_facts(text, assembly.store), "mana_cost", "printed_mana_value")


def _split(left: Face, right: Face, assembly: Assembly) -> tuple[Face, None]:
    if ("printed_subtype", "enchantment", "room") in left.facts:
        return _room(left, right, assembly)
    store, whole = assembly.store, _combined(left, right, assembly)
    faces = []
    for half in (left, right):
        later = _has(half, "aftermath", store)
        faces.append(assembly.add(half, *([("face_zone", "graveyard"), ("face_way", "aftermath")] if later else [])))
    if _has(left, "fuse", store):
        fused = replace(whole, abilities=_fused(left.text, right.text, whole.text, store))
        faces.append(assembly.add(fused, ("face_zone", "hand"), ("face_way", "fuse"), way="fuse"))
    others = [each for each in left.abilities + right.abilities if ("spell",) not in store.entries[each[0]]]
    return replace(_with(whole, "only_faces", *(("face", each) for each in faces)), abilities=others), None


def _has(face: Face, keyword: str, store: Store) -> bool:
    return any(("named_keyword", f'"{keyword}"') in store.entries[ability] for ability, _ in face.abilities)


def _fused(left: CardText, right: CardText, whole: CardText, store: Store) -> list[tuple[str, str]]:
    """702.102d"""
    if re.search(r"other target|\bX\b", right.text):
        raise UnsupportedError(f"{whole.name}: fused, its right half could be read as speaking of its left")
    words = "\n".join(half.text.replace(half.name, "this spell") for half in (left, right))
    return read_normal(replace(whole, text=words), store).abilities


def _room(left: Face, right: Face, assembly: Assembly) -> tuple[Face, None]:
    """709.5: there is a form for each set of unlocked doors."""
    halves = {side: assembly.rewritten(half, "this_door", side) for side, half in (("left", left), ("right", right))}
    whole = replace(_combined(left, right, assembly), abilities=halves["left"].abilities + halves["right"].abilities)
    both = assembly.add(whole, ("open_door", "left"), ("open_door", "right"), way="unlocked")

    def shut(side: str, then: str) -> Node:
        cost = next((fact[1] for fact in halves[side].facts if is_a(fact, "mana_cost")), None)
        if cost is None:
            raise UnsupportedError(f"{whole.text.name}: a door has no mana cost")
        return ("door", side, cost, then)

    forms = {
        "left": assembly.add(halves["left"], ("open_door", "left"), shut("right", both)),
        "right": assembly.add(
            halves["right"], ("open_door", "right"), shut("left", both), first_key=len(left.abilities) + 1
        ),
    }
    bare = _taking(replace(whole, abilities=[]), [("printed_mana_value", 0)], "printed_name", *_COST_FACTS)
    locked = assembly.add(bare, *map(shut, forms, forms.values()), way="locked")
    return _with(whole, "only_faces", ("locked_form", locked), *(("face", each) for each in forms.values())), None


_LAYOUTS: dict[str, _Layout] = {
    "transform": _transforming,
    "modal_dfc": _modal,
    "flip": _flip,
    "adventure": _inset,
    "prepare": _preparation,
    "split": _split,
}
