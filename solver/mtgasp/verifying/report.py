"""What is reported of one scenario."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgasp.errors import Place
from mtgasp.scenario.node import Node
from mtgasp.text.board_text import board
from mtgasp.verifying.reading import Document


class Failure(NamedTuple):
    """Where a script failed, as plain data."""

    step: int
    expected: Any
    """The step, as it was written."""
    choices: list[dict[str, Any]]
    """Those that led to the state, in the form that a step's `choices` takes."""
    state: dict[str, Any] | None
    """A board that broke the step, as `show` gives it. None if no single one did, as with a count of outcomes."""
    counterexample: dict[str, Any] | None = None
    """For a family, the scenario of a smallest member that fails."""


class Result(NamedTuple):
    file: str
    name: str
    status: str
    message: str
    seconds: float
    """Scenarios run together, so this is an equal share of their batch's time."""
    failure: Failure | None = None

    def as_json(self) -> dict[str, Any]:
        data = self._asdict()
        failure = data.pop("failure")
        return data | {"failure": failure._asdict()} if failure else data

    def explanation(self) -> str:
        """The message, and all else that is known of a failure."""
        return "\n".join([self.message, *(_details(self.failure) if self.failure else ())])


def title(document: Document) -> tuple[str, Place]:
    """Its name and its place."""
    from mtgasp.scenario.scenario import name_of

    place = document.place or Place("")
    return name_of(document) if isinstance(document, Node) else str(place), place


def _details(failure: Failure) -> Iterator[str]:
    if failure.state:
        yield "In this state:"
        yield from board(failure.state)
    if failure.counterexample:
        import yaml

        yield "A smallest counterexample:"
        text = yaml.safe_dump(
            failure.counterexample, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120
        )
        yield from (f"  {line}" for line in text.splitlines())
