"""`mtgasp why`."""

from __future__ import annotations

import argparse

from mtgasp.cli.questions import answer_each, question_parser

_SUMMARY = "why a play is legal or not, or a condition holds or not, by rule number and card"


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    parser = question_parser(subparsers, common, "why", _SUMMARY)
    parser.add_argument("question", metavar="'PLAY or COND'", help="as in a script: '{cast: Shock, targets: [B]}'")
    parser.add_argument("--player", metavar="P", help="who makes a play that doesn't say (default: whoever can)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from mtgasp.api import Explanation, Scenario
    from mtgasp.cli.reports import Report

    options = {"claim": arguments.question, "player": arguments.player}
    return answer_each(Report(Scenario.why, options, Explanation.data, Explanation.lines), arguments)
