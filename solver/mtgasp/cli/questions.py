"""The commands that ask a question of each document in a file."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from mtgasp.cli.status import exit_status
from mtgasp.errors import MtgAspError

if TYPE_CHECKING:
    from mtgasp.cli.reports import Report

_COMMANDS = {
    "plays": "every legal play",
    "attacks": "every legal attack",
    "blocks": "every legal block",
    "mana": "what each permanent could produce, and the pools that each player can reach",
    "show": "the board, with current characteristics",
    "outcomes": "every distinct outcome of the script, and the choices that lead there",
    "tree": "every choice of the script, as an outline, as DOT or as a web page",
    "facts": "the position as an ASP program that plain clingo solves",
}
_AT_ONCE = 1000


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    for command, summary in _COMMANDS.items():
        parser = question_parser(subparsers, common, command, summary)
        if command in ("plays", "facts"):
            parser.add_argument("--player", metavar="P", help="whose plays (default: the player with priority)")
        if command == "plays":
            parser.add_argument("--expand", action="store_true", help="list every completion, payment included")
        if command in ("attacks", "blocks"):
            parser.add_argument("--count", action="store_true", help="only count them")
        if command in ("plays", "attacks", "blocks", "outcomes"):
            parser.add_argument("--where", metavar="RULES", help="ASP constraints and #show statements of your own")
        if command == "tree":
            forms = parser.add_mutually_exclusive_group()
            forms.add_argument("--dot", dest="form", action="store_const", const="dot", help="print it for Graphviz")
            forms.add_argument("--html", dest="form", action="store_const", const="html", help="print one web page")


def question_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser],
    common: argparse.ArgumentParser,
    command: str,
    summary: str,
) -> argparse.ArgumentParser:
    parser = subparsers.add_parser(command, parents=[common], help=summary, description=summary)
    parser.add_argument("file", metavar="FILE", help="scenarios, or a Forge file; - is standard input")
    parser.set_defaults(run=run, form=None, where=None)
    return parser


def run(arguments: argparse.Namespace) -> int:
    from mtgasp.cli.reports import REPORTS

    return answer_each(REPORTS[arguments.command](arguments), arguments)


def answer_each(report: Report, arguments: argparse.Namespace) -> int:
    return print_answers(_answers(report, arguments), report.data, report.lines, arguments)


def print_answers(
    answers: Iterable[tuple[str, Any]],
    data: Callable[[Any], dict[str, Any]],
    lines: Callable[[Any], Iterable[str]],
    arguments: argparse.Namespace,
) -> int:
    """Print the answer for each document, and give the exit status."""
    from mtgasp.tree.page import page

    statuses, gap, trees = set(), "", []
    for name, answer in answers:
        if isinstance(answer, MtgAspError):
            statuses.add(answer.status)
            print_error(name, answer, arguments.json)
        elif arguments.json:
            print(json.dumps({"name": name, **data(answer)}))
        elif arguments.form == "html":
            trees.append((name, answer.vertices))
        elif arguments.form == "dot":
            print(answer.dot(), end="")
        else:
            title = " ".join(name.split())
            print(f"{gap}{'% ' if arguments.command == 'facts' else ''}{title}", *lines(answer), sep="\n")
            gap = "\n"
    if trees:
        print(page(trees).encode("ascii", "xmlcharrefreplace").decode(), end="")
    return exit_status(statuses)


def print_error(name: str, error: MtgAspError, as_json: bool) -> None:
    print(f"{error.status}: {error}", file=sys.stderr)
    if as_json:
        print(json.dumps({"name": name, "complete": False, "status": error.status, "message": str(error)}))


def _answers(report: Report, arguments: argparse.Namespace) -> Iterator[tuple[str, Any]]:
    from mtgasp.api import Pool, batch, read

    scenarios = read(arguments.file, Pool(arguments.cards))
    while some := list(islice(scenarios, _AT_ONCE)):
        answers = batch(report.question, some, return_errors=True, **report.options)
        yield from zip((each.name for each in some), answers, strict=True)
