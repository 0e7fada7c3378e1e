"""The grammar of card language. Each module of this folder adds its rules when it is imported."""

import importlib
import pkgutil

from mtgasp.oracle.grammar.notation import parse, parse_definition

__all__ = ["parse", "parse_definition"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
