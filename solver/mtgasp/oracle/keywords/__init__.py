"""The keyword actions and abilities of rules 701 and 702, and the predefined tokens.

Each module of this folder may add to the tables below, under the same name.
"""

import importlib
import pkgutil
from typing import Any

from mtgasp.oracle.keywords.definition import Definition

_MODULES = [importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]


def _merged(table: str) -> dict[str, Any]:
    return {name: value for module in _MODULES for name, value in getattr(module, table, {}).items()}


KEYWORDS: dict[str, Definition] = _merged("KEYWORDS")
ACTIONS: dict[str, str] = _merged("ACTIONS")
VARIANTS: dict[str, str | tuple[str, ...]] = _merged("VARIANTS")
PREDEFINED_TOKENS: dict[str, str] = _merged("PREDEFINED_TOKENS")
ABILITY_KINDS = ("equip", "cycling", "ninjutsu", "exhaust", "boast", "power-up", "forecast")
"""The keywords that name a kind of activated ability."""


def as_printed(keyword: str) -> str:
    """KEYWORDS names each by its tokens, of which "!" is one."""
    return keyword.replace(" !", "!")
