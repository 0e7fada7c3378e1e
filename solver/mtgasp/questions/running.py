"""Running a script on a set of states."""

import json
from dataclasses import dataclass, field
from functools import partial

from mtgasp.engine.catalog import Catalog
from mtgasp.engine.identity import merged
from mtgasp.engine.machine import Procedure
from mtgasp.engine.search import Search, Steering
from mtgasp.engine.state import State
from mtgasp.errors import CheckError, MtgAspError
from mtgasp.questions.asking import each_alone, in_every_order
from mtgasp.questions.choices import STACK_ORDER, Chooser, as_text
from mtgasp.questions.conditions import found_instead, holds
from mtgasp.questions.playing import DECLARED_IN, approach, asking, why_not
from mtgasp.questions.reasons import reason_text
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import Scenario
from mtgasp.scenario.script import Claim, OutcomeCount, Play, Proceed, Step


@dataclass
class Run:
    scenario: Scenario
    states: list[State] = field(default_factory=list)
    dropped: int = 0
    """States in which a scripted play turned out to be illegal."""
    step: Step | None = None
    """The one that is being run."""
    culprit: State | None = None
    """The state that a CheckError speaks of."""

    def __post_init__(self) -> None:
        self.setting = self.scenario.setting
        self.chooser = Chooser(self.setting)
        self.start = self.scenario.start

    def script(self, catalog: Catalog) -> Procedure[None]:
        """Leaves the states at the script's end in `states`, or raises CheckError."""
        written = self.start._replace(facts=self.start.facts | catalog.mentions(self.setting.deck.cards.values()))
        [ends] = yield from each_alone([written], 0, self._steering(0))
        yield from self._keep(ends, 0)
        self.start = self.states[0]
        for step in self.scenario.script.steps:
            self.step = step
            try:
                yield from self._step(step)
            except MtgAspError as error:
                raise type(error)(f"step {step.number}, {_written(step.written)}: {error.cause}", step.place) from None

    def outcomes(self) -> Procedure[list[State]]:
        """An open order on the stack is put down to the last step that did anything."""
        acting = [step.number for step in self.scenario.script.steps if isinstance(step.action, Play | Proceed)]
        return (yield from in_every_order(self.states, max(acting, default=0)))

    def _step(self, step: Step) -> Procedure[None]:
        action = step.action
        if isinstance(action, Play):
            yield from self._play(action, step.number)
        elif isinstance(action, Proceed):
            task = ("proceed", action.goal)
            search = Search([state.asked(task) for state in self.states], step.number, self._steering(step.number))
            yield [search]
            if stuck := self._fails(search.ends, search.dead_ends):
                passing = isinstance(action.goal, tuple) and action.goal[0] == "pass"
                reason = reason_text("117.3d", "no_priority") if passing else reason_text("500.1", "already_past")
                raise self._broken_by(stuck, reason)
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
        if state := self._fails(ends, stuck):
            reason = yield from why_not(state, self.setting, play)
            raise self._broken_by(state, f"illegal: {reason}")
        yield from self._keep(ends, number)

    def _fails(self, ends: list[State], stuck: list[State]) -> State | None:
        """A stuck state whose chance results no state that goes on has; otherwise the stuck ones are just dropped."""
        self.dropped += len(stuck)
        going_on = {luck for end in ends for luck in end.luck} if stuck else set()
        for state in stuck:
            if any(not any(_continues(later, luck) for later in going_on) for luck in state.luck):
                return state
        return None

    def _steering(self, number: int) -> Steering | None:
        given = self.scenario.script.choices.get(number)
        return partial(self.chooser.steer, given) if given else None

    def _keep(self, ends: list[State], number: int) -> Procedure[None]:
        """Go on with those ends that made all the choices given for the step."""
        if given := self.scenario.script.choices.get(number):
            if any(choice.decision == STACK_ORDER for choice in given):
                ends = yield from in_every_order(merged(ends), number, self._steering(number))
            if not (ends := [end for end in ends if not self.chooser.unused(given, end)]):
                raise CheckError(f"no line makes these choices: {'; '.join(map(as_text, given))}")
        self.states = merged(ends)

    def _claim(self, claim: Claim) -> Procedure[None]:
        states = self.states
        for condition in claim.conditions:
            verdicts = yield from holds(condition.test, states, self.setting)
            breaking = next((state for state, verdict in zip(states, verdicts, strict=True) if not verdict), None)
            states = [state for state, verdict in zip(states, verdicts, strict=True) if verdict]
            if breaking and (claim.quantifier == "always" or (not states and claim.quantifier != "never")):
                found = yield from found_instead(condition.test, breaking, self.setting)
                where = "" if claim.quantifier == "always" else " in any state that is left; for example"
                raise self._broken_by(breaking, f"{_written(condition.written)} doesn't hold{where}: {found}")
        if claim.quantifier == "never" and states:
            raise self._broken_by(states[0], f"it holds in {len(states)} of {len(self.states)} states")
        if claim.quantifier == "given":
            self.states = states

    def _broken_by(self, state: State, cause: str) -> CheckError:
        self.culprit, made = state, self.chooser.made(state)
        return CheckError(f"{cause} (after {'; '.join(map(as_text, made))})" if made else cause)


def _continues(later: tuple[str, ...], earlier: tuple[str, ...]) -> bool:
    return all(later.count(result) >= earlier.count(result) for result in earlier)


def _written(node: Node) -> str:
    """On one line. A claim's conditions are left out: the one at fault is named after it."""
    value = node.plain()
    if claim := next((key for key in ("always", "possibly", "given") if key in value), None):
        return claim
    value.pop("choices", None)
    return json.dumps(value, ensure_ascii=False).replace('"', "")
