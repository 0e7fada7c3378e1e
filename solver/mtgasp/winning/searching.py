"""The search: cheapest lines first, a batch of moves at a time, until the start is settled."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from heapq import nsmallest
from typing import Any, NamedTuple

from mtgasp.engine.deadline import OutOfTime, time_limit
from mtgasp.engine.limits import MOST_STATES
from mtgasp.engine.machine import Procedure
from mtgasp.errors import LimitError, MtgAspError, UnsupportedError
from mtgasp.scenario.script import Test
from mtgasp.scenario.table import Table
from mtgasp.stepping.decisions import Guide
from mtgasp.stepping.points import Point, at_rest, decider_for, key_of, priority_holder
from mtgasp.winning.ordering import Ordering
from mtgasp.winning.proof import Move, Node, open_edges
from mtgasp.winning.pruning import Pruning

RunAll = Callable[[Iterable[Procedure[Any]]], Sequence[Any]]
_Taken = list[tuple[Node, Move]]
_FEWEST_AT_ONCE, _MOST_AT_ONCE, _STATES_A_MOVE = 24, 400, 100
"""A large batch costs less a move, and a small one follows what it learns sooner. So they grow with the search."""
_LONGEST_RUN = 60


class Progress(NamedTuple):
    states: int
    depth: int
    """The price of the lines being tried, which mostly grows."""
    seconds: float


class Searcher:
    def __init__(self, guide: Guide, start: Point, goal: Sequence[Test], pruning: Pruning, ordering: Ordering) -> None:
        self._guide, self._start, self._goal, self._pruning = guide, start, goal, pruning
        [(self._player,)] = start.state.find("active_player")
        self._turn = start.state.find("turn_number")
        self._ordering = ordering
        self._nodes: dict[Hashable, Node] = {}
        self._parts: dict[Hashable, Hashable] = {}

    @property
    def states(self) -> int:
        return len(self._nodes)

    def settle(self, run_all: RunAll, seconds: float, report: Callable[[Progress], None] | None) -> Node:
        """The start's node, once it is known to be won or not."""
        try:
            with time_limit(seconds):
                return self._settled(run_all, seconds, report)
        except OutOfTime:
            raise self._past(f"{seconds:g} seconds") from None

    def _past(self, limit: str) -> LimitError:
        return LimitError(f"no answer within the limit of {limit}: {self.states:,} states")

    def _settled(self, run_all: RunAll, seconds: float, report: Callable[[Progress], None] | None) -> Node:
        began, way_in = time.monotonic(), Move(None, None)
        self._follow([[(Node(None, moves=[way_in]), way_in)]], [self._arrive(way_in, self._start)], run_all)
        root = way_in.target
        assert root
        while root.won is None:
            size = min(max(self.states // _STATES_A_MOVE, _FEWEST_AT_ONCE), _MOST_AT_ONCE)
            if not (batch := nsmallest(size, self._ordering.untried(root))):
                _check_exhausted(root)
                root.won = False
                break
            progress = Progress(self.states, round(batch[-1][0]), time.monotonic() - began)
            if progress.seconds > seconds:  # Remembered verdicts need no call to clingo.
                raise OutOfTime
            if self.states > MOST_STATES:
                raise self._past(f"{MOST_STATES:,} states")
            if report:
                report(progress)
            ways = [[(node, move)] for *_, node, move in batch]
            self._follow(ways, map(self._run_on, ways), run_all)
        return root

    def _follow(self, ways: list[_Taken], procedures: Iterable[Procedure[Any]], run_all: RunAll) -> None:
        for way, error in zip(ways, run_all(procedures), strict=True):
            if isinstance(error, MtgAspError):
                _, move = way[-1]
                move.target = move.target or Node(None)
                move.target.trouble = error
        for node, move in (each for way in ways for each in reversed(way)):
            assert move.target
            for settled in node.link(move, move.target):
                self._ordering.learn_from_win(settled)

    def _run_on(self, way: _Taken) -> Procedure[None]:
        """Take the way's move, and add the obvious ones after it, to see where it leads."""
        while (yield from self._take(*way[-1])) and len(way) < _LONGEST_RUN:
            node = way[-1][1].target
            if not (node and node.won is None and (move := self._ordering.obvious(node))):
                return
            way.append((node, move))

    def _take(self, node: Node, move: Move) -> Procedure[bool]:
        """Whether it leads to a new node."""
        if move.option is None:
            move.target = Node(node.point, node.outlook, lists_plays=True)
            yield from self._list_moves(move.target)
            return True
        point = yield from self._guide.taken(node.point, move.option)
        self._ordering.learn_from_move(move, node.point.state, point)
        return (yield from self._arrive(move, point))

    def _arrive(self, move: Move, point: Point) -> Procedure[bool]:
        """Equal states share a node. Half-made choices seldom meet again, so they aren't compared."""
        point = point._replace(state=point.state._replace(path=None)) if point.verdict else at_rest(point.state)
        move.target = node = Node(point, self._ordering.life_left(point.state))
        if not point.is_narrowed:
            key = key_of(point.state)
            move.target = self._nodes.get(key) or self._nodes.setdefault(self._shared(key), node)
        if move.target is node:
            yield from self._open(node, point)
        return move.target is node

    def _shared(self, part: Any) -> Any:
        """Most of a key is the same as in other keys, and is kept once."""
        if not isinstance(part, tuple | frozenset):
            return part
        if part not in self._parts:
            part = type(part)(map(self._shared, part))
        return self._parts.setdefault(part, part)

    def _open(self, node: Node, point: Point) -> Procedure[None]:
        state, setting = point.state, self._guide.setting
        if state.find("turn_number") != self._turn:
            node.won = False
        elif not point.verdict and (yield from self._guide.meets(state, self._goal)):
            node.won = True
        elif holder := priority_holder(point):
            node.is_own = decider_for(holder, state) == self._player
            node.moves = self._ordering.pass_or_play(state, {"pass": setting.player_name(holder)})
        else:
            yield from self._list_moves(node)

    def _list_moves(self, node: Node) -> Procedure[None]:
        if not (due := (yield from self._guide.crossroads(node.point))):
            node.won = False
            return
        if not due.options:
            raise UnsupportedError(f"the rules here offer no option for `{due.name}`; please report this")
        if due.name == "priority":
            due = self._pruning.pruned(due, Table(node.point.state, self._guide.setting))
        node.is_own, node.moves = due.who == self._player, self._ordering.moves(node.point.state, due)
        if not node.moves:
            node.won = not node.is_own


def _check_exhausted(root: Node) -> None:
    """Nothing is left to try, so the lines that are still open go round in circles, or can't be followed."""
    import networkx

    edges = list(open_edges(root))
    if trouble := next((node.trouble for node in (root, *(each[1] for each in edges)) if node.trouble), None):
        raise trouble
    passive = [(node, target, move) for node, target, move in edges if not (node.is_own and move.is_play)]
    graph: networkx.DiGraph[Node] = networkx.DiGraph([each[:2] for each in passive])
    circles = networkx.strongly_connected_components(graph)
    circle_of = {node: number for number, circle in enumerate(circles) for node in circle}
    if any(
        circle_of[node] == circle_of[target] and not (node.is_own or move.is_pass) for node, target, move in passive
    ):
        raise UnsupportedError("not modelled: the defence or chance holds only by repeating a loop (732.3)")
