"""The `mtgasp` command (docs/commands.md)."""

import argparse
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from typing import Any

from mtgasp.cli import cards, find, questions, schema, solve, verify
from mtgasp.cli.arguments import Commands
from mtgasp.errors import MtgAspError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except MtgAspError as error:
        print(f"{error.status}: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


class _Version(argparse.Action):
    """Looking it up is slow, so it isn't done for every command."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"mtg-asp {version('mtg-asp')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mtgasp",
        description="Every legal play and every outcome of a Magic: The Gathering position.",
        epilog="Exit status: 0 all passed or answered, 1 a check failed, 2 invalid input, 3 unsupported or a limit.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    common = argparse.ArgumentParser(add_help=False)
    _add_common(parser, cards=None, json=False)
    _add_common(common, cards=argparse.SUPPRESS, json=argparse.SUPPRESS)
    commands = Commands(parser.add_subparsers(dest="command", metavar="COMMAND", required=True), common)
    for module in (questions, solve, verify, find, cards, schema):
        module.add_to(commands)
    return parser


def _add_common(parser: argparse.ArgumentParser, **defaults: object) -> None:
    """These options may stand before the command or after it."""
    parser.add_argument(
        "--cards",
        metavar="FILE",
        default=defaults["cards"],
        help="a Scryfall or MTGJSON card file (default: $MTGASP_CARDS, else those downloaded, else the starter set)",
    )
    parser.add_argument(
        "--json", action="store_true", default=defaults["json"], help="print one line of JSON a document"
    )
