"""The commands that ask a question of each document in a file."""

from __future__ import annotations

import argparse
import json
import sys
from functools import partial

from mtgasp.cli.status import exit_status
from mtgasp.errors import MtgAspError

_COMMANDS = {
    "plays": "every legal play",
    "attacks": "every legal attack",
    "blocks": "every legal block",
    "mana": "what each permanent could produce, and the pools that each player can reach",
    "show": "the board, with current characteristics",
    "outcomes": "every distinct outcome of the script, and the choices that lead there",
    "facts": "the position as an ASP program that plain clingo solves",
}


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    for command, summary in _COMMANDS.items():
        parser = subparsers.add_parser(command, parents=[common], help=summary, description=summary)
        parser.add_argument("file", metavar="FILE", help="scenarios as YAML, JSON or JSON Lines; - is standard input")
        parser.set_defaults(run=run)
        if command in ("plays", "facts"):
            parser.add_argument("--player", metavar="P", help="whose plays (default: the player with priority)")
        if command == "plays":
            parser.add_argument("--expand", action="store_true", help="list every completion, payment included")
        if command in ("attacks", "blocks"):
            parser.add_argument("--count", action="store_true", help="only count them")


def run(arguments: argparse.Namespace) -> int:
    from mtgasp.cards import Pool
    from mtgasp.cli.reports import REPORTS
    from mtgasp.engine.machine import Machine
    from mtgasp.questions.batch import ask_all
    from mtgasp.scenario.files import read_documents

    machine, statuses, gap = Machine(), set(), ""
    question = partial(REPORTS[arguments.command], arguments, machine)
    for name, _, result in ask_all(read_documents(arguments.file), question, Pool(arguments.cards), machine):
        if isinstance(result, MtgAspError):
            statuses.add(result.status)
            print(f"{result.status}: {result}", file=sys.stderr)
            if arguments.json:
                print(json.dumps({"name": name, "complete": False, "status": result.status, "message": str(result)}))
        elif arguments.json:
            print(json.dumps({"name": name, **result.data()}))
        else:
            title = " ".join(name.split())
            print(f"{gap}{'% ' if arguments.command == 'facts' else ''}{title}", *result.lines(), sep="\n")
            gap = "\n"
    return exit_status(statuses)
