"""Every legal attack or block."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mtgasp.engine.identity import Shape
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import CheckError
from mtgasp.questions.asking import each_alone
from mtgasp.questions.playing import DECLARED_IN, approach
from mtgasp.questions.running import Run
from mtgasp.scenario.table import Table
from mtgasp.terms import show

Pairs = tuple[tuple[str, str], ...]
"""Each creature with what it attacks or blocks, by name."""


def declarations(run: Run, stage: str) -> Procedure[list[Pairs]]:
    """Those that are legal in any of the run's states, once moved on to the declaration."""
    way = yield from approach(run.states, stage)
    if not way.ends:
        raise CheckError(f"it is too late in this turn to declare {DECLARED_IN[stage]} (506.1)", run.scenario.place)
    ends = yield from each_alone(state.asked((stage, "measure"), (stage, "list")) for state in way.ends)
    found: set[Pairs] = set()
    for state, answers in zip(way.ends, ends, strict=True):
        found.update(_named(Table(state, run.setting), list(_distinct(state, answers))))
    return sorted(found, key=lambda pairs: (len(pairs), pairs))


def _distinct(state: State, answers: list[State]) -> Iterator[tuple[Any, ...]]:
    """The rules keep one declaration for creatures that can simply be swapped. Other symmetries are merged here."""
    shape = Shape(state)
    others = {other for end in answers for _, _, other in end.replies}
    involved = others | {creature for end in answers for _, creature, _ in end.replies}
    groups = [group for group in shape.resembling() if len(group) > 1 and involved.intersection(group)]
    if not any(others.intersection(group) or group[0] in shape.links_of for group in groups):
        return (end.replies for end in answers)
    declared = (
        state._replace(facts=state.facts.union(f"declared({show(each)})" for each in end.replies)) for end in answers
    )
    return iter({Shape(each).key(): end.replies for each, end in zip(declared, answers, strict=True)}.values())


def _named(table: Table, declared: list[tuple[Any, ...]]) -> Iterator[Pairs]:
    """Two creatures that block "Gray Ogre" might block one or two, so such a name is made exact."""
    creatures = {creature: table.shortest_name(creature) for each in declared for _, creature, _ in each}
    others = {other for each in declared for _, _, other in each}
    shared = Counter(map(table.name, others))
    names = {each: table.exact_name(each) if shared[table.name(each)] > 1 else table.name(each) for each in others}
    return (tuple(sorted([(creatures[creature], names[other]) for _, creature, other in each])) for each in declared)


def as_step(stage: str, pairs: Pairs) -> dict[str, Any]:
    other_key = "defender" if stage == "attack" else "attacker"
    return {stage: [{"creature": creature, other_key: other} for creature, other in pairs]}
