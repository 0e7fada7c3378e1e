"""The graph of a game between the player who solves and everyone else, and what has been proved of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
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
    outlook: int = 0
    """The life that the opponents are left with if no more is played, by the best moves tried so far."""
    is_own: bool = False
    lists_plays: bool = False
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
        self._revise_outlook()
        settled, waiting = [], [self] if target.won is not None else []
        while waiting:
            node = waiting.pop()
            if node.won is None and node._review():
                settled.append(node)
                waiting += node.parents
        return settled

    def _revise_outlook(self) -> None:
        """Each node is revised once at most, since the game can go in circles."""
        seen, waiting = {self}, deque([self])
        while waiting:
            node = waiting.popleft()
            ahead = [move.target.outlook for move in node.moves if move.option and move.target and move.target.point]
            if ahead and (outlook := (min if node.is_own else max)(ahead)) != node.outlook and not node.lists_plays:
                node.outlook = outlook
                waiting += (parent for parent in node.parents if parent not in seen)
                seen.update(node.parents)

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


def open_edges(root: Node) -> Iterator[tuple[Node, Node, Move]]:
    """Each move that has been tried and can still matter to the root, with its two ends."""
    seen, waiting = {root}, [root]
    while waiting:
        for move in (node := waiting.pop()).open_moves():
            if move.target:
                yield node, move.target, move
                waiting += {move.target} - seen
                seen.add(move.target)
