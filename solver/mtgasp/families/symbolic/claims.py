"""Checking a script that is all claims."""

from functools import reduce
from typing import NamedTuple

from mtgasp.engine.machine import Machine
from mtgasp.families.family import Family
from mtgasp.families.listing import joined, with_script
from mtgasp.families.symbolic import NotProvableError
from mtgasp.families.symbolic.cases import Case
from mtgasp.families.symbolic.conditions import Conditions
from mtgasp.families.symbolic.ground import TRUE
from mtgasp.families.symbolic.superposing import Superposition
from mtgasp.families.symbolic.worlds import Runner
from mtgasp.scenario.script import Claim, Step


class Refutation(NamedTuple):
    step: Step
    member: int | None
    """A smallest one that breaks it. None for a claim that some member should have met."""


def refutation(family: Family, first: int, machine: Machine, most_stages: int) -> Refutation | None:
    """The first claim that is false of the members that have the same script as `first`."""
    superposition = Superposition(family)
    starts = list(superposition.worlds(first))
    scenario = with_script(reduce(joined, (position for _, position, _ in starts)), family.member(first))
    claims = [(step, step.action) for step in scenario.script.steps if isinstance(step.action, Claim)]
    if scenario.script.choices or len(claims) < len(scenario.script.steps):
        raise NotProvableError("its script has steps other than claims")

    mentions = dict.fromkeys(machine.catalog.mentions(scenario.setting.deck.cards.values()), TRUE)
    cases = []
    for number, _, start in starts:
        # The parts that are listed add to the number of every member of this world.
        selectors = superposition.selectors() | {TRUE: number}
        for world in Runner(machine, selectors).ends(start._replace(facts=start.facts | mentions), most_stages):
            case = Case(world, superposition.units)
            cases.append((number, case, Conditions(case, scenario.setting, machine, selectors)))

    for step, claim in claims:
        met = [
            (number, case, case.program.all_of([conditions.literal(each.test) for each in claim.conditions]))
            for number, case, conditions in cases
        ]
        if claim.quantifier in ("always", "never"):
            sign = -1 if claim.quantifier == "always" else 1
            offsets = ((number, case.smallest(sign * literal)) for number, case, literal in met)
            if members := [number + offset for number, offset in offsets if offset is not None]:
                return Refutation(step, min(members, key=lambda each: (family.weight(family.member(each)), each)))
        elif all(case.find([literal]) is None for _, case, literal in met):
            return Refutation(step, None)
        elif claim.quantifier == "given":
            for _, case, literal in met:
                case.assumed.append(literal)
    return None
