"""Sharing a stream of scenarios among workers, a batch at a time."""

import os
import pickle
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from typing import NamedTuple

from mtgasp.cards import Pool
from mtgasp.errors import InvalidError, Place
from mtgasp.verifying import DEFAULT_TIMEOUT
from mtgasp.verifying.reading import Document, documents_under
from mtgasp.verifying.report import Result, title
from mtgasp.verifying.workers import LocalWorkers, Outcome, Stopped, Workers

_AIM = 5.0
"""Batches are sized to take this many seconds."""
_PATIENCE, _PATIENCE_EACH = 20.0, 0.05
"""Seconds for a batch of several. Only a scenario that runs alone is sure of the whole timeout, so it is spent once."""
_PARTS = 8
"""A batch that was stopped runs again in this many."""
_FIRST_SIZE, _LARGEST_SIZE = 150, 1000
_WORTH_A_PROCESS = 40
"""Fewer scenarios than this share too little of the work."""
_MOST_BYTES = 8 * 2**20


class _Item(NamedTuple):
    number: int
    name: str
    place: Place
    pickled: bytes


def verify(
    *paths: str | os.PathLike[str],
    pool: Pool | None = None,
    jobs: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """The result of each scenario in the files and folders, as it ends (docs/verifying.md)."""
    if not timeout > 0 or (jobs is not None and jobs < 1):
        raise InvalidError("`jobs` and `timeout` must be positive")
    with closing(start_workers(pool or Pool(), jobs, scheduler)) as workers:
        for results in in_batches(documents_under(os.fspath(path) for path in paths), workers, timeout):
            yield from results.values()


def start_workers(pool: Pool, jobs: int | None, scheduler: str | None) -> Workers:
    if scheduler is None:
        return LocalWorkers(pool, jobs)
    try:
        from mtgasp.verifying.cluster import Cluster
    except ModuleNotFoundError:
        raise InvalidError("a scheduler needs Dask: pip install 'mtg-asp[dask]'") from None
    return Cluster(scheduler, pool)


def in_batches(
    documents: Iterable[Document], workers: Workers, timeout: float
) -> Generator[dict[int, Result], None, None]:
    """The results of each batch as it ends, by their documents' places in the stream."""
    items = (_Item(number, *title(each), pickle.dumps(each)) for number, each in enumerate(documents))
    aim, size = min(timeout / 4, _AIM), _FIRST_SIZE
    waiting: deque[list[_Item]] = deque()
    running: dict[Future[Outcome], tuple[list[_Item], float]] = {}
    while True:
        while (free := workers.lanes() - len(running)) > 0:
            if not waiting:
                ahead = _read_ahead(items, size * free, _MOST_BYTES * free)
                waiting += _split(ahead, min(free, -(-len(ahead) // min(size, _WORTH_A_PROCESS))))
            if not waiting:
                break
            batch = waiting.popleft()
            seconds = timeout if len(batch) == 1 else min(timeout, _PATIENCE + _PATIENCE_EACH * len(batch))
            future = workers.submit([item.pickled for item in batch], seconds)
            running[future] = batch, time.monotonic()
        if not running:
            return
        # It wakes now and then, since a cluster may have grown.
        for future in wait(running, 5, FIRST_COMPLETED).done:
            (batch, started), outcome = running.pop(future), future.result()
            if not isinstance(outcome, Stopped):
                size = max(1, min(int(aim / max(outcome[0].seconds, 1e-6)), _LARGEST_SIZE))
                yield {item.number: result for item, result in zip(batch, outcome, strict=True)}
            elif len(batch) > 1:
                waiting += _split(batch, _PARTS)
            else:
                [(number, name, place, _)] = batch
                seconds = round(time.monotonic() - started, 6)
                yield {number: Result(place.file, name, outcome.status, f"{place}: {outcome.cause}", seconds)}


def _read_ahead(items: Iterator[_Item], most: int, room: int) -> list[_Item]:
    ahead: list[_Item] = []
    while len(ahead) < most and room > 0 and (item := next(items, None)):
        ahead.append(item)
        room -= len(item.pickled)
    return ahead


def _split(items: list[_Item], parts: int) -> list[list[_Item]]:
    pieces = (items[len(items) * part // parts : len(items) * (part + 1) // parts] for part in range(parts))
    return [piece for piece in pieces if piece]
