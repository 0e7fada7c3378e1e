"""A position with a script, as files hold them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mtgasp.api import inputs
from mtgasp.api.inputs import Cards, Source, Written
from mtgasp.api.position import Position, reached
from mtgasp.api.questions import Questions
from mtgasp.api.running import in_use, machine, question
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import MtgAspError
from mtgasp.families.family import Family
from mtgasp.families.finding import Found, found_in
from mtgasp.families.listing import started
from mtgasp.questions.running import Run
from mtgasp.scenario import scenario as reading
from mtgasp.scenario.files import read_documents
from mtgasp.scenario.node import Node
from mtgasp.stepping.points import at_rest

if TYPE_CHECKING:
    from mtgasp.verifying.report import Result


class Scenario(Questions):
    """A position and a script. Questions are asked of all the states at the script's end.

    Nothing is checked or run until the first question.
    """

    def __init__(self, source: Source | Node | MtgAspError, cards: Cards = None) -> None:
        self._document = source if isinstance(source, Node | MtgAspError) else inputs.document(source)
        self._pool = inputs.pool(cards)

    @property
    def name(self) -> str:
        """Its `name`, or else its file and line."""
        return reading.name_of(self._document) if isinstance(self._document, Node) else str(self._document.place)

    @question
    def position(self) -> Procedure[Position]:
        """The one state that the script leads to. Only its last step may leave a choice open."""
        return (yield from reached(inputs.scenario(self._with(), self._pool)))

    def verify(self) -> Result:
        """Whether the script's claims hold: for a family, of every member. Trouble is a `status`, not an exception."""
        from mtgasp.verifying.results import verify  # Late: no other question needs the prover of families.

        with in_use() as shared:
            return verify([self._document], self._pool, shared)[0]

    def find(self) -> Found:
        """The members of the family for which the script passes."""
        with (document := self._with()).blamed(), in_use() as shared:
            return found_in(Family(document, self._pool), shared)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}>"

    def _position(self, scenario: reading.Scenario, state: State) -> Position:
        return Position._at(scenario, at_rest(state))

    def _check_goal_is_to_win(self) -> None:
        from mtgasp.scenario.forge import Puzzle

        if isinstance(self._document, Puzzle):
            raise self._document.goal.unsupported("this puzzle's goal is not to win this turn: give `solve` a goal")

    def _with(self, steps: Sequence[Written] = ()) -> Node:
        if not isinstance(document := self._document, Node):
            raise document
        return inputs.with_steps(document, steps) if steps else document

    def _run(self) -> Procedure[Run]:
        return self._after(())

    def _after(self, steps: Sequence[Written]) -> Procedure[Run]:
        with (document := self._with(steps)).blamed():
            return (yield from started(document, self._pool, machine().catalog))


def read(path: str | os.PathLike[str], cards: Cards = None) -> Iterator[Scenario]:
    """The scenarios of a file, as it is read. A faulty one raises its error when it is asked something."""
    pool = inputs.pool(cards)
    return (Scenario(document, pool) for document in read_documents(os.fspath(path)))
