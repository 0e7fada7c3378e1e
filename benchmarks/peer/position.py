"""A scenario's position as the peer's saved game."""

import json
from typing import Any

from benchmarks.peer.cards import Pool
from benchmarks.peer.documents import PHASES, ZONES, Json, entries, only

# The least that the engine accepts as an object: loading fills PRINTED in from the card that `printed_ref` names.
PRINTED: Json = {
    "abilities": [],
    "keywords": [],
    "base_keywords": [],
    "color": [],
    "base_color": [],
    "trigger_definitions": [],
    "static_definitions": [],
    "replacement_definitions": [],
    "mana_cost": {"type": "NoCost"},
    "card_types": {"core_types": [], "subtypes": [], "supertypes": []},
}
FRESH: Json = PRINTED | {
    "attachments": [],
    "counters": {},
    "damage_marked": 0,
    "dealt_deathtouch_damage": False,
    "face_down": False,
    "flipped": False,
    "transformed": False,
}


def action(kind: str, **data: Any) -> Json:
    return {"type": kind, "data": data}


class Position:
    """`start` is the saved game; `cards` and `objects` give the entry and the engine's object for each object id."""

    def __init__(self, pool: Pool, doc: Json, library: int) -> None:
        self.players = list(doc["players"])
        turn: Json = {"number": 1, "player": self.players[0], "step": "main1"} | doc.get("turn", {})
        if len(self.players) != 2 or turn["step"] not in PHASES or "cards" in doc:
            raise ValueError("unsupported: needs two players, main1 or begin_combat, and no custom cards")
        players = [
            empty
            | {"life": only(player or {}, "life", *ZONES).get("life", 20), "hand": [], "graveyard": [], "library": []}
            for empty, player in zip(pool.empty["players"], doc["players"].values(), strict=True)
        ]
        cards = [*entries(doc), *[(seat, "library", {"card": "Blank"}) for seat in (0, 1)] * library]
        self.short = [len(cards) - 1, len(cards)] if library == 1 else []  # The cards that stand for whole libraries.
        active = self.players.index(turn["player"])
        self.cards = {key: entry for key, (_, _, entry) in enumerate(cards, 1)}
        self.objects: dict[int, Json] = {}
        battlefield: list[int] = []
        for key, (seat, zone, entry) in enumerate(cards, 1):
            if not (face := pool.faces.get(only(entry, "card", "count", "id", "tapped", "sick")["card"])):
                raise ValueError(f"unknown card: {entry['card']}")
            self.objects[key] = obj = FRESH | {
                "id": key,
                "card_id": key,
                "timestamp": key,
                "name": face["name"],
                "zone": zone.title(),
                "owner": seat,
                "controller": seat,
                "base_controller": seat,
                "tapped": entry.get("tapped", False),
                "printed_ref": {"face_name": face["name"], "oracle_id": face["scryfall_oracle_id"]},
            }
            if entry.get("sick"):
                obj |= {"summoning_sick": True, "entered_battlefield_turn": turn["number"]}
            if zone == "battlefield":
                obj["counters"] = {k: int(face[k]) for k in ("loyalty", "defense") if str(face[k]).isdigit()}
            (battlefield if zone == "battlefield" else players[seat][zone]).append(key)
        self.start = json.dumps(
            pool.empty
            | {
                "players": players,
                "objects": self.objects,
                "battlefield": battlefield,
                "turn_number": turn["number"],
                "phase": PHASES[turn["step"]],
                "active_player": active,
                "priority_player": active,
                "waiting_for": action("Priority", player=active),
                "next_object_id": len(cards) + 1,
                "next_timestamp": len(cards) + 1,
            }
        )

    def named(self, ref: str) -> list[int]:
        return [key for key, entry in self.cards.items() if ref in (entry.get("id"), entry["card"])]

    def targets(self, ref: str) -> list[Json]:
        players = [{"Player": seat} for seat, name in enumerate(self.players) if name == ref]
        return players or [{"Object": key} for key in self.named(ref)]

    def label(self, key: int) -> str:
        return str(self.cards[key].get("id", self.cards[key]["card"])) if key in self.cards else ""
