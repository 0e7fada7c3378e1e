"""A board as plain data, with current characteristics."""

from typing import Any

from mtgasp.questions.board import Board
from mtgasp.scenario import turn
from mtgasp.scenario.chosen import write_chosen
from mtgasp.scenario.values import MANA_TYPES, ZONES, counter_name, mana_text, spelt
from mtgasp.terms import Compound, functor

Json = dict[str, Any]


def overview(board: Board) -> Json:
    priority = board.single("priority")
    return {
        "turn": {
            "number": board.single("turn_number"),
            "player": board.name(board.single("active_player")),
            "step": board.single("step"),
            "priority": board.name(priority) if priority and not board.rows["game_over"] else None,
            "game_over": bool(board.rows["game_over"]),
            **turn.what_follows(board),
        },
        "players": {name: _player(board, player) for name, player in board.setting.players.items()},
        "stack": [
            _object(board, entity) | {"controller": board.name(board.controller(entity))} for entity in board.stack()
        ],
        "effects": [_effect(board, *row) for row in board.rows["lasting"]],
    }


def _player(board: Board, player: str) -> Json:
    zones = {
        zone: [_object(board, entity) for entity in board.in_zone(zone) if board.controller(entity) == player]
        for zone in ZONES[:-1]
    }
    zones["graveyard"].reverse()
    away = [entity for entity in board.in_zone("phased_out") if board.controller(entity) == player]
    zones["battlefield"] += [_object(board, entity) | {"phased_out": True} for entity in away]
    return {
        "life": board.value(player, "life", 0),
        "mana": mana_text(board.pool(player)),
        "counters": _counters(board, player),
        "lost": board.has(player, "lost"),
        "won": board.has(player, "won"),
        "library": board.value(player, "library_size", 0),
        **({"speed": speed} if (speed := board.amounts(player, "number").get("speed")) else {}),
        **({"designations": marks} if (marks := _designations(board, player)) else {}),
        **zones,
    }


def _counters(board: Board, holder: str) -> dict[str, int]:
    return {counter_name(kind): count for kind, count in board.amounts(holder, "counters").items()}


def _designations(board: Board, thing: str) -> list[str]:
    return [spelt(name) for (name,) in board.about[thing].get("designated", ())]


def _choice(board: Board, value: Compound) -> str:
    return spelt(value[1]) if value[0] == "name" else str(write_chosen(value, board.name))


def _object(board: Board, entity: str) -> Json:
    traits = board.traits[entity]
    links = {
        key: board.value(entity, key.removesuffix("_to"))
        for key in ("attached_to", "attacking", "blocking", "exiled_with", "protector")
    }
    owner = board.actual(entity, "owner")
    view = {
        "card": board.card_name(entity) or board.name(entity),
        "id": board.has(entity, "label") and board.name(entity),
        "owner": owner != board.controller(entity) and board.name(owner),
        "types": [spelt(word).title() for word in traits["supertype"] + traits["type"]],
        "subtypes": [spelt(word).title() for word in traits["subtype"]],
        "colors": [color.upper() for color in MANA_TYPES if color in traits["color"]],
        "keywords": list(map(spelt, traits["keyword"])),
        **{key: board.has(entity, key) for key in ("tapped", "sick", "token", "commander")},
        "face_down": board.lies_face_down(entity),
        "designations": _designations(board, entity),
        "copy": board.has(entity, "spell_copy"),
        "damage": board.value(entity, "damage"),
        "counters": _counters(board, entity),
        "chosen": [_choice(board, value) for (value,) in board.about[entity].get("remembered", ())],
        **{key: board.name(other) for key, other in links.items() if other},
        "using": [spelt(name) for (name,) in board.about[entity].get("paid", ())],
        "modes": [mode for (mode,) in board.about[entity].get("mode_chosen", ())],
        "targets": [board.exact_name(target) for slot in board.targets(entity) for target in slot],
    }
    numbers = {"power": board.trait(entity, "power"), "toughness": board.trait(entity, "toughness")}
    numbers["x"] = board.amounts(entity, "number").get("x")
    return {key: value for key, value in view.items() if value} | {
        key: n for key, n in numbers.items() if n is not None
    }


def _effect(board: Board, entity: str, ability: str, duration: Any) -> Json:
    place = board.setting.deck.place_of(ability) or {}
    return {
        "card": place.get("card") or place.get("token"),
        "controller": board.name(board.controller(entity)),
        "duration": functor(duration),
        "on": sorted({board.exact_name(thing) for _, thing in board.about[entity].get("bound", ())}),
    }
