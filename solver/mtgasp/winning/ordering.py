"""Which moves to try first. Nothing here changes an answer, only how soon it is found."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from mtgasp.engine.state import State
from mtgasp.questions.choices import STACK_ORDER
from mtgasp.stepping.decisions import Branch, Crossroads
from mtgasp.stepping.points import Point, stack_controllers
from mtgasp.terms import Term
from mtgasp.winning.proof import Move, Node

_USUAL, _LATE, _ODD, _RARE = 1, 4, 5, 7
"""The price of a play: in the first main phase or in answer to an opponent, in the second, elsewhere, on one's own."""
_OPTION, _VARIANT, _LINGERING = 0.25, 2, 3
"""The price of any target or the like but the first; of any payment or declaration; of going on past combat damage."""
_PROVEN = 0.05
"""That of a move which won against another defence. It isn't free, or a loop of them would be followed for ever."""
_ALL_LIFE = 10
"""What a line gains by taking all of the opponents' life."""
_SELDOM_DECISIVE = ("pay", "keep mana", STACK_ORDER)
_FEW = 8


class _Kind(NamedTuple):
    what: Hashable
    when: Hashable
    price: float


class Ordering:
    def __init__(self, start: State, is_to_win: bool) -> None:
        [(self._player,)], [(self._first_step,)] = start.find("active_player"), start.find("step")
        self._per_life = _ALL_LIFE / max(self.life_left(start), 1) * is_to_win
        self._winners: set[_Kind] = set()
        """What won against one defence often wins against the next."""
        self._immediate: set[Hashable] = set()
        """Abilities that were seen not to use the stack. Payments activate those anyway."""

    def pass_or_play(self, state: State, passing: Any) -> list[Move]:
        """The second move has no option: it leads to the plays, which are listed only if it is ever tried."""
        step, stack = when = _timing(state)
        if stack:
            price = _RARE if stack[-1] == self._player else _USUAL
        else:
            price = _USUAL if step in ("main1", self._first_step) else _LATE if step == "main2" else _ODD
        leaving = _LINGERING * (step in ("damage", "end_combat") and not stack)
        return [Move(passing, _Kind("pass", when, leaving), is_pass=True), Move(None, _Kind("play", when, price))]

    def moves(self, state: State, due: Crossroads) -> list[Move]:
        """The first attack and the first block are with the most creatures."""
        options: list[Any] = due.options
        if due.name == "priority":
            when, plays = _timing(state), [each for each in options if "pass" not in each]
            names = (str([pair for pair in each.items() if pair[0] != "options"]) for each in plays)
            return [
                Move(play, _Kind(name, when, _OPTION), is_play=True) for play, name in zip(plays, names, strict=True)
            ]
        if due.name in ("attack", "block"):
            return [
                Move(each, _Kind(str(each), None, _price_at(place, _VARIANT)), len(options) == 1, bool(each[due.name]))
                for place, each in enumerate(sorted(options, key=lambda each: _breadth(each[due.name]))[::-1])
            ]
        labels = (each.label if isinstance(each, Branch) else None for each in options)
        price = _VARIANT if due.name in _SELDOM_DECISIVE else _OPTION
        return [
            Move(each, _Kind(due.name, label, _price_at(place, price)))
            for place, (each, label) in enumerate(zip(options, labels, strict=True))
        ]

    def price(self, move: Move) -> float:
        kind: _Kind = move.kind
        price = _RARE if kind.what in self._immediate else kind.price
        return min(price, _PROVEN) if kind in self._winners else price

    def obvious(self, node: Node) -> Move | None:
        """The move to try at once from a new node: the first defence, or one of the solver's that is nearly free."""
        if not node.is_own:
            return node.moves[0]
        move = min(node.moves, key=lambda each: (each.kind not in self._winners, self.price(each)))
        return move if self.price(move) <= _PROVEN else None

    def untried(self, root: Node) -> Iterator[tuple[float, int, Node, Move]]:
        """Each move that can still matter, with the price of its line plus the life that seems to be left there."""
        order, seen = count(), {root}
        heap = [(0.0, 0, root.outlook, root)]
        while heap:
            spent, _, at_last_play, node = heappop(heap)
            outlook = min(at_last_play, node.outlook)
            for move in node.open_moves():
                total = spent + (self.price(move) if node.is_own else 0)
                if not move.target:
                    yield total + outlook * self._per_life, next(order), node, move
                elif move.target not in seen:
                    seen.add(move.target)
                    heappush(heap, (total, next(order), outlook if move.option is None else at_last_play, move.target))

    def learn_from_move(self, move: Move, before: State, after: Point) -> None:
        if move.is_play and "activate" in move.option:
            ends = after.state.after(after.answers[0]) if after.answers else after.state
            if stack_controllers(before) == stack_controllers(ends):
                self._immediate.add(move.kind.what)

    def learn_from_win(self, node: Node) -> None:
        if node.is_own and node.best:
            self._winners.add(node.best.kind)

    def life_left(self, state: State) -> int:
        return sum(max(life, 0) for player, life in state.find("life") if player != self._player)


def _price_at(place: int, price: float) -> float:
    """Of a long list of options, each doubling costs one more, so that it can't crowd out deeper lines."""
    return price * (place > 0) + (place // _FEW).bit_length()


def _breadth(entries: list[dict[str, str]]) -> tuple[int, int]:
    return len({each.get("attacker") for each in entries}), len(entries)


def _timing(state: State) -> tuple[str, tuple[Term, ...]]:
    return state.find("step")[0][0], tuple(player for _, player in stack_controllers(state))
