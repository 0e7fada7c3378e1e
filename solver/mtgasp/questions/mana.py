"""What each permanent could produce, and the pools that each player can reach."""

from typing import Any

from mtgasp.engine.machine import Procedure
from mtgasp.questions.asking import each_alone
from mtgasp.questions.board import Board, boards
from mtgasp.questions.running import Run
from mtgasp.scenario.values import MANA_TYPES, mana_text


def mana_report(run: Run) -> Procedure[list[dict[str, Any]]]:
    """For each distinct state: by player, their permanents that have mana abilities and their largest pools."""
    reports: list[dict[str, Any]] = []
    players = run.setting.players
    described = yield from boards(run.states, run.setting, mana=True)
    asked = [state.asked(("pools", player)) for state in run.states for player in players.values()]
    pools = iter((yield from each_alone(asked)))
    for board in described:
        report = {
            name: {"permanents": _sources(board, player), "pools": _largest([end.replies for end in next(pools)])}
            for name, player in players.items()
        }
        if report not in reports:
            reports.append(report)
    return reports


def _sources(board: Board, player: str) -> list[dict[str, Any]]:
    return [
        {
            "card": board.name(entity),
            "tapped": board.has(entity, "tapped"),
            "could_produce": [kind.upper() for kind in MANA_TYPES if kind in board.traits[entity]["could_produce"]],
        }
        for entity in board.in_zone("battlefield")
        if board.controller(entity) == player and board.traits[entity]["adds_mana"]
    ]


def _largest(answers: list[tuple[Any, ...]]) -> list[str]:
    """The pools that aren't part of another, most mana first."""
    amounts = ({kind: count for _, kind, count in replies} for replies in answers)
    pools = {tuple(pool.get(kind, 0) for kind in MANA_TYPES) for pool in amounts}
    kept: list[tuple[int, ...]] = []
    for size in sorted(set(map(sum, pools)), reverse=True):
        alike = sorted((pool for pool in pools if sum(pool) == size), reverse=True)
        kept += [pool for pool in alike if not any(all(map(int.__le__, pool, larger)) for larger in kept)]
    return [mana_text(dict(zip(MANA_TYPES, pool, strict=True))) for pool in kept if any(pool)]
