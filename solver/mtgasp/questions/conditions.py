"""Testing a script's conditions on a set of states."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.questions.asking import each_alone, ordered_as_given, side_by_side
from mtgasp.questions.board import Board, boards, has_counters
from mtgasp.questions.choices import Chooser
from mtgasp.questions.explaining.plays import why_not
from mtgasp.questions.playing import DECLARED_IN, approach, asking, legality
from mtgasp.scenario.script import CostTest, Legality, ObjectTest, PlayerTest, Test
from mtgasp.scenario.table import Setting, Table
from mtgasp.scenario.values import mana_amounts, mana_term, mana_text
from mtgasp.terms import Compound


def holds(test: Test, states: Sequence[State], setting: Setting) -> Procedure[list[bool]]:
    """Whether the test holds, in each state."""
    if isinstance(test, ObjectTest):
        counts = [board.count(test) for board in (yield from boards(states, setting, [test]))]
        return [count > 0 if test.count is None else count == test.count for count in counts]
    if isinstance(test, PlayerTest):
        return (yield from _player_is(test, states, setting))
    if isinstance(test, CostTest):
        return [test.costs <= costs for costs in (yield from _costs(test, states, setting))]
    if test.choices:
        return (yield from side_by_side(_legal_with_choices(test, state, setting) for state in states))
    if test.play.stage not in DECLARED_IN:
        ends = yield from each_alone((yield from asking(states, setting, test.play, "list")))
        return [bool(each) == test.legal for each in ends]
    verdicts = []
    for state in states:
        verdicts.append((yield from legality(state, setting, test.play)) == {test.legal})
    return verdicts


def _legal_with_choices(test: Legality, state: State, setting: Setting) -> Procedure[bool]:
    """Only making the play shows whether it can be made with those choices, such as that payment."""
    chooser, given = Chooser(setting), list(test.choices)
    states, steering = [state._replace(path=None)], partial(chooser.steer, given)
    if test.play.stage in DECLARED_IN:
        states = (yield from approach(states, test.play.stage, given[0].step, steering)).ends
    found = yield from each_alone((yield from asking(states, setting, test.play, "make")), given[0].step, steering)
    ends = yield from ordered_as_given([end for each in found for end in each], given, given[0].step, steering)
    return any(not chooser.unused(given, end) for end in ends) == test.legal


def found_instead(test: Test, state: State, setting: Setting) -> Procedure[str]:
    """What is so in a state where the test fails."""
    if isinstance(test, ObjectTest):
        [board] = yield from boards([state], setting, [test])
        return _objects_found(test, board)
    if isinstance(test, PlayerTest):
        table = Table(state, setting)
        if player_has(test, table):
            return f"{table.name(test.player)} can't make that mana"
        pool = mana_text(table.pool(test.player)) or "no mana"
        return f"{table.name(test.player)} has {table.value(test.player, 'life', 0)} life and {pool}"
    if isinstance(test, CostTest):
        [costs] = yield from _costs(test, [state], setting)
        texts = [mana_text(mana_amounts(mana) | {"generic": generic}) or "{0}" for generic, mana in sorted(costs)]
        return f"it costs {' or '.join(texts)}" if texts else "there is no such play"
    assert isinstance(test, Legality)
    return (yield from why_not(state, setting, test.play)) if test.legal else "it is legal"


def _objects_found(test: ObjectTest, board: Board) -> str:
    text = f"{board.count(test)} match"
    identity = {key: value for key, value in test.properties.items() if key in ("zone", "card", "id")}
    keys = [
        key
        for key in test.properties
        if key in ("power", "toughness", "mana_value", "damage", "x", "colors", "could_produce")
    ]
    if len(identity) > 1 and keys:
        for entity in board.matching(ObjectTest(identity)):
            text += f"; {board.exact_name(entity)} has " + ", ".join(
                f"{key} {_plain(board.actual(entity, key))}" for key in keys
            )
    return text


def _plain(value: Any) -> str:
    return (
        f"[{', '.join(kind.upper() for kind in 'wubrgc' if kind in value)}]" if isinstance(value, set) else str(value)
    )


def _costs(test: CostTest, states: Sequence[State], setting: Setting) -> Procedure[list[set[Compound]]]:
    ends = yield from each_alone((yield from asking(states, setting, test.play, "price")))
    return [costs_in(end.replies) for [end] in ends]


def costs_in(bills: Iterable[Compound]) -> set[Compound]:
    return {bill[1:3] for bill in bills}


def player_has(test: PlayerTest, table: Table) -> bool:
    """Whether all of the test holds but its `can_make`."""

    def has(key: str, wanted: Any) -> bool:
        if key == "counters":
            return has_counters(table, test.player, wanted)
        if key == "mana":
            return bool(table.pool(test.player) == wanted)
        if key == "life":
            return bool(table.value(test.player, key, 0) == wanted)
        return key == "can_make" or table.has(test.player, key) == wanted

    return all(has(*each) for each in test.properties.items())


def making_mana(test: PlayerTest) -> Compound | None:
    """The task that has an answer set if the test's `can_make` holds."""
    mana = test.properties.get("can_make")
    return None if mana is None else ("can_make", test.player, ("bill", mana.get("generic", 0), mana_term(mana), 0))


def _player_is(test: PlayerTest, states: Sequence[State], setting: Setting) -> Procedure[list[bool]]:
    verdicts = [player_has(test, Table(state, setting)) for state in states]
    if (task := making_mana(test)) is None:
        return verdicts
    ends = yield from each_alone(state.asked(task) for state in states)
    return [verdict and bool(each) for verdict, each in zip(verdicts, ends, strict=True)]
