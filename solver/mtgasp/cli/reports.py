"""Each command's question, with its answer as JSON and as text."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import InvalidError
from mtgasp.questions.board import boards
from mtgasp.questions.choices import as_json, as_text
from mtgasp.questions.declarations import as_step, declarations
from mtgasp.questions.mana import mana_report
from mtgasp.questions.overview import overview
from mtgasp.questions.plays import completions, legal_plays
from mtgasp.questions.program import plays_program
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.position import find_player
from mtgasp.scenario.saving import saved
from mtgasp.scenario.table import Table
from mtgasp.text import board_text, play_text


class Report(NamedTuple):
    """Only the form that is printed gets built."""

    data: Callable[[], dict[str, Any]]
    lines: Callable[[], Iterable[str]]


def _player(arguments: Namespace, run: Run) -> str | None:
    return arguments.player and find_player(run.setting.players, Node(arguments.player, run.scenario.place))


def _plays(arguments: Namespace, _: Machine, run: Run) -> Procedure[Report]:
    plays = yield from (completions if arguments.expand else legal_plays)(run, _player(arguments, run))
    return Report(lambda: {"plays": plays}, lambda: play_text.plays(plays))


def _declarations(arguments: Namespace, _: Machine, run: Run) -> Procedure[Report]:
    stage = arguments.command.removesuffix("s")
    found = yield from declarations(run, stage)
    heading = f"  {board_text.counted(len(found), f'legal {stage}')}"
    if arguments.count:
        return Report(lambda: {"count": len(found)}, lambda: [heading])
    return Report(
        lambda: {"count": len(found), "declarations": [as_step(stage, pairs) for pairs in found]},
        lambda: [heading, *(f"  {play_text.declaration(stage, pairs)}" for pairs in found)],
    )


def _mana(_: Namespace, __: Machine, run: Run) -> Procedure[Report]:
    reports = yield from mana_report(run)
    return Report(lambda: {"states": reports}, lambda: _numbered([list(board_text.mana(each)) for each in reports]))


def _show(_: Namespace, __: Machine, run: Run) -> Procedure[Report]:
    views = list(map(overview, (yield from boards((yield from run.outcomes()), run.setting))))
    return Report(lambda: {"states": views}, lambda: _numbered([list(board_text.board(view)) for view in views]))


def _numbered(blocks: list[list[str]]) -> Iterator[str]:
    for number, lines in enumerate(blocks, 1):
        if len(blocks) > 1:
            yield f"\nState {number} of {len(blocks)}"
        yield from lines


def _outcomes(arguments: Namespace, _: Machine, run: Run) -> Procedure[Report]:
    states = yield from run.outcomes()
    views = [] if arguments.json else list(map(overview, (yield from boards([run.start, *states], run.setting))))

    def data() -> dict[str, Any]:
        outcomes = [
            {"choices": list(as_json(run.chooser.made(state))), "position": saved(Table(state, run.setting))}
            for state in states
        ]
        return {"complete": True, "dropped": run.dropped, "outcomes": outcomes}

    def lines() -> Iterator[str]:
        dropped = f"; {board_text.counted(run.dropped, 'state')} dropped, where a play was illegal"
        yield f"  {board_text.counted(len(states), 'outcome')}{dropped if run.dropped else ''}"
        differences = [board_text.differences(views[0], view) for view in views[1:]]
        shared = [line for line in differences[0] if all(line in each for each in differences)]
        if len(states) > 1 and shared:
            yield from ("\nIn every outcome", *(f"  {line}" for line in shared))
        for number, (state, changes) in enumerate(zip(states, differences, strict=True), 1):
            yield f"\nOutcome {number}"
            yield from (f"  > {as_text(choice)}" for choice in run.chooser.made(state) if choice.options)
            yield from (f"  {line}" for line in changes if len(states) == 1 or line not in shared)

    return Report(data, lines)


def _facts(arguments: Namespace, machine: Machine, run: Run) -> Procedure[Report]:
    if len(run.states) > 1:
        raise InvalidError(
            f"the script ends in {len(run.states)} states, and a program holds one: add `given` or `choices`"
        )
    player = _player(arguments, run)
    yield from legal_plays(run, player)  # So that what `plays` would refuse is refused here too.
    program = plays_program(Table(run.states[0], run.setting), machine, player)
    return Report(lambda: {"program": program}, lambda: [program])


REPORTS: dict[str, Callable[[Namespace, Machine, Run], Procedure[Report]]] = {
    "plays": _plays,
    "attacks": _declarations,
    "blocks": _declarations,
    "mana": _mana,
    "show": _show,
    "outcomes": _outcomes,
    "facts": _facts,
}
