"""Worker processes, which can be stopped: clingo's grounding can't be interrupted.

They are plain subprocesses. Those of multiprocessing can't be started by a Dask worker, which is a daemon.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Protocol

from mtgasp.cards import Pool
from mtgasp.engine.rulebook import rulebook
from mtgasp.errors import MtgAspError
from mtgasp.verifying.report import Result

_BATCHES_A_WORKER = 20
"""clingo never frees a symbol, so a worker is replaced after this many."""
# A worker imports the modules that its parent would, and none from the folder that it happens to start in.
_START = "import sys; sys.path[:] = sys.argv[1:]; from mtgasp.verifying.serving import serve; serve()"


class Stopped(NamedTuple):
    """Why a batch has no results."""

    status: str
    cause: str


Outcome = list[Result] | Stopped


class Workers(Protocol):
    def lanes(self) -> int:
        """How many batches to have under way."""

    def submit(self, documents: list[bytes], seconds: float) -> Future[Outcome]:
        """Run the pickled documents, for at most that long."""

    def close(self) -> None: ...


class Worker:
    def __init__(self) -> None:
        self.batches = 0
        self._timed_out = False
        # In a session of its own it doesn't hear Ctrl-C, which is its parent's to handle.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def run(self, pool: Pool, documents: list[bytes], seconds: float) -> Outcome:
        """The clock starts once the worker is ready. After `Stopped`, the worker is of no more use."""
        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self._time_out)
        try:
            if not self.batches:
                self._ask(pool)
            self.batches += 1
            timer.start()
            outcome: Outcome = self._ask(documents)
        except (EOFError, OSError, pickle.UnpicklingError):
            outcome = Stopped("limit", self._cause_of_death(seconds))
        finally:
            timer.cancel()
        return outcome

    def is_spent(self) -> bool:
        return self.batches >= _BATCHES_A_WORKER or self._timed_out or self._process.poll() is not None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(BrokenPipeError), self._process:
            pass

    def _ask(self, request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()
        if isinstance(reply := pickle.load(self._process.stdout), MtgAspError):
            raise reply
        return reply

    def _time_out(self) -> None:
        self._timed_out = True
        self.kill()

    def _cause_of_death(self, seconds: float) -> str:
        code = self._process.wait()
        if self._timed_out:
            return f"took more than the limit of {seconds:g} s"
        how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        return f"its worker process died ({how}), perhaps for lack of memory"


class LocalWorkers:
    """Each is started when first needed, and watched by a thread."""

    def __init__(self, pool: Pool, jobs: int | None = None) -> None:
        rulebook()  # With an empty cache, each worker would analyse the rules for itself.
        self._pool, self._jobs = pool, jobs or _cores()
        self._threads = ThreadPoolExecutor(self._jobs)
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._living: set[Worker] = set()

    def lanes(self) -> int:
        return self._jobs

    def submit(self, documents: list[bytes], seconds: float) -> Future[Outcome]:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            self._living.add(worker := Worker())
        return self._threads.submit(self._run, worker, documents, seconds)

    def close(self) -> None:
        for worker in list(self._living):
            worker.kill()
        self._threads.shutdown()
        while self._living:
            self._living.pop().close()

    def _run(self, worker: Worker, documents: list[bytes], seconds: float) -> Outcome:
        outcome = worker.run(self._pool, documents, seconds)
        if isinstance(outcome, Stopped) or worker.is_spent():
            self._living.discard(worker)
            worker.close()
        else:
            self._idle.put(worker)
        return outcome


def _cores() -> int:
    """Those that this process may use, which in a container or a batch job are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
