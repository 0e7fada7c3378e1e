"""One state of a game, and the way on from it."""

from __future__ import annotations

import os
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from inspect import unwrap
from pathlib import Path
from typing import Any

from mtgasp.api import inputs
from mtgasp.api.inputs import Cards, Source, Written
from mtgasp.api.questions import Json, Questions, only_state, read_conditions
from mtgasp.api.running import machine, question, run
from mtgasp.api.values import Decision, Play
from mtgasp.cards import fold
from mtgasp.engine.limits import MOST_ROUNDS
from mtgasp.engine.machine import Procedure
from mtgasp.engine.state import State
from mtgasp.errors import IllegalError, InvalidError, LimitError, UnsupportedError
from mtgasp.questions import queries
from mtgasp.questions.board import boards
from mtgasp.questions.choices import as_json
from mtgasp.questions.overview import overview
from mtgasp.questions.running import Run
from mtgasp.scenario import scenario as reading
from mtgasp.scenario.node import Node, hint
from mtgasp.scenario.saving import saved
from mtgasp.scenario.script import Claim, OutcomeCount, Script
from mtgasp.scenario.script_reader import ScriptReader
from mtgasp.scenario.table import Table
from mtgasp.stepping.chance import CHANCE
from mtgasp.stepping.decisions import Branch, Guide
from mtgasp.stepping.points import Errand, Point, at_rest, library_orderers
from mtgasp.text import board_text


class Position(Questions):
    """One state of a game: immutable, hashable and picklable. Two are equal if no rule can tell them apart.

    The source is a scenario as text, a dict or a `Path`. Its script is run, and only the last step may leave a choice
    open.
    """

    _scenario: reading.Scenario
    _point: Point
    _before: tuple[Position, Any] | None
    """While a step is under way: the position before the last option was taken, and that option."""

    def __init__(self, source: Source, cards: Cards = None) -> None:
        vars(self).update(vars(run(loaded(source, cards))))

    @classmethod
    def load(cls, path: str | os.PathLike[str], cards: Cards = None) -> Position:
        """The position in a YAML, JSON or Forge file."""
        return cls(Path(path), cards)

    @classmethod
    def _at(cls, scenario: reading.Scenario, point: Point, before: tuple[Position, Any] | None = None) -> Position:
        position = object.__new__(cls)
        point = point if point.verdict else at_rest(point.state)
        scenario = replace(scenario, start=point.state, script=Script())
        vars(position).update(_scenario=scenario, _point=point, _before=before if point.verdict else None)
        return position

    @property
    def players(self) -> tuple[str, ...]:
        """In seat order."""
        return tuple(self._scenario.setting.players)

    @property
    def turn(self) -> int:
        return int(self._table.single("turn_number"))

    @property
    def step(self) -> str:
        return str(self._table.single("step"))

    @property
    def active_player(self) -> str:
        return self._table.name(self._table.single("active_player"))

    @property
    def life(self) -> dict[str, int]:
        return {name: self._table.value(seat, "life", 0) for name, seat in self._scenario.setting.players.items()}

    @property
    def is_over(self) -> bool:
        return "game_over" in self._point.state.facts

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty in a draw, and while the game goes on."""
        return tuple(name for name, seat in self._scenario.setting.players.items() if self._table.has(seat, "won"))

    @question
    def decision(self, *, mana_abilities: bool = True) -> Procedure[Decision | None]:
        """Who must decide next, and their options. None once the game is over."""
        if not (due := (yield from self._guide().crossroads(self._point, mana_abilities))):
            return None
        player = None if due.who == CHANCE else self._scenario.setting.player_name(due.who)
        if not (branches := [each for each in due.options if isinstance(each, Branch)]):
            return Decision(player, due.name, tuple(Play(each) for each in due.options if isinstance(each, dict)))
        odds = tuple(each.probability for each in branches if each.probability)
        return Decision(player, due.name, tuple(each.label for each in branches), odds or None)

    @question
    def choose(self, option: Written | int) -> Procedure[Position]:
        """The position at the next decision, after one of this one's options or, at rest, any script step."""
        guide, point = self._guide(), self._point
        due = (yield from guide.crossroads(point)) if point.verdict or library_orderers(point.state) else None
        branches = {each.label: each for each in due.options if isinstance(each, Branch)} if due else {}
        if branch := branches.get(str(option)):
            return Position._at(self._scenario, (yield from guide.taken(point, branch)), (self, None))
        if due and point.verdict:
            raise IllegalError(f'"{option}" is no option for `{due.name}`{hint(str(option), branches)}')
        if self.is_over:
            raise IllegalError("the game is over (104.1)")
        step = inputs.play(str(option) if isinstance(option, int) else option, "step", self._table)
        return Position._at(self._scenario, (yield from guide.stepped(point, step)), (self, step.plain()))

    @question
    def skip_forced(self, *, mana_abilities: bool = True) -> Procedure[Position]:
        """The position at the next decision that has several options, or at the end of the game."""
        position = self
        for _ in range(MOST_ROUNDS):
            due = yield from unwrap(Position.decision)(position, mana_abilities=mana_abilities)
            if not due or len(due.options) != 1:
                return position
            position = yield from unwrap(Position.choose)(position, due.options[0])
        raise LimitError(f"the game went on past the limit of {MOST_ROUNDS:,} decisions with one option")

    @question
    def holds(self, *claims: Written) -> Procedure[bool]:
        """Whether all those conditions hold: `{"player": "B", "life": 17}`, `{"legal": play}`."""
        ran = yield from self._run()
        tests = read_conditions(inputs.part(claims, "condition"), ran)
        return (yield from self._guide().meets(self._point.state, tests))

    @question
    def could_produce(self, permanent: str) -> Procedure[frozenset[str]]:
        """The types of mana, of W U B R G C, that the permanent of that name or id could produce (106.7)."""
        ran = yield from self._run()
        [board] = yield from boards(ran.states, ran.setting, mana=True)
        names = {entity: board.exact_name(entity) for entity in board.in_zone("battlefield")}
        meant = [each for each in names if fold(permanent) in (fold(names[each]), fold(board.name(each)))]
        if not meant:
            raise InvalidError(f'no permanent is called "{permanent}"{hint(permanent, list(names.values()))}')
        if len(found := {frozenset(map(str.upper, board.actual(each, "could_produce"))) for each in meant}) > 1:
            raise InvalidError(f'"{permanent}" could be {" or ".join(names[each] for each in meant)}, which differ')
        return found.pop()

    @question
    def board(self) -> Procedure[Json]:
        """The board, with current characteristics."""
        [board] = yield from boards([self._point.state], self._guide().setting)
        return overview(board)

    @question
    def query(self, program: str) -> Procedure[tuple[tuple[str, ...], ...]]:
        """What those ASP rules show, in each of their answer sets, given the position's facts."""
        found = yield from queries.sifted(program, [(self._point.state, ())], self._guide().setting)
        return tuple(found.get(0, ()))

    def to_dict(self) -> Json:
        """A scenario that loads as this position. One in the middle of a step has that step as its script."""
        return run(self._saved_midway()) if self._point.verdict else saved(self._table)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Position can't be changed")

    def __getstate__(self) -> Json:
        """Without what is cached: a key holds in one process only."""
        return {name: vars(self)[name] for name in ("_scenario", "_point", "_before")}

    def __str__(self) -> str:
        return "\n".join(line.removeprefix("  ") for line in board_text.board(self.board()))

    def __repr__(self) -> str:
        life = ", ".join(f"{name} {life}" for name, life in self.life.items())
        return f"<Position: turn {self.turn}, {self.active_player}'s {self.step}; {life}>"

    @cached_property
    def _key(self) -> Hashable:
        return self.players, self._point.key()

    @cached_property
    def _table(self) -> Table:
        return Table(self._point.state, self._scenario.setting)

    def _position(self, scenario: reading.Scenario, state: State) -> Position:
        return Position._at(scenario, at_rest(state))

    def _guide(self) -> Guide:
        """A position from another process has cards that this one's machine hasn't met."""
        machine().catalog.mentions(self._scenario.setting.deck.cards.values())
        return Guide(self._scenario)

    def _run(self) -> Procedure[Run]:
        if self._point.verdict:
            due = self._guide().branches(self._point)
            raise InvalidError(f"the position is in the middle of a step: first `choose` an option for `{due.name}`")
        yield []
        return Run(self._guide().scenario, [self._point.state])

    def _after(self, steps: Sequence[Written]) -> Procedure[Run]:
        if self._point.verdict:
            document = inputs.with_steps(inputs.part((yield from self._saved_midway()), "position"), steps)
            return (yield from _scripted(inputs.scenario(document, self._scenario.setting.deck._pool)))
        ran = yield from self._run()
        script = ScriptReader(ran.setting).script(inputs.part(steps, "step"))
        return (yield from _scripted(replace(ran.scenario, script=script)))

    def _saved_midway(self) -> Procedure[Json]:
        """Loading numbers objects anew, so the choices are found again from the loaded start of the step."""
        way = [self]
        while before := way[0]._before:
            way.insert(0, before[0])
        document = saved(way[0]._table)
        start = yield from loaded(document, self._scenario.setting.deck._pool)
        step = way[1]._before[1] if way[1:] and way[1]._before else None
        if start == self:
            return document
        if start != way[0] or not step:
            raise UnsupportedError("saving a position half-way through the choices that it began with")
        step = {key: value for key, value in step.items() if key not in ("choices", "options")}
        made = yield from start._guide().retraced(start._point, step, [each._point for each in way[1:]])
        return document | {"script": [step | {"choices": list(as_json(made))}]}


def loaded(source: Source, cards: Cards = None) -> Procedure[Position]:
    if not isinstance(document := inputs.document(source), Node):
        raise document
    return (yield from reached(inputs.scenario(document, inputs.pool(cards))))


def reached(scenario: reading.Scenario) -> Procedure[Position]:
    guide, (steps, choices) = Guide(scenario), (scenario.script.steps, scenario.script.choices)
    if not steps:
        return Position._at(scenario, (yield from guide.started(machine().catalog)))
    action, number = steps[-1].action, steps[-1].number
    is_claim = isinstance(action, Claim | OutcomeCount)
    ran = yield from _scripted(scenario if is_claim else replace(scenario, script=Script(steps[:-1], choices)))
    before = Position._at(scenario, at_rest(only_state((yield from ran.outcomes()), ran)))
    if isinstance(action, Claim | OutcomeCount):
        return before
    with steps[-1].written.blamed():
        point = yield from guide.begun(before._point.state, action, Errand(number, tuple(choices.get(number, ()))))
    return Position._at(scenario, point, (before, steps[-1].written.plain()))


def _scripted(scenario: reading.Scenario) -> Procedure[Run]:
    ran = Run(scenario)
    with Node(None, scenario.place).blamed():
        yield from ran.script(machine().catalog)
    return ran
