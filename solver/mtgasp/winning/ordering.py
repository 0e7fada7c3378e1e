"""Which moves to try first. Nothing here changes an answer, only how soon it is found."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from mtgasp.engine.state import State
from mtgasp.questions.choices import STACK_ORDER
from mtgasp.stepping.decisions import Branch, Crossroads
from mtgasp.stepping.points import Point, stack_controllers
from mtgasp.terms import Term
from mtgasp.winning.proof import Move, Node

_USUAL, _ODD, _RARE = 1, 5, 7
"""The price of a play in a main phase or in answer to an opponent, in another step, and on top of one's own."""
_DETOUR, _VARIANT = 2, 1
"""The price of leaving the first main phase, and of any payment or declaration but the first."""
_SELDOM_DECISIVE = ("pay", "keep mana", STACK_ORDER)
_FEW = 8


class _Kind(NamedTuple):
    what: Hashable
    when: Hashable
    price: int


class Ordering:
    def __init__(self, player: Term) -> None:
        self._player = player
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
            price = _USUAL if step in ("main1", "main2") else _ODD
        leaving = _DETOUR * (step == "main1" and not stack)
        return [Move(passing, _Kind("pass", when, leaving), is_pass=True), Move(None, _Kind("play", when, price))]

    def moves(self, state: State, due: Crossroads) -> list[Move]:
        """The defence first blocks with the most creatures."""
        options: list[Any] = due.options
        if due.name == "priority":
            when, plays = _timing(state), [each for each in options if "pass" not in each]
            kinds = [_Kind(str([pair for pair in each.items() if pair[0] != "options"]), when, 0) for each in plays]
            return [Move(play, kind, is_play=True) for play, kind in zip(plays, kinds, strict=True)]
        if due.name in ("attack", "block"):
            return [
                Move(each, _Kind(str(each), None, _price_at(place, True)), len(options) == 1, bool(each[due.name]))
                for place, each in enumerate(reversed(options))
            ]
        labels = (each.label if isinstance(each, Branch) else None for each in options)
        return [
            Move(each, _Kind(due.name, label, _price_at(place, due.name in _SELDOM_DECISIVE)))
            for place, (each, label) in enumerate(zip(options, labels, strict=True))
        ]

    def price(self, move: Move) -> int:
        kind: _Kind = move.kind
        price = _RARE if kind.what in self._immediate else kind.price
        return min(price, _USUAL) if kind in self._winners else price

    def learn_from_move(self, move: Move, before: State, after: Point) -> None:
        if move.is_play and "activate" in move.option:
            ends = after.state.after(after.answers[0]) if after.answers else after.state
            if stack_controllers(before) == stack_controllers(ends):
                self._immediate.add(move.kind.what)

    def learn_from_win(self, node: Node) -> None:
        if node.is_own and node.best:
            self._winners.add(node.best.kind)


def _price_at(place: int, first_is_likely: bool) -> int:
    """Of a long list of options, each doubling costs one more, so that it can't crowd out deeper lines."""
    return _VARIANT * ((first_is_likely and place > 0) + (place // _FEW).bit_length())


def _timing(state: State) -> tuple[str, tuple[Term, ...]]:
    return state.find("step")[0][0], tuple(player for _, player in stack_controllers(state))
