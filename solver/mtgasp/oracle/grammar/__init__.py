"""The grammar of card language. Each module of this folder adds its rules when it is imported."""

import importlib
import pkgutil
from collections.abc import Sequence

from mtgasp.oracle.grammar import notation
from mtgasp.oracle.grammar.notation import parse_definition
from mtgasp.oracle.grammar.out_of_scope import left_out
from mtgasp.oracle.tree import Node, RefusalError

__all__ = ["parse", "parse_definition"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def parse(rule: str, tokens: Sequence[str]) -> Node:
    """The tree of all the tokens. There is no partial result."""
    try:
        return notation.parse(rule, tokens)
    except RefusalError:
        if reason := left_out(tokens):
            raise RefusalError(reason) from None
        raise
