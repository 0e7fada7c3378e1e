"""The ways in which a question can go unanswered."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """Where something stands in the user's input."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class MtgAspError(Exception):
    """`status` and `exit_status` are what the command line reports."""

    status: str
    exit_status: int

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(cause, place)
        self.cause, self.place = cause, place

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause

    def at(self, place: Place) -> "MtgAspError":
        """This error, with that place unless it has one."""
        return self if self.place else type(self)(self.cause, place)


class CheckError(MtgAspError):
    """A script's claim is false, or its play is illegal."""

    status, exit_status = "fail", 1


class IllegalError(CheckError):
    """The rules don't allow that play or choice."""


class InvalidError(MtgAspError):
    """The input is malformed, or names something that doesn't exist."""

    status, exit_status = "invalid", 2


class UnsupportedError(MtgAspError):
    """The input is sound, but needs a card text or a rule that isn't modelled."""

    status, exit_status = "unsupported", 3


class LimitError(MtgAspError):
    """A stated limit of states, time or number size was reached."""

    status, exit_status = "limit", 3
