"""Every legal attack or block."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import repeat
from typing import Any, NamedTuple

from mtgasp.engine.identity import Shape
from mtgasp.engine.machine import Procedure
from mtgasp.engine.search import Search
from mtgasp.engine.stages import Stages
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError
from mtgasp.questions.asking import replies_to
from mtgasp.questions.playing import DECLARED_IN, approach
from mtgasp.questions.running import Run
from mtgasp.scenario.table import Table
from mtgasp.terms import show

Pairs = tuple[tuple[str, str], ...]
"""Each creature with what it attacks or blocks, by name."""


class Declared(NamedTuple):
    pairs: Pairs
    state: State
    replies: tuple[Any, ...]


def declarations(run: Run, stage: str) -> Procedure[list[Pairs]]:
    """Those that are legal in any of the run's states, once moved on to the declaration."""
    return in_order({each.pairs for each in (yield from declared(run, stage))})


def in_order(found: Iterable[Pairs]) -> list[Pairs]:
    return sorted(found, key=lambda pairs: (len(pairs), pairs))


def declared(run: Run, stage: str) -> Procedure[list[Declared]]:
    """Those of each state, so the same pairs may come more than once."""
    states = yield from _about_to_declare(run, stage)
    found: list[Declared] = []
    listed = yield from replies_to(state.asked((stage, "measure"), (stage, "list")) for state in states)
    for state, answers in zip(states, listed, strict=True):
        distinct = _distinct(state, answers)
        found += map(Declared, _named(Table(state, run.setting), distinct), repeat(state), distinct)
    return found


def declaration_count(run: Run, stage: str, stages: Stages) -> Procedure[int]:
    """Without listing them, where the rules give each just once."""
    if len(states := (yield from _about_to_declare(run, stage))) == 1:
        measuring = Search([states[0].asked((stage, "measure"), (stage, "list"))], shallow=True)
        yield [measuring]
        total, union = stages.tally(measuring.ends[0])
        if not _hides_symmetry(states[0], union.replies):
            return total
    return len((yield from declarations(run, stage)))


def _about_to_declare(run: Run, stage: str) -> Procedure[list[State]]:
    way = yield from approach(run.states, stage)
    if not way.ends:
        raise IllegalError(f"it is too late in this turn to declare {DECLARED_IN[stage]} (506.1)", run.scenario.place)
    return way.ends


def _hides_symmetry(state: State, replies: Collection[Any]) -> bool:
    """The rules keep one declaration for creatures that can simply be swapped, and see no other symmetry."""
    shape = Shape(state)
    others = {other for _, _, other in replies}
    involved = others | {creature for _, creature, _ in replies}
    groups = [group for group in shape.resembling() if len(group) > 1 and involved.intersection(group)]
    return any(others.intersection(group) or group[0] in shape.links_of for group in groups)


def _distinct(state: State, answers: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    if not _hides_symmetry(state, set().union(*answers)):
        return answers
    marked = (state._replace(facts=state.facts.union(f"declared({show(each)})" for each in pairs)) for pairs in answers)
    return list({Shape(each).key(): pairs for each, pairs in zip(marked, answers, strict=True)}.values())


def _named(table: Table, replies: list[tuple[Any, ...]]) -> Iterator[Pairs]:
    """Two creatures that block "Gray Ogre" might block one or two, so such a name is made exact."""
    every = set().union(*replies)
    others = {other for _, _, other in every}
    shared = Counter(map(table.name, others))
    names = {each: table.exact_name(each) if shared[table.name(each)] > 1 else table.name(each) for each in others}
    pairs = {reply: (table.shortest_name(reply[1]), names[reply[2]]) for reply in every}
    return (tuple(sorted(map(pairs.__getitem__, each))) for each in replies)


def as_step(stage: str, pairs: Pairs) -> dict[str, Any]:
    other_key = "defender" if stage == "attack" else "attacker"
    return {stage: [{"creature": creature, other_key: other} for creature, other in pairs]}
