"""Making a scripted play, attack or block."""

from collections.abc import Sequence

from mtgasp.engine.identity import merged
from mtgasp.engine.machine import Procedure
from mtgasp.engine.search import Search, Steering
from mtgasp.engine.state import State
from mtgasp.questions.asking import each_alone
from mtgasp.questions.board import boards
from mtgasp.scenario.script import ObjectTest, Play
from mtgasp.scenario.table import Setting
from mtgasp.terms import Term

DECLARED_IN = {"attack": "attackers", "block": "blockers"}


def asking(states: Sequence[State], setting: Setting, play: Play, purpose: str) -> Procedure[list[State]]:
    """Each state with the tasks and request that try the play for that purpose."""
    tasks: list[Term] = [(play.stage, "measure")] if play.stage in DECLARED_IN else []
    tasks.append((play.stage, purpose))
    request = [*play.request]
    request += [
        (*fact, ref if isinstance(ref, tuple) else ("among", n)) for n, (fact, ref) in enumerate(play.references)
    ]
    sets = [(n, ref) for n, (_, ref) in enumerate(play.references) if not isinstance(ref, tuple)]
    if not sets:
        return [state.asked(*tasks, request=request) for state in states]
    described = yield from boards(states, setting, [ref for _, ref in sets if isinstance(ref, ObjectTest)])
    return [
        state.asked(*tasks, request=request + [("member", n, thing) for n, ref in sets for thing in board.denoted(ref)])
        for state, board in zip(states, described, strict=True)
    ]


def approach(
    states: Sequence[State], stage: str, note: int | None = None, steering: Steering | None = None
) -> Procedure[Search]:
    """The search that moves the states on to that declaration. Its ends are merged."""
    search = Search([state.asked(("proceed", ("declare", DECLARED_IN[stage]))) for state in states], note, steering)
    yield [search]
    over = [state for state in search.ends if "undeclared" not in state.facts]
    search.ends = merged([state for state in search.ends if "undeclared" in state.facts])
    search.dead_ends += over
    return search


def legality(state: State, setting: Setting, play: Play) -> Procedure[set[bool]]:
    """Whether the play can be completed, on each branch of the way to it."""
    states, verdicts = [state], set()
    if play.stage in DECLARED_IN:
        way = yield from approach(states, play.stage)
        states, verdicts = way.ends, {False} if way.dead_ends else set()
    asked = yield from asking(states, setting, play, "check" if play.stage in DECLARED_IN else "list")
    return verdicts | set(map(bool, (yield from each_alone(asked))))
