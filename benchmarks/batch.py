"""Asking one question of many documents, in batches, with the answers in the documents' order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import MtgAspError, Place
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import name_of, read_scenario

Result = TypeVar("Result")
Question = Callable[[Run], Procedure[Result]]
"""Asked of the states at the end of a document's script."""


class Reply(NamedTuple, Generic[Result]):
    name: str
    place: Place
    result: Result | MtgAspError


def ask_all(
    documents: Iterable[Node | MtgAspError], question: Question[Result], pool: Pool, machine: Machine
) -> Iterator[Reply[Result]]:
    titles: deque[tuple[str, Place]] = deque()

    def procedure(document: Node | MtgAspError) -> Procedure[Result]:
        if isinstance(document, MtgAspError):
            raise document
        with document.blamed():
            run = Run(read_scenario(document, pool))
            yield from run.script(machine.catalog)
            return (yield from question(run))

    def procedures() -> Iterator[Procedure[Result]]:
        for document in documents:
            place = document.place or Place("")
            titles.append((name_of(document) if isinstance(document, Node) else str(place), place))
            yield procedure(document)

    return (Reply(*titles.popleft(), result) for result in machine.run_all(procedures()))
