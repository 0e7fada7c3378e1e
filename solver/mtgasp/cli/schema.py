"""`mtgasp schema`."""

from __future__ import annotations

import argparse
import json


def add_parser(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], common: argparse.ArgumentParser
) -> None:
    subparsers.add_parser("schema", parents=[common], help="a JSON Schema of scenarios, for editors").set_defaults(
        run=run
    )


def run(arguments: argparse.Namespace) -> int:
    from mtgasp.scenario.schema import scenario_schema

    print(json.dumps(scenario_schema(), indent=None if arguments.json else 1))
    return 0
