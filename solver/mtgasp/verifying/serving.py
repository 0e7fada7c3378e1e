"""The inside of a worker process. It reads a pickled pool and then batches, and replies to each."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any

from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine
from mtgasp.errors import MtgAspError
from mtgasp.verifying.results import verify
from mtgasp.verifying.workers import Outcome, Stopped


def serve() -> None:
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr

    def reply(value: object) -> None:
        pickle.dump(value, replies)
        replies.flush()

    try:
        pool, machine = requests.get(), Machine()
        reply(None)
        while True:
            reply(_outcome(requests.get(), pool, machine))
    except MtgAspError as error:
        reply(error)
    finally:
        os._exit(1)  # An orderly exit would wait for the thread that holds standard input.


def _listen(requests: SimpleQueue[Any]) -> None:
    """The pipe closes when the parent dies, however it dies. clingo must not outlive it."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(documents: list[bytes], pool: Pool, machine: Machine) -> Outcome:
    try:
        return verify(list(map(pickle.loads, documents)), pool, machine)
    except MemoryError:
        return Stopped("limit", "it ran out of memory")
    except Exception as error:
        return Stopped("unsupported", f"a fault in mtgasp ({error!r}); please report this")
