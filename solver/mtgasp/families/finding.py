"""The members of a family for which its script passes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import CheckError, InvalidError, LimitError, MtgAspError
from mtgasp.families.alone import alone
from mtgasp.families.family import Family, as_data
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node

MOST_CANDIDATES = 100_000


class Member(NamedTuple):
    picks: list[str]
    """What it has wherever the family varies."""
    scenario: dict[str, Any]


class Undecided(NamedTuple):
    picks: list[str]
    status: str
    """`unsupported` or `limit`."""
    message: str


class Found(NamedTuple):
    members: list[Member]
    """Those that pass, with the fewest cards first."""
    candidates: int
    undecided: list[Undecided]
    """Those that may or may not."""

    def as_json(self) -> dict[str, Any]:
        return {
            "complete": not self.undecided,
            "candidates": self.candidates,
            "count": len(self.members),
            "unsupported": sum(each.status == "unsupported" for each in self.undecided),
            "members": [each._asdict() for each in self.members],
            "undecided": [each._asdict() for each in self.undecided],
        }


def found_in(family: Family, machine: Machine, on_progress: Callable[[], object] = lambda: None) -> Found:
    """Each member is run alone, though in the same clingo calls."""
    if family.size > MOST_CANDIDATES:
        cause = f"the family has {family.size:,} members, more than the limit of {MOST_CANDIDATES:,} for `find`"
        raise LimitError(cause, family.document.place)

    def passing(number: int) -> Procedure[Node]:
        member, scenario = alone(family, family.member(number))
        yield from Run(scenario).script(machine.catalog)
        return member

    members: list[tuple[int, Member]] = []
    undecided: list[Undecided] = []
    for number, result in enumerate(machine.run_all(map(passing, range(family.size)))):
        on_progress()
        if not isinstance(result, MtgAspError):
            members.append((family.weight(result), Member(family.picks(number), as_data(result))))
        elif not isinstance(result, CheckError):
            undecided.append(Undecided(family.picks(number), result.status, result.cause))
            if isinstance(result, InvalidError) or len(undecided) == family.size:
                with family.blamed(number):
                    raise result.at(family.document.place)
    return Found([member for _, member in sorted(members, key=lambda each: each[0])], family.size, undecided)
