"""Each document's answer or trouble as text, and the exit status of them all."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from mtgasp.errors import MtgAspError

_WORST_FIRST = {"invalid": 2, "fail": 1, "unsupported": 3, "limit": 3}


class Reply(NamedTuple):
    output: str
    status: str = "pass"
    message: str = ""
    """For standard error."""


def reply(
    name: str,
    answer: Any,
    data: Callable[[Any], dict[str, Any]],
    lines: Callable[[Any], Iterable[str]],
    arguments: Namespace,
) -> Reply:
    if isinstance(answer, MtgAspError):
        trouble = {"name": name, "complete": False, "status": answer.status, "message": str(answer)}
        return Reply(json.dumps(trouble) if arguments.json else "", answer.status, f"{answer.status}: {answer}")
    if arguments.json:
        return Reply(json.dumps({"name": name, **data(answer)}))
    if arguments.form == "dot":
        return Reply(answer.dot().removesuffix("\n"))
    title = f"{'% ' if arguments.command == 'facts' else ''}{' '.join(name.split())}"
    return Reply("\n".join([title, *lines(answer)]))


def print_replies(replies: Iterable[Reply], arguments: Namespace) -> int:
    """Gives the exit status."""
    statuses, gap = set(), ""
    for output, status, message in replies:
        statuses.add(status)
        if message:
            print(message, file=sys.stderr)
        if output:
            print(gap + output, flush=True)
            gap = "" if arguments.json else "\n"
    return exit_status(statuses)


def exit_status(statuses: Iterable[str]) -> int:
    """Invalid input outranks a failed check, which outranks a refusal."""
    met = set(statuses)
    return next((code for status, code in _WORST_FIRST.items() if status in met), 0)
