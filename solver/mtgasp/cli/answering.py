"""Asking a command's question of a file's documents, a batch at a time, in this process or in several."""

import os
import signal
import threading
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from mtgasp.api import Pool, Scenario, batch
from mtgasp.cli.printing import Reply, reply
from mtgasp.cli.reports import REPORTS, Report
from mtgasp.errors import LimitError, MtgAspError
from mtgasp.scenario.files import read_documents
from mtgasp.scenario.node import Node

_AT_ONCE = 1000
_Batch = list[Node | MtgAspError]


def replies(arguments: Namespace) -> Iterator[Reply]:
    """In the documents' order."""
    arguments.pool = Pool(arguments.cards)
    if arguments.form == "html" and not arguments.json:
        return _web_page(arguments)
    if arguments.jobs > 1:
        return _in_processes(arguments)
    return (each for documents in _batches(arguments) for each in _replies_to(documents, arguments))


def _batches(arguments: Namespace) -> Iterator[_Batch]:
    """Even a short file is shared out among all the jobs."""
    documents = read_documents(arguments.file)
    while ahead := list(islice(documents, _AT_ONCE * arguments.jobs)):
        size = -(-len(ahead) // arguments.jobs)
        yield from (ahead[start : start + size] for start in range(0, len(ahead), size))


def _answers(documents: _Batch, report: Report, arguments: Namespace) -> Iterator[tuple[str, Any]]:
    scenarios = [Scenario(document, arguments.pool) for document in documents]
    answers = batch(report.question, scenarios, return_errors=True, **report.options)
    return zip((each.name for each in scenarios), answers, strict=True)


def _replies_to(documents: _Batch, arguments: Namespace) -> list[Reply]:
    report = REPORTS[arguments.command](arguments)
    return [reply(*each, report.data, report.lines, arguments) for each in _answers(documents, report, arguments)]


def _web_page(arguments: Namespace) -> Iterator[Reply]:
    from mtgasp.tree.page import page

    report, trees = REPORTS["tree"](arguments), []
    for name, tree in (each for documents in _batches(arguments) for each in _answers(documents, report, arguments)):
        if isinstance(tree, MtgAspError):
            yield reply(name, tree, report.data, report.lines, arguments)
        else:
            trees.append((name, tree.vertices))
    if trees:
        yield Reply(page(trees).removesuffix("\n"))


def _in_processes(arguments: Namespace) -> Iterator[Reply]:
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    running: deque[Future[list[Reply]]] = deque()
    try:
        with ProcessPoolExecutor(arguments.jobs, get_context("spawn"), _end_with_parent) as workers:
            for documents in _batches(arguments):
                running.append(workers.submit(_replies_to, documents, arguments))
                if len(running) > arguments.jobs:
                    yield from running.popleft().result()
            yield from (each for future in running for each in future.result())
    except BrokenExecutor:
        raise LimitError("a worker process died, perhaps for lack of memory") from None


def _end_with_parent() -> None:
    """Python's own handling of Ctrl-C would wait for clingo, and then print a traceback."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
