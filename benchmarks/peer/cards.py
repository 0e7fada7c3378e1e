"""Cards, compiled by the peer."""

import json
from collections.abc import Iterator
from pathlib import Path

from phase import Engine, build_oracle_face, build_oracle_face_multi

from benchmarks.peer.documents import Json
from benchmarks.positions import read_cards

SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}


def compile_card(card: Json) -> Iterator[Json]:
    """The engine's faces for a Scryfall card. The `multi` builder finds keywords in the text, not in a list."""
    faces = card.get("card_faces") or [card]
    build = build_oracle_face if len(faces) == 1 and "keywords" in card else build_oracle_face_multi
    for index, face in enumerate(faces):
        types, _, subtypes = (part.split() for part in face["type_line"].partition("—"))
        colors = face.get("colors", [color for color in "WUBRG" if color in face.get("mana_cost", "")])
        built = build(
            face
            | {
                "manaCost": face.get("mana_cost") or None,
                "text": face.get("oracle_text"),
                "type": face["type_line"],
                "types": [word for word in types if word not in SUPERTYPES],
                "subtypes": subtypes,
                "supertypes": [word for word in types if word in SUPERTYPES],
                "colors": colors,
                "colorIdentity": colors,
                "layout": card.get("layout", "normal"),
                "manaValue": card.get("cmc", 0),
                "identifiers": {},
            },
            card["name"],
        )
        yield built | {"layout": card["layout"], "face_index": index} if len(faces) > 1 else built


def _compiled(cards: list[Json]) -> Iterator[tuple[Json, list[Json]]]:
    """Cards of one face come last, so that their names win."""
    for card in sorted([{"name": "Blank", "type_line": "Sorcery"}, *cards], key=lambda c: "card_faces" not in c):
        yield card, list(compile_card(card))


def write_export(card_file: Path, path: Path) -> None:
    """The whole pool, compiled, in the form that the engine loads."""
    export = {face["name"].lower(): face for _, faces in _compiled(read_cards(card_file)) for face in faces}
    path.write_text(json.dumps(export), encoding="utf-8")


class Pool:
    """The named cards, compiled, and an empty game to put them in. The engine also knows those of an export."""

    def __init__(self, path: Path, names: set[str], whole: Path | None = None) -> None:
        cards = [card for card in read_cards(path) if {card["name"], card["name"].split(" // ")[0]} & names]
        self.faces: dict[str, Json] = {}
        export: Json = {}
        for card, faces in _compiled(cards):
            self.faces[card["name"]] = self.faces[faces[0]["name"]] = faces[0]
            export |= {face["name"].lower(): face for face in faces}
        self.unimplemented = {name for name, face in self.faces.items() if '"Unimplemented"' in json.dumps(face)}
        self.engine = Engine.from_path(str(whole)) if whole else Engine.from_json(json.dumps(export))
        state = self.engine.new_game(list(export), ["Blank"], first_player=0).state()["state"]
        logs = ("deck_pools", "resolved_rules_journal", "zone_change", "rng_word_pos")
        self.empty: Json = {key: value for key, value in state.items() if not key.startswith(logs)}
