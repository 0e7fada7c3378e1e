"""Forge's state and puzzle files, translated to the nodes of a position."""

import re
from collections.abc import Iterator
from typing import Any

from mtgasp.errors import Place
from mtgasp.scenario.forge_cards import Setup, counters, zone_entries
from mtgasp.scenario.node import Node, hint
from mtgasp.scenario.values import STEPS, ZONES

_PHASES = dict(
    zip(
        (
            "untap", "upkeep", "draw", "main1", "combat_begin", "combat_declare_attackers", "combat_declare_blockers",
            "combat_first_strike_damage", "combat_damage", "combat_end", "main2", "end_of_turn", "cleanup",
        ),
        STEPS,
        strict=True,
    )
)  # fmt: skip
_GAME_KEYS = ("turn", "activeplayer", "activephase", "activephaseadvance", "removesummoningsickness")
_PLAYER_KEYS = ("life", "counters", "landsplayed", "speed", "manapool", "play", *ZONES)
_UNMODELLED = ("landsplayedlastturn", "numringtemptedyou", "persistentmana")
_PREFIXED = re.compile(r"(human|ai|p[0-9])(.*)")
_SCRIPT = re.compile(r"ability.*|.*(precast|putonstack)")
_TO_WIN = {"goal": "win", "turns": "1"}
_SEATS = {"human": 0, "ai": 1} | {f"p{seat}": seat for seat in range(10)}


class Puzzle(Node):
    """A position whose file sets another goal than to win this turn."""

    __slots__ = ("goal",)
    goal: Node


def forge_documents(text: str, start: Place) -> Iterator[Node]:
    metadata, state = _sections(text, start)
    game: dict[str, Node] = {}
    seats: dict[int, dict[str, Node]] = {}
    names = ["human", "ai"] if any(key.startswith(("human", "ai")) for key in state) else ["p0", "p1"]
    for key, node in state.items():
        prefixed = _PREFIXED.fullmatch(key)
        if _SCRIPT.fullmatch(key):
            raise node.unsupported(f"`{key}` runs one of Forge's own card scripts, which are not supported")
        if key in _GAME_KEYS:
            game[key] = node
        elif prefixed and prefixed[2] in _PLAYER_KEYS:
            fields = seats.setdefault(_SEATS[prefixed[1]], {})
            if fields.setdefault("battlefield" if prefixed[2] == "play" else prefixed[2], node) is not node:
                raise node.invalid(f'"{key}" repeats an earlier key under another name')
        elif prefixed and prefixed[2] in _UNMODELLED:
            if node.value not in ("", "0"):
                raise node.unsupported(f"Forge's `{key}` is not supported")
        else:
            known = [prefixed[1] + each for each in _PLAYER_KEYS] if prefixed else _GAME_KEYS
            raise node.invalid(f'unknown key "{key}" in a Forge state{hint(key, known)}')
    if not seats:
        raise Node(None, start).invalid("a Forge state needs a player's life or cards")
    names += [f"p{seat}" for seat in range(2, max(seats) + 1)]
    settled = "removesummoningsickness" in game and game["removesummoningsickness"].flag("removesummoningsickness")
    setup = Setup({alias: names[seat] for alias, seat in _SEATS.items() if seat < len(names)}, settled)
    document: dict[str, Any] = {
        "turn": _turn(game, setup),
        "players": {name: _player(name, seats.get(seat, {}), setup) for seat, name in enumerate(names)},
    }
    setup.link()
    if "activephaseadvance" in game:
        step = _step(game["activephaseadvance"])
        document["script"] = [Node({"until": {"step": step}}, step.place)]
    notes = {"name": metadata.get("name"), "source": metadata.get("url")}
    document = {key: note for key, note in notes.items() if note} | document
    aims = (metadata[key] for key, usual in _TO_WIN.items() if key in metadata and metadata[key].value.lower() != usual)
    if goal := next(aims, None):
        puzzle = Puzzle(document, start)
        puzzle.goal = goal
        yield puzzle
    else:
        yield Node(document, start)


def _sections(text: str, start: Place) -> tuple[dict[str, Node], dict[str, Node]]:
    sections: dict[str, dict[str, Node]] = {"[metadata]": {}, "[state]": {}}
    section = "[state]"
    for number, line in enumerate(map(str.strip, text.split("\n")), start.line or 1):
        key, equals, value = line.partition(":" if section == "[metadata]" else "=")
        key, node = key.strip().lower(), Node(value.strip(), Place(start.file, number))
        if line.lower() in sections:
            section = line.lower()
        elif line.startswith("#") or line in ("", "---"):
            continue
        elif section == "[metadata]":
            sections[section][key] = node
        elif not equals:
            raise node.invalid("expected key=value, [metadata] or [state]")
        elif sections[section].setdefault(key, node) is not node:
            raise node.invalid(f'the key "{key}" is given twice')
    return sections["[metadata]"], sections["[state]"]


def _turn(game: dict[str, Node], setup: Setup) -> dict[str, Any]:
    turn: dict[str, Any] = {"number": game["turn"]} if "turn" in game else {}
    if "activeplayer" in game:
        turn["player"] = setup.player(game["activeplayer"])
    if "activephase" in game:
        turn["step"] = _step(game["activephase"])
    return turn


def _step(phase: Node) -> Node:
    return Node(_PHASES[phase.word("a phase", _PHASES)], phase.place)


def _player(name: str, fields: dict[str, Node], setup: Setup) -> dict[str, Any]:
    player: dict[str, Any] = {"library": []}
    for key, node in fields.items():
        if key in ZONES:
            entries = zone_entries(node, name, setup)
            # Forge lists a library from its top, but a graveyard from its bottom.
            player[key] = Node(entries[::-1] if key == "graveyard" else entries, node.place)
        elif key == "counters":
            player[key] = counters(node)
        elif key == "manapool":
            player["mana"] = Node("".join(f"{{{mana}}}" for mana in node.value.split()), node.place)
        else:
            player["lands_played" if key == "landsplayed" else key] = node
    return player
