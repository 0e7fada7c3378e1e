"""What each permanent could produce, and the pools that each player can reach."""

from collections import defaultdict
from functools import reduce
from operator import add, and_, ge, getitem, neg
from typing import Any

from mtgasp.engine.machine import Procedure
from mtgasp.errors import LimitError
from mtgasp.questions.asking import replies_to
from mtgasp.questions.board import Board, boards
from mtgasp.questions.running import Run
from mtgasp.scenario.values import MANA_TYPES, mana_text

MOST_POOLS = 100_000
_Mana = tuple[int, ...]


def mana_report(run: Run) -> Procedure[list[dict[str, Any]]]:
    """For each distinct state: by player, their permanents that have mana abilities and their largest pools."""
    reports: list[dict[str, Any]] = []
    players = run.setting.players
    described = yield from boards(run.states, run.setting, mana=True)
    asked = [state.asked(("pools", player)) for state in run.states for player in players.values()]
    pools = iter((yield from replies_to(asked)))
    for board in described:
        report = {
            name: {"permanents": _sources(board, player), "pools": _largest(next(pools))}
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
    """The pools that aren't part of another, most mana first. asp/queries/pools.lp says how they are put together."""
    totals, pools = _totals(answers[0] if answers else ()), set[_Mana]()
    for gain, loan in _best_trades(answers):
        pools.update(tuple(map(add, total, gain)) for total in totals if all(map(ge, total, loan)))
        _check_size(pools)
    kept = sorted(filter(any, _undominated(pools)), key=lambda pool: (sum(pool), pool), reverse=True)
    return [mana_text(dict(zip(MANA_TYPES, pool, strict=True))) for pool in kept]


def _totals(replies: tuple[Any, ...]) -> list[_Mana]:
    """Of the sources that add up freely."""
    yields = defaultdict(list)
    for _, source, mana in (each for each in replies if each[0] == "adds"):
        yields[source].append(mana[1:])
    totals = {(0,) * len(MANA_TYPES)}
    for options in sorted(yields.values(), key=len):
        totals = {tuple(map(add, total, mana)) for total in totals for mana in options}
        _check_size(totals)
    return _undominated(totals)


def _best_trades(answers: list[tuple[Any, ...]]) -> list[tuple[_Mana, _Mana]]:
    """What the other sources gain, and what they borrow for it; but none that another beats on both."""
    trades, size = set(), len(MANA_TYPES)
    for replies in answers:
        amounts = {(word, kind): count for word, kind, count in replies}
        debt = [-amounts.get(("borrows", kind), 0) for kind in MANA_TYPES]
        trades.add((*map(add, (amounts.get(("pool", kind), 0) for kind in MANA_TYPES), debt), *debt))
    return [(trade[:size], tuple(map(neg, trade[size:]))) for trade in _undominated(trades)]


def _undominated(rows: set[_Mana]) -> list[_Mana]:
    """There can be too many to compare in pairs, so each number has a bit for every row with as much in its column."""
    columns = [
        {least: int("".join("01"[each >= least] for each in column), 2) for least in set(column)}
        for column in zip(*rows, strict=True)
    ]
    return [row for row in rows if reduce(and_, map(getitem, columns, row)).bit_count() == 1]


def _check_size(pools: set[_Mana]) -> None:
    if len(pools) > MOST_POOLS:
        raise LimitError(f"more than the limit of {MOST_POOLS:,} pools to compare (`can_make` tests any one pool)")
