"""MTGJSON's files, which list faces rather than cards."""

import re
from collections.abc import Iterator

from mtgasp.card import CardText
from mtgasp.cards.entry import Entry, Json, colors_unless_implied, is_card, legal_formats, numbers, played_rank, string

_LOYALTY_COST = re.compile(r"\[([+−-]?(?:\d+|X))\]:")


def cards(data: Json) -> Iterator[list[Json]]:
    """The faces of each card in the `data` of AtomicCards, a set file or AllPrintings."""
    groups = [data] if "cards" in data else data.values()
    for group in groups:
        found: dict[tuple[str, str | None], dict[str, Json]] = {}
        for face in group if isinstance(group, list) else group["cards"]:
            # Each half of a melded pair is a card. The id tells apart two cards with one name.
            name = face.get("faceName") if face.get("layout") == "meld" else face.get("name")
            sides = found.setdefault((name, face.get("identifiers", {}).get("scryfallOracleId")), {})
            sides.setdefault(face.get("side", "a"), face)
        for sides in found.values():
            yield [sides[side] for side in sorted(sides)]


def entries(faces: list[Json]) -> Iterator[Entry]:
    """The card with these faces, unless it is a token or the like."""
    front = faces[0]
    layout = string(front, "layout", "normal")
    if not is_card(layout, string(front, "type", "")):
        return
    if reprint := layout == "reversible_card":
        # One card, printed on both sides.
        faces = list({_name(face): face for face in faces}.values())
        layout = "normal"
    if layout == "normal" and len(faces) > 1:
        layout = "multi_face"
    texts = tuple(_text(face, "split" if layout == "aftermath" else layout) for face in faces)
    name = " // ".join(text.name for text in texts)
    yield Entry(name, texts, played_rank(front, "edhrecRank"), legal_formats(front), reprint)


def _name(face: Json) -> str:
    return string(face, "faceName", "") or string(face, "name")


def _text(face: Json, layout: str) -> CardText:
    cost = string(face, "manaCost", "")
    return CardText(
        name=_name(face),
        type_line=string(face, "type", None if layout == "normal" else ""),
        mana_cost=cost,
        text=_LOYALTY_COST.sub(r"\1:", string(face, "text", "")),
        colors=colors_unless_implied(face.get("colors"), cost),
        layout=layout,
        **numbers(face),
    )
