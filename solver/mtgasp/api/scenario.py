"""A position with a script, as files hold them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

from mtgasp.api import inputs
from mtgasp.api.inputs import Cards, Source, Written
from mtgasp.api.position import Position, reached
from mtgasp.api.questions import Questions, scripted
from mtgasp.api.running import question
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import MtgAspError
from mtgasp.questions.running import Run
from mtgasp.scenario import scenario as reading
from mtgasp.scenario.files import read_documents
from mtgasp.scenario.node import Node
from mtgasp.stepping.points import at_rest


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
        return (yield from reached(self._read()))

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}>"

    def _position(self, scenario: reading.Scenario, state: State) -> Position:
        return Position._at(scenario, at_rest(state))

    def _read(self, steps: Sequence[Written] = ()) -> reading.Scenario:
        if not isinstance(document := self._document, Node):
            raise document
        if steps:
            fields = document.fields("a scenario")
            script = [
                *(fields["script"].members("script") if "script" in fields else ()),
                *inputs.part(steps, "step").members("steps"),
            ]
            document = Node(fields | {"script": script}, document.place)
        return inputs.scenario(document, self._pool)

    def _run(self) -> Procedure[Run]:
        return self._after(())

    def _after(self, steps: Sequence[Written]) -> Procedure[Run]:
        return (yield from scripted(self._read(steps)))


def read(path: str | os.PathLike[str], cards: Cards = None) -> Iterator[Scenario]:
    """The scenarios of a file, as it is read. A faulty one raises its error when it is asked something."""
    pool = inputs.pool(cards)
    return (Scenario(document, pool) for document in read_documents(os.fspath(path)))
