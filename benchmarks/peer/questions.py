"""The questions. Each writes its answer to `row` as it goes, so that a cut-off one is kept."""

import json
import math
from itertools import chain, combinations, product

from benchmarks.peer.documents import TO_BLOCKS, Json
from benchmarks.peer.position import PRINTED, action
from benchmarks.peer.search import Search


def plays(search: Search, row: Json) -> None:
    """The names of the cards that can be cast or played."""
    casts = [move.data for move in next(search.ends()).actions() if move.kind.startswith(("Cast", "Play"))]
    keys = {data.get("object_id", data.get("hand_object")) for data in casts}
    names = sorted({entry["card"] for key, entry in search.position.cards.items() if key in keys})
    row |= {"count": len(names), "plays": names}


def blocks(search: Search, row: Json) -> None:
    """How many block declarations are legal after the script's attack."""
    if not any("attack" in step for step in search.script):
        raise ValueError("the script has no attack")
    search.script.append(TO_BLOCKS)
    state = (game := next(search.ends())).state()["state"]
    if state["waiting_for"]["type"] != "DeclareBlockers":
        row["count"] = 1  # Nothing can block.
        return
    for key, obj in state["objects"].items():  # Leave out what loading fills in again.
        if obj["name"] == search.position.objects.get(obj["id"], {}).get("name") and not obj["face_down"]:
            state["objects"][key] = {k: v for k, v in obj.items() if not k.startswith("base_")} | PRINTED
    data, saved = state["waiting_for"]["data"], json.dumps(state)
    options = [
        [
            [(int(blocker), attacker) for attacker in some]
            for size in range(min(data["block_capacities"][blocker] or len(able), len(able)) + 1)
            for some in combinations(able, size)
        ]
        for blocker, able in data["valid_block_targets"].items()
    ]
    whole = math.prod(map(len, options))
    for tried, parts in enumerate(product(*options), 1):
        if search.accepts(game, data["player"], action("DeclareBlockers", assignments=list(chain(*parts)))):
            game = search.engine.load_game(saved)
            row["count"] += 1
        row["share"] = tried / whole


def outcomes(search: Search, row: Json) -> None:
    """How many distinct states the script can end in; a payment must leave no mana floating."""
    search.seen = set()
    for _ in search.ends():
        row["count"] += 1


def line(search: Search, row: Json) -> None:
    """Life totals and zones after one line: the first option at each prompt, automatic payment."""
    game = next(search.ends())
    battlefield, exile = game.battlefield(), game.exile()
    players = {
        name: {
            "life": game.player(seat)["life"],
            "battlefield": sorted(obj["name"] for obj in battlefield if obj["controller"] == seat),
            "hand": sorted(obj["name"] for obj in game.hand(seat)),
            "graveyard": sorted(obj["name"] for obj in game.graveyard(seat)),
            "exile": sorted(obj["name"] for obj in exile if obj["owner"] == seat),
        }
        for seat, name in enumerate(search.position.players)
    }
    row |= {"count": 1, "stack": len(game.stack()), "players": players}


QUESTIONS = {"plays": plays, "blocks": blocks, "outcomes": outcomes, "line": line}
