"""Checking a family's script, by clingo's choices where that applies and else by running its members."""

from contextlib import suppress

from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import CheckError, UnsupportedError
from mtgasp.families.alone import alone
from mtgasp.families.family import Family, as_data
from mtgasp.families.listing import FamilyRun, check_listable, is_listable
from mtgasp.families.symbolic import NotProvableError
from mtgasp.families.symbolic.claims import Refutation, refutation
from mtgasp.families.symbolic.worlds import MOST_STAGES
from mtgasp.questions.running import Run, at_step
from mtgasp.scenario.node import Node
from mtgasp.scenario.script import Claim, OutcomeCount, Step

FEW = 100
"""So few members are quicker to run than to leave to clingo."""
_MEMBERS_A_STAGE = 10
"""About so many can be run in the time that clingo's choices take for one stage and what follows from it."""


class Proof:
    def __init__(self, family: Family, machine: Machine) -> None:
        self._family, self._machine = family, machine
        self.dropped = 0
        self.step: Step | None = None
        """The one that failed."""
        self.run: Run | None = None
        """A run that failed in it, where there is one."""
        self.counterexample: Node | None = None

    def check(self) -> Procedure[None]:
        """Raises CheckError. Where the script varies, each version must pass."""
        check_listable(self._family, self._family.script_part().part.size, "scripts")
        for first in self._family.scripts():
            refuted = yield from self._refutation(first)
            if refuted and refuted.member is None:
                self.step = refuted.step
                raise at_step(CheckError("there is no member in which it holds"), refuted.step)
            if refuted and refuted.member is not None:
                yield from self._fail_alone(refuted.member, refuted.step)

    def _refutation(self, first: int) -> Procedure[Refutation | None]:
        family = self._family
        if family.size > FEW * family.script_part().part.size:
            worth = family.size // _MEMBERS_A_STAGE if is_listable(family.size) else MOST_STAGES
            try:
                return refutation(family, first, self._machine, min(worth, MOST_STAGES))
            except NotProvableError as obstacle:
                member, reason = obstacle.member, str(obstacle)
            if member is not None:
                with suppress(CheckError), family.blamed(member):
                    yield from Run(alone(family, family.member(member))[1]).script(self._machine.catalog)
            check_listable(family, family.size, f"members, and clingo can't choose among them because {reason}")
        run = FamilyRun(family, first)
        try:
            yield from run.script(self._machine.catalog)
        except CheckError:
            if run.step and not _is_about_all_states(run.step):
                return Refutation(run.step, run.smallest_culprit())
            self.step, self.run = run.step, run
            raise
        self.dropped += run.dropped
        return None

    def _fail_alone(self, member: int, step: Step) -> Procedure[None]:
        """Run the counterexample, which both says how it fails and confirms that it does."""
        self.counterexample, scenario = alone(self._family, _cut_after(self._family.member(member), step))
        self.step, self.run = step, Run(scenario)
        try:
            yield from self.run.script(self._machine.catalog)
        except CheckError as error:
            with self._family.blamed(member):
                # The counterexample's steps may be numbered otherwise.
                _, _, cause = error.cause.partition(", ")
                raise type(error)(f"step {step.number}, {cause}", step.place) from None
        with self._family.blamed(member):
            raise at_step(UnsupportedError("it fails in the family but not alone; please report this"), step)


def _is_about_all_states(step: Step) -> bool:
    """No one member breaks such a step."""
    claim = step.action.quantifier if isinstance(step.action, Claim) else None
    return claim in ("possibly", "given") or isinstance(step.action, OutcomeCount)


def _cut_after(member: Node, last: Step) -> Node:
    """Without the steps after the one that fails, or those before it that only the whole family need meet."""
    fields = member.fields("a scenario")
    steps = enumerate(fields["script"].members("script")[: last.number], 1)
    kept = {number: step for number, step in steps if {"possibly", "outcomes"}.isdisjoint(step.fields("a step"))}
    numbers = {old: new for new, old in enumerate([0, *kept])}
    script = []
    for step in kept.values():
        keys = step.fields("a step")
        if "choices" in keys:
            choices = (as_data(each) for each in keys["choices"].members("choices"))
            renumbered = [
                each | {"step": numbers[int(each["step"])]} if "step" in each else each
                for each in choices
                if int(each.get("step", 0)) in numbers
            ]
            step = Node(keys | {"choices": renumbered}, step.place)
        script.append(step)
    return Node(fields | {"script": script}, member.place)
