"""Running a script on a set of states."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import compress, filterfalse

from mtgasp.engine.catalog import Catalog
from mtgasp.engine.identity import merged
from mtgasp.engine.machine import Procedure
from mtgasp.engine.search import Search, Steering
from mtgasp.engine.state import State
from mtgasp.errors import CheckError, IllegalError, MtgAspError
from mtgasp.questions.asking import in_every_order, ordered_as_given
from mtgasp.questions.choices import Chooser, as_text
from mtgasp.questions.conditions import found_instead, holds
from mtgasp.questions.explaining.plays import why_not
from mtgasp.questions.playing import DECLARED_IN, approach, asking
from mtgasp.questions.reasons import reason_text
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario
from mtgasp.scenario.script import Claim, Condition, OutcomeCount, Play, Proceed, Step


@dataclass
class Run:
    scenario: Scenario
    states: list[State] = field(default_factory=list)
    dropped: int = 0
    """States in which a scripted play turned out to be illegal."""
    step: Step | None = None
    """The one that is being run."""
    culprits: list[State] = field(default_factory=list)
    """The states in which that step failed. A CheckError speaks of the first."""

    def __post_init__(self) -> None:
        self.setting = self.scenario.setting
        self.chooser = Chooser(self.setting)
        self.start = self.scenario.start

    def script(self, catalog: Catalog) -> Procedure[None]:
        """Leaves the states at the script's end in `states`, or raises CheckError."""
        mentions = catalog.mentions(self.setting.deck.cards.values())
        search = Search([each._replace(facts=each.facts | mentions) for each in self._written()], 0, self._steering(0))
        yield [search]
        yield from self._keep(search.ends, 0)
        self.start = self.states[0]
        for step in self.scenario.script.steps:
            self.step = step
            try:
                yield from self._step(step)
            except MtgAspError as error:
                raise at_step(error, step) from None

    def outcomes(self) -> Procedure[list[State]]:
        """An open order on the stack is put down to the last step that did anything."""
        acting = [step.number for step in self.scenario.script.steps if isinstance(step.action, Play | Proceed)]
        return (yield from in_every_order(self.states, max(acting, default=0)))

    def _written(self) -> list[State]:
        """The positions to start from, before state-based actions."""
        return [self.start]

    def _step(self, step: Step) -> Procedure[None]:
        action = step.action
        if isinstance(action, Play):
            yield from self._play(action, step.number)
        elif isinstance(action, Proceed):
            task = ("proceed", action.goal)
            search = Search([state.asked(task) for state in self.states], step.number, self._steering(step.number))
            yield [search]
            if stuck := self._stranded(search.ends, search.dead_ends):
                passing = isinstance(action.goal, tuple) and action.goal[0] == "pass"
                reason = reason_text("117.3d", "no_priority") if passing else reason_text("500.1", "already_past")
                raise IllegalError(self._blamed(stuck, reason))
            yield from self._keep(search.ends, step.number)
        elif isinstance(action, OutcomeCount):
            if (count := len((yield from self.outcomes()))) != action.count:
                raise CheckError(f"there {'is 1 outcome' if count == 1 else f'are {count} outcomes'}")
        else:
            yield from self._claim(action)

    def _play(self, play: Play, number: int) -> Procedure[None]:
        states, stuck, steering = self.states, [], self._steering(number)
        if play.stage in DECLARED_IN:
            way = yield from approach(states, play.stage, number, steering)
            states, stuck = way.ends, way.dead_ends
        searches = [
            Search([state], number, steering) for state in (yield from asking(states, self.setting, play, "make"))
        ]
        yield searches
        ends = [end for search in searches for end in search.ends]
        stuck = [state for state, search in zip(states, searches, strict=True) if search.dead_ends] + stuck
        if stuck := self._stranded(ends, stuck):
            reason = yield from why_not(stuck[0], self.setting, play)
            raise IllegalError(self._blamed(stuck, f"illegal: {reason}"))
        yield from self._keep(ends, number)

    def _stranded(self, ends: list[State], stuck: list[State]) -> list[State]:
        """The stuck states with the luck that no state that goes on has. The other stuck ones are just dropped."""
        self.dropped += len(stuck)
        going_on = defaultdict(set)
        for luck in {luck for end in ends for luck in end.luck} if stuck else ():
            for result in luck:
                going_on[result].add(luck)

        def goes_on(luck: tuple[str, ...]) -> bool:
            if not luck:
                return bool(ends)
            return any(_continues(later, luck) for later in min((going_on[result] for result in luck), key=len))

        narrowed = (state._replace(luck=frozenset(filterfalse(goes_on, state.luck))) for state in stuck)
        return [state for state in narrowed if state.luck]

    def _steering(self, number: int) -> Steering | None:
        given = self.scenario.script.choices.get(number)
        return partial(self.chooser.steer, given) if given else None

    def _keep(self, ends: list[State], number: int) -> Procedure[None]:
        """Go on with those ends that made all the choices given for the step."""
        if given := self.scenario.script.choices.get(number):
            ends = yield from ordered_as_given(ends, given, number, self._steering(number))
            if not (ends := [end for end in ends if not self.chooser.unused(given, end)]):
                raise IllegalError(f"no line makes these choices: {'; '.join(map(as_text, given))}")
        self.states = merged(ends)

    def _claim(self, claim: Claim) -> Procedure[None]:
        states = self.states
        breaking: list[tuple[Condition, State]] = []
        for condition in claim.conditions:
            verdicts = yield from holds(condition.test, states, self.setting)
            left = list(compress(states, verdicts))
            if claim.quantifier == "always" or (claim.quantifier != "never" and not left):
                breaking += [(condition, state) for state, verdict in zip(states, verdicts, strict=True) if not verdict]
            if not (states := left):
                break
        if breaking:
            condition, state = breaking[0]
            found = yield from found_instead(condition.test, state, self.setting)
            where = "" if claim.quantifier == "always" else " in any state that is left; for example"
            cause = f"{one_line(condition.written)} doesn't hold{where}: {found}"
            raise CheckError(self._blamed([state for _, state in breaking], cause))
        if claim.quantifier == "never" and states:
            where = f" in {len(states)} of {len(self.states)} states" if len(self.states) > 1 else ""
            raise CheckError(self._blamed(states, f"it holds{where}"))
        if claim.quantifier == "given":
            self.states = states

    def _blamed(self, culprits: list[State], cause: str) -> str:
        self.culprits, made = culprits, self.chooser.made(culprits[0])
        return f"{cause} (after {'; '.join(map(as_text, made))})" if made else cause


def at_step(error: MtgAspError, step: Step) -> MtgAspError:
    return type(error)(f"step {step.number}, {one_line(step.written)}: {error.cause}", step.place)


def _continues(later: tuple[str, ...], earlier: tuple[str, ...]) -> bool:
    return all(later.count(result) >= earlier.count(result) for result in earlier)


def one_line(node: Node) -> str:
    """A step or a condition. A claim's conditions are left out: the one at fault is named after it."""
    value = node.plain()
    if claim := next((key for key in ("always", "possibly", "given") if key in value), None):
        return claim
    value.pop("choices", None)
    return json.dumps(value, ensure_ascii=False).replace('"', "")
