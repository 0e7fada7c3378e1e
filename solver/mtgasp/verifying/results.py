"""Running scenarios in this process."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from mtgasp.cards import Pool
from mtgasp.engine.machine import Machine
from mtgasp.errors import InvalidError, MtgAspError, Place
from mtgasp.questions.batch import ask_all, dropped_states
from mtgasp.scenario.files import read_documents
from mtgasp.scenario.node import Node

Document = Node | InvalidError
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")


class Result(NamedTuple):
    file: str
    name: str
    status: str
    message: str
    seconds: float
    """Scenarios run together, so this is an equal share of their batch's time."""


def documents_under(paths: Iterable[str]) -> Iterator[Document]:
    """Those of each file, and of each scenario file in each folder."""
    for path in paths:
        if path == "-" or not Path(path).is_dir():
            yield from read_documents(path)
            continue
        found = (file for file in Path(path).rglob("*") if file.suffix.lower() in SUFFIXES and file.is_file())
        if not (
            files := sorted(file for file in found if not any(part[0] == "." for part in file.relative_to(path).parts))
        ):
            yield InvalidError(f"has no scenario files ({', '.join(SUFFIXES)})", Place(path))
        for file in files:
            yield from read_documents(str(file))


def verify(documents: list[Document], pool: Pool, machine: Machine) -> list[Result]:
    start = time.perf_counter()
    replies = list(ask_all(documents, dropped_states, pool, machine))
    seconds = round((time.perf_counter() - start) / max(len(replies), 1), 6)
    return [Result(place.file, name, *_verdict(result), seconds) for name, place, result in replies]


def _verdict(result: int | MtgAspError) -> tuple[str, str]:
    if isinstance(result, MtgAspError):
        return result.status, str(result)
    return "pass", f"{result} dropped, of the states in which a play was illegal" if result else ""
