"""`mtgasp solve`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from mtgasp.cli.arguments import Commands
from mtgasp.cli.printing import print_replies, reply
from mtgasp.errors import MtgAspError

if TYPE_CHECKING:
    from mtgasp.api import Scenario, Solution

_SUMMARY = "a line for the active player that wins this turn against every defence, or the proof that there is none"


def add_to(commands: Commands) -> None:
    parser = commands.add_question("solve", _SUMMARY, run)
    parser.add_argument("--goal", metavar="COND", help="a condition to reach instead, or a list of them")
    parser.add_argument(
        "--timeout", metavar="SECONDS", type=float, default=600, help="for each document (default: 600)"
    )


def run(arguments: Namespace) -> int:
    from mtgasp.api import Pool, read

    answers = ((each.name, _solved(each, arguments)) for each in read(arguments.file, Pool(arguments.cards)))
    return print_replies((reply(*each, _data, _lines, arguments) for each in answers), arguments)


def _solved(scenario: Scenario, arguments: Namespace) -> Solution | MtgAspError:
    from tqdm import tqdm

    with tqdm(desc="Solving", unit=" states", leave=False, delay=1, disable=None) as bar:

        def show(progress: Any) -> None:
            bar.set_postfix(depth=progress.depth, refresh=False)
            bar.update(progress.states - bar.n)

        try:
            return scenario.solve(arguments.goal, timeout=arguments.timeout, progress=show)
        except MtgAspError as error:
            return error


def _data(solution: Solution) -> dict[str, Any]:
    return {"solved": solution.solved, "script": solution.script, "states": solution.states}


def _lines(solution: Solution) -> Iterator[str]:
    yield f"  {'This' if solution else 'No'} line works this turn against every defence."
    yield from (f"  {step}" for step in solution.script[:-1])
