"""A constraint solver for the rules of Magic: The Gathering. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mtgasp.errors import CheckError, IllegalError, InvalidError, LimitError, MtgAspError, UnsupportedError

if TYPE_CHECKING:
    from mtgasp.api import (
        Choice,
        ChoiceTree,
        Decision,
        Explanation,
        Found,
        Outcome,
        Outcomes,
        Play,
        Pool,
        Position,
        Scenario,
        Solution,
        batch,
        read,
    )
    from mtgasp.verifying.batches import verify
    from mtgasp.verifying.report import Result

__all__ = [
    "CheckError",
    "Choice",
    "ChoiceTree",
    "Decision",
    "Explanation",
    "Found",
    "IllegalError",
    "InvalidError",
    "LimitError",
    "MtgAspError",
    "Outcome",
    "Outcomes",
    "Play",
    "Pool",
    "Position",
    "Result",
    "Scenario",
    "Solution",
    "UnsupportedError",
    "batch",
    "read",
    "verify",
]
_ELSEWHERE = {"verify": "verifying.batches", "Result": "verifying.report"}


def __getattr__(name: str) -> Any:
    """The engine is imported at first use, so that `import mtgasp` and `mtgasp --help` stay quick."""
    if name not in __all__:
        raise AttributeError(f"module 'mtgasp' has no attribute {name!r}")
    return getattr(import_module(f"mtgasp.{_ELSEWHERE.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
