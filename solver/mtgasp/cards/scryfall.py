"""Scryfall's card objects."""

from collections.abc import Iterator

from mtgasp.card import CardText
from mtgasp.cards.entry import Entry, Json, colors_unless_implied, is_card, legal_formats, numbers, played_rank, string


def entries(card: Json) -> Iterator[Entry]:
    """The object's card, unless it is a token or the like."""
    name, layout = string(card, "name"), string(card, "layout", "normal")
    if not is_card(layout, string(card, "type_line", "")):
        return
    faces = card.get("card_faces") or [card]
    if reprint := layout == "reversible_card":
        # One card, printed on both sides.
        faces = list({string(face, "name"): face for face in faces}.values())
        name = " // ".join(face["name"] for face in faces)
        layout = string(faces[0], "layout", "normal")
    if layout == "normal" and len(faces) > 1:
        layout = "multi_face"
    texts = tuple(_text(face, card, layout) for face in faces)
    yield Entry(name, texts, played_rank(card, "edhrec_rank"), legal_formats(card), reprint)


def _text(face: Json, card: Json, layout: str) -> CardText:
    cost = string(face, "mana_cost", "")
    # Faces that share a side of the card have no colours of their own listed.
    colors = face.get("colors", card.get("colors") if layout == "flip" else face.get("color_indicator"))
    return CardText(
        name=string(face, "name"),
        # Every normal card has a type line; nothing is known of layouts yet to come.
        type_line=string(face, "type_line", None if layout == "normal" else ""),
        mana_cost=cost,
        text=string(face, "oracle_text", ""),
        colors=colors_unless_implied(colors, cost),
        layout=layout,
        **numbers(face),
    )
