"""The board at the end of a line that is drawn at random, in the form that `mtgasp show --json` gives."""

import random
import time
from collections.abc import Iterable

from phase import Game

from benchmarks.peer.cards import Pool
from benchmarks.peer.documents import Json
from benchmarks.peer.search import Cursor, Move, Search

_COLORS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}
_COUNTERS = {"P1P1": "+1/+1", "M1M1": "-1/-1"}
_MOST_SECONDS = 2


class RandomLine(Search):
    """Answers each prompt at random, by the document's name. Payment is automatic."""

    def __init__(self, pool: Pool, doc: Json) -> None:
        super().__init__(pool, doc, time.process_time() + _MOST_SECONDS, library=40)
        self.rng = random.Random(doc["name"])

    def moves(self, game: Game, kind: str, data: Json, seat: int, at: Cursor) -> Iterable[tuple[Move, Cursor]]:
        moves = super().moves(game, kind, data, seat, at)
        if kind in ("Priority", "ManaPayment", "OrderTriggers"):
            return moves
        listed = list(moves)
        return self.rng.sample(listed, len(listed))


def board(search: Search) -> Json:
    game = next(search.ends())
    battlefield, exile = game.battlefield(), game.exile()
    players = {}
    for seat, name in enumerate(search.position.players):
        player = game.player(seat)
        zones = {
            "battlefield": [obj for obj in battlefield if obj["controller"] == seat],
            "hand": game.hand(seat),
            "graveyard": game.graveyard(seat),
            "exile": [obj for obj in exile if obj["owner"] == seat],
        }
        players[name] = {
            "life": player["life"],
            "library": len(player["library"]),
            "counters": {"poison": player["poison_counters"], "energy": player["energy"]},
            "lost": player["is_eliminated"],
            **{zone: list(map(_object, objects)) for zone, objects in zones.items()},
        }
    return {"players": players}


def _object(obj: Json) -> Json:
    types = obj["card_types"]
    return {
        "card": obj["name"],
        "token": obj.get("is_token"),
        "face_down": obj["face_down"],
        "phased_out": "PhasedOut" in str(obj.get("phase_status")),
        "types": types["supertypes"] + types["core_types"],
        "colors": [_COLORS[color] for color in obj["color"]],
        "tapped": obj["tapped"],
        "power": obj["power"],
        "toughness": obj["toughness"],
        "damage": obj["damage_marked"],
        "counters": {_COUNTERS.get(kind, kind.lower()): count for kind, count in obj["counters"].items()},
    }
