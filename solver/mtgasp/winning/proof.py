"""The graph of a game between the player who solves and everyone else, and what has been proved of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Any

from mtgasp.errors import MtgAspError


@dataclass(eq=False, slots=True)
class Move:
    option: Any
    kind: Any
    """What the price of trying it depends on."""
    is_pass: bool = False
    is_play: bool = False
    target: Node | None = None


@dataclass(eq=False, slots=True)
class Node:
    """A point of the game. The solver needs one of their own moves to win, and all of anyone else's."""

    point: Any
    is_own: bool = False
    moves: list[Move] = field(default_factory=list)
    parents: list[Node] = field(default_factory=list)
    won: bool | None = None
    trouble: MtgAspError | None = None
    """Why it will never be known whether it is won."""
    best: Move | None = None
    """Once won: the solver's winning move, or the defence that holds out longest."""
    plays: int = 0
    """How many plays the solver then needs."""

    def link(self, move: Move, target: Node) -> list[Node]:
        """Record where the move leads. Gives the nodes that this settles."""
        move.target = target
        target.parents.append(self)
        settled, waiting = [], [self] if target.won is not None else []
        while waiting:
            node = waiting.pop()
            if node.won is None and node._review():
                settled.append(node)
                waiting += node.parents
        return settled

    def _review(self) -> bool:
        verdicts = [move.target and move.target.won for move in self.moves]
        if self.is_own in verdicts:
            self.won = self.is_own
        elif None not in verdicts:
            self.won = not self.is_own
        if self.won:
            needs = {
                move: move.target.plays + (move.is_play and self.is_own)
                for move in self.moves
                if move.target and move.target.won
            }
            self.best = (min if self.is_own else max)(needs, key=needs.__getitem__)
            self.plays = needs[self.best]
        return self.won is not None

    def open_moves(self) -> list[Move]:
        """Defences are taken in order, and more at once as more fall, since any one that holds settles the node."""
        unsettled = [move for move in self.moves if not move.target or move.target.won is None]
        if self.is_own:
            return unsettled
        doubtful = [move for move in unsettled if move.target and move.target.trouble]
        return doubtful + [move for move in unsettled if move not in doubtful][: len(self.moves) - len(unsettled) + 1]


def by_price(root: Node, price: Callable[[Move], int]) -> Iterator[tuple[int, Node, Move]]:
    """Each open move that can still matter to the root, cheapest line first. Only the solver's moves have a price."""
    order, seen = count(), {root}
    heap: list[tuple[int, int, Node, Move]] = []

    def offer(node: Node, spent: int) -> None:
        for move in node.open_moves():
            heappush(heap, (spent + (price(move) if node.is_own else 0), next(order), node, move))

    offer(root, 0)
    while heap:
        spent, _, node, move = heappop(heap)
        yield spent, node, move
        if move.target and move.target not in seen:
            seen.add(move.target)
            offer(move.target, spent)
