"""What a script says: its steps, plays, conditions and references."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from mtgasp.errors import Place
from mtgasp.terms import Compound, Term

PLAY_VERBS = ("play", "cast", "activate", "special")


@dataclass(frozen=True)
class ObjectTest:
    """`properties` has the keys of the file, with their values read."""

    properties: dict[str, Any]
    count: int | None = None


@dataclass(frozen=True)
class ExactName:
    """A name as `Table.exact_name` gives it."""

    text: str


Ref: TypeAlias = Compound | ObjectTest | ExactName
"""The terms are just(Player), labelled(Id) and named(Name)."""


@dataclass(frozen=True)
class Play:
    """A play, an attack or a block: the stage that makes it, and the request/1 facts that describe it."""

    stage: str
    request: tuple[Term, ...]
    references: tuple[tuple[Compound, Ref], ...]
    """More of those facts, each lacking its last argument, which is that reference."""


@dataclass(frozen=True)
class PlayerTest:
    player: str
    properties: dict[str, Any]


@dataclass(frozen=True)
class Legality:
    play: Play
    legal: bool
    choices: tuple["Choice", ...] = ()
    """That a completion must make. Their step is 0."""


@dataclass(frozen=True)
class CostTest:
    play: Play
    costs: frozenset[Compound]
    """The generic amount and the mana, for each way to read its hybrid symbols."""


Test: TypeAlias = ObjectTest | PlayerTest | Legality | CostTest


@dataclass(frozen=True)
class Condition:
    test: Test
    written: Any


@dataclass(frozen=True)
class Claim:
    quantifier: str
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Proceed:
    goal: Term


@dataclass(frozen=True)
class OutcomeCount:
    count: int


@dataclass(frozen=True)
class Choice:
    """One decision and what was taken, as `outcomes` prints it."""

    step: int
    by: str | None
    decision: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    number: int
    action: Play | Proceed | Claim | OutcomeCount
    place: Place
    written: Any


@dataclass(frozen=True)
class Script:
    steps: tuple[Step, ...] = ()
    choices: dict[int, list[Choice]] = field(default_factory=dict)
    """By the number of the step that they are for; 0 is the position's own state-based actions."""
