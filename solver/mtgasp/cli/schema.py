"""`mtgasp schema`."""

import json
from argparse import Namespace

from mtgasp.cli.arguments import Commands


def add_to(commands: Commands) -> None:
    commands.add("schema", "a JSON Schema of scenarios, for editors", run)


def run(arguments: Namespace) -> int:
    from mtgasp.scenario.schema import scenario_schema

    print(json.dumps(scenario_schema(), indent=None if arguments.json else 1))
    return 0
