"""What the commands' parsers share."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable
from typing import NamedTuple


class Commands(NamedTuple):
    subparsers: _SubParsersAction[ArgumentParser]
    common: ArgumentParser
    """With the options that every command takes."""

    def add(self, name: str, summary: str, run: Callable[[Namespace], int]) -> ArgumentParser:
        parser = self.subparsers.add_parser(name, parents=[self.common], help=summary, description=summary)
        parser.set_defaults(run=run)
        return parser

    def add_question(self, name: str, summary: str, run: Callable[[Namespace], int]) -> ArgumentParser:
        """A command that is asked of each document in a file."""
        parser = self.add(name, summary, run)
        parser.add_argument("file", metavar="FILE", help="scenarios, or a Forge file; - is standard input")
        parser.set_defaults(form=None, where=None, jobs=1)
        return parser

    def add_group(self, name: str, summary: str) -> Commands:
        parser = self.subparsers.add_parser(name, help=summary, description=summary)
        return Commands(parser.add_subparsers(metavar="COMMAND", required=True), self.common)


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not (number := kind(text)) > 0:
            raise ValueError(text)
        return number

    return positive_number
