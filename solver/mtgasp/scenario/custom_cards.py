"""The cards that a scenario defines for itself."""

from typing import Any

from mtgasp.card import CardText, with_sides
from mtgasp.scenario.colors import mana_letters
from mtgasp.scenario.node import Node

LAYOUTS = ("transform", "modal_dfc", "split", "adventure", "flip", "prepare")
_NUMBERS = ("power", "toughness", "loyalty", "defense")
_FACE_KEYS = ("name", "cost", "type", "text", *_NUMBERS, "colors")


def custom_faces(node: Node) -> tuple[CardText, ...]:
    """Front first."""
    if "faces" not in node.fields("a custom card", (*_FACE_KEYS, "layout", "faces")):
        return (_face(node, "normal"),)
    fields = node.fields("a custom card with `faces`", ("layout", "faces"))
    if "layout" not in fields or len(faces := fields["faces"].members("faces")) != 2:
        raise node.invalid("a custom card with `faces` needs two of them, and a `layout`")
    return with_sides([_face(each, fields["layout"].word("a layout", LAYOUTS)) for each in faces])


def _face(node: Node, layout: str) -> CardText:
    fields = node.fields("a custom card", _FACE_KEYS)
    for key in ("name", "type"):
        if key not in fields:
            raise node.invalid(f"a custom card needs a `{key}`")
    numbers: dict[str, Any] = {key: fields[key].text(key) for key in _NUMBERS if key in fields}
    lines = fields["text"].members("text") if "text" in fields else []
    colors = mana_letters(fields["colors"], "colors") if "colors" in fields else None
    return CardText(
        name=fields["name"].text("a name"),
        type_line=fields["type"].text("a type line"),
        mana_cost=fields["cost"].symbols("a mana cost") if "cost" in fields else "",
        text="\n".join(line.text("rules text, in quotes if it has a colon") for line in lines),
        colors=None if colors is None else "".join(letter for letter in "WUBRG" if letter.lower() in colors),
        layout=layout,
        **numbers,
    )
