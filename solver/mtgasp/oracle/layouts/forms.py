"""The other characteristics that a keyword lets a card be cast with."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from mtgasp.card import FACE_DOWN_PREFIX, CardText
from mtgasp.errors import UnsupportedError
from mtgasp.oracle.face import Face, read_face
from mtgasp.oracle.layouts.assembly import Assembly
from mtgasp.oracle.printed import color_identity
from mtgasp.oracle.store import Store
from mtgasp.oracle.tree import Node, is_a, walk
from mtgasp.terms import rewrite

_PROTOTYPE = re.compile(r"^Prototype ((?:\{[^{}]+\})+) — ([0-9]+)/([0-9]+)", re.MULTILINE)
_TRANSFORMED = ("disturb", "more_than_meets_the_eye")
_FACE_DOWN = {"plain_face_down": False, "warded_face_down": True}
"""What the grammar writes for each face-down form, and whether that has ward."""


def face_down_form(warded: bool, store: Store) -> str:
    """708.2a, 702.168a"""
    face = read_face(CardText("", "Creature", text="Ward {2}" if warded else "", power="2", toughness="2"), store)
    facts = [fact for fact in face.facts if fact[0] != "printed_name"]
    return store.add(
        f"{FACE_DOWN_PREFIX}face_down",
        [*facts, "faceless", *(("printed_ability", 1, each) for each, _ in face.abilities)],
    )


def read_normal(text: CardText, store: Store) -> Face:
    """The face as it is when no keyword changes it."""
    if re.search(r"^Cleave ", text.text, re.MULTILINE):
        text = replace(text, text=re.sub(r"[\[\]]", "", text.text))
    face = read_face(text, store)
    return replace(face, abilities=[(_with_face_down_forms(each, store), line) for each, line in face.abilities])


def with_identity(face: Face, sides: Sequence[CardText]) -> Face:
    beyond = [color for color in color_identity(sides) if ("printed_color", color) not in face.facts]
    return replace(face, facts=[*face.facts, *(("identity_color", color) for color in beyond)])


def with_forms(face: Face, printed: CardText, back: str | None, assembly: Assembly) -> Face:
    """The face, with the forms that its keywords give it added to the assembly."""
    store, facts = assembly.store, list(face.facts)

    def linked(ability: str) -> str:
        entry = store.entries[ability]
        name = next((fact[1] for fact in entry if fact[0] == "alternative_cost"), None)
        if name in _TRANSFORMED and back is None:
            raise UnsupportedError(f"{printed.name}: {name} needs a back face")
        if name in _REWRITES:
            changed = read_normal(_REWRITES[name](printed), store)
            form = assembly.add(changed, *(["bestowed"] if name == "bestow" else []), way=str(name))
        elif name in _TRANSFORMED and back:
            form = back
        elif turning := next((fact for fact in entry if fact[0] == "turns_up"), None):
            form = face_down_form(turning[1] == "disguise", store)
            entry += (("alternative_cost", turning[1], store.add("k", [("cost", ("generic", 3))]), "hand"),)
        else:
            return ability
        return store.add("a", [*entry, ("alternative_form", form)])

    if found := _PROTOTYPE.search(printed.text):  # 718.3b
        smaller = replace(printed, mana_cost=found[1], power=found[2], toughness=found[3], colors=None)
        facts.append(("face", assembly.add(read_normal(smaller, store), ("face_way", "prototype"), way="prototype")))
    return replace(face, facts=facts, abilities=[(linked(ability), line) for ability, line in face.abilities])


def _with_face_down_forms(entry: str, store: Store) -> str:
    if not any(is_a(node, "face_down") for each in store.reachable(entry) for node in walk(list(store.entries[each]))):
        return entry

    def change(term: Node) -> Node:
        if not isinstance(term, str):
            return None
        if term in _FACE_DOWN:
            return face_down_form(_FACE_DOWN[term], store)
        return _with_face_down_forms(term, store) if term in store.entries else None

    return store.add(entry.rsplit("_", 1)[0], [rewrite(fact, change) for fact in store.entries[entry]])


def _bestowed(text: CardText) -> CardText:
    """702.103b"""
    kept = [word for word in re.split(r"\s+[—–-]", text.type_line)[0].split() if word != "Creature"]
    types = " ".join(dict.fromkeys([*kept, "Enchantment"]))
    return replace(text, type_line=f"{types} — Aura", text=f"{text.text}\nEnchant creature", power=None, toughness=None)


def _overloaded(text: CardText) -> CardText:
    """702.96a"""
    each = re.sub(r"\([^()]*\)", "", text.text).replace("target", "each").replace("Target", "Each")
    return replace(text, text=each)


def _cleaved(text: CardText) -> CardText:
    """702.148a"""
    return replace(text, text=re.sub(r" ?\[[^\[\]]*\]", "", text.text))


_REWRITES: dict[Node, Callable[[CardText], CardText]] = {
    "bestow": _bestowed,
    "overload": _overloaded,
    "cleave": _cleaved,
}
