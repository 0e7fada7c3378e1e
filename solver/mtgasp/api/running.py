"""The one machine of a process, whose memory all questions share."""

from collections.abc import Callable, Iterable
from functools import cache, wraps
from threading import RLock
from typing import ParamSpec, TypeVar

from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import MtgAspError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

machine = cache(Machine)
_in_use = RLock()


def run(procedure: Procedure[Result]) -> Result:
    with _in_use:
        return machine().run(procedure)


def run_all(procedures: Iterable[Procedure[Result]]) -> list[Result | MtgAspError]:
    with _in_use:
        return list(machine().run_all(procedures))


def question(procedure: Callable[Arguments, Procedure[Result]]) -> Callable[Arguments, Result]:
    """The procedure as a plain function. `batch` finds it again as `__wrapped__`."""

    @wraps(procedure)
    def ask(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        return run(procedure(*arguments, **options))

    return ask
