"""The one machine of a process, whose memory all questions share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from threading import RLock
from typing import ParamSpec, TypeVar

from mtgasp.engine.machine import Machine, Procedure
from mtgasp.errors import MtgAspError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

machine = cache(Machine)
_lock = RLock()


@contextmanager
def in_use() -> Iterator[Machine]:
    """Threads take turns."""
    with _lock:
        yield machine()


def run(procedure: Procedure[Result]) -> Result:
    with in_use() as shared:
        return shared.run(procedure)


def run_all(procedures: Iterable[Procedure[Result]]) -> list[Result | MtgAspError]:
    with in_use() as shared:
        return list(shared.run_all(procedures))


def question(procedure: Callable[Arguments, Procedure[Result]]) -> Callable[Arguments, Result]:
    """The procedure as a plain function. `batch` finds it again as `__wrapped__`."""

    @wraps(procedure)
    def ask(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        return run(procedure(*arguments, **options))

    return ask
