"""The questions that scenarios and positions both answer. What only one of them needs is imported late."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from mtgasp.api import inputs
from mtgasp.api.inputs import Written
from mtgasp.api.running import machine, question, run
from mtgasp.api.solving import Solution, solution
from mtgasp.api.values import Choice, Play, declaration
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import InvalidError
from mtgasp.families.listing import FamilyRun
from mtgasp.questions import plays, queries
from mtgasp.questions.asking import without_mana_abilities
from mtgasp.questions.board import boards
from mtgasp.questions.choices import as_json
from mtgasp.questions.declarations import declaration_count, declared, in_order
from mtgasp.questions.explaining.explanation import Explanation
from mtgasp.questions.mana import mana_report
from mtgasp.questions.overview import overview
from mtgasp.questions.program import plays_program
from mtgasp.questions.running import Run
from mtgasp.scenario import scenario as reading
from mtgasp.scenario.node import Node
from mtgasp.scenario.position import find_player
from mtgasp.scenario.script import Claim, Test
from mtgasp.scenario.script_reader import ScriptReader
from mtgasp.scenario.table import Table
from mtgasp.text import board_text
from mtgasp.tree import ChoiceTree

if TYPE_CHECKING:
    from mtgasp.api.position import Position
    from mtgasp.winning.searching import Progress

Json = dict[str, Any]
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Outcome:
    position: Position
    choices: tuple[Choice, ...]
    """Those of one path to it. Given as a step's `choices`, they replay that path."""
    changes: tuple[str, ...] | None = None
    shown: tuple[str, ...] = ()
    """What the `#show` statements of the question's `where` say of it."""


class Outcomes(tuple[Outcome, ...]):
    dropped: int = 0
    """The states in which a play of the script turned out to be illegal."""


class Questions(ABC):
    """What can be asked of a set of states: those at the end of a scenario's script, or one position."""

    @question
    def legal_plays(
        self, player: str | None = None, *, expand: bool = False, mana_abilities: bool = True, where: str | None = None
    ) -> Procedure[tuple[Play, ...]]:
        """One for each card and way to play it, in a stable order, with passing last.

        With `expand`, or the ASP rules `where`, each is a completion, with its targets, X and payment.
        """
        ran = yield from self._run()
        seat = _seat(ran, player)
        ran.states = ran.states if mana_abilities else without_mana_abilities(ran.states)
        if where is None:
            return tuple(map(Play, (yield from (plays.completions if expand else plays.legal_plays)(ran, seat))))
        found = [(Play(step), state, replies) for step, state, replies in (yield from plays.completed(ran, seat))]
        return tuple(_showing(*each) for each in (yield from _kept(where, found, ran)).items())

    @question
    def attacks(self, *, where: str | None = None) -> Procedure[tuple[Play, ...]]:
        """Every legal attack of this turn, once the stack has resolved and the game has moved on to it."""
        return (yield from self._declarations("attack", where))

    @question
    def blocks(self, *, where: str | None = None) -> Procedure[tuple[Play, ...]]:
        """The same for blocks."""
        return (yield from self._declarations("block", where))

    @question
    def count_attacks(self) -> Procedure[int]:
        """How many there are. It can count millions, which are too many to list."""
        return (yield from declaration_count((yield from self._run()), "attack", machine().stages))

    @question
    def count_blocks(self) -> Procedure[int]:
        return (yield from declaration_count((yield from self._run()), "block", machine().stages))

    @question
    def outcomes(self, *steps: Written, where: str | None = None, changes: bool = False) -> Procedure[Outcomes]:
        """Every distinct outcome of those script steps. With `changes`, each says how it differs from the start."""
        ran = yield from self._after(steps)
        states = yield from ran.outcomes()
        shown = (
            dict.fromkeys(range(len(states)), ())
            if where is None
            else (yield from _kept(where, [(place, state, ()) for place, state in enumerate(states)], ran))
        )
        views = list(map(overview, (yield from boards([ran.start, *states] if changes else [], ran.setting))))
        found = Outcomes(
            Outcome(
                self._position(ran.scenario, states[place]),
                tuple(map(Choice, as_json(ran.chooser.made(states[place])))),
                tuple(board_text.differences(views[0], views[place + 1])) if changes else None,
                shown[place],
            )
            for place in shown
        )
        found.dropped = ran.dropped
        return found

    @question
    def successors(self, *steps: Written) -> Procedure[tuple[Position, ...]]:
        """The positions of those outcomes."""
        ran = yield from self._after(steps)
        return tuple(self._position(ran.scenario, state) for state in (yield from ran.outcomes()))

    @question
    def tree(self, *steps: Written) -> Procedure[ChoiceTree]:
        """Every choice on the way to those outcomes."""
        from mtgasp.tree.growing import grown

        ran, name = _of_one((yield from self._after(steps))), getattr(self, "name", "Outcomes")
        return (yield from grown(name, ran, partial(self._position, ran.scenario), machine().catalog))

    @question
    def why(self, claim: Written, *, player: str | None = None) -> Procedure[Explanation]:
        """Why that play is legal or not, or that condition holds or not, by rule number and card.

        A play that doesn't say who makes it is that player's or, without one, of whoever can.
        """
        from mtgasp.questions.explaining.why import why

        ran = _of_one((yield from self._run()))
        _seat(ran, player)
        asked = inputs.play(claim, "question", Table(ran.states[0], ran.setting), player)
        return (yield from why(ran, asked, machine().catalog))

    @question
    def boards(self) -> Procedure[list[Json]]:
        """The board of each state, with current characteristics."""
        ran = yield from self._run()
        return list(map(overview, (yield from boards((yield from ran.outcomes()), ran.setting))))

    @question
    def mana(self) -> Procedure[list[Json]]:
        """For each state and player: what their permanents could produce, and the largest pools they can reach."""
        return (yield from mana_report((yield from self._run())))

    @question
    def facts(self, player: str | None = None) -> Procedure[str]:
        """An ASP program that plain clingo solves for the legal plays."""
        ran = yield from self._run()
        seat = _seat(ran, player)
        yield from plays.legal_plays(ran, seat)  # So that what `plays` would refuse is refused here too.
        return plays_program(Table(only_state(ran.states, ran), ran.setting), machine(), seat)

    def solve(
        self,
        goal: Written | Sequence[Written] | None = None,
        *,
        timeout: float = 600,
        progress: Callable[[Progress], None] | None = None,
    ) -> Solution:
        """A line for the active player that wins this turn, or reaches those conditions, against every defence.

        Raises LimitError if neither a line nor the proof that there is none is found in that many seconds.
        """
        ran = _of_one(run(self._run()))
        if goal is None:
            self._check_goal_is_to_win()
        state = only_state(ran.states, ran)
        winning = {"player": ran.setting.player_name(state.find("active_player")[0][0]), "won": True}
        node = inputs.part(winning if goal is None else goal, "goal")
        with Node(None, ran.scenario.place).blamed():
            return solution(ran.scenario, state, node, read_conditions(node, ran), timeout, progress)

    @abstractmethod
    def _run(self) -> Procedure[Run]:
        """With the states to ask."""

    @abstractmethod
    def _after(self, steps: Sequence[Written]) -> Procedure[Run]:
        """With those steps taken too."""

    @abstractmethod
    def _position(self, scenario: reading.Scenario, state: State) -> Position: ...

    def _check_goal_is_to_win(self) -> None:  # noqa: B027
        """Raises UnsupportedError if the source sets another goal."""

    def _declarations(self, stage: str, where: str | None) -> Procedure[tuple[Play, ...]]:
        ran = yield from self._run()
        found = yield from declared(ran, stage)
        if where is None:
            return tuple(declaration(stage, pairs) for pairs in in_order({each.pairs for each in found}))
        kept = yield from _kept(where, found, ran)
        return tuple(_showing(declaration(stage, pairs), kept[pairs]) for pairs in in_order(kept))


def read_conditions(node: Node, ran: Run) -> list[Test]:
    claim = ScriptReader(ran.setting).script(Node({"always": node}, node.place)).steps[0].action
    assert isinstance(claim, Claim)
    return [condition.test for condition in claim.conditions]


def _of_one(ran: Run) -> Run:
    if isinstance(ran, FamilyRun):
        raise InvalidError(inputs.NOT_OF_A_FAMILY, ran.scenario.place)
    return ran


def _seat(ran: Run, player: str | None) -> str | None:
    return None if player is None else find_player(ran.setting.players, Node(player, ran.scenario.place))


def only_state(states: list[State], ran: Run) -> State:
    if len(states) > 1:
        cause = f"the script leads to {len(states)} states, where one is needed: add `given` or `choices`"
        raise InvalidError(cause, ran.scenario.place)
    return states[0]


def _kept(
    program: str, found: Sequence[tuple[Key, State, Iterable[Any]]], ran: Run
) -> Procedure[dict[Key, tuple[str, ...]]]:
    """Those that the user's rules allow, each with what its first answer set shows."""
    kept = yield from queries.sifted(program, [each[1:] for each in found], ran.setting)
    return {found[place][0]: answers[0] for place, answers in kept.items()}


def _showing(play: Play, shown: tuple[str, ...]) -> Play:
    play.shown = shown
    return play
