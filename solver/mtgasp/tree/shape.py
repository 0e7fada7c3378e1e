"""What a tree of choices is made of. Branches that come to equal states join."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple


class Edge(NamedTuple):
    label: str
    target: int
    probability: Fraction | None = None

    @property
    def text(self) -> str:
        return self.label if self.probability is None else f"{self.label} ({self.probability})"


@dataclass
class Vertex:
    kind: Literal["start", "decision", "outcome", "dropped"]
    label: str
    edges: list[Edge] = field(default_factory=list)
    player: str | None = None
    """Who decides; None for chance."""
    position: Any = None
    """This and the rest are those of the start and of outcomes."""
    board: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()


def outline(vertices: list[Vertex]) -> Iterator[tuple[int, Edge, bool]]:
    """Each edge, depth first: its depth, and whether it is the first to its target, whose own edges then follow."""
    seen = set()
    waiting = [(0, edge) for edge in vertices[0].edges]
    while waiting:
        depth, edge = waiting.pop()
        yield depth, edge, edge.target not in seen
        if edge.target not in seen:
            seen.add(edge.target)
            waiting += [(depth + 1, each) for each in reversed(vertices[edge.target].edges)]
