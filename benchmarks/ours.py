"""Our side of the benchmark: the same questions as the peer's, through the public API."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks.batch import ask_all
from mtgasp import MtgAspError, Pool, Scenario, batch
from mtgasp.engine.machine import Machine
from mtgasp.engine.rulebook import rulebook
from mtgasp.errors import Place
from mtgasp.questions.running import Run
from mtgasp.scenario.node import Node
from mtgasp.scenario.scenario import read_scenario

Json = dict[str, Any]


def names(plays: Sequence[Json]) -> list[str]:
    """All the plays are found, with their targets. The peer lists only the names of the cards."""
    return sorted({play[verb] for play in plays for verb in ("play", "cast") if verb in play})


def _targets(plays: Sequence[Json]) -> Json:
    """For each card that can be cast without choosing modes, the names that each of its targets can have."""
    options = {play["cast"]: play.get("options", {}) for play in plays if "cast" in play}
    return {card: each.get("targets", []) for card, each in options.items() if "modes" not in each}


QUESTIONS: dict[str, tuple[Callable[..., Any], Callable[[Any], Any]]] = {
    "plays": (Scenario.legal_plays, names),
    "targets": (Scenario.legal_plays, _targets),
    "blocks": (Scenario.blocks, len),
    "outcomes": (Scenario.successors, len),
    "line": (Scenario.successors, len),
}
"""Each with the part of its answer that is compared."""


def ask(question: str, documents: list[Json], card_file: str, batched: bool = True) -> tuple[list[Any], float]:
    """Each document's answer (None if it has none) and the CPU time of them all, with cards and rules compiled."""
    pool, (asked, compared) = Pool(card_file), QUESTIONS[question]
    rulebook()
    for document in documents:
        read_scenario(Node(document, Place("benchmark")), pool)
    start = time.process_time()
    scenarios = [Scenario(document, pool) for document in documents]
    batches = [scenarios] if batched else [[scenario] for scenario in scenarios]
    results = [result for each in batches for result in batch(asked, each, return_errors=True)]
    seconds = time.process_time() - start
    return [None if isinstance(result, MtgAspError) else compared(result) for result in results], seconds


def completed(documents: list[Json], card_file: str, most_states: int) -> list[bool]:
    """Whether each one's script is legal, supported and within that many states."""
    nodes = [Node(document, Place("benchmark")) for document in documents]
    replies = ask_all(nodes, Run.outcomes, Pool(card_file), Machine(most_states=most_states))
    return [not isinstance(reply.result, MtgAspError) for reply in replies]
