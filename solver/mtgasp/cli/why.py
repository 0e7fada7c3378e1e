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
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from mtgasp.api import Explanation, Scenario
    from mtgasp.cli.reports import Report

    report = Report(Scenario.why, {"claim": arguments.question}, Explanation.data, Explanation.lines)
    return answer_each(report, arguments)
