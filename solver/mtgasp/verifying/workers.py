"""Running scenarios in worker processes, which can be stopped: clingo's grounding can't be interrupted."""

import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from multiprocessing.connection import Connection, wait

from mtgasp.cards import Pool
from mtgasp.engine.machine import BATCH, Machine
from mtgasp.engine.rulebook import rulebook
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import name_of
from mtgasp.verifying.results import Document, Result, verify

_BATCHES_A_WORKER = 20
"""clingo never frees a symbol, so a worker is replaced after this many."""
_SMALLEST_BATCH = 40
"""Fewer scenarios than this share too little of the work to be worth a process."""


def verify_all(documents: Iterable[Document], pool: Pool, jobs: int, timeout: float) -> Generator[Result, None, None]:
    """Results come as their batch ends. A batch that is too slow, or kills its worker, is run again in halves."""
    rulebook()
    batches, retries = _batches(iter(documents), jobs), deque[list[Document]]()
    idle: list[_Worker] = []
    busy: list[_Worker] = []
    try:
        while True:
            while len(busy) < jobs and (batch := retries.popleft() if retries else next(batches, None)):
                busy.append(idle.pop() if idle else _Worker(pool))
                busy[-1].give(batch)
            if not busy:
                return
            patience = min(worker.started for worker in busy) + timeout - time.monotonic()
            ready = wait([worker.connection for worker in busy], min(max(patience, 0), 3600))
            for worker in [each for each in busy if each.connection in ready or each.seconds() >= timeout]:
                results = worker.take() if worker.connection in ready else None
                busy.remove(worker)
                if results is not None and worker.batches < _BATCHES_A_WORKER:
                    idle.append(worker)
                else:
                    worker.stop()
                if results is not None:
                    yield from results
                elif middle := len(worker.batch) // 2:
                    retries += worker.batch[:middle], worker.batch[middle:]
                else:
                    yield _stopped(worker, timeout if worker.connection not in ready else None)
    finally:
        for worker in idle + busy:
            worker.stop()


def _batches(documents: Iterator[Document], jobs: int) -> Iterator[list[Document]]:
    while ahead := list(islice(documents, BATCH * jobs)):
        size = max(-(-len(ahead) // jobs), _SMALLEST_BATCH)
        yield from (ahead[start : start + size] for start in range(0, len(ahead), size))


def _stopped(worker: "_Worker", timeout: float | None) -> Result:
    [document] = worker.batch
    cause = (
        f"took more than the limit of {timeout:g} s" if timeout else "its worker process died, perhaps out of memory"
    )
    name = name_of(document) if isinstance(document, Node) else str(document.place)
    file = document.place.file if document.place else ""
    return Result(file, name, "limit", f"{document.place}: {cause}", round(worker.seconds(), 6))


class _Worker:
    def __init__(self, pool: Pool) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(theirs, self.connection, pool.path), daemon=True)
        self._process.start()
        theirs.close()
        self.batch: list[Document] = []
        self.batches, self.started = 0, 0.0

    def give(self, batch: list[Document]) -> None:
        self.connection.send(batch)
        self.batch, self.batches, self.started = batch, self.batches + 1, time.monotonic()

    def take(self) -> list[Result] | None:
        """None if it has died."""
        try:
            results: list[Result] = self.connection.recv()
        except (EOFError, OSError):
            return None
        return results

    def seconds(self) -> float:
        return time.monotonic() - self.started

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


def _serve(connection: Connection, parents_end: Connection, cards: str | None) -> None:
    parents_end.close()  # Otherwise the pipe would outlive a parent that is killed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pool, machine = Pool(cards), Machine()
    while True:
        try:
            batch = connection.recv()
        except EOFError:
            return
        connection.send(verify(batch, pool, machine))
