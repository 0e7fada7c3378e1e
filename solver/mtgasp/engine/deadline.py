"""A limit on time that stops clingo in the middle of a call."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import TIMEOUT_MAX, Timer

import clingo


class OutOfTime(Exception):
    """Not an MtgAspError, since it ends every procedure that is running, and not one."""


@dataclass
class _Deadline:
    is_past: bool = False
    control: clingo.Control | None = None

    def expire(self) -> None:
        self.is_past = True
        if control := self.control:
            control.interrupt()


_current: ContextVar[_Deadline | None] = ContextVar("deadline", default=None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """After that long, this thread's calls to clingo raise OutOfTime. Grounding, once begun, runs to its end."""
    deadline = _Deadline()
    timer, before = Timer(min(seconds, TIMEOUT_MAX), deadline.expire), _current.set(deadline)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        _current.reset(before)


def is_timed() -> bool:
    return _current.get() is not None


def watch(control: clingo.Control) -> None:
    """Call it before solving, so that it can be interrupted, and after, so that a cut-off list is never used."""
    if deadline := _current.get():
        deadline.control = control
        if deadline.is_past:
            raise OutOfTime
