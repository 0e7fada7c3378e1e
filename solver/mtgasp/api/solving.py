"""`solve`, for scenarios and positions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mtgasp.api.running import run, run_all
from mtgasp.api.values import Play
from mtgasp.engine.state import State
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario
from mtgasp.scenario.script import Test
from mtgasp.stepping.decisions import Guide
from mtgasp.stepping.points import Errand, at_rest

if TYPE_CHECKING:
    from mtgasp.winning.searching import Progress


@dataclass(frozen=True)
class Solution:
    """True if there is a line. If there is none, that has been proved."""

    solved: bool
    script: tuple[Play, ...]
    """The main line, which ends with the claim that the goal holds."""
    states: int
    """How many distinct states the search met."""

    def __bool__(self) -> bool:
        return self.solved


def solution(
    scenario: Scenario,
    state: State,
    goal: Node,
    tests: list[Test],
    timeout: float,
    progress: Callable[[Progress], None] | None,
) -> Solution:
    from mtgasp.winning.line import main_line
    from mtgasp.winning.ordering import Ordering
    from mtgasp.winning.pruning import Pruning
    from mtgasp.winning.searching import Searcher

    guide, written = Guide(scenario), [each.plain() for each in goal.members("conditions")]
    first = run(guide.advanced(at_rest(state).state, Errand()))
    pruning = Pruning(scenario.setting.deck.cards.values(), written)
    ordering = Ordering(first.state, is_to_win=any(each.keys() & {"won", "lost", "life"} for each in written))
    searcher = Searcher(guide, first, tests, pruning, ordering)
    if not (root := searcher.settle(run_all, timeout, progress)).won:
        return Solution(False, (), searcher.states)
    return Solution(True, tuple(map(Play, run(main_line(guide, state, first, root, written)))), searcher.states)
