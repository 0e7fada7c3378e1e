"""Workers on a Dask cluster. Scenarios and the card file travel with the tasks, so no disk is shared."""

import logging
import os
import threading
import warnings
from concurrent.futures import CancelledError, Future
from contextlib import closing
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker

import mtgasp
from mtgasp.cache import cache_folder
from mtgasp.cards import Pool
from mtgasp.engine.rulebook import rule_files
from mtgasp.errors import InvalidError, LimitError, Place
from mtgasp.verifying.workers import Outcome, Stopped, Worker

_CONNECT_SECONDS = 10
_unpacking = threading.Lock()


class Cluster:
    def __init__(self, address: str, pool: Pool) -> None:
        self._place = Place(address)
        try:
            # Dask would take an empty address as a wish for a cluster of its own.
            if not address:
                raise ValueError("the address is empty")
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InvalidError(f"can't reach a Dask scheduler: {error}", self._place) from None
        if not self._client.nthreads():
            logging.getLogger(__name__).warning("%s has no workers yet; waiting for one", address)
        with warnings.catch_warnings():
            # Dask advises scattering large data, but what is scattered is lost with the worker that holds it.
            warnings.filterwarnings("ignore", "Sending large graph")
            contents = pool.path and (pool.path.name, pool.path.read_bytes())
            self._cards = self._client.submit(_shipped, contents or pool, pure=False)

    def lanes(self) -> int:
        """One more than the cluster's threads, so that none waits for the next batch to be sent."""
        try:
            return int(sum(self._client.nthreads().values())) + 1
        except (OSError, AttributeError):
            raise self._lost() from None

    def submit(self, documents: list[bytes], seconds: float) -> Future[Outcome]:
        outcome: Future[Outcome] = Future()

        def settle(task: Any) -> None:
            try:
                outcome.set_result(task.result())
            except KilledWorker:
                outcome.set_result(Stopped("limit", "each Dask worker that ran it died, perhaps for lack of memory"))
            except (CancelledError, OSError):
                outcome.set_exception(self._lost())
            except Exception as error:
                outcome.set_exception(error)

        task = self._client.submit(_run_batch, _fingerprint(), self._cards, documents, seconds, pure=False)
        task.add_done_callback(settle)
        return outcome

    def close(self) -> None:
        self._client.close()

    def _lost(self) -> LimitError:
        return LimitError("the Dask scheduler was lost before every scenario had run", self._place)


def _shipped(cards: Pool | tuple[str, bytes]) -> Pool | tuple[str, bytes]:
    """As the result of a task, the cards are sent to each worker once, and again to one that starts later."""
    return cards


def _run_batch(fingerprint: str, cards: Pool | tuple[str, bytes], documents: list[bytes], seconds: float) -> Outcome:
    """Each batch has a process of its own, so that nothing is left running on the cluster."""
    if fingerprint != _fingerprint():
        raise InvalidError("a Dask worker has another version of mtgasp, and its answers could differ")
    pool = cards if isinstance(cards, Pool) else _unpacked(*cards)
    with closing(Worker()) as worker:
        return worker.run(pool, documents, seconds)


def _unpacked(name: str, contents: bytes) -> Pool:
    file = cache_folder() / f"shipped-{sha256(contents).hexdigest()[:16]}-{name}"
    with _unpacking:
        if not file.exists():
            draft = file.with_name(f"{file.name}.{os.getpid()}")
            draft.write_bytes(contents)
            os.utime(draft, (0, 0))  # The index goes by the file's time, so two workers that both write it share one.
            draft.replace(file)
        return Pool(file)


@cache
def _fingerprint() -> str:
    """A hash of all the code, rules and cards that are built in."""
    package = Path(mtgasp.__file__).parent
    digest = sha256()
    for file in [*sorted(package.rglob("*.py")), *sorted(package.rglob("*.json")), *rule_files()]:
        digest.update(file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()
