"""Points of a game, and the way from one to the next."""

from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import NamedTuple

from mtgasp.engine.answers import Answer, Verdict
from mtgasp.engine.identity import Shape, collected
from mtgasp.engine.machine import Procedure
from mtgasp.engine.search import Search, branched
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError
from mtgasp.questions.choices import LIBRARY_ORDER, OPEN_ORDERS, STACK_ORDER, Chooser, as_text, orders_named
from mtgasp.questions.conditions import holds
from mtgasp.questions.explaining.plays import why_not
from mtgasp.questions.playing import DECLARED_IN, asking
from mtgasp.questions.reasons import reason_text
from mtgasp.scenario.script import Choice, Play, Proceed, Test
from mtgasp.scenario.table import Setting
from mtgasp.terms import Term, functor

ORDERING_LIBRARY = (OPEN_ORDERS[LIBRARY_ORDER],)
_CONTROLLER = ("var", "controller")
_OF_THE_DOCUMENT = ("mentions(", "request(no_history)")
"""Facts that tell how a position was written, not how the game stands."""


class Errand(NamedTuple):
    """What is left of the script step that is under way."""

    number: int = 1
    given: tuple[Choice, ...] = ()
    declaration: Play | None = None
    """To be made once the game has moved on to it."""


class Point(NamedTuple):
    """A state at rest or, with a verdict, one whose first task waits on a choice among those answers."""

    state: State
    verdict: Verdict | None = None
    answers: tuple[Answer, ...] = ()
    errand: Errand = Errand()

    @property
    def is_narrowed(self) -> bool:
        """Whether some of the task's choices have been made."""
        return self.verdict is not None and len(self.answers) < len(self.verdict.answers)

    def key(self) -> Hashable:
        """Equal for points from which the game goes on alike."""
        left = frozenset(key_of(self.state.after(answer)) for answer in self.answers if self.is_narrowed)
        return key_of(self.state), left


def key_of(state: State) -> Hashable:
    facts = frozenset(fact for fact in state.facts if not fact.startswith(_OF_THE_DOCUMENT))
    return Shape(collected(state._replace(facts=facts))).key()


def at_rest(state: State) -> Point:
    """The state without the way to it."""
    return Point(State(state.facts, state.entity_count))


class Stepper:
    """With `in_time`, an open order is settled before anyone else decides anything, as it is in a real game."""

    def __init__(self, setting: Setting, in_time: bool = True) -> None:
        self.setting, self.chooser, self._in_time = setting, Chooser(setting), in_time

    def begun(self, state: State, action: Play | Proceed, errand: Errand) -> Procedure[Point]:
        """The first point of a script step. Raises IllegalError if the step can't be taken."""
        state = at_rest(state).state
        if isinstance(action, Proceed):
            passing = functor(action.goal) == "pass"
            if point := (yield from self._advanced(state.asked(("proceed", action.goal)), errand)):
                return point
            raise IllegalError(
                reason_text("117.3d", "no_priority") if passing else reason_text("500.1", "already_past")
            )
        if action.stage not in DECLARED_IN or due_declaration(state) == action.stage:
            return (yield from self._made(state, action, errand))
        state = state.asked(("proceed", ("declare", DECLARED_IN[action.stage])))
        return (yield from self.advanced(state, errand._replace(declaration=action)))

    def narrowed(self, point: Point, answers: tuple[Answer, ...]) -> Procedure[Point]:
        """The next point, once only those answers are left."""
        assert point.verdict
        if len(answers) > 1:
            return point._replace(answers=answers)
        state = branched(point.state, point.verdict, answers[0], point.errand.number)
        return (yield from self.advanced(state, point.errand))

    def advanced(self, state: State, errand: Errand) -> Procedure[Point]:
        """The state's agenda, run to its end or to the first choice."""
        if point := (yield from self._advanced(state, errand)):
            return point
        raise IllegalError(reason_text("506.1", "already_past"))

    def meets(self, state: State, tests: Iterable[Test]) -> Procedure[bool]:
        for test in tests:
            if (yield from holds(test, [state], self.setting)) != [True]:
                return False
        return True

    def _made(self, state: State, play: Play, errand: Errand) -> Procedure[Point]:
        [asked] = yield from asking([state], self.setting, play, "make")
        if point := (yield from self._advanced(asked, errand)):
            return point
        raise IllegalError((yield from why_not(state, self.setting, play)))

    def _advanced(self, state: State, errand: Errand) -> Procedure[Point | None]:
        if not (point := (yield from self._run(state, errand))):
            return None
        if not point.verdict and errand.declaration:
            if not due_declaration(point.state):
                return None
            return (yield from self._made(point.state, errand.declaration, errand._replace(declaration=None)))
        if tasks := self._orders_due(point):
            point = yield from self._run(point.state._replace(agenda=(*tasks, *point.state.agenda)), errand)
            if point and (point.verdict or errand.declaration) and not _is_ordering(point.state):
                return (yield from self._advanced(point.state, errand))
        if point and point.state.agenda == ORDERING_LIBRARY:
            point = Point(point.state._replace(agenda=()), errand=errand)
        if point and not point.verdict and errand.given and self.chooser.unused(list(errand.given), point.state):
            raise _unmade(errand)
        return point

    def _run(self, state: State, errand: Errand) -> Procedure[Point | None]:
        """None if the first task is illegal."""
        stops: list[Point] = []

        def stop_at_choice(state: State, verdict: Verdict) -> list[Answer]:
            answers = self.chooser.steer(list(errand.given), state, verdict) if errand.given else verdict.answers
            if len(answers) > 1:
                stops.append(Point(state, verdict, tuple(answers), errand))
                return []
            return answers

        search = Search([state], errand.number, stop_at_choice)
        yield [search]
        if search.dead_ends:
            return None
        if not stops and not search.ends:
            raise _unmade(errand)
        return stops[0] if stops else Point(collected(search.ends[0]), errand=errand)

    def _orders_due(self, point: Point) -> list[str]:
        """One player's own choices can come in any order. A position at rest can hold a library's open order."""
        state = point.state
        if "game_over" in state.facts or _is_ordering(state):
            return []
        if not point.verdict:
            stack = [OPEN_ORDERS[STACK_ORDER]] if self._in_time and stack_orderers(state) else []
            return list(dict.fromkeys(orders_named(point.errand.given) + stack))
        if not self._in_time:
            return []
        deciders = {who for who, _ in point.verdict.decisions}
        orderers = zip(OPEN_ORDERS.values(), (library_orderers(state), stack_orderers(state)), strict=True)
        return [task for task, players in orderers if players and len(players | deciders) > 1]


def due_declaration(state: State) -> str | None:
    """The stage that makes the declaration on which the game waits."""
    if "undeclared" not in state.facts or "game_over" in state.facts or stack_controllers(state):
        return None
    return next((stage for stage, step in DECLARED_IN.items() if f"step({step})" in state.facts), None)


def priority_holder(point: Point) -> Term | None:
    """The player who has priority, if nothing else is to be decided first."""
    state = point.state
    if point.verdict or "game_over" in state.facts or library_orderers(state) or due_declaration(state):
        return None
    return next((player for (player,) in state.find("priority")), None)


def decider_for(player: Term, state: State) -> Term:
    """The player, or the one who controls them (723.5)."""
    controllers = (other for holder, name, other in state.find("bound") if (holder, name) == (player, _CONTROLLER))
    return next(controllers, player)


def library_orderers(state: State) -> set[Term]:
    return {player for _, player in state.find("arranger")}


def stack_controllers(state: State) -> list[tuple[int, Term]]:
    """The rank and controller of each thing on the stack, from the bottom."""
    if not (ranks := {entity: rank for entity, scale, rank in state.find("rank") if scale == "stack"}):
        return []
    players = {row[0]: row[-1] for row in (*state.find("object"), *state.find("controlled"))}
    return sorted((rank, players[entity]) for entity, rank in ranks.items())


def stack_orderers(state: State) -> set[Term]:
    return {lower[1] for lower, upper in pairwise(stack_controllers(state)) if lower == upper}


def _is_ordering(state: State) -> bool:
    return bool(state.agenda) and state.agenda[0] in OPEN_ORDERS.values()


def _unmade(errand: Errand) -> IllegalError:
    return IllegalError(f"no line makes these choices: {'; '.join(map(as_text, errand.given))}")
