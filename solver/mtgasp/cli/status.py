"""The exit status of a command that met several documents."""

from collections.abc import Iterable

_WORST_FIRST = {"invalid": 2, "fail": 1, "unsupported": 3, "limit": 3}


def exit_status(statuses: Iterable[str]) -> int:
    """Invalid input outranks a failed check, which outranks a refusal."""
    met = set(statuses)
    return next((code for status, code in _WORST_FIRST.items() if status in met), 0)
