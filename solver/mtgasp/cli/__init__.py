"""The `mtgasp` command (docs/commands.md)."""

import argparse
import os
import sys
from collections.abc import Sequence

from mtgasp.cli import cards, find, questions, schema, solve, verify, why
from mtgasp.errors import MtgAspError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mtgasp",
        description="Every legal play and every outcome of a Magic: The Gathering position.",
        epilog="Exit status: 0 all passed or answered, 1 a check failed, 2 invalid input, 3 unsupported or a limit.",
    )
    common = argparse.ArgumentParser(add_help=False)
    _add_common(parser, cards=None, json=False)
    _add_common(common, cards=argparse.SUPPRESS, json=argparse.SUPPRESS)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for module in (questions, why, solve, verify, find, cards, schema):
        module.add_parser(subparsers, common)
    return parser


def _add_common(parser: argparse.ArgumentParser, **defaults: object) -> None:
    """These options may stand before the command or after it."""
    parser.add_argument(
        "--cards",
        metavar="FILE",
        default=defaults["cards"],
        help="a Scryfall or MTGJSON card file (default: $MTGASP_CARDS, else the built-in starter set)",
    )
    parser.add_argument(
        "--json", action="store_true", default=defaults["json"], help="print one line of JSON a document"
    )
