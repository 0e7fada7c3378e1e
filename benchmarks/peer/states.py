"""Telling the peer's states apart."""

from collections.abc import Iterator
from typing import Any

from phase import Game

from benchmarks.peer.documents import Json
from benchmarks.peer.position import Position

TRAITS = (
    "name",
    "owner",
    "controller",
    "tapped",
    "summoning_sick",
    "power",
    "toughness",
    "damage_marked",
    "card_types",
    "color",
    "face_down",
    "is_token",
    "chosen_attributes",
    "replacement_definitions",
)


def effects(entry: Json) -> Iterator[Json]:
    """The parts of a spell or ability on the stack."""
    part = entry["kind"]["data"].get("ability")
    while part:
        yield part
        part = part.get("sub_ability")


def traits(position: Position, obj: Json) -> str:
    """What tells an object from others; objects with equal traits are interchangeable."""
    return repr(
        [
            position.label(obj["id"]),
            sorted(map(position.label, obj["attachments"])),
            *map(obj.get, TRAITS),
            sorted(obj["counters"].items()),
            sorted(map(repr, obj["keywords"])),
            [len(obj[kind]) for kind in ("abilities", "static_definitions", "trigger_definitions")],
        ]
    )


def state_key(position: Position, game: Game) -> str:
    """Equal for equal states. Read from the engine's getters, which cost far less than its full export."""
    board = {obj["id"]: traits(position, obj) for obj in game.battlefield() + game.exile()}
    met: dict[int, Any] = {}

    def place(key: int) -> Any:
        return met.setdefault(key, (len(met), board.get(key) or position.label(key)))

    stack = [
        (
            place(entry["source_id"]),
            entry["controller"],
            [
                (
                    part["effect"],
                    part.get("context"),
                    part.get("chosen_x"),
                    [place(target["Object"]) if "Object" in target else target for target in part["targets"]],
                )
                for part in effects(entry)
            ],
        )
        for entry in game.stack()
    ]
    players = [
        (
            player["life"],
            player["poison_counters"],
            player["energy"],
            len(player["library"]),
            sorted(map(position.label, player["hand"])),
            sorted(map(position.label, player["graveyard"])),
            sorted(unit["color"] for unit in player["mana_pool"]["mana"]),
        )
        for player in map(game.player, (0, 1))
    ]
    return repr((game.phase, sorted(board.values()), stack, players))
