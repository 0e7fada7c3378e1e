"""Each command's question in the Python interface, with its answer as JSON and as text."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from mtgasp.api import ChoiceTree, Explanation, Outcome, Outcomes, Play, Scenario
from mtgasp.text import board_text, play_text
from mtgasp.text.board_text import counted

Json = dict[str, Any]


class Report(NamedTuple):
    question: Callable[..., Any]
    options: Json
    data: Callable[[Any], Json]
    lines: Callable[[Any], Iterable[str]]


def _plays(arguments: Namespace) -> Report:
    def lines(plays: Sequence[Play]) -> Iterator[str]:
        if not plays:
            yield "  no legal play" + ("" if arguments.where else ": that player can't get priority")
        yield from _listed(plays)

    options = {"player": arguments.player, "expand": arguments.expand, "where": arguments.where}
    return Report(Scenario.legal_plays, options, lambda plays: {"plays": plays} | _shown(plays), lines)


def _declarations(arguments: Namespace) -> Report:
    def heading(count: int) -> list[str]:
        return [f"  {counted(count, 'legal ' + arguments.command.removesuffix('s'))}"]

    def data(found: Sequence[Play]) -> Json:
        return {"count": len(found)} | ({} if arguments.count else {"declarations": found} | _shown(found))

    def lines(found: Sequence[Play]) -> Iterable[str]:
        return chain(heading(len(found)), _listed(() if arguments.count else found))

    if arguments.count and arguments.where is None:
        return Report(getattr(Scenario, f"count_{arguments.command}"), {}, lambda count: {"count": count}, heading)
    return Report(getattr(Scenario, arguments.command), {"where": arguments.where}, data, lines)


def _listed(plays: Sequence[Play]) -> Iterator[str]:
    for play in plays:
        yield f"  {play}"
        yield from (f"       {line}" for line in (*play_text.options(play), *play.shown))


def _shown(answers: Sequence[Play | Outcome]) -> Json:
    return {"shown": [each.shown for each in answers]} if any(each.shown for each in answers) else {}


def _states(question: Callable[..., list[Json]], text: Callable[[Json], Iterable[str]]) -> Report:
    def lines(states: list[Json]) -> Iterator[str]:
        for number, state in enumerate(states, 1):
            if len(states) > 1:
                yield f"\nState {number} of {len(states)}"
            yield from text(state)

    return Report(question, {}, lambda states: {"states": states}, lines)


def _outcomes_data(found: Outcomes) -> Json:
    outcomes = [{"choices": each.choices, "position": each.position.to_dict()} for each in found]
    return {"complete": True, "dropped": found.dropped, "outcomes": outcomes} | _shown(found)


def _outcomes_lines(found: Outcomes) -> Iterator[str]:
    dropped = f"; {counted(found.dropped, 'state')} dropped, where a play was illegal"
    yield f"  {counted(len(found), 'outcome')}{dropped if found.dropped else ''}"
    changes = [each.changes or () for each in found]
    shared = [line for line in changes[0] if all(line in each for each in changes)] if len(found) > 1 else []
    if shared:
        yield from ("\nIn every outcome", *(f"  {line}" for line in shared))
    for number, (outcome, own) in enumerate(zip(found, changes, strict=True), 1):
        yield f"\nOutcome {number}"
        yield from (f"  > {choice}" for choice in outcome.choices if choice["options"])
        yield from (f"  {line}" for line in (*own, *outcome.shown) if line not in shared)


REPORTS: dict[str, Callable[[Namespace], Report]] = {
    "plays": _plays,
    "attacks": _declarations,
    "blocks": _declarations,
    "mana": lambda _: _states(Scenario.mana, board_text.mana),
    "show": lambda _: _states(Scenario.boards, board_text.board),
    "outcomes": lambda arguments: Report(
        Scenario.outcomes, {"where": arguments.where, "changes": not arguments.json}, _outcomes_data, _outcomes_lines
    ),
    "tree": lambda _: Report(
        Scenario.tree, {}, ChoiceTree.to_dict, lambda tree: (f"  {line}" for line in str(tree).splitlines())
    ),
    "why": lambda arguments: Report(
        Scenario.why, {"claim": arguments.question, "player": arguments.player}, Explanation.data, Explanation.lines
    ),
    "facts": lambda arguments: Report(
        Scenario.facts, {"player": arguments.player}, lambda program: {"program": program}, lambda program: [program]
    ),
}
